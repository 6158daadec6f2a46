import pytest

from holecard.game.clocks import deadline, wakes_at
from holecard.game.commands import Chat, Tick
from holecard.game.record import Move
from tests.game.felt import Felt, refused


def test_with_no_bet_there_is_no_clock_and_no_deal():
    felt = Felt("ada bo")
    assert wakes_at(felt.table) is None
    felt.outage(3600)
    assert (felt.table.phase, felt.away) == ("betting", [])


def test_the_betting_clock_runs_from_the_first_bet():
    felt = Felt("ada bo cy")
    felt.bet("ada")
    felt.wait(5)
    felt.bet("ada", 20)
    felt.bet("bo")
    assert deadline(felt.table) == felt.now + 15_000


def test_a_player_who_never_bets_holds_up_one_round_only():
    felt = Felt("ada bo")
    felt.deal(ada="T 9", dealer="T 8")
    felt.outage(19.999)
    assert felt.table.phase == "betting"
    felt.wait(0.001)
    assert (felt.asked, felt.away, felt.chips("bo")) == (["ada"], ["bo"], 1000)
    felt.stand_all()
    felt.next_round()
    felt.deal(ada="T 9", dealer="T 8")
    assert felt.asked == ["ada"]


def test_any_accepted_command_brings_a_player_back():
    felt = Felt("ada bo cy")
    felt.deal(ada="T 9", dealer="T 8")
    felt.wait(20)
    with refused("stale_round"):
        felt.bet("bo")
    assert felt.away == ["bo", "cy"]
    felt.sit("bo")
    felt.send("cy", Chat("back"))
    assert felt.away == []


def test_each_decision_has_its_own_time():
    felt = Felt("ada bo")
    felt.deal(ada="2 3", bo="T 9", dealer="T 8", draws="4")
    for action in ("hit", "stand"):
        felt.wait(29)
        felt.act("ada", action)
        assert deadline(felt.table) == felt.now + 30_000
    assert felt.away == []


def test_a_missed_turn_stands_on_every_hand():
    felt = Felt()
    felt.deal(ada="9 9", dealer="T 8", draws="T 2")
    felt.act("ada", "split")
    felt.wait(30)
    assert (felt.away, felt.outcomes("ada")) == (["ada"], "win lose")
    assert felt.records[0].actions[1:] == (Move(0, 0, "stand", True), Move(0, 1, "stand", True))


def test_missing_the_insurance_clock_only_declines():
    felt = Felt()
    felt.deal(ada="T 9", dealer="A 7")
    felt.wait(30)
    assert (felt.table.phase, felt.asked, felt.away) == ("playing", ["ada"], [])
    assert felt.table.round.moves == (Move(0, 0, "decline", True),)


def test_together_only_the_slow_player_goes_away():
    felt = Felt("ada bo", turns="together")
    felt.deal(ada="2 3", bo="T 9", dealer="T 8", draws="4")
    felt.wait(10)
    felt.act("ada", "hit")
    assert deadline(felt.table) == felt.now + 20_000
    felt.wait(20)
    assert (felt.asked, felt.away) == (["ada"], ["bo"])


@pytest.mark.parametrize("dealer", ["T 8", "A 7"])
def test_after_an_outage_the_turn_starts_again_and_the_round_pays_once(dealer):
    felt = Felt()
    felt.deal(ada="T 9", dealer=dealer)
    asked = felt.seat("ada").decision
    felt.outage(32.001)
    renewed = felt.seat("ada").decision
    assert (renewed.id, renewed.deadline, felt.away) == (asked.id, felt.now + 30_000, [])
    felt.stand_all()
    felt.outage(600)
    assert (len(felt.records), felt.chips("ada"), felt.table.phase) == (1, 1010, "betting")


def test_after_an_outage_the_betting_clock_starts_again():
    felt = Felt("ada bo")
    felt.bet("ada")
    felt.outage(22.001)
    assert (felt.table.phase, felt.away) == ("betting", [])
    assert deadline(felt.table) == felt.now + 20_000


def test_a_clock_found_two_seconds_late_still_counts():
    felt = Felt("ada bo")
    felt.deal(ada="T 9", dealer="T 8")
    felt.outage(22)
    assert felt.away == ["bo"]
    felt.outage(32)
    assert felt.away == ["ada", "bo"]


def test_a_tick_that_comes_early_or_twice_changes_nothing():
    felt = Felt()
    felt.deal(ada="T 9", dealer="A 7")
    for seconds in (1, 29):
        felt.wait(seconds)
        before = felt.table
        felt.send("", Tick())
        assert (felt.table, felt.events) == (before, [])
