/** The result of checking one round. */

import type { RoundRecord } from "../protocol/types";

/**
 * - `verified`: all is as committed. `ownSeed` says whether a fresh seed of ours was in the deal.
 * - `seed_dropped`: the round replays, but the server took our bet and left our seed out.
 * - `voided`: the round was called off and its bets returned.
 * - `rolled_back`: a round that we saw was undone. Its number will get another verdict.
 * - `unchecked`: the record could not be had, or has rules that this page does not know, or its
 *   shoe could not be followed from a shuffle.
 * - `failed`: something differs from what the rules and commitments give.
 */
export type Status =
  "verified" | "seed_dropped" | "voided" | "rolled_back" | "unchecked" | "failed";

export interface Verdict {
  round: number;
  status: Status;
  /** For the player. It can quote names, so show it as text. */
  message: string;
  ownSeed: boolean;
  record: RoundRecord | null;
}

const VOID_REASONS = new Map([
  ["rollback", "The server lost its latest moves, so it voided the round and returned the bets."],
  ["game_ended", "The host ended the game, so the round was voided and the bets returned."],
]);

export function on(record: RoundRecord, status: Status, message: string): Verdict {
  return { round: record.round, status, message, ownSeed: false, record };
}

export function verified(record: RoundRecord, ownSeed: boolean): Verdict {
  const message = `Verified, ${ownSeed ? "with" : "without"} a seed of yours in the deal.`;
  return { ...on(record, "verified", message), ownSeed };
}

export function untraced(record: RoundRecord): Verdict {
  const message =
    "The round replays, but the server's records do not lead from a shuffle to its shoe.";
  return on(record, "unchecked", message);
}

export function seedDropped(record: RoundRecord): Verdict {
  return on(record, "seed_dropped", "The server took your bet but left your seed out of the deal.");
}

export function voided(record: RoundRecord): Verdict {
  const usual = "The server voided the round and returned the bets.";
  return on(record, "voided", VOID_REASONS.get(record.void_reason ?? "") ?? usual);
}

export function rolledBack(round: number): Verdict {
  const message =
    "The server went back on this round, so what you saw of it no longer counts. " +
    "An honest server does that only when its storage fails.";
  return { round, status: "rolled_back", message, ownSeed: false, record: null };
}

export function noRecord(round: number): Verdict {
  const message = "The server did not supply the record of this round.";
  return { round, status: "unchecked", message, ownSeed: false, record: null };
}
