<script lang="ts">
  import Retry from "../parts/Retry.svelte";
  import { getVisit } from "../visit/context";

  const { ledger } = getVisit();
</script>

{#if ledger.problem}
  <Retry problem={ledger.problem} retry={() => ledger.refresh()} />
{/if}
