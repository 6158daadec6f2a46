import msgspec
from msgspec.structs import replace

from holecard.client import Table
from holecard.game.cards import DECK
from holecard.protocol.messages import encode
from holecard.protocol.view import table_view
from holecard.terminal.hints import hint
from tests.game.felt import Felt


def dealt(hand, dealer, **terms):
    felt = Felt(**terms)
    felt.deal(ada=hand, dealer=dealer)
    return as_received(felt)


def as_received(felt):
    return msgspec.json.decode(encode(table_view(felt.table)), type=Table)


def hinted(table):
    return hint(table, table.seats[0], table.seats[0].decision)


def test_every_move_is_valued_best_first():
    assert hinted(dealt("T 6", "K 7")) == (
        "Hint: surrender. Average chips won:"
        " surrender -5.00, hit -5.35, stand -5.41, double -10.69."
    )
    assert hinted(dealt("9 7", "A 7")) == (
        "Hint: decline. Average chips won: decline +0.00, insure -0.34."
    )


def test_a_split_is_worth_only_what_the_stack_can_follow_up():
    poor = hinted(dealt("8 8", "6 T", buy_in=2000))
    assert poor == hinted(dealt("8 8", "6 T", max_hands=2, double_after_split=False))
    assert poor != hinted(dealt("8 8", "6 T"))


def test_the_cards_on_the_felt_stay_out_of_a_refilled_shoe():
    felt = Felt("ada bo", decks=1)
    felt.deal(ada="T 6", bo="5 4", dealer="K 7")
    table = as_received(felt)
    two_cards = tuple(int(card in ("Ts", "5s")) for card in DECK)
    assert hinted(replace(table, fair=replace(table.fair, shoe=two_cards))) == hinted(table)


def test_rules_from_a_later_server_get_no_hint():
    table = dealt("T 6", "K 7")
    later = replace(table, rule_fields={**table.rule_fields, "dealer": "s19"})
    assert hinted(later) == "There is no hint for this hand."
