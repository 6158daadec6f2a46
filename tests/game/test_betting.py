import pytest

from holecard.game.commands import AnswerRebuy, Bet, Configure, Rebuy, Withdraw
from tests.game.felt import Felt, refused


@pytest.mark.parametrize("chips", [0, -1, 1.5, 4, 5.5, 501, 10**30])
def test_a_bet_is_whole_chips_within_the_limits(chips):
    with refused("bad_amount"):
        Felt().bet("ada", chips)


def test_the_limits_themselves_can_be_bet():
    felt = Felt("ada bo cy")
    felt.bet("ada", 5)
    felt.bet("bo", 500)
    assert (felt.chips("ada"), felt.chips("bo")) == (995, 500)


def test_a_second_bet_replaces_the_first_and_may_use_its_chips():
    felt = Felt("ada bo", buy_in=10_000)
    felt.bet("ada", 60)
    felt.bet("ada", 60)
    assert felt.chips("ada") == 40
    felt.bet("ada", 100)
    assert felt.chips("ada") == 0
    with refused("not_enough_chips", "only 100 chips"):
        felt.bet("ada", 101)


def test_a_bet_is_for_the_round_that_is_taking_bets():
    felt = Felt()
    with refused("stale_round"):
        felt.send("ada", Bet(2, 1000))
    felt.deal(ada="T 9", dealer="T 8")
    for command in (Bet(1, 1000), Bet(2, 1000), Withdraw(1)):
        with refused("stale_round"):
            felt.send("ada", command)
    felt.stand_all()
    felt.next_round()
    with refused("stale_round", "Round 2"):
        felt.send("ada", Bet(1, 1000))


@pytest.mark.parametrize("command", [Bet(1, 1000), Withdraw(1), Rebuy()])
def test_a_watcher_has_no_chips(command):
    with refused("not_seated"):
        Felt().send("bo", command)


def test_the_clock_stops_when_the_last_bet_is_withdrawn():
    felt = Felt("ada bo cy")
    felt.bet("ada")
    felt.bet("bo")
    felt.send("ada", Withdraw(1))
    assert (felt.chips("ada"), felt.table.deadline) == (1000, felt.now + 20_000)
    felt.send("bo", Withdraw(1))
    assert felt.table.deadline is None


def test_the_deal_does_not_wait_for_someone_who_cannot_pay():
    felt = Felt(buy_in=1400)
    felt.lose(10)
    felt.sit("bo")
    felt.next_round()
    felt.deal(bo="T 9", dealer="T 8")
    assert (felt.asked, felt.away) == (["bo"], [])


def test_a_rebuy_is_for_less_than_the_minimum_and_nothing_staked():
    felt = Felt(buy_in=1400)
    with refused("not_allowed", "cannot pay"):
        felt.send("ada", Rebuy())
    felt.deal(ada="T 7", dealer="T 9")
    with refused("not_allowed", "settled"):
        felt.send("ada", Rebuy())
    felt.stand_all()
    felt.send("ada", Rebuy())
    assert (felt.chips("ada"), felt.seat("ada").bought) == (18, 2800)


def test_exactly_the_minimum_needs_no_rebuy():
    with refused("not_allowed"):
        Felt(buy_in=500).send("ada", Rebuy())


def test_a_table_may_have_no_rebuys():
    felt = Felt(buy_in=1000, rebuys="none")
    felt.lose(10)
    with refused("not_allowed", "no rebuys"):
        felt.send("ada", Rebuy())


@pytest.mark.parametrize(("approve", "chips"), [(True, 10), (False, 0)])
def test_the_host_answers_a_rebuy_once(approve, chips):
    felt = Felt("bo", buy_in=1000, rebuys="host")
    felt.lose(10, "bo")
    felt.send("bo", Rebuy())
    assert (felt.chips("bo"), felt.seat("bo").wants_rebuy) == (0, True)
    felt.send("ada", AnswerRebuy("bo", approve))
    assert (felt.chips("bo"), felt.seat("bo").wants_rebuy) == (chips, False)
    with refused("not_allowed"):
        felt.send("ada", AnswerRebuy("bo", approve=True))


def test_the_host_needs_nobody_to_approve_a_rebuy():
    felt = Felt(buy_in=1000, rebuys="host")
    felt.lose(10)
    felt.send("ada", Rebuy())
    assert felt.chips("ada") == 10


def test_a_rebuy_is_still_counted_after_leaving_and_coming_back():
    felt = Felt(buy_in=1000)
    felt.lose(10)
    felt.next_round()
    felt.send("ada", Rebuy())
    felt.leave("ada")
    felt.sit("ada")
    assert (felt.chips("ada"), felt.seat("ada").bought) == (10, 2000)


def test_a_request_for_a_rebuy_lapses_when_the_terms_change():
    felt = Felt("bo", buy_in=1000, rebuys="host")
    felt.lose(10, "bo")
    felt.send("bo", Rebuy())
    felt.send("ada", Configure(settings={"rebuys": "free"}))
    felt.next_round()
    assert not felt.seat("bo").wants_rebuy
