// What a page does for as long as it is at a table or in a club.
import { getClub, getTable, type HttpError } from "../../net/http";
import { type Connection, MISSING } from "../connection.svelte";
import { keepAwake } from "../device/awake";
import { forget } from "../device/visits";
import { upgrade } from "../upgrade/upgrade.svelte";
import { pathOf } from "./route";
import { router } from "./router.svelte";

const OTHER = { table: "club", club: "table", tv: "wall", wall: "tv" } as const;

/**
 * It lasts as long as the calling component. Returns whether a code that the server did not know
 * is still being tried as the other kind.
 */
export function stayAt(
  connection: Pick<Connection<object, never>, "online" | "troubled" | "stopped">,
): () => boolean {
  // A server that was away may have come back as another version.
  $effect(() => {
    if (connection.troubled && (connection.online || connection.stopped)) void upgrade.check();
  });

  const here = $derived(!connection.stopped);
  $effect(() => (here ? keepAwake() : undefined));

  const missing = $derived(connection.stopped?.code === MISSING);
  let looked = $state(false);
  $effect(() => {
    if (missing) void tryOtherKind().then(() => (looked = true));
  });
  return () => missing && !looked;
}

/** Tables and clubs share one space of codes, and a code that was typed does not say which it is. */
async function tryOtherKind(): Promise<void> {
  const { route } = router;
  if (!("code" in route)) return;
  const page = OTHER[route.page];
  try {
    await (page === "club" || page === "wall" ? getClub : getTable)(route.code);
    if (router.route === route) router.replace(pathOf(page, route.code));
  } catch (error) {
    if ((error as HttpError).status === 404) forget(route.code);
  }
}
