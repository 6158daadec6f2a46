<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";

  import type { TableView } from "../../protocol/types";
  import { quizTable } from "../../state/device/preferences.svelte";
  import { getVisit } from "../visit/context";
  import Dock from "../dock/Dock.svelte";
  import Extra, { loadExtras } from "../visit/Extra.svelte";
  import Panel from "../panels/Panel.svelte";
  import Announcer from "./Announcer.svelte";
  import Felt from "./Felt.svelte";
  import Notices from "./Notices.svelte";
  import Shortcuts from "../input/Shortcuts.svelte";
  import TopBar from "./TopBar.svelte";

  const { table }: { table: TableView } = $props();
  const { session, drawer } = getVisit();

  const roomy = new MediaQuery(
    "(min-width: 860px) and (min-height: 600px) and (min-aspect-ratio: 1)",
  );

  // Fetched while the cards are out, so that panels open at once, and in an outage too.
  // Whoever has yet to sit down needs the line for that.
  const wantsExtras = $derived(session.online && !!session.seat && table.phase !== "betting");
  $effect(() => {
    // The first card goes first.
    if (wantsExtras) requestAnimationFrame(() => setTimeout(loadExtras));
  });
</script>

<Shortcuts />

<div class={["page", { roomy: roomy.current, turn: session.seat?.decision }]}>
  <TopBar {table} roomy={roomy.current} />
  <main>
    <div class="felt" inert={!roomy.current && !!drawer.open}>
      {#if table.phase === "finished"}
        <Extra name={table.club ? "clubFinal" : "final"} {table} />
      {:else}<Felt {table} />{/if}
    </div>
    <Notices {table} />
    <Dock shown={table} />
    {#if drawer.open}<Panel name={drawer.open} />{/if}
    <Announcer />
    {#if quizTable.value === table.code}
      {#await import("../train/counting/Quiz.svelte") then { default: Quiz }}<Quiz
          {table}
        />{/await}
    {/if}
  </main>
</div>

<style>
  .page {
    --lit: var(--brass);
    position: fixed;
    inset: 0;
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    overflow: clip;
  }
  /* On a phone a panel covers the felt and never the dock, so play goes on beneath it. */
  main {
    --panel-area: felt;
    --notices-area: notices;
    display: grid;
    grid-template: "felt" minmax(6.5rem, 1fr) "notices" minmax(0, auto) "dock" auto / minmax(
        0,
        1fr
      );
    min-height: 0;
  }
  .felt {
    grid-area: felt;
    container-type: size;
    isolation: isolate;
  }
  .roomy {
    background: radial-gradient(70% 60% at 50% 40%, #1b2a25, #0000);
  }
  .roomy main {
    --panel-area: panel;
    --panel-width: min(24rem, 32vw);
    grid-template:
      "felt panel" minmax(0, 1fr) "notices panel" auto "dock panel" auto / minmax(0, 1fr)
      auto;
  }
  /* A chime may be muted, so my turn lights the top bar and frames the screen, panel or no panel. */
  .turn > :global(header) {
    --ivory: var(--ink);
    --quiet: var(--ink);
    --raised: #f8e7bd;
    --win: #14603c;
    color: var(--ink);
    position: relative;
    background: var(--lit);
    isolation: isolate;
  }
  .turn > :global(header::before) {
    position: absolute;
    inset: 0;
    z-index: -1;
    background: #fff6dc;
    opacity: 0;
    animation: call 0.9s 2;
    content: "";
  }
  .turn > :global(header > *) {
    --brass: #6b4a0c;
    --ink: #fff;
  }
  .turn::after {
    position: absolute;
    inset: 0;
    z-index: 2;
    border: clamp(3px, 0.9vmin, 8px) solid var(--lit);
    content: "";
    pointer-events: none;
  }
  @keyframes call {
    50% {
      opacity: 1;
    }
  }
  @media (max-height: 480px) {
    .page > :global(header) {
      height: 44px;
    }
  }
  @media (min-width: 560px) and (max-height: 599px) {
    main {
      grid-template:
        "felt dock" minmax(6.5rem, 1fr) "notices dock" minmax(0, auto) / minmax(0, 1fr)
        17rem;
      padding-bottom: 3px;
    }
  }
  @media (forced-colors: active) {
    .page {
      --lit: Highlight;
    }
    .turn > :global(header) {
      --ink: HighlightText;
      --raised: Highlight;
      --win: HighlightText;
      forced-color-adjust: none;
    }
    .turn > :global(header::before) {
      content: none;
    }
    .turn > :global(header > *) {
      --brass: HighlightText;
      --ink: Highlight;
    }
  }
</style>
