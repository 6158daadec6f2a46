// Real cards for a cell of the chart.
import { count, DECK, points } from "../../protocol/cards";
import type { Cell } from "../../words/training";
import { pick, type Random, shuffled } from "./chance";

const RANKS = [..."A23456789T"];
/** So many orders of cards are tried, to find one that good play leads to. */
const TRIES = 40;

export interface Dealt {
  cards: string[];
  up: string;
}

export const rankOf = (card: string): string => (points(card) === 10 ? "T" : card.charAt(0));

/** Each choice of `size` ranks that adds up to `sum`, with an ace as 1, lowest first. */
function choices(size: number, sum: number, lowest = 1): string[][] {
  if (sum < lowest * size || sum > 10 * size) return [];
  if (!size) return [[]];
  return RANKS.slice(lowest - 1).flatMap((rank) =>
    choices(size - 1, sum - points(rank), points(rank)).map((rest) => [rank, ...rest]),
  );
}

/** The ranks of each hand of `size` cards that belongs in a row, and that so many decks hold. */
export function handsOf({ section, row, up }: Cell, size: number, decks: number): string[][] {
  if (section === "pairs") return [[row, row]];
  const soft = section === "soft";
  const held = (hand: string[]): boolean =>
    hand.every((rank) => [up, ...hand].filter((one) => one === rank).length <= 4 * decks);
  return choices(size, Number(row) - (soft ? 10 : 0)).filter(
    (hand) => count(hand).soft === soft && held(hand),
  );
}

/** Tens are four times as common, and a repeated rank comes in fewer orders. */
function likelihood(ranks: string[]): number {
  return ranks.reduce(
    (product, rank, place) =>
      (product * (rank === "T" ? 4 : 1)) / (place - ranks.indexOf(rank) + 1),
    1,
  );
}

/** One of `hands`, in an order in which it could have been drawn: if there is one, where it `hits`. */
export function inOrder(
  hands: string[][],
  hits: (hand: string[]) => boolean,
  random: Random,
): string[] {
  let possible: string[] = [];
  for (let tries = 0; tries < TRIES || !possible.length; tries++) {
    const hand = shuffled(pick(hands, random, likelihood), random);
    const earlier = hand.slice(2).map((_, drawn) => hand.slice(0, 2 + drawn));
    if (earlier.some((before) => count(before).total >= 21)) continue;
    if (earlier.every(hits)) return hand;
    possible = hand;
  }
  return possible;
}

/** Cards for those ranks, with suits, and with court cards among the tens. */
export function deal(ranks: string[], up: string, random: Random): Dealt {
  const drawn: string[] = [];
  function draw(rank: string): string {
    const all = DECK.filter((card) => rankOf(card) === rank);
    const left = all.filter((card) => !drawn.includes(card));
    const card = pick(left.length ? left : all, random);
    drawn.push(card);
    return card;
  }
  return { cards: ranks.map(draw), up: draw(up) };
}
