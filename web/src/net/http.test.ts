import { afterEach, expect, test, vi } from "vitest";

import { consult, getServer } from "./http";

afterEach(() => {
  vi.restoreAllMocks();
});

/** A server whose first `times` answers come after the page has stopped waiting. */
function slowServer(times: number) {
  vi.spyOn(AbortSignal, "timeout").mockImplementation(() =>
    times-- > 0 ? AbortSignal.abort() : new AbortController().signal,
  );
  return vi.spyOn(globalThis, "fetch").mockImplementation(async (_, init) => {
    init?.signal?.throwIfAborted();
    return Response.json({ insurance: 3 });
  });
}

test("a coach that is still working is asked again, for up to a minute", async () => {
  slowServer(3);
  expect(await consult("/api/indices", {})).toEqual({ insurance: 3 });

  slowServer(4);
  await expect(consult("/api/indices", {})).rejects.toThrow("The server did not answer");
});

test("a dead link is told at once, and so is any other request that is late", async () => {
  const fetch = slowServer(1);
  await expect(getServer()).rejects.toThrow("The server did not answer");

  fetch.mockRejectedValue(new TypeError("Failed to fetch"));
  await expect(consult("/api/indices", {})).rejects.toThrow("The server did not answer");
  expect(fetch).toHaveBeenCalledTimes(2);
});
