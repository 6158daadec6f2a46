<script lang="ts">
  import type { TableView } from "../../protocol/types";
  import { Size } from "../parts/size.svelte";
  import ArcFelt from "../table/ArcFelt.svelte";

  const { table }: { table: TableView } = $props();

  /** The felt's smallest type, in pixels. It is magnified until that is the screen's smallest. */
  const FELT_TYPE = 12;
  /** How many times that a name is, by the number of seats. */
  const NAMES = [1.6, 1.6, 1.6, 1.6, 1.5, 1.4, 1.3, 1.25];

  const size = new Size();
</script>

<div class="felt" {@attach size.measure}>
  <div
    class="magnified"
    style:width="{size.width * FELT_TYPE}px"
    style:height="{size.height * FELT_TYPE}px"
    style:scale={size.em / FELT_TYPE}
    style:--names="{FELT_TYPE * (NAMES[table.seats.length] ?? 1)}px"
  >
    <ArcFelt {table} />
  </div>
</div>

<style>
  .felt {
    grid-area: felt;
    margin-left: -1.4em;
    contain: size;
  }
  .magnified {
    transform-origin: 0 0;
    container-type: size;
    /* Letters that were fitted to small pixels would be unevenly spaced once magnified. */
    text-rendering: geometricPrecision;
  }
  /* From across a room, people look for names, totals and whose turn it is. */
  .magnified :global {
    [data-player] {
      font-size: var(--names);
    }
    .plate.playing {
      color: var(--ink);
      background: var(--brass);
    }
    .plate.playing .grow {
      --brass: var(--ink);
      --quiet: var(--ink);
      --loss: var(--ink);
    }
    /* The line under the felt has the clock and the call, larger. */
    .plate > .grow + span,
    .banner .call {
      display: none;
    }
    /* The face goes beside the stack, which leaves a whole line to the name. */
    .plate.plate.plate {
      --face: 1.2em;
      padding-left: 0.45em;
      border-radius: 0.7em;
    }
    .plate.plate.plate .face {
      position: absolute;
      inset: auto auto 0.3em 0.4em;
      display: block;
    }
    .plate p {
      margin-left: 1.35em;
    }
    :is(#dealer, .hand:only-child) .under {
      --total-line: 1.2;
      height: 1.2em;
      margin-top: -0.6em;
      font-size: 1.5em;
    }
    .hand:only-child .told {
      padding-inline: 0.35em;
    }
  }
</style>
