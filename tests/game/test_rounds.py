"""Several seats in one round, and one round after another."""

from holecard.game.commands import Act
from tests.game.felt import Felt, ranks, refused

SEVEN = "ada bo cy di ed flo gus"


def test_cards_go_round_in_seat_order_whoever_bet_first():
    felt = Felt("")
    felt.sit("ada", 5)
    felt.sit("bo", 2)
    felt.line_up("2 5", "3 6", dealer="4 7")
    felt.bet("ada")
    assert felt.table.phase == "betting"
    felt.bet("bo")
    assert ranks(felt.table.round.shoe.drawn) == "2 3 4 5 6 7"
    assert (felt.hands("bo"), felt.hands("ada")) == (["2 5"], ["3 6"])
    assert felt.happened() == "bet card card dealer_card card card dealer_card"
    assert felt.events[-1].card is None


def test_seven_bets_at_one_instant_are_all_accepted():
    felt = Felt(SEVEN)
    felt.deal(**dict.fromkeys(SEVEN.split(), "T 9"), dealer="T 8")
    felt.stand_all()
    assert [felt.net(player) for player in SEVEN.split()] == [10] * 7


def test_in_order_each_seat_waits_for_the_one_before_and_a_blackjack_is_skipped():
    felt = Felt("ada bo cy")
    felt.deal(ada="9 9", bo="A K", cy="T 7", dealer="T 8", draws="T 9")
    felt.act("ada", "split stand")
    assert felt.asked == ["ada"]
    felt.act("ada", "stand")
    assert felt.asked == ["cy"]
    felt.act("cy", "stand")
    assert [felt.net(player) for player in felt.seated] == [10, 15, -10]


def test_together_everyone_plays_at_once_and_the_dealer_waits_for_the_last():
    felt = Felt("ada bo", turns="together")
    felt.deal(ada="T 2", bo="T 3", dealer="T 6", draws="7 6 3")
    assert felt.asked == ["ada", "bo"]
    waiting = felt.seat("ada").decision
    felt.act("bo", "hit stand")
    assert felt.seat("ada").decision == waiting
    felt.act("ada", "hit stand")
    assert (felt.net("ada"), felt.net("bo")) == (-10, 10)


def test_insurance_is_offered_to_everyone_at_once_and_the_peek_waits_for_all():
    felt = Felt("ada bo")
    felt.deal(ada="T 9", bo="T 9", dealer="A K")
    assert (felt.table.phase, felt.asked) == ("insurance", ["ada", "bo"])
    felt.act("bo", "insure")
    assert (felt.table.phase, felt.chips("bo")) == ("insurance", 985)
    felt.act("ada", "decline")
    assert felt.happened() == "action peek reveal settled"
    assert (felt.net("ada"), felt.net("bo")) == (-10, 0)


def test_the_dealer_draws_for_one_live_hand_and_a_bust_still_loses():
    felt = Felt("ada bo cy")
    felt.deal(ada="T 6", bo="T 6", cy="T 2", dealer="T 6", draws="T T")
    felt.act("ada", "hit")
    felt.act("bo", "surrender")
    felt.act("cy", "stand")
    assert felt.happened() == "action reveal dealer_card settled"
    assert [felt.net(player) for player in felt.seated] == [-10, -5, 10]


def test_a_decision_is_answered_once_and_by_its_own_player():
    felt = Felt("ada bo")
    felt.deal(ada="2 3", bo="T 9", dealer="T 8", draws="4")
    hit = Act(felt.seat("ada").decision.id, "hit")
    with refused("stale_decision"):
        felt.send("bo", hit)
    with refused("not_seated"):
        felt.send("cy", hit)
    felt.send("ada", hit)
    with refused("stale_decision"):
        felt.send("ada", hit)
    assert felt.hands("ada") == ["2 3 4"]


def test_betting_reopens_after_the_pause_with_a_clear_table():
    felt = Felt()
    felt.deal(ada="T 9", dealer="A K")
    felt.act("ada", "insure")
    felt.wait(3.999)
    assert (felt.table.phase, felt.hands("ada")) == ("settled", ["T 9"])
    felt.wait(0.001)
    table, seat = felt.table, felt.seat("ada")
    assert (table.phase, table.round.number, table.deadline) == ("betting", 2, None)
    assert (table.round.dealer, seat.hands, seat.bet, seat.insurance) == ((), (), 0, 0)


def test_with_no_pause_betting_reopens_as_the_round_settles():
    felt = Felt(pause_seconds=0)
    felt.lose()
    assert felt.happened() == "action reveal settled opened"


def test_a_game_of_two_rounds():
    felt = Felt(rounds=2)
    for phase in ("betting", "finished"):
        felt.lose()
        felt.next_round()
        assert felt.table.phase == phase
    assert (felt.happened(), felt.table.round.number) == ("finished", 2)
    with refused("stale_round", "game is over"):
        felt.bet("ada")


def test_without_rebuys_the_game_ends_when_nobody_can_pay():
    felt = Felt(buy_in=1500, rebuys="none")
    for chips, phase in ((10, "betting"), (5, "finished")):
        felt.lose(chips)
        felt.next_round()
        assert felt.table.phase == phase


def test_with_rebuys_the_game_goes_on_when_nobody_can_pay():
    felt = Felt(buy_in=1000)
    felt.lose(10)
    felt.next_round()
    assert felt.table.phase == "betting"
