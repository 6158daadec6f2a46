<script lang="ts">
  import { isBlackjack } from "../../protocol/cards";
  import type { TableView } from "../../protocol/types";
  import { getVisit } from "../context";
  import Fan from "../parts/Fan.svelte";
  import { fromShoe } from "./dealing";
  import Total from "./Total.svelte";

  const { table }: { table: TableView } = $props();
  const arrive = fromShoe(getVisit().session.stage);

  const { dealer } = $derived(table);
  const fate = $derived(
    isBlackjack(table.rules, dealer.cards) ? "Blackjack" : dealer.total > 21 ? "Bust" : "",
  );
</script>

<section aria-label="Dealer">
  {#if dealer.cards.length}
    <Fan cards={dealer.cards} {arrive} />
    <span class="under">
      <Total of={{ ...dealer, soft: dealer.soft && !!dealer.cards[1] }} {fate} />
    </span>
  {:else}
    <div class="places" aria-hidden="true"><span></span><span></span></div>
  {/if}
</section>

<style>
  section {
    --spread: 1.07;
    display: flex;
    flex-direction: column;
    align-items: center;
    height: calc(var(--card) * 1.4 + 0.9em);
  }
  .under {
    margin-top: -0.7em;
  }
  .places {
    display: flex;
    gap: calc(var(--card) * 0.07);
  }
  .places span {
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border: 1.5px solid rgb(232 198 126 / 0.3);
    border-radius: calc(var(--card) * 0.08);
  }
</style>
