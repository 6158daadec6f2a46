"""What each move is worth, for the cards that are really left."""

from holecard.client import Decision, Seat, Table
from holecard.fair.deal import CARDS
from holecard.fair.scoring import pips


def hint(table: Table, me: Seat, decision: Decision) -> str:
    """Slow the first time, and for a split: call it on a thread."""
    from holecard.odds import action_values, insurance_value

    hand, up = me.hands[decision.hand], table.dealer.cards[0] or ""
    try:
        if "insure" in decision.options:
            worth = insurance_value(table.rules, hand.cards, _unseen(table, up))
            values = {"decline": 0.0, "insure": worth}
        else:
            values = action_values(
                table.rules, hand.cards, up, _unseen(table, up), hands=len(me.hands)
            )
    except ValueError:
        return "There is no hint for this hand."
    moves = sorted(values.keys() & decision.options, key=lambda move: (-values[move], move))
    worths = ", ".join(f"{move} {values[move] * hand.bet / 100:+,.2f}" for move in moves)
    return f"Hint: {moves[0]}. Average chips won: {worths}."


def _unseen(table: Table, up: str) -> list[int] | None:
    """None, which stands for a full shoe, if the shoe has run out and been filled again."""
    counts = [0] * 10
    for card, held in zip(CARDS, table.fair.shoe, strict=True):
        counts[pips(card) - 1] += held
    for card in (up, *(c for seat in table.seats for hand in seat.hands for c in hand.cards)):
        counts[pips(card) - 1] -= 1
    return counts if min(counts) >= 0 and any(counts) else None
