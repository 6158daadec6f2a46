"""The scratch pad of one `apply`: the table so far, and what has happened to it."""

from msgspec.structs import replace

from holecard.game.cards import Card
from holecard.game.events import Event
from holecard.game.shoe import Draw
from holecard.game.table import Box, Player, Table
from holecard.vocabulary.reasons import Reason
from holecard.vocabulary.refusal import Refusal


class Step:
    """Tables are immutable, so a refusal just drops the step, however far it had got."""

    __slots__ = ("_draw", "emit", "entropy", "events", "now", "sender", "table")

    def __init__(self, table: Table, sender: str, now: int, entropy: bytes, draw: Draw) -> None:
        self.table = table
        self.sender = sender
        self.now = now
        self.entropy = entropy
        self.events: list[Event] = []
        self.emit = self.events.append
        self._draw = draw

    def update(self, **changes: object) -> None:
        self.table = replace(self.table, **changes)

    def update_round(self, **changes: object) -> None:
        self.table = replace(self.table, round=replace(self.table.round, **changes))

    def update_box(self, box: Box) -> Box:
        """Put `box` in place of the box at its seat."""
        boxes = [*self.table.boxes]
        # They are in order, so it is at its seat's number, less any empty seats.
        index = box.seat if box.seat < len(boxes) else -1
        while boxes[index].seat != box.seat:
            index -= 1
        boxes[index] = box
        self.table = replace(self.table, boxes=tuple(boxes))
        return box

    def update_player(self, id: str, **changes: object) -> None:
        players = self.table.players.copy()
        players[id] = replace(players[id], **changes)
        self.table = replace(self.table, players=players)

    def charge(self, box: Box, chips: int) -> None:
        """Take chips from the stack of the box's player; less than none gives them back."""
        players = self.table.players.copy()
        player = players[box.player]
        players[player.id] = replace(player, stack=player.stack - chips)
        self.table = replace(self.table, players=players)

    def own_place(self, seat: int | None = None) -> tuple[Player, Box]:
        """The sender, and their box at that seat: by default, their lowest."""
        box = self.table.box_of(self.sender)
        if box is None or (player := self.table.players[self.sender]).leaving:
            raise Refusal(Reason.NOT_SEATED)
        if seat is None:
            return player, box
        for box in self.table.boxes_of(player.id):
            if box.seat == seat:
                return player, box
        raise Refusal(Reason.NOT_YOUR_SEAT)

    def draw(self, count: int) -> tuple[Card, ...]:
        current = self.table.round
        shoe = self._draw(current.shoe, count)
        self.table = replace(self.table, round=replace(current, shoe=shoe))
        return shoe.drawn[-count:]

    def clock(self, seconds: float) -> int | None:
        """The deadline of a clock that starts now. No clock runs while the game is paused."""
        return None if self.table.paused else self.now + round(seconds * 1000)
