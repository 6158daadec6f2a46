<script lang="ts">
  import type { Club } from "../../../state/club/club.svelte";
  import { clock } from "../../../words/figures";

  const { club, deadline }: { club: Club; deadline: number } = $props();
</script>

<span role="timer" translate="no">{clock(deadline - club.time)}</span>
