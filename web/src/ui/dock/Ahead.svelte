<script lang="ts">
  import type { Action, Rules } from "../../protocol/types";
  import { capital } from "../../state/terms";
  import { getVisit } from "../context";
  import { MOVE_KEYS, shortcut } from "../keys";
  import Icon from "../parts/Icon.svelte";
  import MoveGrid from "./MoveGrid.svelte";

  const { rules, moves }: { rules: Rules; moves: Action[] } = $props();
  const { session } = getVisit();

  function choose(move: Action | undefined, event: Event): void {
    if (session.busy) event.preventDefault();
    else if (move) session.ahead = session.ahead === move ? null : move;
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = moves.find((one) => MOVE_KEYS[one] === shortcut(event));
    if (move) choose(move, event);
  }
</script>

<svelte:window {onkeydown} />

<div role="group" aria-label="Choose your move ahead">
  <MoveGrid {rules} offered={moves}>
    {#snippet control(move, main)}
      <label class={["button choice", { large: main, chosen: session.ahead === move }]}>
        <input
          type="checkbox"
          checked={session.ahead === move}
          aria-disabled={session.busy}
          onclick={(event) => choose(move, event)}
        />
        {#if session.ahead === move}<Icon name="check" />{/if}
        <span>{capital(move)} <small class={{ unseen: !main }}>on my turn</small></span>
      </label>
    {/snippet}
  </MoveGrid>
</div>

<style>
  .button {
    gap: 0.2rem;
    padding: 0 0.4rem;
    border: 1.5px dashed var(--edge);
    background: none;
    box-shadow: none;
    text-align: center;
  }
  .chosen {
    border: 1.5px solid var(--brass);
    background: #2c2618;
  }
  small {
    display: block;
    color: var(--quiet);
    font-size: 0.7rem;
    font-weight: 500;
  }
</style>
