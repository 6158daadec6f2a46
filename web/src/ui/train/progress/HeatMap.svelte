<script lang="ts">
  import { tablesOf } from "../../../state/coach/tables";
  import type { Course } from "../../../state/train/course";
  import type { Progress } from "../../../state/train/format";
  import { t } from "../../../words";
  import { percent } from "../../../words/figures";
  import type { Cell } from "../../../words/training";
  import Key from "../../coach/Key.svelte";
  import Grid from "../Grid.svelte";

  const { course, progress }: { course: Course; progress: Progress } = $props();

  const HEATS = ["known", "shaky", "missed", "unmet"] as const;

  const { up_cards: ups, legend } = $derived(course.chart.served);
  const tables = $derived(
    tablesOf(course.chart.served)
      .map((table) => {
        const isDrilled = ({ row }: { row: string }): boolean =>
          ups.some((up) => course.lessonsAt({ ...table, row, up }).length);
        return { ...table, rows: table.rows.filter(isDrilled) };
      })
      .filter(({ rows, splitAces }) => rows.length && !splitAces),
  );

  function accuracy(cell: Cell): number | undefined {
    const each = course.lessonsAt(cell).map(({ id }) => progress.lessons[id]?.costs ?? []);
    const costs = each.flat();
    // Hitting a 9 of three cards does not show that one of two would have been doubled.
    if (!each[0]?.length && !costs.some(Boolean)) return undefined;
    return costs.filter((cost) => !cost).length / costs.length;
  }

  function heat(share: number | undefined): (typeof HEATS)[number] {
    if (share === undefined) return "unmet";
    return share >= 0.8 ? "known" : share >= 0.5 ? "shaky" : "missed";
  }
</script>

<p class="hint">{t.train.progress.heatHint}</p>
<ul>
  {#each HEATS as name (name)}
    <li class={name}>{t.train.progress.heats[name]}</li>
  {/each}
</ul>
{#each tables as table, index (index)}
  <Grid {table} {ups}>
    {#snippet cell(code, at)}
      {const share = $derived(accuracy(at))}
      <td class={heat(share)}>
        <span translate="no">{code}</span>
        {#if share !== undefined}<small>{percent(share)}</small>{/if}
      </td>
    {/snippet}
  </Grid>
{/each}
<Key {legend} />

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    font-size: 0.8rem;
  }
  li {
    padding: 0.1rem 0.45rem;
    border-radius: 4px;
  }
  td {
    height: 1.85rem;
    padding: 0;
    line-height: 1;
  }
  small {
    display: block;
    font-size: 0.66rem;
    font-weight: 500;
    letter-spacing: -0.03em;
  }
  /* They differ in lightness too, for those who cannot tell red from green. */
  .known {
    background: #146148;
  }
  .shaky {
    color: var(--ink);
    background: #f3d796;
  }
  .missed {
    color: #000;
    background: #ee6f5e;
  }
  .unmet {
    color: #8b9f96;
    background: var(--surface);
  }
</style>
