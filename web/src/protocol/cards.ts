import type { Rules } from "./types";

/** In the order of a shoe's counts. */
export const DECK = [..."A23456789TJQK"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));

export interface Total {
  total: number;
  soft: boolean;
}

/** An ace is 1 here; `count` makes it 11 where that fits. */
export function points(card: string): number {
  return card.startsWith("A") ? 1 : Number(card.charAt(0)) || 10;
}

/** The best total of the cards that are face up. */
export function count(cards: readonly (string | null)[]): Total {
  const values = cards.filter((card) => card !== null).map(points);
  const hard = values.reduce((sum, value) => sum + value, 0);
  const soft = values.includes(1) && hard <= 11;
  return { total: soft ? hard + 10 : hard, soft };
}

/** 21 on a hand that came from a `split` is no blackjack. */
export function isBlackjack(
  rules: Rules,
  cards: readonly (string | null)[],
  split = false,
): boolean {
  const natural = !split && cards.length === 2 && count(cards).total === 21;
  return natural && rules.blackjack_pays !== "none";
}
