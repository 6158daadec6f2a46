<script lang="ts">
  import { stackOf } from "../../state/table/stakes";
  import Chip from "./Chip.svelte";

  const { amount }: { amount: number } = $props();
</script>

<span class="stack">
  {#each stackOf(amount, 5) as value, index (index)}
    <span class="chip" style:bottom="{index * 6}%"><Chip {value} /></span>
  {/each}
</span>

<style>
  .stack {
    position: relative;
    display: block;
    width: var(--chip);
    max-width: 100%;
    aspect-ratio: 1;
    container-type: inline-size;
  }
  .chip {
    --chip: 100cqw;
    position: absolute;
    width: 100%;
    height: 100%;
    animation: put 0.3s var(--ease);
  }
  /* The amount is written beside the stack, so a figure too small to read is left off. */
  @container (width < 40px) {
    .chip :global(text) {
      display: none;
    }
  }
  @keyframes put {
    from {
      opacity: 0;
      translate: 0 120%;
    }
  }
</style>
