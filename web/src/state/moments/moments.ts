// What a round has in it that is worth a cheer or a groan.
import { count, isBlackjack, points } from "../../protocol/cards";
import { CHIP } from "../../protocol/chips";
import type {
  RoundRecord,
  SeatRecord,
  SeatView,
  SideBet,
  TableEvent,
  TableView,
} from "../../protocol/types";
import { spotsOf } from "../table/places";

interface Whose {
  player: string;
  name: string;
  seat: number;
}

export type Moment = {
  /** By how rare it is: 1 is a nod, 2 is told to the table, and 3 is the talk of the night. */
  size: 1 | 2 | 3;
} & (
  | (Whose & { kind: "blackjack" | "leader" | "out" })
  | (Whose & { kind: "double" | "allIn" | "allInWon" | "gift"; amount: number })
  | (Whose & { kind: "streak" | "charlie"; count: number })
  | (Whose & { kind: "sideHit"; bet: SideBet; hit: string; amount: number })
  | { kind: "dealerBust" | "tablePaid"; player?: never; seat?: never; total: number }
);

/** One player's round, over all their spots. */
export interface Takings extends Whose {
  staked: number;
  net: number;
  stack: number;
  spots: SeatRecord[];
}

/** In the first rounds the lead means nothing. */
const LEAD_FROM_ROUND = 3;

/**
 * The moments that an event earns, biggest first. `table` is the picture as the event leaves it,
 * so none comes before its cards. `earlier` has the game's last records, which tell a streak.
 */
export function momentsOf(
  event: TableEvent,
  table: TableView,
  earlier: RoundRecord[] = [],
): Moment[] {
  const moments =
    event.type === "settled" ? ofResult(event.record, table, earlier) : inPlay(event, table);
  return moments.sort((one, other) => other.size - one.size);
}

export function takingsOf(record: RoundRecord): Takings[] {
  const firsts = record.seats.filter(
    (one) => one === record.seats.find(({ player }) => player === one.player),
  );
  return firsts.map((first) => {
    const spots = record.seats.filter(({ player }) => player === first.player);
    const net = sum(spots.map((spot) => spot.net));
    return { ...whose(first), staked: sum(spots.map(stakeAt)), net, stack: first.stack, spots };
  });
}

function inPlay(event: TableEvent, table: TableView): Moment[] {
  if (event.type === "peek") return event.blackjack ? [] : blackjacks(table);
  if (event.type === "dealer_card") {
    const [up, ...more] = table.dealer.cards;
    if (!up || table.phase !== "playing") return [];
    if (!more.length) return table.seats.flatMap((seat) => allIn(seat, table));
    return event.card === null && !mayBeBlackjack(up) ? blackjacks(table) : [];
  }
  const seat = "seat" in event && table.seats.find((one) => one.seat === event.seat);
  if (!seat) return [];
  switch (event.type) {
    case "action":
      return event.cost ? allIn(spotsWithBets(seat, table)[0] ?? seat, table) : [];
    case "side_hit": {
      const side = seat.side?.find(({ bet }) => bet === event.bet);
      const odds = side ? event.wins / side.stake : 0;
      const hit = { bet: event.bet as SideBet, hit: event.hit, amount: event.wins };
      return [{ kind: "sideHit", size: sized(odds, 10, 25), ...whose(seat), ...hit }];
    }
    case "out":
      return [{ kind: "out", size: 2, ...whose(seat) }];
    case "gift":
      return [{ kind: "gift", size: 1, ...whose(seat), amount: event.amount }];
    default:
      return [];
  }
}

/** Under these a blackjack is not yet sure to win, until the dealer has looked. */
const mayBeBlackjack = (up: string): boolean => [1, 10].includes(points(up));

function blackjacks({ rules, seats }: TableView): Moment[] {
  return seats
    .filter(({ hands }) => hands.some(({ cards, split }) => isBlackjack(rules, cards, split)))
    .map((seat) => ({ kind: "blackjack", size: 2, ...whose(seat) }));
}

/** Bets are whole chips, so less than one is nothing left. It is told at the player's first spot. */
function allIn(seat: SeatView, table: TableView): Moment[] {
  const spots = spotsWithBets(seat, table);
  const amount = sum(spots.map(stakeAt));
  const told = seat === spots[0] && seat.stack < CHIP && !table.sealed;
  return told ? [{ kind: "allIn", size: 2, ...whose(seat), amount }] : [];
}

const spotsWithBets = (seat: SeatView, table: TableView): SeatView[] =>
  spotsOf(table, seat.player).filter(({ bet }) => bet);

function ofResult(record: RoundRecord, table: TableView, earlier: RoundRecord[]): Moment[] {
  if (record.void) return [];
  const everyone = takingsOf(record);
  // Whatever one hand did, a round that cost chips is no cause for a cheer.
  const winners = everyone.filter(({ net }) => net > 0);
  const { total } = count(record.dealer);
  const moments = winners.flatMap((one) => ofWin(one, record, earlier));

  const leader = newLeader(table, everyone);
  if (leader && winners.includes(leader)) {
    moments.push({ kind: "leader", size: everyone.length > 2 ? 2 : 1, ...whose(leader) });
  }
  if (total > 21 && winners.length) {
    const all = winners.length > 1 && winners.length === everyone.length;
    moments.push({ kind: all ? "tablePaid" : "dealerBust", size: all ? 2 : 1, total });
  }
  // A tournament says who is out, once it has raised the minimum.
  if (table.settings.rebuys === "none" && !table.tournament) {
    const broke = everyone.filter(({ stack }) => stack < table.settings.min_bet);
    moments.push(...broke.map((one): Moment => ({ kind: "out", size: 2, ...whose(one) })));
  }
  return moments;
}

function ofWin(one: Takings, record: RoundRecord, earlier: RoundRecord[]): Moment[] {
  const moments: Moment[] = [];
  if (one.stack - one.net - one.staked < CHIP) {
    moments.push({ kind: "allInWon", size: 3, ...whose(one), amount: one.net });
  }
  const untold = !record.rules.peek && mayBeBlackjack(record.dealer[0] ?? "");
  for (const spot of one.spots) {
    for (const { outcome, cards, doubled, net } of spot.hands) {
      if (outcome === "blackjack" && untold) {
        moments.push({ kind: "blackjack", size: 2, ...whose(spot) });
      } else if (outcome === "charlie") {
        const count = cards.length;
        moments.push({ kind: "charlie", size: sized(count, 5, 6), ...whose(spot), count });
      } else if (doubled && net > 0) {
        moments.push({ kind: "double", size: 1, ...whose(spot), amount: net });
      }
    }
  }
  const wins = streakOf(one.player, record, earlier);
  if (wins >= 3)
    moments.push({ kind: "streak", size: sized(wins, 5, 7), ...whose(one), count: wins });
  return moments;
}

/** Rounds won since the last that was lost. A push, or a round sat out, neither counts nor ends it. */
function streakOf(player: string, record: RoundRecord, earlier: RoundRecord[]): number {
  let wins = 0;
  for (let one: RoundRecord | undefined = record; one && one.game === record.game;) {
    const net = takingsOf(one).find((takings) => takings.player === player)?.net ?? 0;
    if (net < 0) break;
    if (net > 0) wins++;
    const before: number = one.round - 1;
    one = earlier.find(({ round }) => round === before);
  }
  return wins;
}

/** Whoever is now alone at the top, by net as in the standings, and was not before the round. */
function newLeader(table: TableView, everyone: Takings[]): Takings | undefined {
  const scores = new Map(
    table.seats.map(({ player, stack, bought }) => {
      const takings = everyone.find((one) => one.player === player);
      return [player, { takings, now: (takings?.stack ?? stack) - bought }];
    }),
  );
  const all = [...scores.values()].map((one) => ({
    ...one,
    was: one.now - (one.takings?.net ?? 0),
  }));
  const top = (when: "was" | "now"): (typeof all)[number] | undefined =>
    all.find((one) => all.every((other) => other === one || other[when] < one[when]));
  const changed = table.played >= LEAD_FROM_ROUND && top("now") !== top("was");
  return changed ? top("now")?.takings : undefined;
}

function stakeAt({ hands, bet, insurance, side }: SeatView | SeatRecord): number {
  const main = sum(hands.map((hand) => hand.bet)) || bet;
  return main + insurance + sum(side?.map(({ stake }) => stake) ?? []);
}

const whose = ({ player, name, seat }: Whose): Whose => ({ player, name, seat });
const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);
const sized = (figure: number, big: number, biggest: number): Moment["size"] =>
  figure >= biggest ? 3 : figure >= big ? 2 : 1;
