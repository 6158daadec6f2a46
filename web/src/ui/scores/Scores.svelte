<script lang="ts">
  import type { TableView } from "../../protocol/types";
  import { getVisit } from "../context";
  import Chart from "./Chart.svelte";
  import Download from "./Download.svelte";
  import Ranking from "./Ranking.svelte";
  import Recap from "./Recap.svelte";
  import Trouble from "./Trouble.svelte";

  const { table }: { table: TableView } = $props();
  const { ledger, drawer } = getVisit();
  ledger.follow();
</script>

<Trouble />
{#if ledger.standings?.length}
  <Ranking standings={ledger.standings} />
  <p class="hint">Net is a player’s chips less all that they were given, rebuys included.</p>
  <Chart records={ledger.records} standings={ledger.standings} />
  {#if table.played}<Recap />{/if}
{:else if ledger.standings}
  <p class="hint">Nobody has sat down yet.</p>
{/if}
{#if table.played}
  <button class="button" onclick={() => drawer.toggle("history")}>Hand history</button>
  <Download code={table.code} />
{/if}
