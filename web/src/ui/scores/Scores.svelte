<script lang="ts">
  import type { TableView } from "../../protocol/types";
  import { ranked } from "../../state/scores/results";
  import { t } from "../../words";
  import { getVisit } from "../visit/context";
  import Chart from "./Chart.svelte";
  import Download from "./Download.svelte";
  import Ranking from "./Ranking.svelte";
  import Recap from "./Recap.svelte";
  import Trouble from "./Trouble.svelte";
  import Winners from "./Winners.svelte";

  const { table }: { table: TableView } = $props();
  const { session, ledger, drawer } = getVisit();
  // The standings have the round's result, so the felt must not be left turning its cards over.
  queueMicrotask(() => session.stage.catchUp());
  ledger.follow();

  const last = $derived(ledger.result?.game === table.game ? null : ledger.result);
</script>

<Trouble />
{#if ledger.standings?.length}
  <Ranking standings={ledger.standings} />
  <p class="hint">{t.scores.netHint}</p>
  <Chart standings={ledger.standings} />
  {#if table.played}<Recap />{/if}
{:else if ledger.standings}
  <p class="hint">{t.panels.nobody}</p>
{/if}
{#if last}
  <section aria-label={t.scores.lastGame}>
    <p class="eyebrow">{t.scores.lastGame}</p>
    <Winners result={last} />
    <Ranking standings={ranked(last.standings)} />
  </section>
{/if}
{#if table.played}
  <button class="button" onclick={() => drawer.toggle("history")}>{t.page.panels.history}</button>
{/if}
{#if table.played || last}<Download path="/api/tables/{table.code}/rounds" />{/if}

<style>
  section {
    --headline: 1.5rem;
    padding: 0.75rem;
    border-radius: 12px;
    background: #0e3b2d;
    overflow-wrap: anywhere;
  }
</style>
