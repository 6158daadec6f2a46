import json
from collections import Counter
from pathlib import Path

import pytest

from holecard import Rules
from holecard.game.cards import DECK, total
from holecard.game.commands import Configure
from holecard.game.shoe import Shoe, draw, full_shoe, next_shoe, round_key
from tests.game.felt import Felt

VECTORS = json.loads(Path(__file__).with_name("deal_vectors.json").read_text())["vectors"]
SEVEN = "ada bo cy di ed flo gus"


def dealt(shoe, count):
    one_by_one = shoe
    for _ in range(count):
        one_by_one = draw(one_by_one, 1)
    assert draw(shoe, count) == one_by_one
    return one_by_one


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_the_deal_vectors(vector):
    seeds = {int(seat): seed for seat, seed in reversed(vector["seeds"].items())}
    counts = bytes(vector["shoe"])
    key = round_key(vector["server_seed"], vector["table"], vector["round"], counts, seeds)
    assert key.hex() == vector["key"]
    shoe = dealt(Shoe(vector["decks"], counts, counts, key), len(vector["cards"]))
    assert list(shoe.drawn) == vector["cards"]


def test_an_empty_shoe_takes_the_discards_and_then_new_decks():
    aces = bytes([1] * 4 + [0] * 48)
    drawn = dealt(Shoe(1, aces, aces, b"key"), 156).drawn
    assert set(drawn[:4]) == {"Ac", "Ad", "Ah", "As"}
    assert set(drawn[:52]) == set(drawn[52:104]) == set(drawn[104:]) == set(DECK)


@pytest.mark.parametrize(
    ("decks", "penetration", "cards"),
    [(6, 0.75, 234), (2, 0.65, 68), (5, 0.65, 169), (1, 0.85, 45)],
)
def test_the_shoe_is_filled_once_the_penetration_is_reached(decks, penetration, cards):
    rules = Rules(decks=decks, penetration=penetration)
    one_short = next_shoe(dealt(full_shoe(decks), cards - 1), rules)
    assert sum(one_short.start) == 52 * decks - cards + 1
    assert next_shoe(dealt(one_short, 1), rules) == full_shoe(decks)


def test_each_round_starts_from_what_the_last_one_left():
    felt = Felt("ada bo", "downtown", pause_seconds=0)
    for _ in range(30):
        felt.bet("ada")
        felt.bet("bo")
        felt.stand_all()
    left = Counter(DECK * 2)
    for record in felt.records:
        assert list(record.shoe) == [left[card] for card in DECK]
        assert record.shuffled == (left.total() == 104)
        left.subtract(record.cards)
        if 104 - left.total() >= 68:
            left = Counter(DECK * 2)
    assert 2 < sum(record.shuffled for record in felt.records) < 10


def test_with_no_penetration_every_round_has_a_full_shoe():
    felt = Felt(preset="simple", pause_seconds=0)
    for _ in range(3):
        felt.bet("ada")
        felt.stand_all()
    assert [record.shoe for record in felt.records] == [(1,) * 52] * 3


def test_another_number_of_decks_brings_a_new_shoe():
    felt = Felt()
    felt.bet("ada")
    felt.stand_all()
    felt.send("ada", Configure(rules={"decks": 2}))
    felt.next_round()
    assert felt.table.round.shoe == full_shoe(2)


def test_seven_seats_empty_a_single_deck_and_the_round_finishes():
    felt = Felt(SEVEN, decks=1, penetration=0.85, insurance=False, pause_seconds=0)
    for _ in range(30):
        for player in SEVEN.split():
            felt.bet(player)
        while felt.asked:
            seat = felt.seat(felt.asked[0])
            felt.act(seat.player, "hit" if total(seat.hands[0].cards)[0] < 13 else "stand")
    ran_out = [record for record in felt.records if len(record.cards) > sum(record.shoe)]
    assert ran_out
    for record in ran_out:
        assert len(set(record.cards)) == len(record.cards)
        assert record.round == 30 or felt.records[record.round].shuffled
