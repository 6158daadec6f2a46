<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    /** What the button says once it has been pressed, until it is pressed again. */
    question: string;
    onconfirm: () => void;
    children: Snippet;
  }
  const { question, onconfirm, children }: Props = $props();

  const DOUBLE_TAP_MS = 350;
  let asking = $state(false);
  let sure = $state(false);

  function press(): void {
    if (sure) {
      asking = sure = false;
      onconfirm();
    } else if (!asking) {
      asking = true;
      setTimeout(() => (sure = asking), DOUBLE_TAP_MS);
    }
  }
</script>

<button
  class="button danger grow"
  aria-live="polite"
  aria-disabled={asking && !sure}
  onclick={press}
  onblur={() => (asking = sure = false)}
>
  {#if asking}{question}{:else}{@render children()}{/if}
</button>
