<script lang="ts">
  import type { ChartCode } from "../../protocol/types";
  import { t } from "../../words";

  const { legend }: { legend: Record<string, string> } = $props();
</script>

<ul aria-label={t.coaching.key}>
  {#each Object.entries(legend) as [code, words] (code)}
    <li>
      <b class={code.charAt(0)} translate="no">{code}</b>
      {t.coaching.legend[code as ChartCode] ?? words}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.8rem;
    font-size: 0.8rem;
  }
  b {
    display: inline-block;
    min-width: 1.7rem;
    border-radius: 4px;
    background: var(--raised);
    text-align: center;
  }
</style>
