<script lang="ts">
  import { formatChips } from "../../protocol/chips";
  import type { RoundRecord, Standing } from "../../protocol/types";
  import { spreadOut, stackSeries } from "./series";

  const { records, standings }: { records: RoundRecord[]; standings: Standing[] } = $props();

  const [WIDTH, TOP, BOTTOM, RIGHT, LINES] = [340, 16, 172, 268, 10];

  const series = $derived(
    stackSeries(
      records,
      standings.slice(0, LINES).map((row) => row.player),
    ),
  );
  const points = $derived(series.flatMap((line) => line.points));
  const rounds = $derived(Math.max(...points.map(([round]) => round)));
  const low = $derived(Math.min(...points.map(([, stack]) => stack)));
  const high = $derived(Math.max(...points.map(([, stack]) => stack)));
  const x = (round: number): number => 2 + ((RIGHT - 2) * round) / rounds;
  const y = (stack: number): number =>
    BOTTOM - (BOTTOM - TOP) * (high > low ? (stack - low) / (high - low) : 0.5);
  const labels = $derived(
    spreadOut(
      series.map((line) => y(line.points.at(-1)?.[1] ?? 0)),
      13,
      BOTTOM,
    ),
  );
  const nameOf = (player: string): string =>
    standings.find((row) => row.player === player)?.name ?? "";
</script>

{#if series.length}
  <svg
    viewBox="0 0 {WIDTH} 190"
    role="img"
    aria-label="Each stack over {rounds} {rounds === 1 ? 'round' : 'rounds'}, between {formatChips(
      low,
    )} and {formatChips(high)} chips"
  >
    <path class="grid" d="M0 {TOP}H{RIGHT}M0 {(TOP + BOTTOM) / 2}H{RIGHT}M0 {BOTTOM}H{RIGHT}" />
    <text y={TOP - 5}>{formatChips(high)}</text>
    <text y={BOTTOM + 14}>{formatChips(low)}</text>
    <text x={RIGHT} y={BOTTOM + 14} text-anchor="end">Round {rounds}</text>
    {#each series as { player, colour, dash, points }, index (player)}
      {const [round, stack] = $derived(points.at(-1) ?? [0, 0])}
      {const label = $derived(labels[index] ?? 0)}
      <g stroke={colour}>
        <polyline
          points={points.map(([r, s]) => `${x(r)},${y(s)}`).join(" ")}
          stroke-dasharray={dash}
        />
        <path class="leader" d="M{x(round)} {y(stack)}H{RIGHT}L{RIGHT + 9} {label}" />
        <circle cx={x(round)} cy={y(stack)} r="2" fill={colour} />
      </g>
      <text class="name" x={RIGHT + 12} y={label + 4} style:fill={colour}>{nameOf(player)}</text>
    {/each}
  </svg>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
    fill: none;
  }
  .grid {
    stroke: var(--line);
  }
  polyline {
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .leader {
    opacity: 0.4;
  }
  text {
    fill: var(--quiet);
    font-size: 11px;
  }
  .name {
    font-weight: 700;
  }
</style>
