import { expect, test } from "vitest";

import type { Rules, SeatView } from "../protocol/types";
import { isEvenMoney, movesAhead } from "./moves";
import { seatWith, tableWith, VEGAS } from "./tables.fixture";

function ahead(cards: string, rules: Partial<Rules> = {}, more: Partial<SeatView> = {}): string {
  const decision = { id: 1, hand: 0, options: [], deadline: null };
  const me = seatWith([cards], { seat: 2, ...more });
  const seats = [seatWith(["Th 2c"], { seat: 1, decision }), me];
  return movesAhead(tableWith("6s ?", seats, { rules: { ...VEGAS, ...rules } }), me).join(" ");
}

test("the moves offered ahead follow the hand, the rules and the stack", () => {
  expect(ahead("Th Kc")).toBe("hit stand double split surrender");
  expect(ahead("Th Kc", {}, { stack: 900 })).toBe("hit stand surrender");
  expect(ahead("4h 5c", { double_on: "9-11", surrender: false })).toBe("hit stand double");
  expect(ahead("4h 5c", { double_on: "10-11", surrender: false })).toBe("hit stand");
});

test("there is nothing to choose with 21, or once my turn has been", () => {
  expect(ahead("Ah Kc")).toBe("");
  expect(ahead("Th 5c", {}, { seat: 0 })).toBe("");
});

test("insurance is even money only for a blackjack that pays 3 to 2 and pushes", () => {
  const blackjack = seatWith(["Ah Kc"]);
  expect(isEvenMoney(VEGAS, blackjack)).toBe(true);
  expect(isEvenMoney(VEGAS, seatWith(["Th Kc"]))).toBe(false);
  expect(isEvenMoney({ ...VEGAS, blackjack_pays: "6:5" }, blackjack)).toBe(false);
  expect(isEvenMoney({ ...VEGAS, ties: "dealer" }, blackjack)).toBe(false);
});
