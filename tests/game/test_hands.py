"""One player against the dealer. The bet is 10, and `draws` are the cards after the deal."""

import pytest

from holecard.game.cards import total
from holecard.game.commands import Act
from tests.game.felt import Felt, cards, refused


def play(hand, actions, dealer, draws="", *, chips=10, **terms):
    felt = Felt(**terms)
    felt.deal(ada=hand, dealer=dealer, draws=draws, chips=chips)
    felt.act("ada", actions)
    return felt


def net(*round_, **terms):
    felt = play(*round_, **terms)
    assert felt.seat("ada").stack - felt.seat("ada").bought == round(felt.net("ada") * 100)
    return felt.net("ada")


def offered(hand, actions="", draws="", **terms):
    return play(hand, actions, "7 T", draws, **terms).options("ada")


@pytest.mark.parametrize(
    ("hand", "points", "soft"),
    [
        ("A", 11, True),
        ("A A", 12, True),
        ("A A A 6", 19, True),
        ("A 4 7", 12, False),
        ("A K", 21, True),
        ("A J Q", 21, False),
        ("T Q 2", 22, False),
    ],
)
def test_totals(hand, points, soft):
    assert total(cards(hand)) == (points, soft)


@pytest.mark.parametrize(
    ("hand", "actions", "dealer", "draws", "outcomes", "chips"),
    [
        ("T T", "stand", "T 9", "", "win", 10),
        ("T 9", "stand", "T 9", "", "push", 0),
        ("T 8", "stand", "T 9", "", "lose", -10),
        ("A A", "hit hit stand", "T 7", "A 6", "win", 10),
        ("T 5", "stand", "T 6", "T", "win", 10),
        ("T 7", "stand", "T 6", "2", "lose", -10),
        ("T 8", "decline stand", "A 4", "7 5", "win", 10),
        ("T 6", "hit", "T 6", "6", "bust", -10),
        ("T 6", "hit", "T 6", "5 5", "push", 0),
        ("A 5", "hit", "T T", "5", "win", 10),
        ("A K", "", "6 5", "", "blackjack", 15),
        ("A K", "", "T A", "", "push", 0),
        ("T T", "", "T A", "", "lose", -10),
        ("6 5", "decline", "A K", "", "lose", -10),
        ("6 5", "double", "T 7", "2", "lose", -20),
        ("6 5", "double", "T 7", "9", "win", 20),
        ("T 2", "double", "6 T", "T", "bust", -20),
        ("T 6", "surrender", "T 5", "", "surrender", -5),
        ("A A", "split", "T 9", "K Q", "win win", 20),
        ("8 8", "split hit stand", "6 T", "6 T T K", "bust win", 0),
        ("K Q", "split stand", "T 6", "A 9 5", "push lose", -10),
        ("9 9", "split double stand", "T 9", "2 9 T", "win push", 20),
        ("T 9", "insure", "A K", "", "lose", 0),
        ("T 9", "insure stand", "A 7", "", "win", 5),
        ("T 6", "insure surrender", "A 9", "", "surrender", -10),
        ("A K", "insure", "A K", "", "push", 10),
        ("A K", "insure", "A 5", "", "blackjack", 10),
    ],
)
def test_vegas(hand, actions, dealer, draws, outcomes, chips):
    felt = play(hand, actions, dealer, draws)
    assert (felt.outcomes("ada"), felt.net("ada")) == (outcomes, chips)
    assert felt.chips("ada") == 1000 + chips


@pytest.mark.parametrize(
    ("rule", "dealer", "draws", "chips"),
    [
        ("s17", "2 A", "4", 10),
        ("h17", "2 A", "4 3", -10),
        ("h17", "6 T", "A", 10),
        ("h17", "7 A", "", 0),
        ("s18", "T 7", "2", -10),
        ("s18", "6 A", "A", 0),
        ("s18", "T 8", "", 0),
        ("no_draw", "2 2", "", 10),
    ],
)
def test_eighteen_against_each_kind_of_dealer(rule, dealer, draws, chips):
    felt = Felt(dealer=rule)
    felt.deal(ada="T 8", dealer=dealer, draws=draws)
    felt.act("ada", "stand")
    assert felt.net("ada") == chips


def test_the_dealer_hits_soft_seventeen_only_downtown():
    assert net("T 8", "decline stand", "A 2", "4") == 10
    assert net("T 8", "decline stand", "A 2", "4 3", preset="downtown") == -10


@pytest.mark.parametrize(("pays", "chips"), [("3:2", 7.5), ("6:5", 6), ("1:1", 5)])
def test_a_blackjack_on_five(pays, chips):
    assert net("A K", "", "9 9", chips=5, blackjack_pays=pays) == chips


def test_odd_bets_are_paid_to_the_hundredth():
    assert net("A K", "", "9 9", chips=7, blackjack_pays="6:5") == 8.4
    assert net("T 6", "surrender", "T 9", chips=7) == -3.5
    assert net("T T", "insure stand", "A 8", chips=7) == 3.5


def test_an_insured_blackjack_at_six_to_five_is_not_even_money():
    assert net("A K", "insure", "A K", blackjack_pays="6:5") == 10
    assert net("A K", "insure", "A 9", blackjack_pays="6:5") == 7


def test_without_a_peek_a_dealer_blackjack_takes_doubles_and_splits():
    assert net("6 5", "decline double", "A K", "T", preset="european") == -20
    assert net("8 8", "split stand stand", "K A", "T T", preset="european") == -20
    assert net("A K", "", "K A", preset="european") == 0


def test_without_a_peek_insurance_is_paid_at_the_end_even_after_a_bust():
    assert net("T 6", "insure hit", "A K", "T", preset="european") == 0


@pytest.mark.parametrize(
    ("dealer", "terms", "peeks"),
    [("K 9", {}, True), ("A 9", {"insurance": False}, True), ("9 K", {}, False)],
)
def test_the_dealer_peeks_under_an_ace_or_a_ten(dealer, terms, peeks):
    felt = play("T 8", "", dealer, **terms)
    assert ("peek" in felt.happened()) is peeks
    assert felt.table.phase == "playing"


def test_a_dealer_who_wins_ties_wins_two_blackjacks_too():
    assert net("T 9", "stand", "T 9", ties="dealer") == -10
    assert net("A K", "", "K A", ties="dealer") == -10


def test_twenty_one_wins_whatever_the_dealer_holds():
    assert net("T 6", "hit", "T 6", "5", twenty_one_wins=True) == 10
    assert net("T 6", "hit", "K A", "5", preset="european", twenty_one_wins=True) == 10
    assert net("A A", "split", "6 5", "K Q", twenty_one_wins=True) == 20
    assert net("A K", "", "K A", twenty_one_wins=True) == 0


def test_simple():
    assert net("T T", "stand", "T T", preset="simple") == -10
    assert net("A K", "", "9 7", "5", preset="simple") == -10
    assert net("T 6", "hit", "A K", "5", preset="simple") == -10
    assert net("A K", "", "T T", preset="simple") == 10
    assert play("A K", "", "T T", preset="simple").outcomes("ada") == "win"
    assert offered("5 5", preset="simple") == "hit stand"


def test_showdown():
    assert net("T 5", "stand", "T 4", preset="showdown") == 10
    assert net("5 6", "hit", "T T", "T", preset="showdown") == 10
    assert net("T 8", "stand", "9 9", preset="showdown") == 0
    assert net("A K", "", "T T", preset="showdown") == 10
    assert net("5 6", "", "A K", preset="showdown") == -10
    assert offered("5 5", preset="showdown") == "hit stand"


@pytest.mark.parametrize(
    ("double_on", "hands"),
    [
        ("any", ["5 3", "5 4", "6 4", "6 5", "T 2", "A 8", "A 9"]),
        ("9-11", ["5 4", "6 4", "6 5"]),
        ("10-11", ["6 4", "6 5"]),
        ("none", []),
    ],
)
def test_what_may_be_doubled(double_on, hands):
    dealt = ["5 3", "5 4", "6 4", "6 5", "T 2", "A 8", "A 9"]
    assert [hand for hand in dealt if "double" in offered(hand, double_on=double_on)] == hands


def test_only_two_cards_can_be_doubled_split_or_surrendered():
    assert offered("4 4") == "hit stand double split surrender"
    felt = play("4 4", "hit", "7 T", "2")
    for action in ("split", "double", "surrender", "insure", "HIT", ""):
        with refused("not_allowed", "hit or stand"):
            felt.send("ada", Act(felt.seat("ada").decision.id, action))


def test_after_a_split_there_is_no_surrender_and_maybe_no_double():
    assert offered("8 8", "split", "3") == "hit stand double"
    assert offered("8 8", "split", "3", double_after_split=False) == "hit stand"


def test_surrender_can_be_off():
    assert offered("T 6", surrender=False) == "hit stand double"


def test_cards_of_equal_value_can_be_split():
    assert "split" in offered("K T")
    assert "split" not in offered("T 9")


def test_a_new_hand_goes_right_after_its_twin_and_draws_when_its_turn_comes():
    felt = play("K Q", "split", "T 7", "J 9 8 7")
    assert felt.hands("ada") == ["K J", "Q"]
    felt.act("ada", "split")
    assert felt.hands("ada") == ["K 9", "J", "Q"]
    felt.act("ada", "stand")
    assert felt.hands("ada") == ["K 9", "J 8", "Q"]
    assert felt.seat("ada").decision.hand == 1
    felt.act("ada", "stand stand")
    assert (felt.outcomes("ada"), felt.net("ada")) == ("win win push", 20)


@pytest.mark.parametrize("max_hands", [1, 2, 3, 4])
def test_splitting_stops_at_the_most_hands(max_hands):
    felt = play("8 8", "", "T 7", "8 8 8", max_hands=max_hands)
    while "split" in felt.options("ada"):
        felt.act("ada", "split")
    assert len(felt.hands("ada")) == max_hands


def test_split_aces_get_one_card_each():
    felt = play("A A", "split", "T 7", "A 2")
    assert (felt.hands("ada"), felt.net("ada")) == (["A A", "A 2"], -20)


def test_aces_may_be_resplit_but_not_hit():
    assert offered("A A", "split", "A", resplit_aces=True) == "stand split"
    assert net("A A", "split split", "T 7", "A 9 9 9", resplit_aces=True) == 30
    assert net("A A", "split", "T 7", "A A", resplit_aces=True, max_hands=2) == -20


def test_all_in():
    all_in = {"chips": 100, "buy_in": 10_000}
    assert play("8 8", "", "A 7", **all_in).options("ada") == "hit stand surrender"
    assert play("8 8", "stand", "A 7", **all_in).chips("ada") == 0
    assert play("T 8", "stand", "A 7", **all_in).chips("ada") == 100


def test_the_last_chips_are_enough_to_insure_or_double():
    assert play("6 5", "", "A 7", buy_in=1500).options("ada") == "insure decline"
    assert "double" in play("6 5", "decline", "A 7", buy_in=2000).options("ada")
    assert "double" not in play("6 5", "insure", "A 7", buy_in=2000).options("ada")
