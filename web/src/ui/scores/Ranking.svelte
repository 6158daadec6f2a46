<script lang="ts">
  import { formatChips, formatNet } from "../../protocol/chips";
  import type { Standing } from "../../protocol/types";
  import { getVisit } from "../context";
  import Name from "../parts/Name.svelte";
  import { tone } from "../tone";

  /** A `brief` ranking leaves out the stacks, for where the table shows them already. */
  const { standings, brief = false }: { standings: Standing[]; brief?: boolean } = $props();
  const { session } = getVisit();
</script>

<table>
  <thead class={{ unseen: brief }}>
    <tr>
      <th class="place"><span class="unseen">Place</span></th>
      <th class="name">Player</th>
      {#if !brief}<th>Chips</th>{/if}
      <th>Net</th>
    </tr>
  </thead>
  <tbody>
    {#each standings as row (row.player)}
      {const place = $derived(standings.findIndex((other) => other.net === row.net) + 1)}
      <tr class={{ mine: row.player === session.player }}>
        <td class="place">{place}</td>
        <th class="name" scope="row">
          <span class="row">
            <Name name={row.name} bot={row.bot} />{#if !row.seated}<small>left</small>{/if}
          </span>
        </th>
        {#if !brief}<td>{formatChips(row.chips)}</td>{/if}
        <td class="net {tone(row.net)}">{formatNet(row.net)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.42em 0 0.42em 0.8em;
    text-align: right;
    white-space: nowrap;
  }
  thead th,
  small {
    flex: none;
    color: var(--quiet);
    font-size: 0.75em;
    font-weight: 600;
  }
  tbody tr {
    border-top: 1px solid rgb(255 255 255 / 0.08);
  }
  .place {
    padding-left: 0;
    color: var(--brass);
    font-family: var(--serif);
  }
  .name {
    width: 100%;
    max-width: 0;
    text-align: left;
  }
  .mine .name {
    color: var(--brass);
  }
  .net {
    font-weight: 750;
  }
</style>
