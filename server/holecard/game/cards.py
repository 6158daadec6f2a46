"""Cards, written as a rank and a suit (`As`, `Td`), and what they add up to."""

from collections.abc import Sequence
from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "cdhs"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

# An ace is 1 here; `total` counts one as 11 where that fits.
VALUE: dict[Card, int] = {card: min(RANKS.index(card[0]) + 1, 10) for card in DECK}
_ACES = frozenset(card for card in DECK if VALUE[card] == 1)


def total(cards: Sequence[Card]) -> tuple[int, bool]:
    """The best total, and whether it is soft: whether an ace in it counts as 11."""
    hard = 0
    for card in cards:
        hard += VALUE[card]
    if hard <= 11 and not _ACES.isdisjoint(cards):
        return hard + 10, True
    return hard, False


def is_ace(card: Card) -> bool:
    return card[0] == "A"
