<script lang="ts">
  import { getRecap } from "../../net/http";
  import type { Recap } from "../../protocol/types";
  import { t } from "../../words";
  import Retry from "../parts/Retry.svelte";
  import { getVisit } from "../visit/context";
  import PlayerRecap from "./PlayerRecap.svelte";

  const { session, ledger } = getVisit();

  let recap = $state.raw<Recap | null>(null);
  let problem = $state("");

  // It follows the standings, and is fetched apart so that they never wait for the grading.
  $effect(() => {
    if (!ledger.standings) return;
    let wanted = true;
    getRecap(session.code).then(
      (answer) => wanted && ([recap, problem] = [answer, ""]),
      (error: Error) => wanted && (problem = error.message),
    );
    return () => (wanted = false);
  });

  const players = $derived(
    (ledger.standings?.filter((row) => row.place) ?? []).flatMap(
      (row) => recap?.players.find((one) => one.player === row.player) ?? [],
    ),
  );
</script>

<section aria-label={t.scores.recap}>
  <p class="eyebrow">{t.scores.recapTitle}</p>
  {#if problem}
    <Retry {problem} retry={() => ledger.refresh()} />
  {:else if recap}
    <ul>
      {#each players as player (player.player)}<PlayerRecap {player} />{/each}
    </ul>
    <p class="note">
      {t.scores.recapHint}
      {#if recap.recorded < recap.played}
        {t.scores.unrecorded(recap.recorded, recap.played)}
      {/if}
    </p>
  {:else}
    <p class="note">{t.scores.grading}</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.5em;
  }
  .eyebrow {
    font-size: 0.75em;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17em), 1fr));
    gap: 0.5em;
  }
  .note {
    color: var(--quiet);
    font-size: 0.8em;
  }
</style>
