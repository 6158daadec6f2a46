<script lang="ts">
  import { t } from "../../words";

  const { problem, retry }: { problem: string; retry: () => void } = $props();
</script>

<!-- In place of something that the server did not give. -->
<div class="row" role="alert">
  <p class="problem grow">{problem}</p>
  <button class="button" onclick={retry}>{t.panels.tryAgain}</button>
</div>
