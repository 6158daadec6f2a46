<script lang="ts">
  import { stackOf } from "../../state/stakes";
  import Chip from "./Chip.svelte";

  const { amount }: { amount: number } = $props();
</script>

<span class="stack">
  {#each stackOf(amount, 5) as value, index (index)}
    <span class="chip" style:bottom="{index * 10}%"><Chip {value} /></span>
  {/each}
</span>

<style>
  .stack {
    position: relative;
    display: block;
    width: var(--chip);
    height: var(--chip);
  }
  .chip {
    position: absolute;
    animation: put 0.3s var(--ease);
  }
  @keyframes put {
    from {
      opacity: 0;
      translate: 0 120%;
    }
  }
</style>
