<script lang="ts">
  import Icon from "./Icon.svelte";

  const {
    name,
    bot = false,
    host = false,
  }: { name: string; bot?: boolean; host?: boolean } = $props();
</script>

<span>
  {#if bot}<Icon name="bot" label="Bot" />{:else if host}<Icon name="host" label="Host" />{/if}
  <bdi class="clip">{name}</bdi>
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    max-width: 100%;
    font-weight: 700;
    vertical-align: top;
  }
  span > :global(svg) {
    color: var(--brass);
    font-size: 0.8em;
  }
</style>
