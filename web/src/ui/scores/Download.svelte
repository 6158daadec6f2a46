<script lang="ts">
  import Icon from "../parts/Icon.svelte";

  const { code }: { code: string } = $props();
</script>

<a class="button" href="/api/tables/{code}/rounds.csv" download>
  <Icon name="download" /> Download CSV
</a>
