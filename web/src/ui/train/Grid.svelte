<script lang="ts">
  import type { Snippet } from "svelte";

  import type { ChartCode } from "../../protocol/types";
  import { rowLabel, type Table } from "../../state/coach/tables";
  import { t } from "../../words";
  import { rankFace } from "../../words/figures";
  import type { Cell } from "../../words/training";

  interface Props {
    table: Table;
    ups: string[];
    /** Draws a `td`. */
    cell: Snippet<[ChartCode, Cell]>;
  }
  const { table, ups, cell }: Props = $props();

  const { section, cards, splitAces, rows } = $derived(table);
  const caption = $derived(
    cards ? t.train.chart.withCards(section, cards) : splitAces && t.train.chart.splitAces,
  );
</script>

<table aria-label={caption || t.coaching.tables[section]}>
  {#if caption}<caption>{caption}</caption>{/if}
  <thead>
    <tr>
      <th scope="col" class="title">{t.coaching.sections[section]}</th>
      {#each ups as up (up)}<th scope="col" translate="no">{rankFace(up)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { row, codes } (row)}
      <tr>
        <th scope="row" translate="no">
          {rowLabel(section, row)}
        </th>
        {#each ups as up, index (up)}
          {const code = $derived(codes[index])}
          {#if code}{@render cell(code, { section, row, up, cards })}{:else}<td></td>{/if}
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 2px;
    font-size: var(--type, 0.8rem);
    text-align: center;
    table-layout: fixed;
    break-inside: avoid;
  }
  caption {
    font-weight: 650;
    text-align: start;
  }
  th {
    color: var(--quiet);
  }
  .title {
    width: 3.4em;
    color: var(--ivory);
  }
  table :global(td) {
    position: relative;
    border-radius: 4px;
    font-weight: 650;
  }
  @media screen {
    thead {
      position: sticky;
      top: 0;
      z-index: 1;
      background: var(--room);
    }
  }
</style>
