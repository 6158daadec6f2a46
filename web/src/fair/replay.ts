/** A round played again from its bets, draws and moves. */

import type { Move, SeatRecord } from "../protocol/generated";
import type { RoundRecord } from "../protocol/types";
import { chips, same } from "./record";
import {
  dealerMustDraw,
  earlyResult,
  isAce,
  isNatural,
  legalMoves,
  result,
  type Hand,
} from "./scoring";

const INSURANCE = ["insure", "decline"];

/** The record is not what the rules give. The message says what differs. */
export class Mismatch extends Error {}
class OutOfCards extends Error {}

type Hands = readonly { cards: readonly string[]; bet: number }[];

/** A seat's hands in words, which serve both to compare them and to report them. */
export function layout(hands: Hands): string {
  return hands.map((hand) => `${hand.cards.join(" ")} for ${chips(hand.bet)}`).join(" and ");
}

/** Names a decision in a way that the table and the record share: records have no ids. */
export function question(seat: number, hands: Hands, hand: number, options: string[]): string {
  return `${seat}/${hand}/${options.includes("insure")}/${layout(hands)}`;
}

/** The course of a round, to hold against what a player saw and did. */
export interface Trace {
  /** Each is a seat's number, a slash, and a layout that its hands went through. */
  layouts: Set<string>;
  answers: Map<string, Move>;
  options: Map<string, string[]>;
  inSeatOrder: boolean;
}

interface Seat {
  record: SeatRecord;
  chips: number;
  hands: Hand[];
  insurance: number;
  turn: number;
  options: string[];
}

/** Takes `record.cards` as the draws. Throws `Mismatch`. */
export function replay(record: RoundRecord): Trace {
  return new Replay(record).run();
}

class Replay {
  private readonly seats: Seat[];
  private readonly dealer: string[] = [];
  private drawn = 0;
  private moved = 0;
  private readonly trace: Trace = {
    layouts: new Set(),
    answers: new Map(),
    options: new Map(),
    inSeatOrder: true,
  };

  constructor(private readonly record: RoundRecord) {
    this.seats = record.seats.map((seat) => ({
      record: seat,
      chips: seat.stack - seat.net - seat.bet,
      hands: [{ cards: [], bet: seat.bet }],
      insurance: 0,
      turn: 0,
      options: [],
    }));
  }

  run(): Trace {
    const { record } = this;
    this.checkBets();
    try {
      this.play();
    } catch (error) {
      if (!(error instanceof OutOfCards)) throw error;
      if (!record.void) throw new Mismatch("The round needs more cards than the record draws.");
    }
    if (this.moved < record.actions.length)
      throw new Mismatch("The record has a move after the round was over.");
    if (this.drawn < record.cards.length)
      throw new Mismatch("The record draws more cards than the round needs.");
    if (!same(this.dealer, record.dealer))
      throw differs("The dealer's hand", record.dealer.join(" "), this.dealer.join(" "));
    for (const seat of this.seats) this.checkSeat(seat);
    return this.trace;
  }

  private checkBets(): void {
    const { seats, cards } = this.record;
    if (seats.some((seat, index) => seat.seat <= (seats[index - 1]?.seat ?? -Infinity)))
      throw new Mismatch("The seats are not in order.");
    if (!seats.length && (cards.length || !this.record.void))
      throw new Mismatch("The round was dealt with no bet on the table.");
    for (const seat of this.seats) {
      const { bet, name } = seat.record;
      if (bet <= 0 || bet % 100 || seat.chips < 0)
        throw new Mismatch(`${name} could not have bet ${chips(bet)}.`);
    }
  }

  private play(): void {
    const { rules } = this.record;
    const { dealer, seats } = this;
    while (dealer.length < 2) {
      for (const seat of seats) this.give(seat);
      dealer.push(this.draw());
    }
    if (rules.insurance && isAce(dealer[0])) {
      for (const seat of seats) if (seat.chips >= seat.record.bet / 2) seat.options = INSURANCE;
      if (!this.takeMoves()) return;
    }
    if (rules.peek && isNatural(rules, dealer)) return;
    for (const seat of seats) this.ask(seat);
    if (!this.takeMoves()) return;
    if (seats.some((seat) => seat.hands.some((hand) => !earlyResult(rules, hand, dealer))))
      while (dealerMustDraw(rules, dealer)) dealer.push(this.draw());
  }

  /** Follow the record until nobody is being asked. False if it was voided before that. */
  private takeMoves(): boolean {
    for (;;) {
      const asked = this.seats.filter((seat) => seat.options.length);
      if (!asked[0]) return true;
      const move = this.record.actions[this.moved];
      if (!move) {
        if (this.record.void) return false;
        throw new Mismatch(`${asked[0].record.name} had a decision that was never answered.`);
      }
      const which = `Move ${++this.moved}`;
      const seat = asked.find((seat) => seat.record.seat === move.seat);
      if (!seat || move.hand !== seat.turn)
        throw new Mismatch(`${which} is for a hand that had no decision to make.`);
      const { name } = seat.record;
      if (!seat.options.includes(move.action))
        throw new Mismatch(`${which}: ${name} could not ${move.action} there.`);
      if (move.auto && move.action !== "stand" && move.action !== "decline")
        throw new Mismatch(`${which}: the server chose to ${move.action} for ${name}.`);
      if (seat !== asked[0] && !INSURANCE.includes(move.action)) this.trace.inSeatOrder = false;
      const about = question(move.seat, seat.hands, seat.turn, seat.options);
      this.trace.answers.set(about, move);
      this.trace.options.set(about, seat.options);
      this.make(seat, move.action);
    }
  }

  private make(seat: Seat, action: string): void {
    const hand = inTurn(seat);
    seat.options = [];
    if (INSURANCE.includes(action)) {
      seat.insurance = action === "insure" ? hand.bet / 2 : 0;
      seat.chips -= seat.insurance;
      return;
    }
    if (action === "double" || action === "split") seat.chips -= hand.bet;
    if (action === "split") {
      hand.split = true;
      const other = { cards: hand.cards.splice(1), bet: hand.bet, split: true };
      seat.hands.splice(seat.turn + 1, 0, other);
    }
    if (action === "double") hand.bet *= 2;
    if (action === "hit" || action === "double") this.give(seat);
    hand.surrendered = action === "surrender";
    if (action !== "hit" && action !== "split") seat.turn++;
    this.ask(seat);
  }

  /** Move on to the seat's next decision, if it has one. */
  private ask(seat: Seat): void {
    for (; seat.turn < seat.hands.length; seat.turn++) {
      const hand = inTurn(seat);
      if (hand.cards.length === 1) this.give(seat);
      seat.options = legalMoves(this.record.rules, hand, seat.hands.length, seat.chips);
      if (seat.options.length) return;
    }
  }

  private give(seat: Seat): void {
    inTurn(seat).cards.push(this.draw());
    this.trace.layouts.add(`${seat.record.seat}/${layout(seat.hands)}`);
  }

  private draw(): string {
    const card = this.record.cards[this.drawn];
    if (card === undefined) throw new OutOfCards();
    this.drawn++;
    return card;
  }

  private checkSeat(seat: Seat): void {
    const { rules, void: voided } = this.record;
    const stated = seat.record;
    const { name } = stated;
    const hands = seat.hands.filter((hand) => hand.cards.length);
    if (layout(stated.hands) !== layout(hands))
      throw differs(`${name}'s hand`, layout(stated.hands), layout(hands));
    checkAmount(`${name}'s insurance`, stated.insurance, seat.insurance);
    let net = voided ? 0 : seat.insurance * (isNatural(rules, this.dealer) ? 2 : -1);
    for (const [index, hand] of hands.entries()) {
      const claim = stated.hands[index];
      const [outcome, won] = voided ? ["void", 0] : result(rules, hand, this.dealer);
      const cards = hand.cards.join(" ");
      if (!claim || claim.outcome !== outcome)
        throw differs(`The outcome of ${name}'s ${cards}`, claim?.outcome ?? "", outcome);
      checkAmount(`The payout on ${name}'s ${cards}`, claim.net, won);
      net += won;
    }
    checkAmount(`${name}'s net`, stated.net, net);
  }
}

function inTurn(seat: Seat): Hand {
  const hand = seat.hands[seat.turn];
  if (!hand) throw new RangeError("The seat has played all its hands.");
  return hand;
}

function checkAmount(what: string, stated: number, right: number): void {
  if (stated !== right) throw differs(what, chips(stated), chips(right));
}

function differs(what: string, stated: string, right: string): Mismatch {
  return new Mismatch(`${what} is ${stated || "empty"}, but should be ${right || "empty"}.`);
}
