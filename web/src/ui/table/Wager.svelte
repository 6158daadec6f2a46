<script lang="ts">
  import { formatChips, formatNet } from "../../protocol/chips";
  import type { SeatView, TableView } from "../../protocol/types";
  import { getVisit } from "../context";
  import ChipStack from "../parts/ChipStack.svelte";
  import { tone } from "../tone";
  import { netOf, staked } from "./seats";

  const { table, seat }: { table: TableView; seat: SeatView } = $props();

  const { session } = getVisit();

  const mine = $derived(seat.player === session.seat?.player);
  const unplaced = $derived(mine && table.phase === "betting" && !seat.bet);
  const amount = $derived(unplaced ? session.pile : staked(seat));
  const net = $derived(netOf(table, seat));
</script>

<!-- The betting circle. Lost chips go `--to-dealer`, and winnings come from there. -->
<div class={["circle", { unplaced }]} aria-hidden={unplaced}>
  {#if amount}
    <span class={["chips", { lost: (net ?? 0) < 0 }]}><ChipStack {amount} /></span>
    {#if net && net > 0}<span class="chips paid"><ChipStack amount={net} /></span>{/if}
    {#if net}
      <span class="amount net {tone(net)}">{formatNet(net)}</span>
    {:else if !unplaced}
      <span class="amount">
        <span class="unseen">Bet</span>
        {formatChips(amount - seat.insurance)}
        {#if seat.insurance}<small>insured</small>{/if}
      </span>
    {/if}
  {/if}
</div>

<style>
  .circle {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: calc(var(--chip) * 1.3);
    height: calc(var(--chip) * 1.3);
    border: 1.5px solid rgb(232 198 126 / 0.45);
    border-radius: 50%;
  }
  .unplaced {
    border: 1.5px dashed var(--brass);
  }
  .chips {
    position: absolute;
  }
  .unplaced .chips {
    opacity: 0.6;
  }
  .lost {
    opacity: 0;
    animation: rake 0.8s ease-in;
  }
  .paid {
    right: 95%;
    animation: rake 0.6s ease-in reverse;
  }
  .amount {
    position: absolute;
    left: 112%;
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }
  .net {
    font-size: 1.15em;
    font-weight: 800;
    text-shadow: 0 1px 3px rgb(0 0 0 / 0.6);
    animation: rise 0.4s;
  }
  small {
    display: block;
    font-weight: 500;
  }
  @keyframes rake {
    0%,
    70% {
      opacity: 1;
    }
    to {
      opacity: 0;
      translate: var(--to-dealer);
    }
  }
</style>
