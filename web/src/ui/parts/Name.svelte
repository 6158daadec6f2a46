<script lang="ts">
  import Icon from "./Icon.svelte";

  const {
    name,
    bot = false,
    host = false,
  }: { name: string; bot?: boolean; host?: boolean } = $props();
</script>

<span>
  {#if bot}<small>Bot</small>{:else if host}<Icon name="host" label="Host" />{/if}
  <bdi class="clip">{bot ? name.replace(/ Bot$/, "") : name}</bdi>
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
  small {
    flex: none;
    padding: 0 0.3em;
    border-radius: 0.3em;
    color: var(--ink);
    background: var(--quiet);
    font-size: 0.7em;
    line-height: 1.4;
    text-transform: uppercase;
  }
</style>
