<script lang="ts">
  import "./effects.css";

  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";

  import { callOf } from "../../state/moments/calls";
  import { type Cue, showOf } from "../../state/moments/show.svelte";
  import { getLooks } from "../people/company";
  import { PALETTE } from "../people/portraits";
  import { getVisit } from "../visit/context";
  import Banner from "./Banner.svelte";
  import { flyReaction } from "./flights";
  import { countUp, pay } from "./payouts";
  import { perform } from "./scenes";
  import { type Box, feltOf, Surface } from "./surface";

  const { roomy }: { roomy: boolean } = $props();
  const { session } = getVisit();
  const { stage } = session;
  const show = showOf(session);
  const lookOf = getLooks();

  let layer: HTMLElement;
  /** Where a banner can go: over the printed rules, unless the coach or a small screen has them. */
  let place = $state.raw<Box>();
  const headline = $derived.by(() => {
    const big = show.moments.items.filter(({ size }) => size > 1);
    const rank = (one: (typeof big)[number]): number =>
      one.size + +(one.player === session.player) / 2;
    return big.toSorted((one, other) => rank(one) - rank(other)).at(-1);
  });

  async function oncue({ moments, winners }: Cue): Promise<void> {
    const moving = !prefersReducedMotion.current;
    if (moving) for (const winner of winners) countUp(feltOf(layer), winner);

    // The picture's own frame has enough to do.
    await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    if (!layer) return;
    const surface = new Surface(layer);
    const [biggest] = moments;
    if (biggest && biggest.size > 1) {
      place = surface.print(roomy);
      const seen = place && !surface.isCovered;
      if (!seen && biggest.kind !== "out") stage.notices.add({ text: callOf(biggest) });
    }
    if (!moving) return;
    for (const winner of winners) pay(surface, winner, !roomy && winner.player !== session.player);
    for (const moment of moments) perform(surface, moment);
    surface.start();
  }

  $effect(() => {
    const mine = (cue: Cue): void => void oncue(cue);
    show.oncue = mine;
    return () => show.oncue === mine && (show.oncue = undefined);
  });

  // A notice or a panel can take some of the felt's room while a banner is up.
  let room = $state.raw<DOMRectReadOnly>();
  $effect(() => {
    if (room?.height && untrack(() => headline)) place = new Surface(layer).print(roomy);
  });

  let flown = 0;
  $effect(() => {
    const fresh = stage.reactions.items.filter(({ id }) => id > flown);
    untrack(() => {
      for (const { id, player, reaction } of fresh) {
        flown = id;
        const seat = stage.table?.seats.find((one) => one.player === player);
        if (!seat || document.hidden) continue;
        const colour = PALETTE[lookOf(seat).colour][0];
        flyReaction(new Surface(layer), player, reaction, colour, prefersReducedMotion.current);
      }
    });
  });
</script>

<!-- It comes before the seats and the dealer, so whatever happens here is beneath every card. -->
<div class={["scenery", { roomy, calling: headline && place }]} aria-hidden="true">
  <div class="effects" bind:this={layer} bind:contentRect={room}></div>
  {#if headline && place}
    <div
      class="headline"
      style:left="{place.x - place.width / 2}px"
      style:top="{place.y - place.height / 2}px"
      style:width="{place.width}px"
      style:height="{place.height}px"
    >
      {#key headline.id}<Banner moment={headline} />{/key}
    </div>
  {/if}
</div>

<style>
  .scenery,
  .effects {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  /* Tiles are not positioned, so here coming first is not enough. */
  .scenery:not(.roomy) {
    z-index: -1;
  }
  .effects {
    contain: strict;
  }
  .headline {
    position: absolute;
    container-type: size;
  }
  .calling ~ :global([data-print]),
  .calling ~ :global(.middle > [data-print]) {
    opacity: 0;
  }
  /* The coach has that place while it speaks. */
  :global(:is(.table, .cloth):has(.speaking)) .headline {
    display: none;
  }
</style>
