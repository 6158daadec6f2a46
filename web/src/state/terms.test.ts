import { expect, test } from "vitest";

import { VEGAS } from "./tables.fixture";
import { presetOf, withRule } from "./terms";

test("a change of one rule carries the rules that depend on it", () => {
  const none = withRule(VEGAS, { blackjack_pays: "none" });
  expect(none).toMatchObject({
    blackjack_pays: "none",
    peek: false,
    insurance: false,
    surrender: false,
  });
  expect(withRule(none, { surrender: true })).toMatchObject({
    blackjack_pays: "3:2",
    peek: true,
    surrender: true,
  });
  expect(withRule(VEGAS, { peek: false }).surrender).toBe(false);
});

test("rules are a preset only while every one of them matches", () => {
  expect(presetOf({ ...VEGAS }, { vegas: VEGAS })).toBe("vegas");
  expect(presetOf({ ...VEGAS, decks: 8 }, { vegas: VEGAS })).toBeNull();
});
