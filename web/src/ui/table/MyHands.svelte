<script lang="ts">
  import type { SeatView, TableView } from "../../protocol/types";
  import Hand from "./Hand.svelte";
  import Plate from "./Plate.svelte";
  import Wager from "./Wager.svelte";

  const { table, seat }: { table: TableView; seat: SeatView } = $props();

  const active = $derived(seat.decision?.hand);
  const count = $derived(seat.hands.length);

  /** A card's width as a share of the row's. The hand being played stays large. */
  function share(index: number): number {
    if (count < 3) return count === 1 ? 30 : active === undefined || active === index ? 23 : 17;
    return active === undefined ? 48 / count : active === index ? 21 : count === 3 ? 13 : 10;
  }
</script>

<section class={{ empty: !count }} aria-label={seat.name}>
  <div class="foot">
    <div class="plate"><Plate {table} seat={{ ...seat, decision: null }} mine /></div>
    <div class="wager"><Wager {table} {seat} /></div>
  </div>
  <div class="hands">
    {#each seat.hands as hand, index (index)}
      <div class={["place", { small: share(index) < 18 }]} style:--share={share(index)}>
        <Hand {table} {seat} {hand} active={active === index} plain={share(index) < 15} />
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    --chip: 2.1rem;
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    gap: 0.2rem;
    height: 100%;
    container-type: size;
  }
  .wager {
    --to-dealer: 0 -170cqh;
    transition:
      translate 0.35s var(--ease),
      scale 0.35s var(--ease);
  }
  /* Until there are cards, the bet has the room. */
  .empty .wager {
    translate: 0 -42cqh;
    scale: 1.9;
  }
  .foot {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    font-size: 0.875rem;
  }
  .plate {
    max-width: min(8.5rem, 100% - 2.7rem);
  }
  .hands {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    container-type: size;
  }
  .place {
    --card: min(var(--share) * 1cqw, (100cqh - 1.1rem) / 1.4, 9rem);
    font-size: 1.05rem;
  }
  .small {
    font-size: 0.8rem;
  }
  /* On the smallest screens the cards go beside the name and the bet, not above them. */
  @container (max-height: 115px) {
    .foot {
      display: flex;
      flex-direction: column-reverse;
      align-items: start;
      gap: 0.25rem;
      width: 9.4rem;
    }
    .empty .wager {
      translate: none;
      scale: none;
    }
    .hands {
      position: absolute;
      inset: 0 0 0 6.8rem;
      gap: 0.4rem;
    }
  }
</style>
