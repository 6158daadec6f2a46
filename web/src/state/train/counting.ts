// The questions of the counting exercises.
import { DECK } from "../../protocol/cards";
import { tag } from "../coach/count";
import { between, type Random, shuffled } from "./chance";

/** Every answer is within this of 0, so that it is one tap on a pad. */
export const REACH = 5;

export interface Countdown {
  shown: string[];
  /** A whole deck always counts to 0, so a few cards are kept back. */
  kept: string[];
  count: number;
}

export function countdown(random: Random): Countdown {
  const shown = shuffled(DECK, random);
  const kept = shown.splice(0, between(3, REACH, random));
  return { shown, kept, count: shown.reduce((sum, card) => sum + tag(card), 0) };
}

export interface Conversion {
  running: number;
  /** In decks. */
  discarded: number;
  left: number;
  exact: number;
}

export function conversion(decks: number, random: Random): Conversion {
  // Players judge a shoe to half a deck, and a hand-held game to a quarter.
  const step = decks > 2 ? 0.5 : 0.25;
  const discarded = step * between(1, Math.floor((0.85 * decks) / step), random);
  const left = decks - discarded;
  const most = Math.floor(REACH * left);
  // Bets are raised on counts above 0, so those are asked more.
  const running = between(1, most, random) * (random() < 0.7 ? 1 : -1);
  return { running, discarded, left, exact: running / left };
}

/** Counters round in different ways, so the whole number on either side will do. */
export function isNearEnough(answer: number, { exact }: Conversion): boolean {
  return Math.abs(answer - exact) < 1;
}
