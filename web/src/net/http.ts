import type {
  Advice,
  ClubState,
  Created,
  Games,
  HouseEdge,
  Lobby,
  Problem,
  Recap,
  RoundRecord,
  Rounds,
  Rules,
  ServerInfo,
  Settings,
  SideBetEdges,
  Standings,
  State,
  StrategyChart,
  TableView,
} from "../protocol/types";
import { refusalText, t } from "../words";

const PAGE = 500;
const TIMEOUT_MS = 15_000;
const PROBE_MS = 5000;
const COACH_TRIES = 4;
/** The code of a request that ran out of time here. */
const LATE = "late";
const JSON_BODY = { "Content-Type": "application/json" };

/** `message` is written for the player. `status` is 0 if there was no answer. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    /** Seconds to wait before asking again, if the server said so. */
    readonly retryAfter = 0,
    readonly code = "",
  ) {
    super(message);
  }
}

export interface NewTable {
  name?: string;
  rules?: Partial<Rules>;
  settings?: Partial<Settings>;
}

async function request<T>(path: string, init: RequestInit = {}): Promise<T> {
  let response: Response;
  let body: unknown;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    response = await fetch(path, { ...init, signal });
    body = await response.json();
  } catch {
    throw new HttpError(0, t.page.unreachable, 0, signal.aborted ? LATE : "");
  }
  if (response.ok) return body as T;
  const wait = Number(response.headers.get("Retry-After"));
  const why = refusalText(body as Problem) ?? t.page.unreachable;
  throw new HttpError(response.status, why, wait, (body as Problem).code);
}

/**
 * The coach changes nothing, so when it is busy or slow it is simply asked again. Its work goes on
 * meanwhile, and the next request waits for the same job.
 */
export async function consult<T>(path: string, question?: object): Promise<T> {
  const init = question && { method: "POST", headers: JSON_BODY, body: JSON.stringify(question) };
  for (let tries = 1; ; tries++) {
    try {
      return await request<T>(path, init);
    } catch (error) {
      const { retryAfter, code } = error as HttpError;
      if (!(retryAfter || code === LATE) || tries === COACH_TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, retryAfter * 1000));
    }
  }
}

export const getEdge = (rules: Rules): Promise<HouseEdge> => consult("/api/edge", { rules });
export const getChart = (code: string): Promise<StrategyChart> =>
  consult(`/api/tables/${code}/chart`);
export const getSideBetEdges = (code: string): Promise<SideBetEdges> =>
  consult(`/api/tables/${code}/side_bets`);
export const getRecap = (code: string): Promise<Recap> => consult(`/api/tables/${code}/recap`);
/** Only what the coach reads is sent: the queue and the bans could take the body over its limit. */
export function getAdvice(view: TableView, seat: number): Promise<Advice> {
  const { code, rules, round, phase, dealer, seats, fair } = view;
  const table = { code, rules, round, phase, dealer, seats, fair };
  return consult(`/api/tables/${code}/advice`, { seat, table });
}

export const getServer = (): Promise<ServerInfo> => request("/api/server");
export const getLobby = (limit: number): Promise<Lobby> => request(`/api/tables?limit=${limit}`);
export const getTable = (code: string): Promise<State> => request(`/api/tables/${code}`);
export const getClub = (code: string): Promise<ClubState> => request(`/api/clubs/${code}`);
export const getGames = (code: string, after: number, limit: number): Promise<Games> =>
  request(`/api/clubs/${code}/games?after=${after}&limit=${limit}`);
export const getStandings = (code: string): Promise<Standings> =>
  request(`/api/tables/${code}/standings`);

/** Who a device is: its own token, each moved seat's, and where it plays, newest first. */
export interface Identity {
  token: string;
  seats: [code: string, token: string][];
  tables: string[];
}

export const recallIdentity = (): Promise<Identity | null> =>
  request("/api/identity", { method: "POST", headers: JSON_BODY });
export const keepIdentity = (identity: Identity): Promise<unknown> =>
  request("/api/identity", {
    method: "PUT",
    headers: JSON_BODY,
    body: JSON.stringify(identity),
    keepalive: true,
  });

/** `key` is the server's, if it asks for one. */
export function create(
  kind: "tables" | "clubs",
  token: string,
  key: string,
  body: NewTable,
): Promise<Created> {
  const headers = {
    Authorization: `Bearer ${token}`,
    ...JSON_BODY,
    ...(key && { "X-Create-Key": key }),
  };
  return request(`/api/${kind}`, { method: "POST", headers, body: JSON.stringify(body) });
}

export async function getRoundsPage(
  code: string,
  after: number,
  limit: number,
): Promise<RoundRecord[]> {
  return (await request<Rounds>(`/api/tables/${code}/rounds?after=${after}&limit=${limit}`)).rounds;
}

/** Every record after round `after`, oldest first. */
export async function getRounds(code: string, after: number): Promise<RoundRecord[]> {
  const rounds = await getRoundsPage(code, after, PAGE);
  const last = rounds[PAGE - 1];
  return last ? [...rounds, ...(await getRounds(code, last.round))] : rounds;
}

/** The page or one of its assets, as text. */
export async function getPage(path: string): Promise<string> {
  const response = await fetch(path, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new HttpError(response.status, t.page.unreachable);
  return response.text();
}

/** Whether this device can reach the server under another of its addresses. */
export function answers(origin: string): Promise<boolean> {
  const init: RequestInit = { mode: "no-cors", signal: AbortSignal.timeout(PROBE_MS) };
  return fetch(`${origin}/healthz`, init).then(
    () => true,
    () => false,
  );
}
