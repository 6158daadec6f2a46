"""The value of splitting a pair.

A split hand is played on its own cards, so each hand is worth what it would be if it were played
first. With resplits, all that matters of the other hands is whether each second card was another
of the pair. "Was not" is "was anything" less "was", so the whole sum comes down to one hand,
valued with 0, 1, 2 ... further cards of the pair taken out of the shoe.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from math import comb, perm
from typing import TypeAlias

import numpy as np

from holecard.odds.dealer import Floats
from holecard.odds.draws import NEXT
from holecard.odds.ranks import ACE, Rank, without
from holecard.odds.tree import Deal, Flags, Tree

# A fixed way to play: the rows of a tree in which it hits, and those in which it doubles.
Plan: TypeAlias = Callable[[Tree], tuple[Flags, Flags]]


class Split:
    """Values are per unit of the first bet, and times the chance of passing the peek."""

    def __init__(
        self, deal: Deal, rank: Rank, hands_held: int = 1, known: Floats | None = None
    ) -> None:
        rules = deal.rules
        self._deal, self._rank, self._known = deal, rank, known
        self._trees: dict[int, Tree] = {}
        self._hands: dict[tuple[int, Plan | None], tuple[float, float]] = {}
        resplits = rank != ACE or rules.resplit_aces
        allowed = rules.max_hands - hands_held + 1 if resplits else 2
        # The sum assumes that the shoe holds every second card that it speaks of.
        self.most_hands = max(2, min(allowed, (sum(deal.unseen) - 1) // 2))

    def best(self) -> float:
        """Resplitting is a choice, so a pair is resplit only up to the limit that pays best."""
        return max(self.value(hands) for hands in range(2, self.most_hands + 1))

    def value(self, most_hands: int, plan: Plan | None = None) -> float:
        """The value if the pair is resplit whenever it can be, up to `most_hands`."""
        unseen, total = self._deal.unseen, 0.0
        for removed, (any_card, same_card) in _terms(most_hands).items():
            chance = perm(unseen[self._rank], removed) / perm(sum(unseen), removed)
            if chance:
                hand, as_pair = self._hand(removed, plan)
                total += chance * (any_card * hand + same_card * as_pair)
        return total

    def _hand(self, removed: int, plan: Plan | None) -> tuple[float, float]:
        """One hand's value, and the part of it in which its second card makes the pair again."""
        if (removed, plan) not in self._hands:
            tree, second = self._tree(removed), NEXT[0]
            parts = tree.chances[0] * self._played(tree, plan)[second]
            self._hands[removed, plan] = float(parts.sum()), float(parts[self._rank])
        return self._hands[removed, plan]

    def _tree(self, removed: int) -> Tree:
        if removed not in self._trees:
            deal, rank = self._deal, self._rank
            deal = deal._replace(unseen=without(deal.unseen, [rank] * removed))
            if rank == ACE:
                self._trees[removed] = Tree(deal, 1, True, one_card=True)
            else:
                known = self._tree(removed - 1).dealer_without(rank, 1) if removed else self._known
                self._trees[removed] = Tree(deal, rank + 1, False, known=known)
        return self._trees[removed]

    def _played(self, tree: Tree, plan: Plan | None) -> Floats:
        if self._rank == ACE:
            return tree.stand
        rules = self._deal.rules
        hits, doubles = plan(tree) if plan else (None, None)
        hit = tree.hit(hits)
        wanted = hit > tree.stand if hits is None else hits
        played = np.where(wanted & (tree.totals < 21), hit, tree.stand)
        if not rules.double_after_split:
            return played
        double = tree.double()
        wanted = double > played if doubles is None else doubles
        return np.where(wanted & tree.can_double(rules), double, played)


@cache
def _terms(most_hands: int) -> dict[int, tuple[int, int]]:
    """For each number of pair cards removed, how often the two parts of `_hand` count."""
    any_card: Counter[int] = Counter()
    same_card: Counter[int] = Counter()

    def deal_second_cards(same: int, other: int) -> None:
        hands = 2 + same
        if hands < most_hands and other < hands:
            deal_second_cards(same + 1, other)
            deal_second_cards(same, other + 1)
            return
        # The hands still waiting take any card; `other` hands are known to have taken another.
        for extra in range(other + 1):
            any_card[same + extra] += (hands - other) * (-1) ** extra * comb(other, extra)
        for extra in range(other):
            times = other * (-1) ** extra * comb(other - 1, extra)
            any_card[same + extra] += times
            same_card[same + extra] -= times

    deal_second_cards(0, 0)
    return {
        removed: (any_card[removed], same_card[removed])
        for removed in sorted(any_card)
        if any_card[removed] or same_card[removed]
    }
