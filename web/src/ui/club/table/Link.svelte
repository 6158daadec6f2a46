<script lang="ts">
  import { onDestroy, untrack } from "svelte";

  import { Club } from "../../../state/club/club.svelte";
  import { followSeat } from "../../../state/club/seating.svelte";
  import { adoptSeat, movedSeat, tableToken } from "../../../state/device/identity";
  import { pathOf } from "../../../state/navigation/route";
  import { router } from "../../../state/navigation/router.svelte";
  import { getVisit } from "../../visit/context";
  import Request from "../Request.svelte";

  const props: { code: string } = $props();
  const code = untrack(() => props.code);
  const { session } = getVisit();

  // A device is one person at a club and at all of its tables.
  if (movedSeat(session.code)) adoptSeat(code, movedSeat(session.code));
  adoptSeat(session.code, null);

  const club = new Club(code);
  club.refuse = (text) => session.stage.refuse(text);
  followSeat(club, session.code);
  onDestroy(() => club.close());

  $effect(() => {
    session.club = club;
    if (session.token === tableToken(code)) return;
    queueMicrotask(() => router.replace(pathOf("table", session.code), { club: code }));
  });
</script>

<!-- Keeps a table in touch with its club, and shows an organiser what waits for them. -->
{#if club.online}<Request {club} />{/if}
