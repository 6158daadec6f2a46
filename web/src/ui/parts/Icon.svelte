<script lang="ts">
  import { type IconName, ICONS } from "./icons";

  const { name, label }: { name: IconName; label?: string } = $props();
</script>

<svg viewBox="0 0 24 24" role={label && "img"} aria-label={label} aria-hidden={!label}>
  <path d={ICONS[name]} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
