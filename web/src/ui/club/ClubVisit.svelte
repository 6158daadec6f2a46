<script lang="ts">
  import { onDestroy, untrack } from "svelte";

  import { Club } from "../../state/club/club.svelte";
  import { BANNED, MISSING } from "../../state/connection.svelte";
  import { stayAt } from "../../state/navigation/stay.svelte";
  import { t } from "../../words";
  import Apart from "../parts/Apart.svelte";
  import DeadEnd from "../parts/DeadEnd.svelte";
  import Unanswered from "../parts/Unanswered.svelte";
  import ClubPage from "./ClubPage.svelte";

  const { code, wall }: { code: string; wall: boolean } = $props();

  const club = untrack(() => new Club(code, wall));
  onDestroy(() => club.close());
  const looking = stayAt(club);
</script>

{#if club.stopped?.code === MISSING}
  {#if !looking()}<DeadEnd title={t.club.missing}>{t.club.missingHint}</DeadEnd>{/if}
{:else if club.stopped?.code === BANNED}
  <DeadEnd title={t.club.banned}>{t.club.bannedHint}</DeadEnd>
{:else if club.stopped}
  <DeadEnd title={t.club.cannotOpen}>{t.page.cannotOpenHint(club.stopped.message)}</DeadEnd>
{:else if club.view}
  {const view = $derived(club.view)}
  {#if wall}
    <Apart loading={import("../wall/Wall.svelte")}>
      {#snippet children({ default: Wall })}<Wall {club} {view} />{/snippet}
    </Apart>
  {:else}
    <ClubPage {club} {view} />
  {/if}
{:else if club.troubled}
  <Unanswered blocked={club.blocked} why={club.excuse} />
{/if}
