// The ways from the lobby to a table.
import { answers, createTable, getLobby, type NewTable } from "../net/http";
import { deviceToken, seatLink } from "./identity";
import { router } from "./router.svelte";
import { rememberVisit } from "./visits";

const PRACTICE_BOTS = 2;

/**
 * Create a table and go there. A browser keeps one identity per address, so a host who came by
 * `localhost` moves to the address of the invite link, and is still the host on opening it later.
 */
export async function host(table: NewTable, sitAs?: string): Promise<void> {
  const { code, url } = await createTable(deviceToken(), table);
  const { origin } = new URL(url);
  if (origin === location.origin || !(await answers(origin))) {
    return router.go(`/t/${code}`, { sitAs });
  }
  rememberVisit({ code, name: table.name ?? code, player: null });
  location.assign(seatLink(origin, code, sitAs ? { name: sitAs } : {}));
}

export async function practise(table: NewTable, sitAs: string): Promise<void> {
  const seats = Math.max(table.settings?.seats ?? 7, PRACTICE_BOTS + 1);
  const settings = { ...table.settings, seats, listed: false, coach: true, turn_seconds: 600 };
  const { code } = await createTable(deviceToken(), { ...table, name: "Practice", settings });
  router.go(`/t/${code}`, { sitAs, bots: PRACTICE_BOTS, offerCoach: true });
}

/** Sit at the liveliest listed table with room, or open one for the next person to find. */
export async function quickPlay(sitAs: string): Promise<void> {
  const { tables } = await getLobby(50);
  const [best] = tables.filter((t) => t.open && t.online).sort((a, b) => b.online - a.online);
  if (best) router.go(`/t/${best.code}`, { sitAs });
  else await host({ name: "Open table", settings: { listed: true } }, sitAs);
}
