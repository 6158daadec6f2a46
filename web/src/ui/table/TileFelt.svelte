<script lang="ts">
  import type { TableView } from "../../protocol/types";
  import { feltLines } from "../../state/terms/summary";
  import { t } from "../../words";
  import { getVisit } from "../visit/context";
  import Extra from "../visit/Extra.svelte";
  import Mark from "../fair/Mark.svelte";
  import type { Size } from "../parts/size.svelte";
  import Icon from "../parts/Icon.svelte";
  import Dealer from "./Dealer.svelte";
  import { layOut } from "./layout";
  import MyHands from "./MyHands.svelte";
  import FittedPlacard from "./FittedPlacard.svelte";
  import Flourish from "./Flourish.svelte";
  import { isCasino } from "./seats";
  import Shoe from "./Shoe.svelte";
  import Tile from "./Tile.svelte";

  const { table, size }: { table: TableView; size: Size } = $props();
  const { session, coach, drawer } = getVisit();

  const mine = $derived(session.seatAt(table));
  const others = $derived(table.seats.filter((seat) => seat.player !== mine?.player));
  const casino = $derived(isCasino(table));
  const lonely = $derived(
    !others.length && table.settings.seats > 1 && !session.watching && !table.club,
  );
  const [headline, ...rest] = $derived(feltLines(table.rules).flat());

  const padding = $derived(size.height > 24 && size.width > 28 ? 0.55 : 0.25);
  const { facing, margin, print, columns, top, middle, tiles } = $derived(
    layOut(
      { width: size.width - 2 * padding, height: size.height - 2 * padding },
      {
        tiles: others.length || +lonely,
        seated: !!mine,
        coached: coach.on ? !!mine : coach.present,
        casino,
      },
    ),
  );
</script>

<div
  class={[
    "cloth",
    { facing, margin, betting: casino && table.phase === "betting" && !!session.slip },
  ]}
  style:padding="{padding}em"
  style:--top="{top}em"
  style:--middle="{middle}em"
>
  <Flourish />
  {#if top}<div class="placard"><FittedPlacard {table} across={facing} /></div>{/if}
  <div class="dealer"><Dealer {table} /></div>
  {#if margin || !facing}<div class="shoe"><Shoe {table} /><Mark /></div>{/if}
  <div class="middle">
    {#if print}<p class="print" data-print><span>{headline}</span> {rest.join(" · ")}</p>{/if}
    {#if coach.present}<Extra name="corner" room={middle - tiles[0]} />{/if}
    {#if others.length}
      <div
        class="tiles"
        style:--columns={columns}
        style:min-height="{tiles[0]}em"
        style:max-height="{tiles[1]}em"
      >
        {#each others as seat (seat.seat)}<Tile {table} {seat} />{/each}
      </div>
    {:else if lonely && middle > 3.9}
      <button class={["button", { yielding: middle < 16 }]} onclick={() => drawer.toggle("invite")}>
        <Icon name="invite" />
        {t.felt.bringFriends}
      </button>
    {/if}
  </div>
  {#if mine}<div class="mine">
      {#if casino}<Extra name="mySpots" {table} seat={mine} />{:else}<MyHands
          {table}
          seat={mine}
        />{/if}
    </div>{/if}
</div>

<style>
  /* A plain `1fr` row would lay my hand out at no height, and then again, for each card. */
  .cloth {
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template:
      "placard dealer shoe" var(--top)
      "middle middle middle" var(--middle)
      "mine mine mine" minmax(0, 1fr) / minmax(0, max(9.5em, 27%)) minmax(7.5em, 1fr) max(
        8.3em,
        27%
      );
    height: 100%;
    overflow: clip;
    border-radius: 14px;
    background: var(--felt);
    box-shadow:
      inset 0 0 0 1px rgb(232 198 126 / 0.28),
      inset 0 0 2rem rgb(0 0 0 / 0.4);
  }
  .facing {
    grid-template:
      "placard placard placard" var(--top)
      "middle middle middle" var(--middle)
      "shoe dealer mine" minmax(0, 1fr) / 0 29% minmax(0, 1fr);
  }
  .margin {
    grid-template-columns: 8.8em 22% minmax(0, 1fr);
  }
  .placard {
    grid-area: placard;
    --round: 1.25em;
    padding-left: 0.25em;
    contain: size;
  }
  .facing .placard {
    padding-right: 0.25em;
  }
  .dealer {
    grid-area: dealer;
    padding-bottom: 0.25em;
  }
  .facing .dealer {
    align-self: center;
    height: max(5.6em, 80%);
    margin-inline: 0.2em 0.4em;
    padding: 0;
  }
  .shoe {
    --shoe: min(5em, 1.7 * (100cqh - 44px));
    --mark-align: end;
    --mark-width: calc(100% + 0.5em);
    display: flex;
    flex-direction: column;
    grid-area: shoe;
    align-items: end;
    container-type: size;
  }
  .shoe :global(:is(.mark, small)) {
    flex: none;
    font-size: max(12px, 0.85em);
  }
  .facing .shoe {
    --mark-align: center;
    align-items: center;
    justify-content: center;
  }
  /* The mark is a target of 44 px, and the shoe gives way to it. */
  @container (height < calc(44px + 4.7em)) {
    .shoe :global(.note) {
      display: none;
    }
  }
  .middle {
    display: flex;
    flex-direction: column;
    grid-area: middle;
    justify-content: center;
  }
  .print {
    margin-block: auto;
    padding-block: 0.1em 0.45em;
    color: #d3e3da;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }
  .print span {
    display: block;
    color: var(--brass);
    font: 1.2em/1.1 var(--serif);
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  .middle:has(:global(.speaking)) > :is(.print, .yielding) {
    display: none;
  }
  .tiles {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25em;
    padding-bottom: 0.25em;
  }
  .tiles > :global(section) {
    width: min(16em, (100% + 0.25em) / var(--columns) - 0.26em);
  }
  .button {
    flex: none;
    margin: auto;
    border: 1.5px dashed var(--brass);
    background: var(--shade);
    box-shadow: none;
    font-size: 0.9rem;
  }
  .mine {
    grid-area: mine;
  }
  /* Until the dealer has cards, my circles have their room too. */
  .facing.betting .mine {
    grid-column-start: dealer;
  }
  .facing.betting .dealer {
    display: none;
  }
</style>
