"""A player's hand, and what the rules let a hand or the dealer do."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from holecard.game.cards import VALUE, Card, is_ace, total
from holecard.game.rules import Rules

Action = Literal["hit", "stand", "double", "split", "surrender", "insure", "decline"]
Outcome = Literal["blackjack", "win", "push", "lose", "bust", "surrender", "void"]

# The hard totals that may be doubled, where not every hand may be.
DOUBLE_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}


class Hand(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    cards: tuple[Card, ...]
    bet: int
    split: bool = False
    doubled: bool = False
    surrendered: bool = False
    done: bool = False
    outcome: Outcome | None = None
    net: int | None = None


def is_blackjack(rules: Rules, cards: Sequence[Card], *, split: bool = False) -> bool:
    return (
        len(cards) == 2 and not split and rules.blackjack_pays != "none" and total(cards)[0] == 21
    )


def options(rules: Rules, hand: Hand, hands_held: int, stack: int) -> tuple[Action, ...]:
    """What the player may do with this hand; nothing if it has ended by itself.

    This is the one legality check: clients are shown its answer, and held to it.
    """
    points, soft = total(hand.cards)
    if hand.done or points >= 21:
        return ()
    if len(hand.cards) > 2:
        return ("hit", "stand")

    first, second = hand.cards
    affordable = stack >= hand.bet
    can_split = affordable and VALUE[first] == VALUE[second] and hands_held < rules.max_hands
    if hand.split and is_ace(first):
        return ("stand", "split") if can_split and rules.resplit_aces else ()

    offered: list[Action] = ["hit", "stand"]
    doubles = rules.double_on == "any" or (not soft and points in DOUBLE_TOTALS[rules.double_on])
    if affordable and doubles and (rules.double_after_split or not hand.split):
        offered.append("double")
    if can_split:
        offered.append("split")
    if rules.surrender and not hand.split:
        offered.append("surrender")
    return tuple(offered)


def dealer_draws(rules: Rules, points: int, soft: bool) -> bool:
    match rules.dealer:
        case "s17":
            return points < 17
        case "h17":
            return points < 17 or (points == 17 and soft)
        case "s18":
            return points < 18
        case "no_draw":
            return False
