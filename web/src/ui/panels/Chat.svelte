<script lang="ts">
  import type { TableView } from "../../protocol/types";
  import { muted } from "../../state/preferences.svelte";
  import { getVisit } from "../context";
  import Icon from "../parts/Icon.svelte";
  import Reactions from "./Reactions.svelte";

  const { table }: { table: TableView } = $props();
  const { session } = getVisit();

  let text = $state("");
  let problem = $state("");
  let log: HTMLElement;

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

  $effect(() => {
    if (lines.length) log.scrollTop = log.scrollHeight;
  });

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const said = text;
    if (!said.trim()) return;
    text = "";
    problem = (await session.ask({ type: "chat", text: said }))?.message ?? "";
    if (problem) text ||= said;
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
    <summary class="hint">{silenced ? `${silenced} muted` : "Mute someone"}</summary>
    {#each others as [player, name] (player)}
      <label class="row">
        <Icon name="muted" />
        <span class="grow clip">Mute <bdi>{name}</bdi></span>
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
<div class="log" role="log" aria-label="Messages" tabindex="0" bind:this={log}>
  {#each lines as line (line.id)}
    <p class={["line", { mine: line.player === session.player }]}>
      <b class="clip"><bdi>{line.name}</bdi></b>
      <span dir="auto">{line.text}</span>
    </p>
  {:else}
    <p class="hint">Nobody has said anything yet.</p>
  {/each}
</div>
<Reactions />
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
<form class="row" {onsubmit}>
  <input
    class="field"
    aria-label="Message"
    placeholder="Say something"
    autocomplete="off"
    enterkeyhint="send"
    dir="auto"
    bind:value={text}
    {@attach focusWithKeyboard}
  />
  <button class="button primary">Send</button>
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
  .line {
    display: grid;
    flex: none;
    align-self: start;
    max-width: 88%;
    padding: 0.3rem 0.75rem 0.4rem;
    overflow: hidden;
    border-radius: 14px 14px 14px 4px;
    background: var(--raised);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .mine {
    align-self: end;
    border-radius: 14px 14px 4px;
    background: #124a39;
  }
  b {
    color: var(--brass);
    font-size: 0.75rem;
  }
</style>
