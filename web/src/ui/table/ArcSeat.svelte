<script lang="ts">
  import type { SeatView, TableView } from "../../protocol/types";
  import { getVisit } from "../context";
  import Hand from "./Hand.svelte";
  import Plate from "./Plate.svelte";
  import Wager from "./Wager.svelte";

  /** `x` and `width` are in the table's units, from its middle. */
  const { table, seat, x, width }: { table: TableView; seat: SeatView; x: number; width: number } =
    $props();
  const { session } = getVisit();

  // The rail is half an ellipse.
  const y = $derived(15.5 + 37 * Math.sqrt(1 - (x / 49.5) ** 2));
  const columns = $derived(Math.min(seat.hands.length, width > 25 ? 4 : 2) || 1);
  const rows = $derived(Math.ceil(seat.hands.length / columns));
  const card = $derived(Math.min(rows > 1 ? 3.9 : width > 20 ? 7 : 6, (width - 1) / columns / 1.6));
  const units = (count: number): string => `calc(${count} * var(--u))`;
</script>

<section
  aria-label={seat.name}
  style:left={units(50 + x)}
  style:bottom={units(53 - y)}
  style:width={units(width - 0.8)}
  style:--card={units(card)}
  style:--to-dealer="{units(-x)}
  {units(14 - y)}"
>
  <div class="plate"><Plate {table} {seat} mine={seat === session.seatAt(table)} /></div>
  <Wager {table} {seat} />
  <div
    class={["hands", { split: columns > 1 }]}
    style:grid-template-columns="repeat({columns}, minmax(0, auto))"
  >
    {#each seat.hands as hand, index (index)}
      <Hand {table} {seat} {hand} active={seat.decision?.hand === index} />
    {/each}
  </div>
</section>

<style>
  section {
    --chip: calc(2.8 * var(--u));
    position: absolute;
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    gap: calc(0.5 * var(--u));
    translate: -50%;
    transition:
      left 0.4s var(--ease),
      bottom 0.4s var(--ease);
  }
  .plate {
    width: min(100%, 11.4 * var(--u));
  }
  .hands {
    display: grid;
    gap: calc(0.3 * var(--u)) calc(0.7 * var(--u));
    max-width: 100%;
  }
  .split {
    font-size: 0.85em;
  }
</style>
