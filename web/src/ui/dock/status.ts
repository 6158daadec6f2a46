// The one line that says what is going on, and what to do about it.
import { totalName } from "../../protocol/cards";
import { formatChips } from "../../protocol/chips";
import type { SeatView, TableView } from "../../protocol/types";
import { isEvenMoney } from "../../state/moves";
import { isolated } from "../../state/narration";
import { summary } from "../../state/outcomes";
import type { Session } from "../../state/session.svelte";
import { dueToBet } from "../../state/stakes";
import { capital, stakes } from "../../state/terms";

export interface Status {
  headline: string;
  why: string;
  net?: number;
  clock?: { deadline: number | null; seconds: number };
}

/** `shown` is the table as drawn so far. What I must do comes from the real one, at once. */
export function statusOf(session: Session, shown: TableView): Status {
  const { seat, stage } = session;
  const table = session.table ?? shown;
  if (seat?.decision) return myTurn(table, seat);
  if (stage.inSuspense) return { headline: "Dealer’s turn", why: "" };
  if (table.phase === "finished" && shown.phase === "finished") {
    const why = session.watching
      ? ""
      : session.isHost
        ? "A rematch resets every stack."
        : "The host can start a rematch.";
    return { headline: "Game over", why };
  }

  const last = stage.result && summary(stage.result, seat?.player ?? null);
  if (table.phase === "betting") {
    const clock = { deadline: table.deadline, seconds: table.settings.bet_seconds };
    const inLast =
      stage.result?.round === table.round - 1 && table.round > table.first_round && last?.why;
    if (seat && !seat.bet && !seat.away && inLast) return { ...last, clock };
    return { ...betting(table, seat), clock };
  }
  if (table.phase === "settled" || table.phase === "finished") {
    const clock = { deadline: table.deadline, seconds: table.settings.pause_seconds };
    const current = last && stage.result?.round === table.round;
    return { ...(current ? last : { headline: "Round over", why: "" }), clock };
  }

  const playing = table.seats.filter((one) => one.decision);
  const headline =
    playing.length === 1 ? `${names(playing)}’s turn` : `Waiting for ${names(playing)}`;
  if (seat?.away) return { headline, why: "You ran out of time, so you are sitting out." };
  return { headline, why: seat && !seat.hands.length ? "You are in from the next round." : "" };
}

function myTurn(table: TableView, seat: SeatView): Status {
  const clock = { deadline: seat.decision?.deadline ?? null, seconds: table.settings.turn_seconds };
  if (table.phase === "insurance") {
    return isEvenMoney(table.rules, seat)
      ? {
          headline: "Even money?",
          why: `Win ${formatChips(seat.bet)} for certain, whatever the dealer has.`,
          clock,
        }
      : {
          headline: "Insurance?",
          why: `Costs ${formatChips(seat.bet / 2)}. Pays 2 to 1 on a dealer blackjack.`,
          clock,
        };
  }
  const index = seat.decision?.hand ?? 0;
  const hand = seat.hands[index];
  const which = seat.hands.length > 1 ? `Hand ${index + 1} of ${seat.hands.length}: ` : "";
  const up = table.dealer.soft ? "ace" : table.dealer.total;
  return {
    headline: "Your turn",
    why: hand ? capital(`${which}${totalName(hand)} against the dealer’s ${up}`) : "",
    clock,
  };
}

function betting(table: TableView, seat: SeatView | undefined): Status {
  const { settings } = table;
  const slow = table.seats.filter((one) => dueToBet(table, one));
  const waiting = slow.length ? `Waiting for ${names(slow)}` : "";
  if (!seat)
    return {
      headline: table.seats.length ? "Place your bets" : "Waiting for players",
      why: waiting,
    };
  if (seat.bet) {
    const why = table.paused ? "The deal waits until the host carries on." : waiting;
    return { headline: `Bet of ${formatChips(seat.bet)} placed`, why };
  }
  if (seat.stack < settings.min_bet) return { headline: "Out of chips", why: "" };
  if (seat.away)
    return { headline: "You are sitting out", why: "You ran out of time. Bet to join in again." };
  return { headline: "Your bet", why: `From ${stakes(settings)} chips` };
}

function names(seats: SeatView[]): string {
  if (seats.length > 2) return `${seats.length} players`;
  return seats.map((seat) => isolated(seat.name)).join(" and ");
}
