import type { Frame } from "./frames";

/** Shows frames one after another, each when its gap has passed. */
export class Playback {
  #queue: Frame[] = [];
  #shownAt = -Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly show: (frame: Frame) => void) {}

  /** Whether a result is known but not yet shown. */
  get inSuspense(): boolean {
    return this.#queue.some((frame) => frame.event?.type === "settled");
  }

  /** Queue `frames`, and speed up so that all that is queued takes at most `budget` ms. */
  push(frames: Frame[], budget: number): void {
    const queue = [...this.#queue, ...frames];
    const length = queue.reduce((sum, frame) => sum + frame.gap, 0);
    const speed = length > budget ? budget / length : 1;
    this.#queue = queue.map((frame) => ({ ...frame, gap: frame.gap * speed }));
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
    for (let frame = this.#queue[0]; frame; frame = this.#queue[0]) {
      const wait = this.#shownAt + frame.gap - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#play(), wait);
        return;
      }
      // Chat or a bet in between must not make a picture stand for longer.
      if (frame.gap) this.#shownAt = performance.now();
      this.#queue.shift();
      this.show(frame);
    }
  }
}
