import { expect, test } from "vitest";

import { formatChips, formatNet, parseChips } from "./chips";

test.each([
  ["1,000", 1000],
  ["1 000", 1000],
  ["1\u202f000", 1000],
  ["1'000", 1000],
  ["1,000,000", 1e6],
  ["$25", 25],
  ["25 €", 25],
  ["25.00", 25],
  [" 25 chips ", 25],
  ["２５", 25],
  ["$1,000.00", 1000],
  ["1 000,00", 1000],
])("%j is %d chips", (typed, chips) => {
  expect(parseChips(typed)).toEqual({ value: chips * 100 });
});

test.each(["1.000", "1,00", "1,5", "10 20", "1,000 000", "12,34,567", "0,500"])(
  "%j is ambiguous",
  (typed) => {
    expect(parseChips(typed).problem).toMatch(/could mean two amounts/);
  },
);

test.each([
  ["", /Type a number/],
  ["-1", /Type a number/],
  ["ten", /Type a number/],
  ["1e3", /Type a number/],
  ["1.5", /whole number/],
  ["9".repeat(20), /too many/],
])("%j is refused", (typed, why) => {
  expect(parseChips(typed).problem).toMatch(why);
});

test("amounts are written as people write them", () => {
  expect([150000, 750, -1000].map(formatChips)).toEqual(["1,500", "7.50", "−10"]);
  expect([750, 0, -500].map(formatNet)).toEqual(["+7.50", "0", "−5"]);
});
