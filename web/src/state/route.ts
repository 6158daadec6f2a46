import { parseCode } from "../protocol/code";

/** What to do on reaching a table, for someone who has already said so in the lobby. */
export interface Arrival {
  sitAs?: string;
  bots?: number;
  offerCoach?: boolean;
}

export type Route =
  { page: "lobby" } | { page: "lost" } | { page: "table" | "tv"; code: string; arrival: Arrival };

export function parseRoute(path: string, arrival: Arrival = {}): Route {
  if (path === "/") return { page: "lobby" };
  const code = parseCode(path);
  return code ? { page: /\/tv\/?$/.test(path) ? "tv" : "table", code, arrival } : { page: "lost" };
}

/** What a link says after its `#`: whose seat to take, and perhaps a name to sit down under. */
export function parseFragment(hash: string): { seat: string | null; sitAs?: string } {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const seat = fields.get("seat");
  return { seat, sitAs: (seat && fields.get("name")) || undefined };
}
