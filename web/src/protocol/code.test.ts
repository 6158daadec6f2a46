import { expect, test } from "vitest";

import { parseCode } from "./code";

test.each([
  "k7m2-qx9d",
  " K7M2 QX9D ",
  "K7M2–QX9D",
  "http://cardroom.test:8021/t/K7M2QX9D",
  "cardroom.test/t/k7m2-qx9d/tv?from=chat#top",
  "/t/K7M2%20QX9D",
  "Join us at https://cardroom.test/t/K7M2QX9D tonight!",
])("%j is the same table", (typed) => {
  expect(parseCode(typed)).toBe("K7M2QX9D");
});

test.each(["", "K7M2QX9", "K7M2QX9DD", "K7M2QX0D", "/t/K7M2QX9DD", "https://cardroom.test/"])(
  "%j is no code",
  (typed) => {
    expect(parseCode(typed)).toBeNull();
  },
);
