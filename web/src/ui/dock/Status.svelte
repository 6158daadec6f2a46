<script lang="ts">
  import type { TableView } from "../../protocol/types";
  import { getVisit } from "../context";
  import Clock from "../table/Clock.svelte";
  import { tone } from "../tone";
  import { statusOf } from "./status";

  const { shown }: { shown: TableView } = $props();
  const { session } = getVisit();

  const { headline, why, net = 0, clock } = $derived(statusOf(session, shown));
</script>

<div class="status">
  <p>
    <strong class={[tone(net), { mine: !!session.seat?.decision }]}>{headline}</strong>
    <span>{why}</span>
  </p>
  {#if clock?.deadline}<Clock deadline={clock.deadline} seconds={clock.seconds} />{/if}
</div>

<style>
  .status {
    display: flex;
    align-items: center;
    justify-content: var(--status-align, space-between);
    gap: 0.75em;
    min-height: 2.5em;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.6em;
    line-height: 1.15;
  }
  strong {
    font: 1.25em/1.1 var(--serif);
    overflow-wrap: anywhere;
  }
  .mine {
    color: var(--brass);
  }
  span {
    color: var(--quiet);
    font-size: 0.85em;
  }
</style>
