// A slow link: each message, either way, and each fetch waits for up to `most` ms.
(most) => {
  // Tests put timers of their own in its place.
  const later = setTimeout;
  const pause = () => new Promise((done) => later(done, Math.random() * most));
  const inOrder = () => {
    let last = Promise.resolve();
    return (step) => {
      const before = Promise.allSettled([last, pause()]);
      last = before.then(step);
    };
  };

  window.WebSocket = class extends WebSocket {
    #up = inOrder();
    #down = inOrder();
    // The page clears these when it hangs up, and then hears nothing that was on its way.
    #hear;
    #closed;

    send(data) {
      this.#up(() => this.readyState === WebSocket.OPEN && super.send(data));
    }

    set onmessage(hear) {
      this.#hear = hear;
      super.onmessage = (event) => this.#down(() => this.#hear?.(event));
    }

    set onclose(closed) {
      this.#closed = closed;
      super.onclose = (event) => this.#down(() => this.#closed?.(event));
    }
  };

  const fetchNow = fetch;
  window.fetch = async (...request) => {
    await pause();
    const answer = await fetchNow(...request);
    await pause();
    return answer;
  };
};
