<script lang="ts">
  import { formatChips } from "../../protocol/chips";
  import type { TableView } from "../../protocol/types";
  import { getVisit } from "../context";
  import Mark from "../fair/Mark.svelte";
  import Icon from "../parts/Icon.svelte";
  import Chart from "./Chart.svelte";
  import Download from "./Download.svelte";
  import Ranking from "./Ranking.svelte";
  import Recap from "./Recap.svelte";
  import Trouble from "./Trouble.svelte";

  const { table }: { table: TableView } = $props();
  const { session, ledger, checks } = getVisit();
  ledger.follow();

  const TV_PLACES = 8;

  const standings = $derived(ledger.standings ?? []);
  const best = $derived(standings[0]?.net ?? 0);
  const winners = $derived(table.played ? standings.filter((row) => row.net === best) : []);
  const margin = $derived(
    best ? `${best > 0 ? "Up" : "Down only"} ${formatChips(Math.abs(best))}` : "Level",
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to be able to scroll it) -->
<section class={{ tv: session.watching }} aria-label="Final standings" tabindex="0">
  <div class="title">
    <Icon name="host" />
    <h2>
      {#each winners as { player, name }, index (player)}{index ? " and " : ""}<bdi>
          {name}
        </bdi>{/each}
      {winners.length > 1
        ? "share the night"
        : winners.length
          ? "wins the night"
          : "The game is over"}
    </h2>
    {#if winners.length}<p>
        {margin} after {table.played}
        {table.played === 1 ? "round" : "rounds"}
      </p>{/if}
    {#if checks.verdicts.length}<Mark />{/if}
  </div>
  <div class="sheets">
    <div class="sheet column">
      <Trouble />
      <!-- A TV cannot be scrolled, and has the ranking at its side already. -->
      {#if !session.watching || !table.played}<Ranking {standings} />{/if}
      {#if table.played}
        <Chart records={ledger.records} {standings} />
        {#if !session.watching}<Download code={table.code} />{/if}
      {/if}
    </div>
    {#if table.played}
      <div class="sheet recap"><Recap places={session.watching ? TV_PLACES : undefined} /></div>
    {/if}
  </div>
</section>

<style>
  section {
    position: relative;
    display: grid;
    align-content: safe center;
    gap: 1.2em;
    max-width: 64em;
    height: 100%;
    margin: auto;
    padding: 1.2em 0.75em;
    overflow-y: auto;
    border-radius: 18px;
    background: var(--felt);
    box-shadow: inset 0 0 0 1px rgb(232 198 126 / 0.28);
    outline-offset: -3px;
    font-size: clamp(1rem, min(1.4cqw, 2.8cqh), 2rem);
  }
  .title {
    text-align: center;
    overflow-wrap: anywhere;
    animation: rise 0.6s var(--ease);
  }
  .title > :global(svg) {
    color: var(--brass);
    font-size: clamp(1.6em, 3cqw, 2.6em);
  }
  h2 {
    font-size: clamp(1.8em, 4.5cqw, 3.4em);
  }
  .sheets {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: 0.75em;
  }
  .sheet {
    flex: 1 1 18em;
    max-width: 28em;
    padding: 0.8em 1.1em 1em;
    border-radius: 14px;
    background: #0b241c;
  }
  .recap {
    flex: 1 1 37em;
    max-width: 42em;
  }
  .title > :global(.mark) {
    margin-top: 0.3em;
  }
  .tv {
    gap: 0.6em;
    max-width: none;
    padding-block: 0.6em;
  }
  .tv .title > :global(svg) {
    display: none;
  }
  .tv h2 {
    font-size: 2.6em;
  }
  .tv .recap {
    max-width: 46em;
    font-size: 0.86em;
  }
</style>
