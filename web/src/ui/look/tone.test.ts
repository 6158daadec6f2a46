import { expect, test } from "vitest";

import { tone } from "./tone";

const COMPONENTS = import.meta.glob<string>("../**/*.svelte", {
  query: "?raw",
  import: "default",
  eager: true,
});

test("no component gives a tone's class a second meaning, which every amount in it would get", () => {
  const own = new RegExp(`^\\s*\\.(${tone(1)}|${tone(-1)}) \\{`, "m");
  expect(Object.keys(COMPONENTS).length).toBeGreaterThan(100);
  expect(Object.keys(COMPONENTS).filter((path) => own.test(COMPONENTS[path] ?? ""))).toEqual([]);
});
