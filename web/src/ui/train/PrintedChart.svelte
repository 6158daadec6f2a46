<script lang="ts">
  import { tablesOf } from "../../state/coach/tables";
  import type { Chart } from "../../state/train/chart";
  import { t } from "../../words";
  import Key from "../coach/Key.svelte";
  import { getTrainer } from "./context";
  import Grid from "./Grid.svelte";
  import Screen from "./Screen.svelte";

  const { chart }: { chart: Chart } = $props();
  const trainer = getTrainer();

  const { served } = $derived(chart);
  const tables = $derived(tablesOf(served));
  /** How many lines each table takes, with its heading and the gap below. */
  const lines = $derived(
    tables.map(({ rows, cards, splitAces }) => rows.length + (cards || splitAces ? 3 : 2)),
  );
  /** The longer of two columns, if they are as even as whole tables allow. */
  const longest = $derived.by(() => {
    const sum = (some: number[]): number => some.reduce((a, b) => a + b, 0);
    const cuts = lines.map((_, cut) => [lines.slice(0, cut), lines.slice(cut)].map(sum));
    return Math.min(...cuts.map((columns) => Math.max(...columns)));
  });
</script>

<Screen title={t.train.screens.chart}>
  <article class="paper column">
    <div>
      <h2>{t.train.chart.title(trainer.nameOf(trainer.own))}</h2>
      <p class="hint">
        {t.train.chart.reading}
        {#if trainer.rules.insurance}{t.train.chart.neverInsure}{/if}
      </p>
    </div>
    <Key legend={served.legend} />
    <div class="tables" style:--lines={longest}>
      {#each tables as table, index (index)}
        <Grid {table} ups={served.up_cards}>
          {#snippet cell(code)}<td class={code.charAt(0)} translate="no">{code}</td>{/snippet}
        </Grid>
      {/each}
    </div>
    <ul class="rules hint" aria-label={t.game.houseRules}>
      {#each trainer.described(trainer.own) as line (line)}<li>{line}</li>{/each}
    </ul>
  </article>
  {#snippet foot()}
    <button class="button primary large" onclick={() => print()}>{t.train.chart.print}</button>
  {/snippet}
</Screen>

<style>
  .paper {
    gap: 0.6rem;
  }
  .tables :global(table) {
    margin-bottom: 0.6rem;
  }
  .rules {
    columns: 13rem;
    font-size: 0.8rem;
  }
  li {
    break-inside: avoid;
  }
  /* Pale, so that it takes little ink. */
  .paper :global {
    :is(.H, .S, .D, .P, .R) {
      color: #000;
      print-color-adjust: exact;
    }
    .H {
      background: #f0f0ea;
    }
    .S {
      background: #f6dc8c;
    }
    .D {
      background: #a4dfb9;
    }
    .P {
      background: #a9cdf2;
    }
    .R {
      background: #f4aaa2;
    }
  }
  @page {
    size: portrait;
    margin: 12mm;
  }
  @media print {
    :global(:root:has(.paper)) {
      --ivory: #000;
      --quiet: #222;
      background: #fff;
      color-scheme: light;
    }
    /* However many tables the rules have, they share what is left of an A4 or a Letter sheet. */
    .tables {
      --line: min(7.5mm, 180mm / var(--lines));
      --type: min(11pt, 0.62 * var(--line));
      columns: 2;
      column-gap: 6mm;
      line-height: 1;
    }
    .tables :global(table) {
      margin-bottom: calc(0.7 * var(--line));
    }
    .tables :global(:is(td, th, caption)) {
      height: calc(var(--line) - 2px);
      padding: 0;
    }
    .rules {
      columns: 3;
      font-size: 7.5pt;
      line-height: 1.3;
    }
  }
</style>
