<script lang="ts">
  import type { TableView } from "../../../protocol/types";
  import { t } from "../../../words";
  import Mark from "../../fair/Mark.svelte";
  import { getVisit } from "../../visit/context";
  import Extra from "../../visit/Extra.svelte";
  import Leaderboard from "../game/Leaderboard.svelte";
  import Progress from "../game/Progress.svelte";
  import Result from "../game/Result.svelte";

  const { table }: { table: TableView } = $props();
  const { session, checks } = getVisit();

  const { club } = $derived(session);
  const game = $derived(club?.game);
</script>

<!-- In place of the felt, once this table has finished: what comes next, or the podium. -->
{#if club && game?.tables.some(({ code }) => code === table.code)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to be able to scroll it) -->
  <section aria-label={club.isOn ? t.leaders.soFar : t.scores.final} tabindex="0">
    <div class={["column", { ended: !club.isOn }]}>
      {#if club.isOn}
        <div class="column news"><Progress {club} {game} over={table.code} /></div>
        <div class="column sheet"><Leaderboard {club} {game} here={table.code} /></div>
      {:else}
        <Result {club} {game} />
      {/if}
      {#if checks.verdicts.length}<Mark />{/if}
    </div>
  </section>
{:else if club?.view || club?.stopped}
  <Extra name="final" {table} />
{/if}

<style>
  section {
    position: relative;
    max-width: 70rem;
    height: 100%;
    margin: auto;
    padding: clamp(0.75rem, 4cqh, 2rem) 0.75rem 0.75rem;
    overflow-y: auto;
    border-radius: 18px;
    background: var(--felt);
    outline-offset: -3px;
  }
  section > div {
    max-width: 34rem;
    margin: auto;
  }
  section > .ended {
    --headline: clamp(1.75rem, 6cqh, 3rem);
    --podium: clamp(0.8rem, 3.2cqh, 1.35rem);
    max-width: 64rem;
  }
  .news {
    text-align: center;
  }
  .sheet {
    padding: 0.75rem;
    border-radius: 12px;
    background: var(--surface);
  }
</style>
