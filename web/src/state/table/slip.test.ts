import { expect, onTestFinished, test } from "vitest";

import { speak } from "../../words";
import { SETTINGS } from "../tables.fixture";
import { Slip, type Spot } from "./slip.svelte";
import type { Stakes } from "./stakes";

const scaled = (stakes: Stakes, by: number): Stakes =>
  Object.fromEntries(Object.entries(stakes).map(([wager, stake]) => [wager, stake * by]));
const inChips = (spots: Spot[]): Stakes[] => spots.map(({ stakes }) => scaled(stakes, 1 / 100));

/** In chips, at a table of 5 to 500 with both side bets. `down` has a spot's bets for each seat. */
function slipWith(held: number, last: Stakes[] = [], down: Stakes[] = [{}]): Slip {
  return new Slip(
    () => ({
      settings: SETTINGS,
      sideBets: ["pairs", "poker"],
      held: held * 100,
      down: down.map((stakes, seat) => ({ seat, stakes: scaled(stakes, 100) })),
    }),
    last.map((stakes) => scaled(stakes, 100)),
  );
}

test.each([
  [0, 1000, 5],
  [100, 1000, 100],
  [900, 1000, 500],
  [500, 500, 5],
  [500, 500.5, 5],
  [500, 200, 5],
  [5, 5, 5],
])("after a bet of %d, with %d chips left, %d is suggested", (last, chips, main) => {
  expect(inChips(slipWith(chips, [{ main: last }]).spots)).toEqual([{ main }]);
});

test.each([
  [100, [{ main: 25, pairs: 5 }, { main: 10, poker: 10 }, { main: 25 }]],
  [41, [{ main: 25, pairs: 5 }, { main: 5 }, { main: 5 }]],
  [12, [{ main: 5 }, { main: 5 }, {}]],
])("with %d chips, every spot is suggested what can be paid for", (chips, spots) => {
  const last = [
    { main: 25, pairs: 5 },
    { main: 10, poker: 10 },
  ];
  const slip = slipWith(chips, last, [{}, {}, {}]);
  expect([inChips(slip.spots), slip.fault]).toEqual([spots, undefined]);
});

test.each([
  ["main", "", undefined],
  ["main", "30", undefined],
  ["main", "31", "You have only 30.50 chips."],
  ["main", "0", "Bet from 5 to 500 chips."],
  ["pairs", "10", undefined],
  ["pairs", "11", "A side bet is from 1 chip up to your bet, 10."],
] as const)("with 10 of 30.50 chips down, %s typed as '%s': %s", (wager, text, problem) => {
  const slip = slipWith(30.5, [], [{ main: 10 }]);
  slip.chosen = { seat: 0, wager };
  slip.type(text);
  expect(slip.fault?.problem).toBe(problem);
});

test("chips go to the chosen circle, and Undo takes them off one step at a time", () => {
  const slip = slipWith(1000, [{ main: 50 }]);
  slip.add(2500);
  slip.chosen = { seat: 0, wager: "poker" };
  slip.add(10_000);
  slip.twice();
  slip.clear();
  const steps = [inChips(slip.spots)];
  while (slip.canUndo) steps.push((slip.undo(), inChips(slip.spots)));
  expect(steps.flat()).toEqual([
    { main: 5 },
    { main: 50, poker: 50 },
    { main: 25, poker: 25 },
    { main: 25 },
    { main: 50 },
  ]);
});

test("Undo brings back a bet that Clear took off the table", () => {
  const down: Stakes[] = [{ main: 40, pairs: 5 }];
  const slip = slipWith(1000, [], down);
  slip.clear();
  down[0] = {};
  slip.undo();
  expect(inChips(slip.changes)).toEqual([{ main: 40, pairs: 5 }]);
});

test("All in leaves the other circles their chips, and stops at the table's limit", () => {
  const [short, rich] = [100.5, 900].map((chips) =>
    slipWith(chips, [{ main: 10, pairs: 5 }], [{}, {}]),
  );
  for (const slip of [short, rich]) slip?.allIn();
  expect(inChips(short!.spots)).toEqual([{ main: 85, pairs: 5 }, { main: 10 }]);
  expect(inChips(rich!.spots)[0]).toEqual({ main: 500, pairs: 5 });
});

test.each([
  [
    50,
    [
      { main: 25, pairs: 5 },
      { main: 10, poker: 10 },
    ],
  ],
  [38, [{ main: 25, pairs: 3 }, { main: 10 }]],
  [20, [{ main: 15 }, { main: 5 }]],
])("with %d chips, Repeat bets all of the last round that it can", (chips, spots) => {
  const last = [
    { main: 25, pairs: 5 },
    { main: 10, poker: 10 },
  ];
  const slip = slipWith(chips, last, [{}, {}]);
  slip.repeat();
  expect([inChips(slip.spots), slip.fault]).toEqual([spots, undefined]);
});

test("a lowered bet is sent first, and a new one, which may start the deal, last", () => {
  const slip = slipWith(100, [], [{}, { main: 10 }, { main: 80 }]);
  for (const [seat, text] of ["20", "70", "10"].entries()) {
    slip.chosen = { seat, wager: "main" };
    slip.type(text);
  }
  expect(slip.changes.map(({ seat }) => seat)).toEqual([2, 1, 0]);
});

test.each([
  ["set out", (slip: Slip) => slip.allIn(), "1.500", 150_000],
  ["typed", (slip: Slip) => slip.type("1,000"), "1.000", 100_000],
])("a bet that was %s stays the same amount in another language", async (_, bet, text, total) => {
  onTestFinished(() => speak("en"));
  const settings = { ...SETTINGS, max_bet: 500_000 };
  const down = [{ seat: 0, stakes: {} }];
  const slip = new Slip(() => ({ settings, sideBets: [], held: 150_000, down }), []);
  bet(slip);
  await speak("de");
  expect([slip.text(slip.chosen), slip.total, slip.fault]).toEqual([text, total, undefined]);
});
