<script lang="ts">
  import { t } from "../../words";
  import { getVisit } from "../visit/context";

  const { deadline, seconds }: { deadline: number; seconds: number } = $props();
  const { session } = getVisit();

  const LOW_SECONDS = 5;
  /** A finer step could not be seen, and a long clock would be painted for nothing. */
  const STEPS = 200;

  const left = $derived(Math.min(seconds, Math.max(0, (deadline - session.time) / 1000)));
  const whole = $derived(Math.ceil(left));
  const spent = $derived(1 - Math.ceil((STEPS * left) / (seconds || 1)) / STEPS);
</script>

<svg
  class={{ low: left <= LOW_SECONDS && seconds > 2 * LOW_SECONDS }}
  viewBox="-20 -20 40 40"
  role="timer"
  aria-label={t.felt.secondsLeft(whole)}
>
  <circle class="track" r="17.5" />
  <circle class="left" r="17.5" pathLength="1" stroke-dashoffset={spent} />
  <text y={whole > 99 ? 4 : 5.8} font-size={whole > 99 ? 12 : 16}>
    {whole > 99 ? t.felt.minutes(Math.ceil(whole / 60)) : whole}
  </text>
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--clock, 2.25rem);
    height: var(--clock, 2.25rem);
    color: var(--brass);
  }
  .low {
    color: #ff8672;
  }
  circle {
    stroke-width: 4;
  }
  .track {
    fill: var(--room);
    stroke: var(--line);
  }
  .left {
    fill: none;
    stroke: currentColor;
    stroke-dasharray: 1;
    rotate: -90deg;
  }
  text {
    fill: var(--ivory);

    font-weight: 750;
    text-anchor: middle;
  }
</style>
