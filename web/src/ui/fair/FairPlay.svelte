<script lang="ts">
  import { onDestroy } from "svelte";

  import type { RoundRecord, TableView } from "../../protocol/types";
  import type { Checked } from "../../state/checks/checks.svelte";
  import type { Finding } from "../../state/checks/findings";
  import { saveJson } from "../../state/device/files";
  import { t, verdictText } from "../../words";
  import Sentence from "../parts/Sentence.svelte";
  import { getVisit } from "../visit/context";
  import Icon from "../parts/Icon.svelte";

  const { table }: { table: TableView } = $props();
  const { session, checks } = getVisit();
  onDestroy(() => checks.acknowledge());

  const LISTED = 20;

  const verified = $derived(checks.verdicts.filter(({ status }) => status === "verified"));
  const seeded = $derived(verified.filter(({ ownSeed }) => ownSeed).length);
  const has = (wanted: string): boolean => checks.findings.some(({ status }) => status === wanted);
  let problem = $state("");

  async function download(): Promise<void> {
    problem = "";
    const rounds = await checks.records().catch((error: Error): RoundRecord[] => {
      problem = t.fairPlay.partial(error.message);
      return checks.witnessed();
    });
    saveJson(`holecard-${session.code}.json`, JSON.stringify({ rounds }));
  }
</script>

{#snippet list(label: string, verdicts: (Checked | Finding)[])}
  <ul aria-label={label}>
    {#each verdicts.toReversed() as one, index (index)}
      <li class={one.status}>
        <b>{t.fairPlay.verdict(checks.whichRound(one), one.status)}</b>
        {verdictText(one)}
      </li>
    {/each}
  </ul>
{/snippet}

{#if checks.findings.length}
  {@render list(t.fairPlay.findings, checks.findings)}
  {#if has("failed")}
    <p>
      {t.fairPlay.failed}
    </p>
  {/if}
  {#if checks.findings.some(({ reason }) => reason === "unknown_rules")}
    <p>{t.fairPlay.unknownRules}</p>
  {/if}
  {#if has("seed_dropped") || has("voided") || has("rolled_back")}
    <p class="hint">
      {t.fairPlay.doubtful}
    </p>
  {/if}
{/if}

<div class="row tally">
  <Icon name={verified.length ? "verified" : "shield"} />
  <p>
    <Sentence
      of={verified.length ? t.fairPlay.tally(verified.length, seeded) : t.fairPlay.noneYet}
    />
  </p>
</div>

<h3>{t.fairPlay.how}</h3>
<ol>
  {#each t.fairPlay.steps as step (step)}<li><Sentence of={step} /></li>{/each}
</ol>

<h3>{t.fairPlay.limits}</h3>
<ul class="limits">
  <li>
    {t.fairPlay.unseeded}
  </li>
  <li>
    {t.fairPlay.tampered}
  </li>
  <li>
    <Sentence of={t.fairPlay.ownClient} />
  </li>
</ul>

<h3>{t.fairPlay.yourself}</h3>
<p class="hint">
  <Sentence of={t.fairPlay.verify} />
</p>
<button class="button" onclick={download}><Icon name="download" /> {t.fairPlay.download}</button>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
<p class="hint">
  <Sentence of={t.fairPlay.fingerprint(table.game_round, table.fair.server_seed_hash)} />
</p>

{#if verified.length}
  <h3>{t.fairPlay.latest}</h3>
  {@render list(t.fairPlay.verified, verified.slice(-LISTED))}
{/if}

<style>
  ul,
  ol {
    display: grid;
    gap: 0.5rem;
    font-size: 0.9rem;
  }
  ol,
  .limits {
    padding-left: 1.2rem;
    color: var(--quiet);
    list-style: decimal;
  }
  .limits {
    list-style: disc;
  }
  li::marker {
    color: var(--brass);
  }
  p :global(b),
  li :global(b) {
    color: var(--ivory);
  }
  [aria-label] > li:not(.verified) {
    padding: 0.5rem 0.75rem;
    border-radius: 12px;
    background: #2c2618;
    overflow-wrap: anywhere;
  }
  [aria-label] > li.failed {
    background: #57191b;
  }
  .verified {
    color: var(--quiet);
    font-size: 0.8rem;
  }
  .tally {
    gap: 0.75rem;
    padding: 0.6rem 0.75rem;
    border-radius: 12px;
    background: #0e3b2d;
    line-height: 1.3;
  }
  .tally > :global(svg) {
    color: var(--win);
    font-size: 1.5rem;
  }
  p :global(code),
  li :global(code) {
    color: var(--ivory);
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
</style>
