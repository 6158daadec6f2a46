"""A recorded round played again by the real game, to see each decision as its player did."""

from collections.abc import Iterator

from holecard.game import play
from holecard.game.cards import Card
from holecard.game.commands import Act
from holecard.game.record import Move, Record
from holecard.game.settings import Settings
from holecard.game.shoe import Shoe
from holecard.game.step import Step
from holecard.game.table import Round, Seat, Table

# Seats that play at once accept the moves in whatever order they were recorded.
_SETTINGS = Settings(turns="together")


class _Replay(Step):
    __slots__ = ("cards",)

    def __init__(self, record: Record) -> None:
        super().__init__(_before_the_deal(record), "", 0, b"")
        self.cards = list(record.cards)

    def draw(self, count: int) -> tuple[Card, ...]:
        return tuple([self.cards.pop(0) for _ in range(count)])


def decisions(record: Record) -> Iterator[tuple[Table, Seat, Move]]:
    """Each move of a round that was not voided, with the table and the seat just before it."""
    step = _Replay(record)
    play.deal(step)
    play.play_on(step)
    for move in record.actions:
        seat = {seat.number: seat for seat in step.table.seats}[move.seat]
        if seat.decision is None:
            raise ValueError(f"Round {record.round} has a move that its seat was not asked for.")
        yield step.table, seat, move
        step.player = seat.player
        play.act(step, Act(seat.decision.id, move.action))
        play.play_on(step)


def _before_the_deal(record: Record) -> Table:
    counts = bytes(record.shoe)
    shoe = Shoe(record.rules.decks, counts, counts)
    return Table(
        code=record.table,
        name="",
        host="",
        rules=record.rules,
        settings=_SETTINGS,
        round=Round(record.round, shoe, record.server_seed, record.server_seed_hash, {}, {}),
        phase="betting",
        offline={},
        seats=tuple(
            Seat(s.seat, s.player, s.name, s.stack - s.net - s.bet, 0, 0, bet=s.bet)
            for s in record.seats
        ),
    )
