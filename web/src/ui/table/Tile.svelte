<script lang="ts">
  import { formatChips, formatNet } from "../../protocol/chips";
  import type { SeatView, TableView } from "../../protocol/types";
  import { getVisit } from "../context";
  import ChipStack from "../parts/ChipStack.svelte";
  import Fan from "../parts/Fan.svelte";
  import Name from "../parts/Name.svelte";
  import { tone } from "../tone";
  import Clock from "./Clock.svelte";
  import { fromShoe } from "./dealing";
  import { absence, fate, netOf, staked } from "./seats";

  const { table, seat }: { table: TableView; seat: SeatView } = $props();
  const arrive = fromShoe(getVisit().session.stage);

  // A tile has room for one hand's cards: the one being played. The others show as totals.
  const hand = $derived(
    seat.hands[seat.decision?.hand ?? -1] ??
      seat.hands.findLast((one) => one.cards[1]) ??
      seat.hands[0],
  );
  const net = $derived(netOf(table, seat));
  const absent = $derived(absence(seat));
</script>

<section class={{ playing: !!seat.decision }} aria-label={seat.name}>
  <p class="head">
    <Name name={seat.name} bot={seat.bot} host={seat.player === table.host} />
    <span class={["stack", { down: !!absent }]}>{absent || formatChips(seat.stack)}</span>
  </p>
  <div class="body">
    {#if hand}
      <Fan cards={hand.cards} plain {arrive} />
      <p class="score">
        {#if seat.hands.length > 1}
          <b class="several">{seat.hands.map((one) => one.total).join(" ")}</b>
        {:else}
          <b>
            {#if hand.soft && hand.total < 21}<small>soft</small>{/if}
            {hand.total}
          </b>
        {/if}
        {#if net !== null}
          <span class="net {tone(net)}">{net ? formatNet(net) : "Push"}</span>
        {:else if !seat.decision?.deadline}
          <span>
            {fate(table, seat, hand) || `bet ${formatChips(staked(seat))}`}
          </span>
        {/if}
      </p>
      {#if seat.decision?.deadline}
        <span class="clock">
          <Clock deadline={seat.decision.deadline} seconds={table.settings.turn_seconds} />
        </span>
      {/if}
    {:else if seat.bet}
      <ChipStack amount={seat.bet} />
      <p class="score"><b><span class="unseen">Bet</span> {formatChips(seat.bet)}</b></p>
    {:else}
      <span class="idle">
        {table.phase === "betting" && !absent ? (seat.bot ? "Ready" : "Betting…") : "Sitting out"}
      </span>
    {/if}
  </div>
</section>

<style>
  section {
    --card: 2.15em;
    --chip: 2em;
    --clock: 2em;
    position: relative;
    padding: 0.25em 0.5em 0.4em;
    border-radius: 10px;
    background: var(--shade);
    box-shadow: inset 0 0 0 1px rgb(255 255 255 / 0.07);
  }
  .playing {
    box-shadow: 0 0 0 2px var(--brass);
  }
  .head,
  .body {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em;
  }
  .clock {
    position: absolute;
    top: 0.25em;
    right: 0.3em;
  }
  section:has(.clock) .stack {
    visibility: hidden;
  }
  section:has(.clock) .score {
    align-self: end;
  }
  .stack {
    flex: none;
    font-size: 0.92em;
  }
  .stack:not(.down) {
    color: var(--brass);
  }
  .body {
    height: 3.05em;
    margin-top: 0.1em;
  }
  .score {
    display: grid;
    flex: none;
    margin-left: auto;
    color: var(--quiet);
    line-height: 1.1;
    text-align: right;
  }
  b {
    color: var(--ivory);
    font-size: 1.3em;
  }
  small {
    display: block;
    font-size: 0.6em;
    line-height: 0.8;
  }
  .several {
    max-width: 2.9em;
    font-size: 0.92em;
    line-height: 1;
  }
  .score span {
    font-size: 0.85em;
  }
  .score .net {
    font-size: 1em;
    font-weight: 800;
  }
  .idle {
    color: var(--quiet);
  }
</style>
