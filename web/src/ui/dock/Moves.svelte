<script lang="ts">
  import type { SeatView, TableView } from "../../protocol/types";
  import { isEvenMoney } from "../../state/moves";
  import { capital } from "../../state/terms";
  import { getVisit } from "../context";
  import { MOVE_KEYS, shortcut } from "../keys";
  import MoveGrid from "./MoveGrid.svelte";

  const { table, seat }: { table: TableView; seat: SeatView } = $props();
  const { session } = getVisit();

  const offered = $derived(seat.decision?.options ?? []);

  function onkeydown(event: KeyboardEvent): void {
    const move = offered.find((one) => MOVE_KEYS[one] === shortcut(event));
    if (move) session.act(move);
  }
</script>

<svelte:window {onkeydown} />

<MoveGrid rules={table.rules} {offered}>
  {#snippet control(move, main)}
    <button
      class={[
        "button",
        main && ["large", move === "hit" || move === "insure" ? "primary" : "light"],
      ]}
      aria-disabled={session.busy}
      aria-keyshortcuts={MOVE_KEYS[move]}
      onclick={() => session.act(move)}
    >
      <span>
        {capital(move)}{#if move === "insure" && isEvenMoney(table.rules, seat)}<small>
            &nbsp;for even money
          </small>{/if}
      </span>
      <kbd aria-hidden="true">{MOVE_KEYS[move]}</kbd>
    </button>
  {/snippet}
</MoveGrid>

<style>
  .button {
    padding: 0 0.5rem;
  }
  small {
    display: block;
    font-size: 0.75rem;
  }
</style>
