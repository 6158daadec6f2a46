<script lang="ts">
  import type { TableView } from "../../protocol/types";
  import { presetTitle, stakes } from "../../state/terms";

  const { table }: { table: TableView } = $props();

  const round = $derived(table.played + (table.phase === "settled" && table.played ? 0 : 1));
  const { rounds } = $derived(table.settings);
</script>

<!-- The corner of the felt that says what game this is. -->
<div>
  <p class="round">Round {round}{rounds ? ` of ${rounds}` : ""}</p>
  <p>{presetTitle(table.preset)}</p>
  <p>Bets {stakes(table.settings)}</p>
  {#if table.upcoming}<p class="soon">Changes next round</p>{/if}
  {#if table.waiting.length}<p>{table.waiting.length} waiting for a seat</p>{/if}
</div>

<style>
  div {
    color: #d3e3da;
    font-size: 0.85em;
    line-height: 1.3;
  }
  .round {
    color: var(--ivory);
    font: 1.4em/1.25 var(--serif);
    white-space: nowrap;
  }
  .soon {
    color: var(--brass);
  }
</style>
