// Each verdict on a deal.
import type { StakedHand } from "../../fair";
import { spelt } from "../figures";
import { among } from "../grammar";
import type { VerdictLines } from "../shapes";
import { sides } from "./casino";
import { game } from "./game";
import { chips } from "./phrases";

const layout = (hands: readonly StakedHand[]) =>
  hands.map((hand) => `${spelt(hand.cards)} for ${chips(hand.bet)}`).join(" and ");
const differs = <Value>(p: { stated: Value; right: Value }, words: (value: Value) => string) =>
  `is ${words(p.stated) || "empty"}, but should be ${words(p.right) || "empty"}.`;
const sideBet = (bet: string) => among(game.sideBets, bet);
const line = (hit: string) => among(sides.hits, hit) || "none";
const CHANGED = "changed after the table had committed to the round.";

export const verdicts: VerdictLines = {
  verified_with_seed: "Verified, with a seed of yours in the deal.",
  verified_without_seed: "Verified, without a seed of yours in the deal.",
  seed_dropped: "The server took your bet but left your seed out of the deal.",
  voided: "The server voided the round and returned the bets.",
  voided_by_rollback:
    "The server lost its latest moves, so it voided the round and returned the bets.",
  voided_by_game_end: "The host ended the game, so the round was voided and the bets returned.",
  rolled_back:
    "The server went back on this round, so what you saw of it no longer counts. " +
    "An honest server does that only when its storage fails.",
  unknown_rules: "The round was played under rules that this version of Holecard does not know.",
  untraced_shoe:
    "The round replays, but the server's records do not lead from a shuffle to its shoe.",
  no_record: "The server did not supply the record of this round.",
  bet_unconfirmed: (p) =>
    `The deal does not have your bet of ${chips(p.right)}. ` +
    "That is right only if you changed it somewhere else.",

  wrong_server_seed: "The server seed does not match the hash that the server committed to.",
  wrong_player_seed: "A player's seed does not match the hash published for their seat.",
  impossible_shoe: "The shoe holds cards that its decks do not have.",
  wrong_shoe: (p) =>
    `The shoe began with ${p.stated} of ${p.card} and ${p.stated_total} cards in all, ` +
    `but should have had ${p.right} and ${p.right_total}.`,
  wrong_shuffle: "The record is wrong about whether the shoe was full.",
  wrong_card: (p) => `Card ${p.number} is ${p.stated}, but the seeds give ${p.right}.`,

  seats_out_of_order: "The seats are not in order.",
  no_bets: "The round was dealt with no bet on the table.",
  impossible_bet: (p) => `${p.name} could not have bet ${chips(p.bet)}.`,
  impossible_side_bet: (p) =>
    `${p.name} could not have put ${chips(p.stake)} on the side bet ${sideBet(p.bet)}.`,
  too_many_spots: (p) => `${p.name} has more seats than the rules allow.`,
  too_few_cards: "The round needs more cards than the record draws.",
  too_many_cards: "The record draws more cards than the round needs.",
  decision_unanswered: (p) => `${p.name} had a decision that was never answered.`,
  move_after_end: "The record has a move after the round was over.",
  move_unasked: (p) => `Move ${p.number} is for a hand that had no decision to make.`,
  move_illegal: (p) => `Move ${p.number}: ${p.name} could not ${p.action} there.`,
  move_forced: (p) => `Move ${p.number}: the server chose to ${p.action} for ${p.name}.`,

  wrong_dealer_hand: (p) => `The dealer's hand ${differs(p, spelt)}`,
  wrong_hands: (p) => `${p.name}'s hand ${differs(p, layout)}`,
  wrong_split: (p) =>
    `The record is wrong about whether ${p.name}'s ${spelt(p.cards)} came from a split.`,
  wrong_double: (p) =>
    `The record is wrong about whether ${p.name}'s ${spelt(p.cards)} was doubled.`,
  wrong_outcome: (p) => `The outcome of ${p.name}'s ${spelt(p.cards)} ${differs(p, String)}`,
  wrong_payout: (p) => `The payout on ${p.name}'s ${spelt(p.cards)} ${differs(p, chips)}`,
  wrong_insurance: (p) => `${p.name}'s insurance ${differs(p, chips)}`,
  wrong_insurance_payout: (p) => `The payout on ${p.name}'s insurance ${differs(p, chips)}`,
  wrong_side_hit: (p) => `The line made by ${p.name}'s ${sideBet(p.bet)} bet ${differs(p, line)}`,
  wrong_side_payout: (p) => `The payout on ${p.name}'s ${sideBet(p.bet)} bet ${differs(p, chips)}`,
  wrong_net: (p) => `${p.name}'s net ${differs(p, chips)}`,
  wrong_stack: (p) => `${p.name}'s stack ${differs(p, chips)}`,

  server_seed_changed: `The server seed ${CHANGED}`,
  shoe_changed: `The shoe ${CHANGED}`,
  seed_hashes_changed: `The players' seed hashes ${CHANGED}`,
  rules_changed: `The rules ${CHANGED}`,
  record_changed: "The server gave two different records of this round.",
  other_table: "The record is of another table.",
  seed_reused: "Your seed was used in a deal that you did not send it for.",
  move_missing: (p) => `You chose to ${p.action}, but the record does not have that move.`,
  bet_changed: (p) =>
    `The server took your bet of ${chips(p.right)}, but the deal does not have it.`,
  side_bet_changed: (p) => `Your ${sideBet(p.bet)} bet in the deal ${differs(p, chips)}`,
  auto_bet_not_minimum: (p) => `${p.name}'s automatic bet ${differs(p, chips)}`,
  move_withheld: (p) => `${p.name} had the right to ${p.action}, and was not offered it.`,
  out_of_turn: "The record has a seat playing out of turn.",
  players_not_as_shown: "The record does not have the same players as the table showed.",
  dealer_not_as_shown: (p) =>
    `The table showed the dealer with ${spelt(p.cards)}, but the record does not.`,
  hands_not_as_shown: (p) =>
    `The table showed ${p.name} with ${layout(p.hands)}, but the record does not.`,
  result_not_as_shown: (p) => `The table showed another result for ${p.name} than the record has.`,
  side_bets_not_as_shown: (p) =>
    `The table showed other side bets for ${p.name} than the record has.`,
  stray_chips: (p) =>
    `The table gave ${p.name} a stack of ${chips(p.stated)}, but it should be ${chips(p.right)}.`,
};
