<script lang="ts">
  import { type Snippet, untrack } from "svelte";

  import { GameAwards } from "../../state/scores/awards.svelte";
  import type { Ending } from "../../state/scores/ending";
  import Retry from "../parts/Retry.svelte";
  import Awards from "./Awards.svelte";
  import Keepsake from "./Keepsake.svelte";
  import Podium from "./Podium.svelte";

  interface Props {
    ending: Ending;
    of: "tables" | "clubs";
    code: string;
    game: number;
    mine?: string;
    /** The heading. */
    children: Snippet;
  }
  const { ending, of, code, game, mine, children }: Props = $props();

  // A prop is read afresh with each message, but the awards are asked for once a game.
  const which = $derived(`${code} ${game}`);
  const awards = $derived.by(() => {
    void which;
    return untrack(() => new GameAwards(of, code, game));
  });
</script>

<div class="stage">
  {@render children()}
  {#if ending.finishers.length}
    <div class="podium"><Podium finishers={ending.finishers} {mine} /></div>
    <Keepsake {ending} {awards} {mine} />
  {/if}
</div>
{#if awards.problem}
  <div class="trouble"><Retry problem={awards.problem} retry={() => awards.retry()} /></div>
{:else if awards.list.length}
  <Awards awards={awards.list} {mine} />
{/if}

<style>
  .stage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    text-align: center;
  }
  .podium {
    font-size: var(--podium, 1em);
  }
  .trouble {
    justify-self: center;
    padding: 0.4em 0.4em 0.4em 0.8em;
    border-radius: 0.8em;
    background: var(--surface);
  }
</style>
