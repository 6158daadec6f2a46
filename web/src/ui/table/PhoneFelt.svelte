<script lang="ts">
  import type { TableView } from "../../protocol/types";
  import { feltLines } from "../../state/terms";
  import Corner from "../coach/Corner.svelte";
  import { getVisit } from "../context";
  import Mark from "../fair/Mark.svelte";
  import Icon from "../parts/Icon.svelte";
  import Dealer from "./Dealer.svelte";
  import MyHands from "./MyHands.svelte";
  import Placard from "./Placard.svelte";
  import Shoe from "./Shoe.svelte";
  import Tile from "./Tile.svelte";

  const { table }: { table: TableView } = $props();
  const { session, drawer } = getVisit();

  const mine = $derived(session.seatAt(table));
  const others = $derived(table.seats.filter((seat) => seat !== mine));
  const [headline, ...rest] = $derived(feltLines(table.rules));
</script>

<div class={["cloth", { watching: !mine }]}>
  <div class="top">
    <Placard {table} />
    <Dealer {table} />
    <div class="shoe"><Shoe {table} /><Mark /></div>
  </div>
  <p class="print"><span>{headline}</span> {rest.join(" · ")}</p>
  <div class="coach"><Corner /></div>
  <div
    class={[
      "others",
      { few: others.length < 3, four: others.length === 4, many: others.length > 3 },
    ]}
  >
    {#each others as seat (seat.player)}
      <Tile {table} {seat} />
    {/each}
    {#if !others.length && table.settings.seats > 1}
      <button class="button" onclick={() => drawer.toggle("invite")}>
        <Icon name="invite" /> Bring friends
      </button>
    {/if}
  </div>
  {#if mine}<div class="mine"><MyHands {table} seat={mine} /></div>{/if}
</div>

<style>
  .cloth {
    display: grid;
    grid-template: "top" auto "print" auto "others" auto "mine" minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.35rem;
    height: 100%;
    padding: 0.6rem 0.5rem 0.5rem;
    border-radius: 18px;
    background: var(--felt);
    box-shadow:
      inset 0 0 0 1px rgb(232 198 126 / 0.28),
      inset 0 0 2rem rgb(0 0 0 / 0.4);
    font-size: clamp(0.75rem, 2.2cqmin, 1.1rem);
  }
  .top {
    --card: clamp(2.4rem, min(12.5cqh, 17cqw), 6rem);
    display: grid;
    grid-area: top;
    grid-template-columns: 7.8em minmax(0, 1fr) 7.8em;
    gap: 0.25rem;
    padding: 0 0.25rem;
    font-size: 1.08em;
  }
  .shoe {
    --shoe: 5.2em;
    --mark-align: end;
    display: flex;
    flex-direction: column;
    align-items: end;
  }
  /* The target is taller than its two lines, and may reach past the row. */
  .shoe > :global(.mark) {
    position: relative;
    flex: none;
    margin-bottom: -8px;
  }
  .print {
    grid-area: print;
    color: #d3e3da;
    font-size: 0.85em;
    line-height: 1.25;
    text-align: center;
  }
  .print span {
    display: block;
    color: var(--brass);
    font: 1.35em/1.1 var(--serif);
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  .coach {
    position: relative;
    grid-area: print;
    font-size: 1.04em;
  }
  .cloth:has(:global(.speaking)) .print {
    display: none;
  }
  /* While the coach explains my hand, the other players give it their room if there is no other. */
  @container (max-height: 580px) and (max-width: 479px) {
    .cloth:has(:global(.telling)) .many {
      display: none;
    }
  }
  @container (max-height: 490px) {
    .cloth:has(:global(.telling .review), :global(.telling em)) .others {
      display: none;
    }
  }
  @container (max-height: 440px) {
    .cloth:has(:global(.telling)) .others {
      display: none;
    }
  }
  .others {
    --across: 3;
    display: flex;
    flex-wrap: wrap;
    grid-area: others;
    place-content: center;
    gap: 5px;
  }
  .others > :global(section) {
    width: calc((100% + 5px) / var(--across) - 5.1px);
  }
  .few,
  .four {
    --across: 2.4;
  }
  .button {
    border: 1.5px dashed var(--brass);
    background: var(--shade);
    box-shadow: none;
    font-size: 0.9rem;
  }
  .mine {
    grid-area: mine;
  }
  .watching {
    grid-template-rows: auto auto minmax(0, 1fr) 0;
  }
  .watching .others {
    --across: 2;
  }
  /* A short phone, or one with its keyboard up: my cards matter more than the print. */
  @container (max-height: 400px) {
    .print {
      display: none;
    }
  }
  @container (max-height: 380px) and (max-width: 479px) {
    .watching .others {
      --across: 3;
    }
  }
  @container (min-width: 480px) and (max-height: 550px) {
    .cloth {
      grid-template:
        "top others" auto "print others" auto "mine others" minmax(0, 1fr) / minmax(0, 1fr)
        38%;
    }
    .top {
      --card: 14cqh;
      grid-template-columns: 7.8em minmax(0, 1fr) 6.6em;
    }
    .shoe {
      --shoe: 4.4em;
    }
    .print {
      display: block;
    }
    .others {
      --across: 2;
    }
    .few {
      --across: 1.3;
    }
    .cloth:has(:global(.telling)) {
      grid-template: "top print" auto "mine print" minmax(0, 1fr) / minmax(0, 1fr) 42%;
    }
    .cloth:has(:global(.telling)) .others {
      display: none;
    }
    .coach {
      align-self: center;
    }
    .watching {
      grid-template: "top" auto "print" auto "others" minmax(0, 1fr) / minmax(0, 1fr);
    }
    .watching .others {
      --across: 4;
    }
  }
</style>
