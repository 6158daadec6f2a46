<script lang="ts">
  import type { TableView } from "../../protocol/types";
  import { isolated } from "../../state/narration";
  import { muted } from "../../state/preferences.svelte";
  import { getVisit } from "../context";
  import Alarm from "../fair/Alarm.svelte";
  import { REACTIONS } from "../panels/reactions";
  import Icon from "../parts/Icon.svelte";

  const { table }: { table: TableView } = $props();
  const { session, drawer } = getVisit();
  const { notices, reactions } = session.stage;

  const asking = $derived(
    session.isHost ? table.seats.find((seat) => seat.wants_rebuy) : undefined,
  );

  let heard: number | undefined;
  $effect(() => {
    if (!session.chat) return;
    const line = session.chat.at(-1);
    const isNew = heard !== undefined && line && line.id !== heard;
    heard = line?.id ?? 0;
    if (!isNew || drawer.open === "chat" || muted.value.includes(line.player)) return;

    queueMicrotask(() => notices.add({ text: `${isolated(line.name)}: ${line.text}` }, 5000));
  });

  const answer = (player: string, approve: boolean): Promise<boolean> =>
    session.tap({ type: "answer_rebuy", player, approve });
</script>

<div class={["notices", { covered: !!drawer.open }]}>
  <div role="status">
    {#if !session.online}
      <p class="notice urgent">
        Reconnecting… {session.excuse || (session.seat ? "Your seat and chips are safe." : "")}
      </p>
    {:else if table.paused}
      <p class="notice held">
        <Icon name="pause" /> Paused by the host
        {#if session.isHost}
          <button
            class="button primary"
            aria-disabled={session.busy}
            onclick={() => session.tap({ type: "pause", paused: false })}
          >
            Carry on
          </button>
        {/if}
      </p>
    {:else if table.ending}
      <p class="notice">This is the last round.</p>
    {/if}
    {#if asking}
      {const { player, name } = $derived(asking)}
      <p class="notice held">
        <span><bdi>{name}</bdi> asks for a rebuy</span>
        <button
          class="button primary"
          aria-disabled={session.busy}
          onclick={() => answer(player, true)}
        >
          Approve
        </button>
        <button class="button" aria-disabled={session.busy} onclick={() => answer(player, false)}>
          Refuse
        </button>
      </p>
    {/if}
  </div>
  <div><Alarm /></div>
  <div class="feed" aria-live="polite">
    {#each notices.items as { id, text, urgent } (id)}
      <p class={["notice", { urgent, passing: !urgent }]} role={urgent ? "alert" : undefined}>
        {text}
      </p>
    {/each}
  </div>
  <div class="reactions" aria-live="polite">
    {#each reactions.items as { id, name, reaction } (id)}
      {const [emoji, words] = $derived(REACTIONS[reaction] ?? ["", reaction])}
      <p class="notice">
        <span class="emoji" aria-hidden="true">{emoji}</span><bdi class="clip">{name}</bdi>
        {words}
      </p>
    {/each}
  </div>
</div>

<style>
  .notices {
    position: relative;
    z-index: 2;
    display: flex;
    flex-direction: column;
    grid-area: felt;
    padding: 0.5rem;
    overflow: hidden;
    pointer-events: none;
    container-type: size;
  }
  .notices > div {
    display: grid;
    justify-items: center;
  }
  /* Below the dealer's cards, over the print, where nothing changes. */
  .notices > :first-child {
    margin-top: 24cqh;
  }
  @container (min-width: 580px) and (min-height: 400px) {
    .notices > :first-child {
      margin-top: 34cqh;
    }
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    max-width: min(100%, 32rem);
    margin-bottom: 0.25rem;
    padding: 0.35rem 0.9rem;
    border-radius: 14px;
    background: #0c1311;
    box-shadow:
      0 0 0 1px var(--line),
      0 4px 14px rgb(0 0 0 / 0.4);
    font-size: clamp(0.875rem, 1.2vw, 1.4rem);
    overflow-wrap: anywhere;
    animation: rise 0.25s var(--ease);
  }
  /* The coach speaks over the print too, so news goes to the felt's edge, a line at a time. */
  :global(main:has(.speaking)) .feed {
    margin-top: auto;
  }
  :global(main:has(.speaking)) .passing:not(:last-child),
  .passing:nth-last-child(n + 3) {
    display: none;
  }
  .urgent {
    background: #57191b;
    box-shadow: 0 0 0 1px var(--loss);
  }
  .held {
    box-shadow: 0 0 0 1px var(--brass);
    font-weight: 650;
  }
  .button {
    flex: none;
    pointer-events: auto;
  }
  .notices > .reactions {
    position: absolute;
    top: 22cqh;
    right: 0.5rem;
    justify-items: end;
    max-width: 70%;
  }
  .emoji {
    font-size: 1.4em;
    line-height: 1;
  }
  @media (max-width: 859px), (max-height: 599px) {
    .covered .passing,
    .covered .reactions {
      display: none;
    }
  }
</style>
