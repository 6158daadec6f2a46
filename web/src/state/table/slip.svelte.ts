import { CHIP } from "../../protocol/chips";
import type { Settings, SideBet } from "../../protocol/types";
import { t } from "../../words";
import { formatChips } from "../../words/figures";
import { spoken } from "../../words/spoken.svelte";
import { parseChips } from "../typed/amounts";
import { type Stakes, sumOf, type Wager } from "./stakes";

/** A place on the felt for chips. */
export interface Circle {
  seat: number;
  wager: Wager;
}

export interface Spot {
  seat: number;
  stakes: Stakes;
}

/** What a player has to bet with. */
export interface Means {
  settings: Settings;
  sideBets: SideBet[];
  /** The stack, and the bets that are down, since new ones replace them. */
  held: number;
  /** Each of their spots, with what will be down there once the server has heard it all. */
  down: Spot[];
}

/** Text as it was typed, and what that meant in the language of the moment. */
interface Text {
  text: string;
  locale: string;
  value?: number;
}

/** For each circle, text or the amount that chips made. */
type Typed = Record<string, Text | number>;

const EMPTY: Text = { text: "", locale: "" };

const keyOf = ({ seat, wager }: Circle): string => `${seat} ${wager}`;
const whole = (amount: number): number => Math.floor(amount / CHIP) * CHIP;

/** The bets that I am putting together for one round. Chips go to the `chosen` circle. */
export class Slip {
  /** A circle that is not here holds what is down, or else what is suggested. */
  #typed = $state.raw<Typed>({});
  #earlier = $state.raw<{ typed: Typed; chosen: Circle }[]>([]);
  #chosen = $state.raw<Circle>();
  #typingIn = "";

  /** `last` is what I bet on each spot in the round before. */
  constructor(
    private readonly means: () => Means,
    readonly last: Stakes[],
  ) {}

  get chosen(): Circle {
    const circles = this.#circles;
    const key = this.#chosen && keyOf(this.#chosen);
    return circles.find((one) => keyOf(one) === key) ?? circles[0] ?? { seat: 0, wager: "main" };
  }

  set chosen(circle: Circle) {
    this.#chosen = circle;
  }

  get touched(): boolean {
    return Object.values(this.#typed).some((held) => typeof held === "number" || held.text);
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** What placing the slip would bet. */
  get spots(): Spot[] {
    return this.means().down.map(({ seat }) => {
      const stakes = this.#wagers.map((wager) => [wager, this.amount({ seat, wager })] as const);
      return { seat, stakes: Object.fromEntries(stakes.filter(([, amount]) => amount)) };
    });
  }

  get total(): number {
    return sumOf(...this.spots.map(({ stakes }) => stakes));
  }

  /** The chips that are on no circle. */
  get spare(): number {
    return this.means().held - this.total;
  }

  /** The first circle that the server would refuse, and why. */
  get fault(): { circle: Circle; problem: string } | undefined {
    for (const circle of [this.chosen, ...this.#circles]) {
      const problem = this.#problem(circle);
      if (problem) return { circle, problem };
    }
    const { held } = this.means();
    if (this.spare >= 0) return undefined;
    return { circle: this.chosen, problem: t.refusals.not_enough_chips({ held }) };
  }

  /** The spots to send. The last new bet may start the deal, and a lower one frees chips. */
  get changes(): Spot[] {
    const rise = ({ seat, stakes }: Spot): number => {
      const down = this.#down(seat);
      return down.main ? sumOf(stakes) - sumOf(down) : Number.MAX_SAFE_INTEGER;
    };
    return this.unlike(this.means().down).sort((one, other) => rise(one) - rise(other));
  }

  /** The spots at which the slip differs from `others`. */
  unlike(others: Spot[]): Spot[] {
    return this.spots.filter(({ seat, stakes }) => {
      const other = others.find((one) => one.seat === seat)?.stakes;
      return this.#wagers.some((wager) => (stakes[wager] ?? 0) !== (other?.[wager] ?? 0));
    });
  }

  text(circle: Circle): string {
    const held = this.#held(circle);
    return typeof held === "string" ? held : held ? formatChips(held) : "";
  }

  /** An empty main bet is the minimum. */
  amount(circle: Circle): number {
    const held = this.#held(circle);
    if (typeof held === "number") return held;
    if (held.trim()) return parseChips(held).value ?? 0;
    return circle.wager === "main" ? (this.#layOut([], 0)[circle.seat]?.main ?? 0) : 0;
  }

  /** The chips to draw on a circle. */
  pile(circle: Circle): number {
    return this.text(circle).trim() ? this.amount(circle) : 0;
  }

  /** The most that a circle can take, with the others as they are. */
  limit(circle = this.chosen): number {
    const { max_bet } = this.means().settings;
    const most = circle.wager === "main" ? max_bet : this.amount({ ...circle, wager: "main" });
    return Math.max(0, Math.min(most, whole(this.spare + this.amount(circle))));
  }

  chooseNext(): void {
    const circles = this.#circles;
    const index = circles.findIndex((one) => keyOf(one) === keyOf(this.chosen));
    this.#chosen = circles[index + 1];
  }

  type(text: string): void {
    const key = keyOf(this.chosen);
    if (this.#typingIn !== key) this.#note();
    this.#typingIn = key;
    this.#typed = {
      ...this.#typed,
      [key]: { text, locale: spoken.locale, value: parseChips(text).value },
    };
  }

  /** The first chip starts a new pile, rather than landing on the suggestion. */
  add(chip: number): void {
    const circle = this.chosen;
    const suggested = !(keyOf(circle) in this.#typed) && !this.#down(circle.seat).main;
    this.#note();
    this.#put(circle, Math.min(this.limit(), chip + (suggested ? 0 : this.pile(circle))));
  }

  allIn(): void {
    this.#note();
    this.#put(this.chosen, this.limit());
  }

  twice(): void {
    const doubled = this.#circles.map((circle) => [circle, 2 * this.amount(circle)] as const);
    const { min_bet } = this.means().settings;
    this.#note();
    for (const [circle, amount] of doubled) {
      const least = circle.wager === "main" ? min_bet : 0;
      this.#put(circle, Math.min(this.limit(circle), Math.max(least, amount)));
    }
  }

  /** As much of the last round's bets as the chips allow, even if that is all of them. */
  repeat(): void {
    const { settings, held, down } = this.means();
    this.#note();
    let left = whole(held);
    for (const wager of this.#wagers) {
      for (const [index, { seat }] of down.entries()) {
        const again = this.#again(this.last, index)[wager] ?? 0;
        const later = wager === "main" ? settings.min_bet * (down.length - index - 1) : 0;
        const most =
          wager === "main"
            ? Math.max(left - later, left < settings.min_bet ? 0 : settings.min_bet)
            : Math.min(left, this.amount({ seat, wager: "main" }));
        this.#put({ seat, wager }, Math.min(again, most));
        left -= Math.min(again, most);
      }
    }
  }

  clear(): void {
    this.#note();
    for (const circle of this.#circles) this.#put(circle, 0);
    this.chosen = { ...this.chosen, wager: "main" };
  }

  undo(): void {
    const before = this.#earlier.at(-1);
    if (!before) return;
    [this.#typed, this.chosen, this.#typingIn] = [before.typed, before.chosen, ""];
    this.#earlier = this.#earlier.slice(0, -1);
  }

  get #wagers(): Wager[] {
    return ["main", ...this.means().sideBets];
  }

  get #circles(): Circle[] {
    return this.means().down.flatMap(({ seat }) => this.#wagers.map((wager) => ({ seat, wager })));
  }

  #down(seat: number): Stakes {
    return this.means().down.find((one) => one.seat === seat)?.stakes ?? {};
  }

  #held(circle: Circle): string | number {
    const held = this.#typed[keyOf(circle)] ?? this.#untouched(circle);
    if (typeof held === "number") return held;
    return held.locale === spoken.locale ? held.text : (held.value ?? held.text);
  }

  /** A side bet that I have not touched comes down with its main bet. */
  #untouched({ seat, wager }: Circle): number {
    const down = this.#down(seat);
    // Nobody goes all in by default, so a chip is kept back.
    const amount = (down.main ? down : this.#layOut(this.last, CHIP)[seat])?.[wager] ?? 0;
    return wager === "main" ? amount : Math.min(amount, this.amount({ seat, wager: "main" }));
  }

  /** For each spot with no bet: its part of `wanted`, or else the minimum, or else nothing. */
  #layOut(wanted: Stakes[], kept: number): Record<number, Stakes> {
    const { settings, held, down } = this.means();
    let left = held - sumOf(...down.map(({ stakes }) => stakes));
    const laid = down.map(({ seat, stakes }, index): [number, Stakes] => {
      if (stakes.main) return [seat, { main: settings.min_bet }];
      const later = down.slice(index + 1).filter((one) => !one.stakes.main).length;
      const again = this.#again(wanted, index);
      const least = { main: left < settings.min_bet ? 0 : settings.min_bet };
      const chosen = sumOf(again) + kept + later * settings.min_bet <= left ? again : least;
      left -= sumOf(chosen);
      return [seat, chosen];
    });
    return Object.fromEntries(laid);
  }

  /** A spot's earlier stakes, within the limits and the side bets of today. */
  #again(earlier: Stakes[], index: number): Stakes {
    const { settings, sideBets } = this.means();
    const stakes = earlier[index] ?? { main: earlier[0]?.main };
    const main = Math.max(settings.min_bet, Math.min(settings.max_bet, stakes.main ?? 0));
    const side = sideBets.map((bet) => [bet, Math.min(main, stakes[bet] ?? 0)]);
    return { main, ...Object.fromEntries(side) };
  }

  #problem(circle: Circle): string | undefined {
    const text = this.text(circle);
    if (!text.trim()) return undefined;
    const { value, problem } = parseChips(text);
    if (value === undefined) return problem;
    if (circle.wager !== "main") {
      const high = this.amount({ ...circle, wager: "main" });
      return value > high ? t.refusals.side_bet_out_of_range({ high }) : undefined;
    }
    const { min_bet: low, max_bet: high } = this.means().settings;
    return value < low || value > high ? t.refusals.bet_out_of_range({ low, high }) : undefined;
  }

  #put(circle: Circle, amount: number): void {
    this.#typed = { ...this.#typed, [keyOf(circle)]: amount || EMPTY };
  }

  /** Bets that are down are noted as if typed, since Clear takes them back. */
  #note(): void {
    const placed = this.#circles.filter(({ seat }) => this.#down(seat).main);
    const down = placed.map((circle) => [keyOf(circle), this.#untouched(circle)]);
    const typed = { ...Object.fromEntries(down), ...this.#typed };
    this.#earlier = [...this.#earlier, { typed, chosen: this.chosen }];
    this.#typingIn = "";
  }
}
