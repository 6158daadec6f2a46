"""Cards, written as a rank and a suit (`As`, `Td`), and what they add up to."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "cdhs"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

# An ace is 1 here; `total` counts one as 11 where that fits.
VALUE: dict[Card, int] = {card: min(RANKS.index(card[0]) + 1, 10) for card in DECK}


def total(cards: Iterable[Card]) -> tuple[int, bool]:
    """The best total, and whether it is soft: whether an ace in it counts as 11."""
    hard, has_ace = 0, False
    for card in cards:
        value = VALUE[card]
        hard += value
        if value == 1:
            has_ace = True
    if has_ace and hard <= 11:
        return hard + 10, True
    return hard, False


def is_ace(card: Card) -> bool:
    return card[0] == "A"
