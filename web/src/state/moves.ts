import { isBlackjack, points } from "../protocol/cards";
import type { Action, Rules, SeatView, TableView } from "../protocol/types";

const DOUBLE_FROM = { "9-11": 9, "10-11": 10 };

/** The moves that these rules ever allow, besides hit and stand. */
export function extraMoves(rules: Rules): Action[] {
  const moves: Action[] = [];
  if (rules.double_on !== "none") moves.push("double");
  if (rules.max_hands > 1) moves.push("split");
  if (rules.surrender) moves.push("surrender");
  return moves;
}

/**
 * What a seat will be offered when its turn comes, so that it can choose ahead. Empty if its turn
 * has been or will not come. The server's own list still decides whether the choice is played.
 */
export function movesAhead(table: TableView, seat: SeatView): Action[] {
  const [hand] = seat.hands;
  const playing = table.seats.find((one) => one.decision);
  const toCome = table.settings.turns === "in_order" && playing && playing.seat < seat.seat;
  if (table.phase !== "playing" || !toCome || !hand || hand.total >= 21) return [];

  const { double_on: on } = table.rules;
  const funded = seat.stack >= hand.bet;
  const ranged = on === "9-11" || on === "10-11";
  const allowed: Partial<Record<Action, boolean>> = {
    double: funded && (!ranged || (!hand.soft && hand.total >= DOUBLE_FROM[on] && hand.total < 12)),
    split: funded && new Set(hand.cards.map(points)).size === 1,
    surrender: true,
  };
  return ["hit", "stand", ...extraMoves(table.rules).filter((move) => allowed[move])];
}

/** Insuring a blackjack wins the bet whatever the hole card, but only under these rules. */
export function isEvenMoney(rules: Rules, seat: SeatView): boolean {
  const fair = rules.blackjack_pays === "3:2" && rules.ties === "push";
  return fair && isBlackjack(rules, seat.hands[0]?.cards ?? []);
}
