"""The scratch pad of one `apply`: the table so far, and what has happened to it."""

from msgspec.structs import replace

from holecard.game.cards import Card
from holecard.game.events import Event
from holecard.game.refusal import Refusal
from holecard.game.shoe import draw
from holecard.game.table import Seat, Table


class Step:
    """Tables are immutable, so a refusal just drops the step, however far it had got."""

    __slots__ = ("emit", "entropy", "events", "now", "player", "table")

    def __init__(self, table: Table, player: str, now: int, entropy: bytes) -> None:
        self.table = table
        self.player = player
        self.now = now
        self.entropy = entropy
        self.events: list[Event] = []
        self.emit = self.events.append

    def update(self, **changes: object) -> None:
        self.table = replace(self.table, **changes)

    def update_round(self, **changes: object) -> None:
        self.table = replace(self.table, round=replace(self.table.round, **changes))

    def update_seat(self, seat: Seat, **changes: object) -> Seat:
        """Put `seat`, with these changes, in place of the seat with its number."""
        if changes:
            seat = replace(seat, **changes)
        seats, index = list(self.table.seats), 0
        while seats[index].number != seat.number:
            index += 1
        seats[index] = seat
        self.table = replace(self.table, seats=tuple(seats))
        return seat

    def own_seat(self) -> Seat:
        seat = self.table.seat_of(self.player)
        if seat is None or seat.leaving:
            raise Refusal("not_seated", "Sit down first.")
        return seat

    def draw(self, count: int) -> tuple[Card, ...]:
        shoe = draw(self.table.round.shoe, count)
        self.update_round(shoe=shoe)
        return shoe.drawn[-count:]

    def clock(self, seconds: float) -> int | None:
        """The deadline of a clock that starts now. No clock runs while the game is paused."""
        return None if self.table.paused else self.now + round(seconds * 1000)
