<script lang="ts">
  import type { HandView, SeatView, TableView } from "../../protocol/types";
  import { getVisit } from "../context";
  import Fan from "../parts/Fan.svelte";
  import { fromShoe } from "./dealing";
  import { fate } from "./seats";
  import Total from "./Total.svelte";

  interface Props {
    table: TableView;
    seat: SeatView;
    hand: HandView;
    active: boolean;
    plain?: boolean;
  }
  const { table, seat, hand, active, plain }: Props = $props();
  const arrive = fromShoe(getVisit().session.stage);
</script>

<div class="hand" aria-current={active}>
  <Fan cards={hand.cards} {plain} {arrive} />
  <span class="under">
    <Total of={hand} fate={fate(table, seat, hand)} net={hand.net} {active} />
    {#if hand.doubled && !hand.outcome}<span class="doubled" role="img" aria-label="doubled">
        ×2
      </span>{/if}
  </span>
</div>

<style>
  .hand {
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  .under {
    position: relative;
    display: flex;
    gap: 0.2em;
    height: 1.6em;
    margin-top: -0.7em;
  }
  .doubled {
    padding: 0 0.35em;
    border-radius: 1em;
    color: var(--brass);
    background: #0b1512;
    font-weight: 800;
    line-height: 1.6;
  }
</style>
