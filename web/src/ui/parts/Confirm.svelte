<script lang="ts">
  import type { Snippet } from "svelte";

  import { DOUBLE_TAP_MS } from "../../state/session.svelte";

  interface Props {
    /** What the button says once it has been pressed, until it is pressed again. */
    question: string;
    onconfirm: () => void;
    children: Snippet;
  }
  const { question, onconfirm, children }: Props = $props();

  /** Safari does not focus a tapped button, so there may be no blur to withdraw the question. */
  const PATIENCE_MS = 6000;
  let asking = $state(false);
  let sure = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function press(): void {
    if (sure) {
      disarm();
      onconfirm();
    } else if (!asking) {
      asking = true;
      timer = setTimeout(arm, DOUBLE_TAP_MS);
    }
  }

  function arm(): void {
    sure = true;
    timer = setTimeout(disarm, PATIENCE_MS);
  }

  function disarm(): void {
    clearTimeout(timer);
    asking = sure = false;
  }
</script>

<button
  class="button danger grow"
  aria-live="polite"
  aria-disabled={asking && !sure}
  onclick={press}
  onblur={disarm}
>
  {#if asking}{question}{:else}{@render children()}{/if}
</button>
