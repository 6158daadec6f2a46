import { expect, test } from "vitest";

import { recordOf } from "../../state/tables.fixture";
import { spreadOut, stackSeries } from "./series";

test("a line starts before the first bet, stays level while out, and jumps with a rebuy", () => {
  const lost = recordOf("Ts Kd", [["Th 8c", "lose", -1000]]);
  const records = [lost, { ...lost, void: true }, recordOf("Ts Kd", []), lost];
  expect(stackSeries(records, ["ada"])[0]!.points).toEqual([
    [0, 100_000],
    [1, 99_000],
    [2, 99_000],
    [2, 100_000],
    [3, 99_000],
  ]);
});

test("names at the same height are moved apart, and stay on the chart", () => {
  expect(spreadOut([100, 10, 100, 10], 13, 100)).toEqual([87, 10, 100, 23]);
});
