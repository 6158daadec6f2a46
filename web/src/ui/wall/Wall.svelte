<script lang="ts">
  import { untrack } from "svelte";

  import type { ClubView } from "../../protocol/types";
  import type { Club } from "../../state/club/club.svelte";
  import { t } from "../../words";
  import Break from "./Break.svelte";
  import FinalTable from "./FinalTable.svelte";
  import Leaderboard from "./Leaderboard.svelte";
  import Result from "./Result.svelte";
  import { finalTable, sceneOf } from "./scenes";
  import Screen from "./Screen.svelte";
  import WaitingRoom from "./WaitingRoom.svelte";

  const { club, view: latest }: { club: Club; view: ClubView } = $props();

  const now = $derived(club.time);

  // Only the last view of each frame is drawn, so that a slow screen keeps up with a rush of joins.
  let view = $state.raw(untrack(() => latest));
  $effect(() => {
    const next = latest;
    const frame = requestAnimationFrame(() => (view = next));
    return () => cancelAnimationFrame(frame);
  });

  const { game } = $derived(view);
  const scene = $derived(sceneOf(game, now));

  /** The final table's code. It outlasts its game, until the last round has been seen. */
  let felt = $state<string | null>(null);
  $effect.pre(() => {
    if (game?.phase !== "finished") felt = finalTable(game);
    else if (!game.tables.some(({ code }) => code === felt)) felt = null;
  });
</script>

<Screen name={view.name}>
  {#if game && felt}
    {#key felt}<FinalTable club={view} {game} code={felt} onseen={() => (felt = null)} />{/key}
  {:else if !game || scene === "waiting"}
    <WaitingRoom club={view} />
  {:else if scene === "leaderboard"}
    <Leaderboard club={view} {game} {now} />
  {:else if scene === "break"}
    <Break club={view} {game} {now} />
  {:else}
    {#key game.number}<Result club={view} {game} />{/key}
  {/if}
  <div role="status">
    {#if !club.online}<p class="offline">{t.news.reconnecting("")}</p>{/if}
  </div>
</Screen>

<style>
  .offline {
    position: absolute;
    top: 0;
    left: 50%;
    padding: 0.1em 1em;
    border-radius: 0 0 0.6em 0.6em;
    background: #86242a;
    font-size: 1.2em;
    font-weight: 700;
    translate: -50%;
  }
</style>
