import type { Frame } from "./frames";

/** Shows frames on a timetable, so that a slow device drops pictures rather than falling behind. */
export class Playback {
  #queue: { frame: Frame; at: number }[] = [];
  /** When the last picture that took time is, or was, due. */
  #lastAt = -Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly show: (frame: Frame) => void) {}

  /** Whether a result is known but not yet shown. */
  get inSuspense(): boolean {
    return this.#queue.some(({ frame }) => frame.event?.type === "settled");
  }

  /** Queue `frames`, and speed up so that all that is queued is shown within `budget` ms. */
  push(frames: Frame[], budget: number): void {
    const now = performance.now();
    for (const frame of frames) {
      const at = Math.max(now, this.#lastAt + frame.gap);
      // Chat or a bet in between must not make a picture stand for longer.
      if (frame.gap) this.#lastAt = at;
      this.#queue.push({ frame, at });
    }
    const length = this.#lastAt - now;
    if (length > budget) {
      for (const entry of this.#queue) entry.at = now + ((entry.at - now) * budget) / length;
      this.#lastAt = now + budget;
    }
    this.#play();
  }

  catchUp(): void {
    this.push([], 0);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#queue = [];
  }

  #play(): void {
    clearTimeout(this.#timer);
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      const wait = next.at - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#play(), Math.ceil(wait));
        return;
      }
      this.#queue.shift();
      this.show(next.frame);
    }
  }
}
