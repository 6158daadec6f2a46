const EVERY_MS = 3000;

/** Run `look` now and every few seconds while the page is in view. Returns the way to stop. */
export function poll(look: () => Promise<void>): () => void {
  let looking = false;
  async function tick(): Promise<void> {
    if (looking || document.hidden) return;
    looking = true;
    // What is on the page stays there until the server answers again.
    await look().catch(() => {});
    looking = false;
  }
  queueMicrotask(tick);
  const timer = setInterval(tick, EVERY_MS);
  return () => clearInterval(timer);
}
