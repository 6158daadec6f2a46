<script lang="ts">
  import { formatChips } from "../../protocol/chips";
  import type { SeatView, TableView } from "../../protocol/types";
  import Name from "../parts/Name.svelte";
  import Clock from "./Clock.svelte";
  import { absence } from "./seats";

  const { table, seat, mine }: { table: TableView; seat: SeatView; mine: boolean } = $props();
</script>

<div class={["plate", { mine, playing: !!seat.decision, absent: !!absence(seat) }]}>
  <div class="grow">
    <Name name={seat.name} bot={seat.bot} host={seat.player === table.host} />
    <p class="clip">
      <span class="stack">{formatChips(seat.stack)}</span><span class="unseen"> chips</span>
      <span class="note">{absence(seat) || (mine ? "You" : "")}</span>
    </p>
  </div>
  {#if seat.decision?.deadline}
    <Clock deadline={seat.decision.deadline} seconds={table.settings.turn_seconds} />
  {/if}
</div>

<style>
  .plate {
    --clock: 2.3em;
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.4em 0.5em 0.4em 0.8em;
    border-radius: 0.8em;
    background: linear-gradient(#1d2824, #101815) #151f1c;
    box-shadow:
      0 0 0 1px rgb(255 255 255 / 0.13),
      0 0.3em 0.8em rgb(0 0 0 / 0.5);
    line-height: 1.2;
    transition: box-shadow 0.2s;
  }
  .mine {
    background: linear-gradient(#3a3220, #211c11) #2c2618;
  }
  .playing {
    box-shadow:
      0 0 0 2px var(--brass),
      0 0 1.6em rgb(232 198 126 / 0.45);
  }
  .absent {
    color: var(--quiet);
  }
  .stack {
    color: var(--brass);
    font-weight: 600;
  }
  .note {
    margin-left: 0.2em;
    color: var(--quiet);
    font-size: 0.85em;
  }
  .absent .note {
    color: var(--loss);
  }
</style>
