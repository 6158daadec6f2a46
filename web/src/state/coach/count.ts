import { DECK, points } from "../../protocol/cards";
import type { TableView } from "../../protocol/types";

export interface Count {
  running: number;
  /** The running count for each 52 cards unseen. */
  perDeck: number;
}

export function faceUp(table: TableView): string[] {
  const hands = [table.dealer, ...table.seats.flatMap((seat) => seat.hands)];
  return hands.flatMap((hand) => hand.cards).filter((card) => card !== null);
}

export function tag(card: string): number {
  const value = points(card);
  return value === 1 || value === 10 ? -1 : value <= 6 ? 1 : 0;
}

/** Hi-Lo. A full shoe's tags sum to zero, so the cards seen are the opposite of those unseen. */
export function hiLo(table: TableView, seen = faceUp(table)): Count {
  let [running, unseen] = [0, -seen.length];
  for (const card of seen) running += tag(card);
  table.fair.shoe.forEach((held, index) => {
    running -= held * tag(DECK[index] ?? "");
    unseen += held;
  });
  // Once the shoe has run out, the discards are back in it and the count starts again.
  return unseen > 0 ? { running, perDeck: (running * 52) / unseen } : { running: 0, perDeck: 0 };
}
