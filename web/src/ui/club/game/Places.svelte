<script lang="ts">
  import type { GameStanding, GameView } from "../../../protocol/types";
  import type { Club } from "../../../state/club/club.svelte";
  import { hasCut, placeAmong } from "../../../state/club/standing";
  import { t } from "../../../words";
  import { formatNet, shortChips } from "../../../words/figures";
  import { tone } from "../../look/tone";
  import Icon from "../../parts/Icon.svelte";
  import Name from "../../parts/Name.svelte";
  import Ladder from "../Ladder.svelte";

  interface Props {
    club: Club;
    game: GameView;
    entries: GameStanding[];
    /** They are one table's, and are ranked among themselves. */
    ofTable?: boolean;
  }
  const { club, game, entries, ofTable = false }: Props = $props();

  const party = $derived(game.format === "party");
  const mine = $derived(club.me?.member ?? club.entry?.member);
  const cut = $derived(ofTable && hasCut(game, game.stage));
</script>

<Ladder
  rows={entries}
  {mine}
  columns={[party ? t.scores.net : t.scores.chips]}
  placeOf={(entry) => (ofTable ? placeAmong(entries, entry) : entry.place)}
  plain={ofTable}
>
  {#snippet who(entry)}
    <Name name={entry.name} bot={entry.bot} face={entry} />
    {#if cut && entry.advancing}
      <span class="up tick"><Icon name="check" label={t.leaders.goingOn} /></span>
    {:else if entry.stage < game.stage}
      <small>{t.leaders.stage(entry.stage)}</small>
    {:else if entry.out}
      <small>{t.leaders.out}</small>
    {/if}
  {/snippet}
  {#snippet figures({ chips, net })}
    <td class={party ? tone(net) : ""} translate="no">
      {party ? formatNet(net) : shortChips(chips, 10)}
    </td>
  {/snippet}
</Ladder>

<style>
  .tick {
    display: flex;
    flex: none;
  }
  small {
    flex: none;
    color: var(--quiet);
    font-size: 0.75rem;
    font-weight: 600;
  }
</style>
