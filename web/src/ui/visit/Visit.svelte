<script lang="ts">
  import { onDestroy, untrack } from "svelte";

  import { BANNED, MISSING } from "../../state/connection.svelte";
  import type { Arrival } from "../../state/navigation/route";
  import { stayAt } from "../../state/navigation/stay.svelte";
  import { t } from "../../words";
  import { Gate } from "../input/gate";
  import Apart from "../parts/Apart.svelte";
  import DeadEnd from "../parts/DeadEnd.svelte";
  import Unanswered from "../parts/Unanswered.svelte";
  import TablePage from "../table/TablePage.svelte";
  import { beginVisit } from "./begin.svelte";

  const { code, arrival, tv }: { code: string; arrival: Arrival; tv: boolean } = $props();

  const ENDS: Record<number, [title: string, advice: string]> = $derived({
    [BANNED]: [t.page.banned, t.page.bannedHint],
    [MISSING]: [t.page.noTable, t.page.noTableHint],
  });

  const { session } = untrack(() => beginVisit(code, arrival, tv));
  const gate = new Gate(() => session.busy);
  session.observe({ sending: () => gate.sending() });
  onDestroy(() => gate.close());
  const looking = stayAt(session);
</script>

{#if looking()}
  <main><h1>{t.page.finding}</h1></main>
{:else if session.stopped}
  {const [title, advice] = $derived(
    ENDS[session.stopped.code] ?? [
      t.page.cannotOpen,
      t.page.cannotOpenHint(session.stopped.message),
    ],
  )}
  <DeadEnd {title}>{advice}</DeadEnd>
{:else if !session.stage.table}
  {#if session.troubled}
    <Unanswered
      blocked={session.blocked}
      why={session.excuse || session.stage.notices.items.at(-1)?.text}
    />
  {:else}
    <main><h1>{t.page.finding}</h1></main>
  {/if}
{:else if tv}
  {const table = $derived(session.stage.table)}
  <Apart loading={import("../wall/TvPage.svelte")}>
    {#snippet children({ default: TvPage })}<TvPage {table} />{/snippet}
  </Apart>
{:else}
  <TablePage table={session.stage.table} />
{/if}

<style>
  main {
    display: grid;
    place-content: center;
    height: 100dvh;
    animation: rise 0.4s 0.5s backwards;
  }
</style>
