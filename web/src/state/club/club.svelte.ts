import { failureText } from "../../net/socket";
import type { ClubRequest, ClubServerMessage, ClubView, MemberView } from "../../protocol/types";
import { refusalText, t, worded } from "../../words";
import { BANNED, Connection } from "../connection.svelte";
import { tableToken } from "../device/identity";
import { rememberClub } from "../device/visits";
import { withMyFace } from "../people/mine";
import { Feed } from "../stage/feed.svelte";
import { entryOf, fateOf } from "./standing";

const REFUSAL_MS = 6000;

/** One visit to one club: the server's truth, and a way to send it commands. */
export class Club extends Connection<ClubRequest, ClubServerMessage> {
  view = $state.raw<ClubView | null>(null);

  readonly game = $derived(this.view?.game ?? null);
  readonly me: MemberView | undefined = $derived(
    this.view?.members.find(({ player }) => player === this.player),
  );
  readonly isOn = $derived(!!this.game && this.game.phase !== "finished");
  /** My part in the game. After a claim it is the member's, whose seat the old device keeps. */
  readonly entry = $derived(
    (this.game && entryOf(this.game, this.player)) ??
      this.game?.standings.find(({ member }) => member === this.me?.member),
  );
  /** Whether I have a seat in the game, but have been removed from the club. */
  readonly removed = $derived(
    this.stopped?.code === BANNED ||
      (!!this.entry && !this.view?.members.some(({ member }) => member === this.entry?.member)),
  );
  /** The code of the table at which I have rounds to play. */
  readonly myTable = $derived.by(() => {
    const { game, entry } = this;
    const seated = game && this.isOn && entry?.player === this.player && !this.removed;
    return seated && fateOf(game, entry) === "playing" ? entry.table : undefined;
  });

  readonly refusals = new Feed<{ text: string }>(1, REFUSAL_MS);
  /** Shows why a command came to nothing. A table has its own way. */
  refuse = (text: string): void => this.refusals.add({ text });
  onSending?: () => void;

  #unanswered: string[] = [];
  #remembered = "";

  /** One that is `watching` sends no token, so it is nobody in the club. */
  constructor(
    readonly code: string,
    readonly watching = false,
  ) {
    super(`/ws/clubs/${code}`, watching ? null : tableToken(code));
  }

  /** Whether the answer to a command is about to come. */
  get busy(): boolean {
    return this.online && this.#unanswered.length > 0;
  }

  /** Send a command. Resolves to "", or to why it came to nothing, which the caller shows. */
  async ask(request: ClubRequest): Promise<string> {
    const words = JSON.stringify(request);
    this.#unanswered.push(words);
    const failure = await this.socket.send(withMyFace(request, this.player, this.view?.members));
    this.#unanswered.splice(this.#unanswered.indexOf(words), 1);
    if (!failure) return "";
    return (typeof failure === "object" && worded(t.clubRefusals, failure)) || failureText(failure);
  }

  /** Send a command, unless the same one is waiting, and show any refusal. True if it was accepted. */
  async send(request: ClubRequest): Promise<boolean> {
    if (this.#unanswered.includes(JSON.stringify(request))) return false;
    const problem = await this.ask(request);
    if (problem) this.refuse(problem);
    return !problem;
  }

  /** Change my name or face. That makes a member ready, which nobody sitting out means by it. */
  async rejoin(change: { name?: string; avatar?: string }): Promise<string> {
    const asked = [this.ask({ type: "join", name: this.me?.name ?? "", ...change })];
    // At once, or it could undo an "I'm in" that is tapped while the first is on its way.
    if (!this.me?.ready) asked.push(this.ask({ type: "sit_out" }));
    return (await Promise.all(asked)).find(Boolean) ?? "";
  }

  protected sending(): void {
    this.onSending?.();
  }

  protected receive(message: ClubServerMessage): void {
    if (message.type === "error" && message.id === null) this.excuse = refusalText(message);
    if (message.type !== "club") return;
    this.view = message.club;
    this.served();
    const { name } = message.club;
    if (this.me && name !== this.#remembered) rememberClub(this.code, (this.#remembered = name));
  }
}
