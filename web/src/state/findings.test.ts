import { beforeEach, expect, test } from "vitest";

import type { Status } from "../fair";
import { type Finding, findingsAt, keepFindings } from "./findings";
import { save } from "./storage";

const CODE = "K7M2QX9D";

function finding(round: number, status: Status, code = CODE): Finding {
  return { code, round, status, message: "", acknowledged: false };
}

beforeEach(() => save("findings", null));

test("a flood of void rounds pushes out the oldest voids, and nothing graver", () => {
  const grave = [finding(1, "failed"), finding(2, "seed_dropped")];
  const voids = Array.from({ length: 150 }, (_, index) => finding(index + 3, "voided"));
  for (const one of [...grave, ...voids]) keepFindings([one]);
  expect(findingsAt(CODE)).toEqual([...grave, ...voids.slice(-98)]);
});

test("acknowledging a finding replaces it, and leaves its like at another table", () => {
  const [here, there] = [finding(1, "failed"), finding(1, "failed", "22222222")];
  keepFindings([here, there]);
  keepFindings([{ ...here, acknowledged: true }]);
  expect(findingsAt(CODE)).toEqual([{ ...here, acknowledged: true }]);
  expect(findingsAt(there.code)).toEqual([there]);
});
