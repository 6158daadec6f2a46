<script lang="ts">
  import { getChart } from "../../net/http";
  import type { Rules } from "../../protocol/types";
  import { rowLabel, type Table, tablesOf } from "../../state/coach/tables";
  import { t } from "../../words";
  import { rankFace } from "../../words/figures";
  import Retry from "../parts/Retry.svelte";
  import { getVisit } from "../visit/context";
  import Key from "./Key.svelte";

  const { rules }: { rules: Rules } = $props();
  const { session, coach } = getVisit();

  const legend: Record<string, string> = $derived(t.coaching.legend);

  let attempts = $state(0);
  const cause = $derived(JSON.stringify([rules, attempts]));
  const fetching = $derived.by(() => {
    void cause;
    return getChart(session.code);
  });
  const cell = $derived(coach.advice?.cell);

  const isIn = ({ section, cards, splitAces }: Table): boolean =>
    cell?.section === section &&
    (cell.cards ?? 0) === (cards ?? 0) &&
    !cell.split_ace === !splitAces;
  const reveal = (node: HTMLElement): void => node.scrollIntoView({ block: "nearest" });
</script>

{#await fetching}
  <p class="hint">{t.coaching.working}</p>
{:then chart}
  <div class="key"><Key legend={chart.legend} /></div>
  {#each tablesOf(chart) as part, index (index)}
    {const { section, cards, splitAces, rows } = $derived(part)}
    {const only = $derived(cards ? t.coach.withCards(cards) : splitAces && t.coach.splitAce)}
    <table aria-label={only ? undefined : t.coaching.tables[section]}>
      {#if only}<caption class="hint">{only}</caption>{/if}
      <colgroup><col class="hands" /></colgroup>
      <thead>
        <tr class="axes">
          <th scope="col">{t.coaching.yourHand}</th>
          <th scope="colgroup" colspan={chart.up_cards.length}>{t.coaching.dealerShows}</th>
        </tr>
        <tr>
          <th class="title">{t.coaching.sections[section]}</th>
          {#each chart.up_cards as up (up)}
            <th translate="no" class={{ lit: isIn(part) && cell?.up === up }}>
              {rankFace(up)}
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { row, codes } (row)}
          {const mine = $derived(isIn(part) && cell?.row === row)}
          <tr>
            <th scope="row" translate="no" class={{ lit: mine }}>
              {rowLabel(section, row)}
            </th>
            {#each codes as code, index (index)}
              {const here = $derived(mine && cell?.up === chart.up_cards[index])}
              <td
                translate="no"
                class={code?.charAt(0)}
                title={code && (legend[code] ?? chart.legend[code])}
                aria-current={here || undefined}
                {@attach here && reveal}
              >
                {code}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
{:catch error}
  <Retry problem={error.message} retry={() => attempts++} />
{/await}

<style>
  .key {
    color: var(--quiet);
  }
  table {
    width: 100%;
    border-spacing: 2px;
    font-size: 0.78rem;
    text-align: center;
    table-layout: fixed;
  }
  th {
    color: var(--quiet);
  }
  caption {
    text-align: left;
  }
  thead {
    position: sticky;
    top: -0.35rem;
    z-index: 1;
    background: var(--surface);
  }
  .hands {
    width: 4rem;
  }
  .axes th {
    font-weight: 500;
    line-height: 1.1;
  }
  .title {
    color: var(--ivory);
  }
  .lit {
    color: var(--brass);
  }
  td,
  .key :global(b) {
    border-radius: 4px;
    color: var(--ivory);
    font-weight: 600;
  }
  .H,
  .key :global(b.H) {
    background: var(--raised);
  }
  .S,
  .key :global(b.S) {
    background: #6b5420;
  }
  .D,
  .key :global(b.D) {
    background: #146148;
  }
  .P,
  .key :global(b.P) {
    background: #27507a;
  }
  .R,
  .key :global(b.R) {
    background: #7a2a2b;
  }
  [aria-current] {
    position: relative;
    color: var(--ink);
    background: var(--ivory);
    box-shadow: 0 0 0 3px var(--brass);
    font-weight: 800;
    scroll-margin: 4rem;
  }
</style>
