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
  const count = $derived(seat.hands.length);
  const active = $derived(seat.decision?.hand);
  const fits = $derived(count < 2 || width >= 12 + 3 * count);
  // Where split hands do not fit side by side, the one being played stays large, under the others.
  const stacked = $derived(!fits && active !== undefined);
  const columns = $derived(Math.max(1, stacked ? count - 1 : fits ? count : 2));

  function cardWidth(index: number): number {
    const full = width > 25 ? 7.8 : width > 20 ? 7 : 6;
    if (stacked) return index === active ? 5.6 : 2.6;
    return Math.min(count > columns ? 3.3 : full, (width - 1) / columns / 1.6);
  }

  const units = (length: number): string => `calc(${length} * var(--u))`;
</script>

<section
  aria-label={seat.name}
  style:left={units(50 + x)}
  style:bottom={units(53 - y)}
  style:width={units(width - 0.8)}
  style:--to-dealer="{units(-x)}
  {units(14 - y)}"
  style:--lean={units(-x * Math.abs(x) * 0.002)}
>
  <div class="plate"><Plate {table} {seat} mine={seat === session.seatAt(table)} /></div>
  <div class="wager"><Wager {table} {seat} /></div>
  <div class="hands" style:grid-template-columns="repeat({columns}, minmax(0, auto))">
    {#each seat.hands as hand, index (index)}
      {const plain = $derived(cardWidth(index) < 4)}
      <div
        class={{ plain, front: stacked && index === active }}
        style:--card={units(cardWidth(index))}
      >
        <Hand {table} {seat} {hand} {plain} active={index === active} />
      </div>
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
  /* At the ends of the table, chips and cards lean towards the dealer to stay off the rail. */
  .wager,
  .hands {
    translate: var(--lean);
  }
  .hands {
    display: grid;
    gap: calc(0.3 * var(--u)) calc(0.6 * var(--u));
    max-width: 100%;
  }
  .plain {
    font-size: 0.8em;
  }
  .front {
    grid-area: 2 / 1 / 3 / -1;
  }
</style>
