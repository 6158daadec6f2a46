<script lang="ts">
  import { formatChips, parseChips } from "../../protocol/chips";
  import type { SeatView, TableView } from "../../protocol/types";
  import { play } from "../../state/signals";
  import { betLimit, rack, readBet } from "../../state/stakes";
  import { lastBet, rememberBet } from "../../state/visits";
  import { getVisit } from "../context";
  import { shortcut } from "../keys";
  import Chip from "../parts/Chip.svelte";

  const { table, seat }: { table: TableView; seat: SeatView } = $props();
  const { session } = getVisit();

  const chips = $derived(rack(table.settings));
  const limit = $derived(betLimit(table.settings, seat));
  const within = (amount: number): number =>
    Math.max(table.settings.min_bet, Math.min(limit, amount));
  const previous = lastBet(session.code);

  /** Null until the player changes the amount that is suggested. */
  let typed = $state<string | null>(null);
  let problem = $state("");
  const text = $derived(typed ?? formatChips(seat.bet || within(previous)));
  const bet = $derived(readBet(text, table.settings, seat));
  const placed = $derived(bet.value === seat.bet);

  $effect(() => {
    session.pile = typed === "" ? 0 : (bet.value ?? 0);
    return () => (session.pile = 0);
  });

  function write(amount: string): void {
    typed = amount;
    problem = "";
  }

  // The first chip starts a new pile, rather than landing on the suggestion.
  function add(chip: number): void {
    if (session.busy) return;
    const base = typed === null ? seat.bet : (parseChips(typed).value ?? 0);
    write(formatChips(Math.min(limit, base + chip)));
    play("chips");
  }

  const repeat = (): void => write(formatChips(within(previous)));
  const twice = (): void => write(formatChips(within(2 * (bet.value ?? 0))));

  function clear(): void {
    write("");
    if (seat.bet) void session.tap({ type: "withdraw", round: table.round });
  }

  async function place(event: Event): Promise<void> {
    event.preventDefault();
    problem = bet.problem ?? "";
    const amount = bet.value;
    if (amount === undefined || placed || session.busy) return;
    rememberBet(session.code, amount);
    await session.bet(amount);
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcut(event);
    const chip = chips[Number(key) - 1];
    if (chip) add(chip);
    else if (key === "B") void place(event);
    else if (key === "X") twice();
    else if (key === "C") clear();
  }
</script>

<svelte:window {onkeydown} />

<form onsubmit={place}>
  {#if problem}<p id="bet-problem" role="alert">{problem}</p>{/if}
  <div class="rack">
    {#each chips as value (value)}
      <button
        type="button"
        aria-label="Add a {formatChips(value)} chip"
        aria-disabled={session.busy}
        disabled={value > limit}
        onclick={() => add(value)}
      >
        <Chip {value} />
      </button>
    {/each}
  </div>
  <input
    class="field"
    aria-label="Bet amount"
    inputmode="numeric"
    enterkeyhint="go"
    autocomplete="off"
    placeholder={formatChips(table.settings.min_bet)}
    aria-invalid={!!problem}
    aria-describedby={problem ? "bet-problem" : undefined}
    bind:value={() => text, write}
    onfocus={(event) => event.currentTarget.select()}
  />
  <div class="quick">
    <button class="button" type="button" aria-disabled={session.busy} onclick={clear}>Clear</button>
    <button class="button" type="button" disabled={!previous} onclick={repeat}>Repeat</button>
    <button class="button" type="button" onclick={twice}>Twice</button>
  </div>
  <button
    class={["button large place", { primary: !placed }]}
    aria-disabled={session.busy || placed}
    aria-keyshortcuts="B"
  >
    {#if placed}
      Bet placed
    {:else}
      {seat.bet ? "Change to" : "Place bet"}
      {bet.value === undefined ? "" : formatChips(bet.value)}
      <kbd aria-hidden="true">B</kbd>
    {/if}
  </button>
</form>

<style>
  form {
    --chip: 44px;
    position: relative;
    display: grid;
    grid-template: "rack rack amount" "quick place place" / 10.2rem auto minmax(4rem, 1fr);
    gap: 0.5rem;
  }
  .rack {
    display: flex;
    grid-area: rack;
    align-items: center;
    gap: clamp(1px, 8cqw - 1.45rem, 0.45rem);
  }
  .rack button {
    flex: none;
    border-radius: 50%;
    transition: translate 0.12s;
  }
  .rack button:active {
    translate: 0 -4px;
  }
  .rack button:disabled {
    opacity: 0.3;
  }
  .field {
    grid-area: amount;
    min-height: 44px;
    padding: 0 0.3rem;
    font-size: 1.15rem;
    font-weight: 750;
    text-align: center;
  }
  .quick {
    display: flex;
    grid-area: quick;
    gap: 0.25rem;
  }
  .quick .button {
    flex: auto;
    padding: 0;
    font-size: 0.8rem;
  }
  .place {
    grid-area: place;
    padding: 0 0.5rem;
  }
  p {
    position: absolute;
    inset: auto 0 calc(100% + 0.3rem);
    z-index: 3;
    padding: 0.45rem 0.8rem;
    border-radius: 12px;
    background: #57191b;
    font-size: 0.875rem;
    text-align: center;
  }
  @container dock (min-width: 46rem) {
    form {
      --chip: 50px;
      grid-template: "rack quick amount place" / auto 12rem 6rem minmax(0, 15rem);
      justify-content: center;
      gap: 0.7rem;
    }
    .quick .button {
      font-size: 0.875rem;
    }
  }
  @container dock (max-width: 17rem) {
    form {
      grid-template: "amount" "rack" "quick" 44px "place" 4rem / 1fr;
    }
    .rack {
      justify-content: space-between;
    }
  }
</style>
