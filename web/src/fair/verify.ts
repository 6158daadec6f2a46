/** Checking a record by itself, and its shoe against the round before. */

import type { Rules } from "../protocol/generated";
import type { RoundRecord } from "../protocol/types";
import { CARDS, drawer, hashOf } from "./deal";
import { same, sum } from "./record";
import { Mismatch, replay, type Trace } from "./replay";

const NEWER = "The round was played under rules that this version of Holecard does not know.";
const FLAG = [true, false];

const KNOWN: { [field in Exclude<keyof Rules, "penetration">]: readonly unknown[] } = {
  decks: [1, 2, 3, 4, 5, 6, 7, 8],
  dealer: ["s17", "h17", "s18", "no_draw"],
  peek: FLAG,
  blackjack_pays: ["3:2", "6:5", "1:1", "none"],
  ties: ["push", "dealer"],
  twenty_one_wins: FLAG,
  double_on: ["any", "9-11", "10-11", "none"],
  double_after_split: FLAG,
  max_hands: [1, 2, 3, 4],
  resplit_aces: FLAG,
  surrender: FLAG,
  insurance: FLAG,
};

/** What differs, or why that could not be told. With neither, `trace` has the round's course. */
export interface Finding {
  problem?: string;
  unchecked?: string;
  trace?: Trace;
}

/** `previous` is the record of the round just before, if there is one to be had. */
export function checkRound(record: RoundRecord, previous?: RoundRecord): Finding {
  if (record.protocol !== 1 || !known(record.rules)) return { unchecked: NEWER };
  let dealtRight = false;
  try {
    checkSeeds(record);
    checkShoe(record, previous);
    checkDraws(record);
    dealtRight = true;
    return { trace: replay(record) };
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    const newer = Object.keys(record.rules).length > Object.keys(KNOWN).length + 1;
    return dealtRight && newer ? { unchecked: NEWER } : { problem: error.message };
  }
}

function known(rules: Rules): boolean {
  const { penetration, peek } = rules;
  return (
    Object.entries(KNOWN).every(([field, all]) => all.includes(rules[field as keyof Rules])) &&
    typeof penetration === "number" &&
    penetration >= 0 &&
    penetration <= 0.85 &&
    (peek || !rules.surrender) &&
    (rules.blackjack_pays !== "none" || !(peek || rules.insurance))
  );
}

function checkSeeds(record: RoundRecord): void {
  if (hashOf(record.server_seed) !== record.server_seed_hash)
    throw new Mismatch("The server seed does not match the hash that the server committed to.");
  for (const [seat, seed] of Object.entries(record.seeds))
    if (hashOf(seed) !== record.seed_hashes[seat])
      throw new Mismatch("A player's seed does not match the hash published for their seat.");
}

function checkShoe(record: RoundRecord, previous?: RoundRecord): void {
  const { shoe } = record;
  const { decks, penetration } = record.rules;
  const full = CARDS.map(() => decks);
  if (shoe.length !== CARDS.length || shoe.some((held) => held < 0 || held > decks))
    throw new Mismatch("The shoe holds cards that its decks do not have.");
  let right = record.round === 1 || record.shuffled ? full : shoe;
  if (previous?.shoe.length === CARDS.length) {
    const drawn = (index: number) => previous.cards.filter((card) => card === CARDS[index]).length;
    right = previous.rules.decks === decks ? previous.shoe.map((held, i) => held - drawn(i)) : full;
  }
  if ((sum(full) - sum(right)) / sum(full) >= penetration) right = full;
  const wrong = shoe.findIndex((held, index) => held !== right[index]);
  if (wrong >= 0)
    throw new Mismatch(
      `The shoe began with ${shoe[wrong]} of ${CARDS[wrong]} and ${sum(shoe)} cards in all, ` +
        `but should have had ${right[wrong]} and ${sum(right)}.`,
    );
  if (record.shuffled !== same(shoe, full))
    throw new Mismatch("The record is wrong about whether the shoe was full.");
}

function checkDraws(record: RoundRecord): void {
  const draw = drawer(record, record.rules.decks);
  for (const [index, card] of record.cards.entries()) {
    const right = draw();
    if (card !== right)
      throw new Mismatch(`Card ${index + 1} is ${card}, but the seeds give ${right}.`);
  }
}
