import { createSubscriber } from "svelte/reactivity";

import { Socket, socketUrl } from "../net/socket";
import type { ClubServerMessage, ServerMessage } from "../protocol/types";
import { refusalText } from "../words";

export const [BANNED, MISSING] = [4403, 4404];
const TICK_MS = 250;
/** How often a page that is in view asks whether its ban has been lifted. */
const BAN_MS = 4000;

/** What a visit to a table and one to a club share: a socket, and how it is doing. */
export abstract class Connection<
  Request extends object,
  Message extends ServerMessage | ClubServerMessage,
> {
  player = $state<string | null>(null);
  online = $state(false);
  /** Whether the socket has ever failed, which tells reconnecting from connecting. */
  troubled = $state(false);
  /** Whether the server answers, and yet no socket has got through to it. */
  blocked = $state(false);
  /** Why the server last turned the socket away, until it serves it again. */
  excuse = $state("");
  stopped = $state.raw<{ code: number; message: string } | null>(null);

  protected readonly socket: Socket<Request, Message>;
  #knock: ReturnType<typeof setTimeout> | undefined;
  /** The server's time less the steady clock's, which nobody can set. */
  #skew = 0;
  readonly #closed = new AbortController();
  readonly #tick = createSubscriber((update) => {
    const timer = setInterval(update, TICK_MS);
    return () => clearInterval(timer);
  });

  constructor(
    path: string,
    /** Null only watches. */
    readonly token: string | null,
  ) {
    this.socket = new Socket<Request, Message>(socketUrl(path), token, {
      message: (message) => {
        if (message.type === "welcome") this.player = message.player;
        if ("now" in message) this.#skew = message.now - performance.now();
        this.receive(message);
      },
      sending: (command) => this.sending(command),
      dropped: (blocked) => {
        this.online = false;
        this.troubled = true;
        this.blocked = blocked;
      },
      stopped: (code, why) => {
        this.online = false;
        this.stopped = { code, message: why ? refusalText(why) : "" };
        if (code === BANNED) this.#knock = setTimeout(() => this.wake(), BAN_MS);
      },
    });
    const { signal } = this.#closed;
    document.addEventListener("visibilitychange", () => this.wake(), { signal });
    for (const type of ["online", "offline"]) addEventListener(type, () => this.wake(), { signal });
  }

  /** The server's time. */
  now(): number {
    return performance.now() + this.#skew;
  }

  /** The same, for a clock: whatever reads it is kept up to date. */
  get time(): number {
    this.#tick();
    return this.now();
  }

  /** The page may be looked at again, or the network be back. */
  protected wake(): void {
    if (document.hidden) return;
    clearTimeout(this.#knock);
    if (this.stopped?.code === BANNED) this.socket.open();
    else this.socket.check();
  }

  close(): void {
    this.#closed.abort();
    clearTimeout(this.#knock);
    this.socket.close();
  }

  /** The table or the club has come, so whatever was wrong is over. */
  protected served(): void {
    this.online = true;
    this.excuse = "";
    this.stopped = null;
  }

  protected abstract receive(message: Message): void;

  protected abstract sending(command: Request & { id: string }): void;
}
