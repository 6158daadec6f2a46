import { flushSync } from "svelte";

import { failureText } from "../../net/socket";
import type {
  ChatLine,
  Command,
  Request,
  SeatView,
  ServerMessage,
  State,
  TableView,
} from "../../protocol/types";
import { refusalText } from "../../words";
import type { Club } from "../club/club.svelte";
import { Connection } from "../connection.svelte";
import { Bets } from "./bets.svelte";
import { tableToken } from "../device/identity";
import { Outbox } from "./outbox.svelte";
import type { Arrival } from "../navigation/route";
import { withMyFace } from "../people/mine";
import { recordsToShow } from "../scores/records";
import { nextSpot, spotInPlay, spotsOf } from "./places";
import type { Slip } from "./slip.svelte";
import { SealedBet } from "./sealed";
import { Stage } from "../stage/stage.svelte";
import { Turn } from "./turn.svelte";
import { rememberVisit } from "../device/visits";

/** How far the picture may trail the table, and how far while my own clock runs. */
const LEISURE_MS = 6000;
const HURRY_MS = 900;
/** How many rounds back to look for the hand of a player who is sitting out. */
const MISSED_ROUNDS = 20;

/** Hears the traffic as it is, before the page acts on it or animates it. */
export interface Observer {
  receive?(message: ServerMessage): void;
  sending?(command: Command): void;
}

/** One visit to one table: the server's truth, and everything that the player can do about it. */
export class Session extends Connection<Request, ServerMessage> {
  /** The table as it is now. Draw `stage.table` instead, which does not give results away. */
  table = $state.raw<TableView | null>(null);
  /** Its first value other than null is the lines that were there on arrival. The rest is new. */
  chat = $state.raw<ChatLine[] | null>(null);
  /** The bets that I am putting together, which the felt shows before they are placed. */
  slip = $state.raw<Slip | null>(null);
  /** True while the table is being joined for someone who asked in the lobby. */
  arriving = $state(false);
  /** The club whose table this is, once its code has loaded. */
  club = $state.raw<Club | null>(null);
  readonly stage = new Stage(() => this.player);
  readonly turn = new Turn(this);
  readonly bets = new Bets(this);
  readonly sealed = new SealedBet(() => this.player);
  readonly seats: SeatView[] = $derived(spotsOf(this.table ?? { seats: [] }, this.player));
  /** Of my seats, the one that matters now. */
  readonly seat: SeatView | undefined = $derived(this.seatAt(this.table));
  /** A club's table has no host: its organisers act through the club. */
  readonly isHost = $derived(
    !!this.table &&
      !this.table.club &&
      [this.table.host, this.table.owner].includes(this.player ?? ""),
  );

  #first = true;
  #state?: State;
  #unsealed = $state(false);
  #arrivedAt = Infinity;
  #concluded = 0;
  #visited = "";
  readonly #observers: Observer[] = [];
  readonly #outbox = new Outbox();

  /** A session that is `watching` is nobody at the table, so it keeps no player online. */
  constructor(
    readonly code: string,
    arrival: Arrival = {},
    readonly watching = false,
  ) {
    super(`/ws/${code}`, watching ? null : tableToken(arrival.club ?? code));
    void this.#arrive(arrival);
  }

  /** Whether the answer to a command is about to come. */
  get busy(): boolean {
    return this.online && this.#outbox.all.length > this.#outbox.late.length;
  }

  /** The commands that the socket is holding up, oldest first. The player has to be shown them. */
  get waiting(): Request[] {
    const held = this.online ? this.#outbox.late : this.#outbox.all;
    return held.length || !this.online ? [...held, ...this.bets.queue] : held;
  }

  /** Whether the table is between rounds, with nothing of mine on it, on its way, or being told. */
  get atRest(): boolean {
    const { table, stage, seats } = this;
    const between = [table, stage.table].every(
      (one) => one?.phase === "betting" || one?.phase === "finished",
    );
    const staked = table?.phase === "betting" && seats.some((seat) => seat.bet);
    const sending = this.#outbox.all.length > 0 || this.bets.queue.length > 0;
    const telling = stage.inSuspense || stage.notices.items.some(({ urgent }) => urgent);
    return this.online && between && !staked && !sending && !telling;
  }

  seatAt(table: TableView | null): SeatView | undefined {
    return table ? spotInPlay(table, this.player) : undefined;
  }

  /** Whether a seat has a bet of which only a stand-in, the minimum, is known here. */
  isSealed(table: TableView, seat: SeatView): boolean {
    return table.sealed && !!seat.bet && !(seat.player === this.player && this.#unsealed);
  }

  observe(observer: Observer): void {
    this.#observers.push(observer);
  }

  /** Send a command. Resolves to "", or to why it came to nothing, which the caller shows. */
  async ask(request: Request): Promise<string> {
    const sent = withMyFace(request, this.player, this.table?.seats);
    const failure = await this.#outbox.track(request, this.socket.send(sent));
    return failure ? failureText(failure) : "";
  }

  /** Send a command, and show any refusal as a notice. True if it was accepted. */
  async send(request: Request): Promise<boolean> {
    const problem = await this.ask(request);
    if (problem) this.stage.refuse(problem);
    return !problem;
  }

  /** Send a command for a tap, unless the player can see that the same one is waiting. */
  async tap(request: Request): Promise<boolean> {
    const words = JSON.stringify(request);
    return !this.waiting.some((one) => JSON.stringify(one) === words) && this.send(request);
  }

  /** Take one more seat, beside mine if one is free. False if there is none to be had. */
  async addSpot(): Promise<boolean> {
    const seat = this.table ? nextSpot(this.table, this.player) : undefined;
    return seat !== undefined && this.tap({ type: "add_spot", seat });
  }

  protected override wake(): void {
    if (!document.hidden) this.stage.catchUp();
    super.wake();
  }

  override close(): void {
    super.close();
    this.stage.stop();
  }

  async #arrive({ sitAs, bots = 0 }: Arrival): Promise<void> {
    if (!sitAs) return;
    this.arriving = true;
    await this.send({ type: "sit", name: sitAs });
    this.arriving = false;
    for (let added = 0; added < bots; added++) await this.send({ type: "add_bot" });
  }

  protected sending(command: Command): void {
    for (const one of [...this.#observers, this.sealed]) one.sending?.(command);
  }

  protected receive(message: ServerMessage): void {
    for (const observer of this.#observers) observer.receive?.(message);
    if (this.sealed.answered(message) && this.#state) this.#show({ ...this.#state, events: [] });
    if (message.type === "welcome") {
      this.#first = true;
    } else if (message.type === "state") {
      this.#take(message);
    } else if (message.type === "chat") {
      this.#hear(message.lines);
    } else if (message.type === "error" && message.id === null) {
      // The socket is back at once after a rollback, too soon for an excuse to be read.
      if (message.code !== "rolled_back") this.excuse = refusalText(message);
      else this.stage.warn(refusalText(message));
    }
  }

  /** A table with no lines sends none on arrival, so the first that are heard may be new. */
  #hear(lines: ChatLine[]): void {
    if (!this.chat) flushSync(() => (this.chat = lines.filter(({ at }) => at <= this.#arrivedAt)));
    this.chat = lines;
  }

  #take(state: State): void {
    const first = this.#first;
    this.#first = false;
    if (!this.table) this.#arrivedAt = state.now;
    if (this.stopped) this.stage.farewell = "";
    this.served();
    this.#state = state;
    this.#show(state, first);
    this.turn.follow(state.table);
    void this.bets.flush();
    this.#remember(state.table);
    void this.#fetchMissedResult(state, first);
  }

  #show(state: State, atOnce = false): void {
    const unsealed = this.sealed.unseal(state);
    const table = (this.table = unsealed ?? state.table);
    // The picture trails the table, and has my real bet in it until the cards are dealt.
    if (table.sealed) this.#unsealed = !!unsealed;
    if (atOnce) this.stage.present({ ...state, table, events: [] }, 0);
    else this.stage.present({ ...state, table }, this.#budget(state));
  }

  /** Motion never eats a player's clock. */
  #budget({ table, now }: State): number {
    if (document.hidden) return 0;
    const toBet = table.phase === "betting" && this.seat?.bet === 0;
    const deadline = toBet ? table.deadline : this.seat?.decision?.deadline;
    return deadline ? Math.max(0, Math.min(HURRY_MS, (deadline - now) / 20)) : LEISURE_MS;
  }

  #remember({ code, name, waiting, club }: TableView): void {
    const queued = waiting.some(({ player }) => player === this.player);
    if (club || name === this.#visited || !(this.seat || this.isHost || queued)) return;
    this.#visited = name;
    rememberVisit({ code, name, player: this.player });
  }

  /** A round may have been settled, or voided, while this page was not listening. */
  async #fetchMissedResult({ table, events }: State, first: boolean): Promise<void> {
    const over = table.phase === "settled" || table.phase === "finished";
    const round = over ? table.round : table.round - 1;
    const heard = events.some((event) => event.type === "settled" && event.record.round === round);
    const missed = first || (round !== this.#concluded && !heard);
    this.#concluded = round;
    if (!missed || round < table.first_round) return;
    // Without it the table is still right, and only the line about the last round is missing.
    const after = Math.max(table.first_round - 1, round - (this.seat?.away ? MISSED_ROUNDS : 1));
    const records = await recordsToShow(this.code, after).catch(() => []);
    for (const one of records) this.stage.noteMissed(one);
    const record = records.find((one) => one.round === round);
    if (record) this.stage.conclude(record);
  }
}
