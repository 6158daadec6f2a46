<script lang="ts">
  import { untrack } from "svelte";

  import type { TableView } from "../../protocol/types";
  import { muted } from "../../state/device/preferences.svelte";
  import { t } from "../../words";
  import Sentence from "../parts/Sentence.svelte";
  import { getVisit } from "../visit/context";
  import { isComposing } from "../input/keys";
  import Icon from "../parts/Icon.svelte";
  import { getLooks } from "../people/company";
  import Face from "../people/Face.svelte";
  import { PALETTE } from "../people/portraits";
  import Reactions from "./Reactions.svelte";

  const { table }: { table: TableView } = $props();
  const { session, drawer } = getVisit();
  const lookOf = getLooks();

  /** Pixels from the end within which a reader counts as being at it. */
  const NEAR = 24;

  let problem = $state("");
  let log: HTMLElement;
  /** The last line that there was when the reader scrolled up, or null while they are at the end. */
  let readTo = $state<number | null>(null);

  const lines = $derived((session.chat ?? []).filter((line) => !muted.value.includes(line.player)));
  const everyone = $derived([
    ...(session.chat ?? []),
    ...table.waiting,
    ...table.seats.filter((seat) => !seat.bot),
  ]);
  const others = $derived(
    Object.entries(Object.fromEntries(everyone.map(({ player, name }) => [player, name]))).filter(
      ([player]) => player !== session.player,
    ),
  );
  const silenced = $derived(others.filter(([player]) => muted.value.includes(player)).length);

  const unread = $derived(lines.filter(({ id }) => id > (readTo ?? Infinity)).length);

  // Measured before a line is added, as well as on scrolling, whose event comes a frame late.
  function notePlace(): void {
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR;
    readTo = atEnd ? null : (readTo ?? drawn);
  }

  function toEnd(): void {
    readTo = null;
    log.scrollTop = log.scrollHeight;
  }

  let drawn = 0;
  $effect.pre(() => {
    if (lines.length && drawn) untrack(notePlace);
  });
  $effect(() => {
    drawn = lines.at(-1)?.id ?? 0;
    if (untrack(() => readTo) === null) toEnd();
  });

  /** A phone's keyboard shortens the log, and must not leave a reader short of its end. */
  function holdEnd(element: HTMLElement): () => void {
    const observer = new ResizeObserver(() => readTo === null && toEnd());
    observer.observe(element);
    return () => observer.disconnect();
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const said = drawer.draft;
    if (!said.trim()) return;
    drawer.draft = "";
    toEnd();
    problem = await session.ask({ type: "chat", text: said });
    if (problem) drawer.draft ||= said;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === "Enter" && isComposing(event)) event.preventDefault();
  }

  function toggleMute(player: string): void {
    const rest = muted.value.filter((other) => other !== player);
    muted.value = rest.length < muted.value.length ? rest : [...rest, player];
  }

  // A phone's keyboard would cover the lines that were opened to be read.
  const focusWithKeyboard = (input: HTMLElement): void => {
    if (matchMedia("(hover: hover)").matches) input.focus();
  };
</script>

{#if others.length}
  <details>
    <summary class="hint">{silenced ? t.chat.muted(silenced) : t.chat.muteSomeone}</summary>
    {#each others as [player, name] (player)}
      <label class="row">
        <Icon name="muted" />
        <span class="grow clip"><Sentence of={t.chat.mute(name)} /></span>
        <input
          class="switch"
          type="checkbox"
          checked={muted.value.includes(player)}
          onchange={() => toggleMute(player)}
        />
      </label>
    {/each}
  </details>
{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to be able to scroll it) -->
<div
  class="log"
  role="log"
  aria-label={t.chat.log}
  tabindex="0"
  bind:this={log}
  onscroll={notePlace}
  {@attach holdEnd}
>
  {#each lines as line (line.id)}
    <div class={["said", { mine: line.player === session.player }]}>
      <Face of={line} />
      <p class="line">
        <b class="clip" style:color={PALETTE[lookOf(line).colour][1]}>
          <bdi translate="no">{line.name}</bdi>
        </b>
        <span dir="auto">{line.text}</span>
      </p>
    </div>
  {:else}
    <p class="hint">{t.chat.empty}</p>
  {/each}
</div>
{#if unread}
  <div class="latest">
    <button class="button light" data-means="down" onclick={() => (toEnd(), log.focus())}>
      {t.chat.unread(unread)}<span aria-hidden="true">↓</span>
    </button>
  </div>
{/if}
<div class="reactions"><Reactions /></div>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
<form class="row" {onsubmit}>
  <input
    class="field"
    aria-label={t.chat.message}
    placeholder={t.chat.placeholder}
    autocomplete="off"
    enterkeyhint="send"
    dir="auto"
    bind:value={drawer.draft}
    {onkeydown}
    {@attach focusWithKeyboard}
  />
  <button class="button primary">{t.chat.send}</button>
</form>

<style>
  details {
    margin: -0.5rem 0;
  }
  .log {
    display: flex;
    flex: 1 0 4rem;
    flex-direction: column;
    gap: 0.35rem;
    overflow-y: auto;
  }
  .log > :first-child {
    margin-top: auto;
  }
  /* It floats over the end of the log, so that nothing moves when it comes. */
  .latest {
    display: flex;
    align-items: end;
    justify-content: center;
    height: 0;
    margin-top: -0.75rem;
  }
  .latest .button {
    border-radius: 22px;
    box-shadow: 0 4px 14px rgb(0 0 0 / 0.5);
  }
  .said {
    --face: 1.9rem;
    display: flex;
    flex: none;
    align-items: end;
    gap: 0.4rem;
    padding: 0 8% 1px 1px;
  }
  .line {
    display: grid;
    padding: 0.3rem 0.75rem 0.4rem;
    overflow: hidden;
    border-radius: 14px 14px 14px 4px;
    background: var(--raised);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .mine {
    flex-direction: row-reverse;
    padding-inline: 8% 1px;
  }
  .mine .line {
    border-radius: 14px 14px 4px;
    background: #124a39;
  }
  b {
    font-size: 0.75rem;
  }
  /* In a low panel the lines and the box to type in come first, and the rest is a scroll away. */
  @container (max-height: 15rem) {
    details {
      order: 2;
    }
    .log {
      flex-basis: calc(100cqh - 7.25rem);
    }
  }
  @container (max-height: 12rem) {
    .reactions {
      order: 1;
    }
    .log {
      flex-basis: calc(100cqh - 3.75rem);
      min-height: 0;
    }
  }
</style>
