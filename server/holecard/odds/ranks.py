"""Cards as the odds see them: ten ranks, numbered from 0 for the ace to 9 for any ten."""

from collections.abc import Iterable
from typing import TypeAlias

from holecard.game.cards import SUITS

Rank: TypeAlias = int
Counts: TypeAlias = tuple[int, ...]

NAMES = "A23456789T"
ACE, TEN = 0, 9

_TYPED = {name: rank for rank, name in enumerate(NAMES)} | dict.fromkeys(("10", *"JQK"), TEN)
_TYPED |= {name + suit.upper(): rank for name, rank in _TYPED.items() for suit in SUITS}


def rank_of(card: object) -> Rank:
    """The rank of `T`, `10`, `k` or `Ks`. Raises ValueError."""
    rank = _TYPED.get(str(card).strip().upper())
    if rank is None:
        raise ValueError(f"{str(card)[:20]!r} is not a card. Use A, 2 to 9, T (or 10), J, Q or K.")
    return rank


def full_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


def without(counts: Counts, ranks: Iterable[Rank]) -> Counts:
    left = list(counts)
    for rank in ranks:
        left[rank] -= 1
    return tuple(left)


def best_total(hard: int, has_ace: bool) -> tuple[int, bool]:
    """The total of cards that add up to `hard` with aces as 1, and whether it is soft."""
    return (hard + 10, True) if has_ace and hard <= 11 else (hard, False)
