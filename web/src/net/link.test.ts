import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { Link } from "./link";

/** Stands in for the network, so that a test can lose messages and move the clock. */
class Wire {
  static readonly OPEN = 1;
  static all: Wire[] = [];
  readyState = 1;
  sent: { type: string; id?: string }[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;

  constructor() {
    Wire.all.push(this);
  }
  send(frame: string): void {
    this.sent.push(JSON.parse(frame));
  }
  close(): void {
    this.readyState = 3;
  }
  say(message: object): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

const listener = { message: vi.fn(), sending: vi.fn(), dropped: vi.fn(), stopped: vi.fn() };
let link: Link;

function welcome(): Wire {
  const wire = Wire.all.at(-1)!;
  wire.onopen?.();
  wire.say({ type: "welcome", player: "ada" });
  return wire;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  vi.stubGlobal("WebSocket", Wire);
  Wire.all = [];
  link = new Link("ws://cardroom.test/ws/K7M2QX9D", "token", listener);
});
afterEach(() => link.close());

test("an unanswered command is resent under its id on the next socket", async () => {
  const first = welcome();
  const answer = link.send({ type: "rebuy" });
  first.onclose?.({ code: 1012 });
  vi.advanceTimersByTime(200);
  const second = welcome();
  expect(second).not.toBe(first);
  expect(second.sent).toEqual(first.sent);
  expect(listener.sending.mock.calls).toEqual([[first.sent[1]]]);
  second.say({ type: "ok", id: first.sent[1]!.id, version: 3 });
  expect(await answer).toBeNull();
});

test("unavailable means the same id again, and any other error is the answer", async () => {
  const wire = welcome();
  const answer = link.send({ type: "rebuy" });
  const { id } = wire.sent[1]!;
  wire.say({ type: "error", id, code: "unavailable", message: "Later." });
  vi.advanceTimersByTime(1000);
  expect(wire.sent[2]).toEqual(wire.sent[1]);
  wire.say({ type: "error", id, code: "brand_new", message: "No." });
  expect((await answer)?.message).toBe("No.");
});

test("a command of over 16 KiB is refused without being sent, and others still go", async () => {
  const wire = welcome();
  const envelope = JSON.stringify({ type: "chat", text: "", id: "0".repeat(24) }).length;
  const longest = "李".repeat(5000) + "x".repeat(16_384 - 15_000 - envelope);
  const refused = link.send({ type: "chat", text: `${longest}x` });
  void link.send({ type: "chat", text: longest });
  expect(wire.sent.slice(1)).toMatchObject([{ text: longest }]);
  expect(listener.sending).toHaveBeenCalledOnce();
  expect((await refused)?.message).toBe("That is too long.");
});

test("a quiet socket is kept while it answers pings, and replaced when it does not", () => {
  const wire = welcome();
  vi.advanceTimersByTime(12_000);
  expect(wire.sent.at(-1)).toEqual({ type: "ping" });
  wire.say({ type: "pong", now: 0 });
  vi.advanceTimersByTime(12_000);
  expect(Wire.all).toHaveLength(1);
  vi.advanceTimersByTime(5200);
  expect(Wire.all).toHaveLength(2);
});

test("waking finds a dead socket within two seconds", () => {
  welcome();
  link.check();
  vi.advanceTimersByTime(2000);
  expect(Wire.all).toHaveLength(2);
});

test("a close code from 4000 stops the link, with the server's reason", () => {
  const wire = welcome();
  wire.say({ type: "error", id: null, code: "banned", message: "Banned." });
  wire.onclose?.({ code: 4403 });
  link.check();
  vi.advanceTimersByTime(60_000);
  expect(listener.stopped).toHaveBeenCalledWith(4403, "Banned.");
  expect(Wire.all).toHaveLength(1);
});
