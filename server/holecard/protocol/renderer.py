"""One table's view as JSON, commit after commit. A part that has not changed is not encoded again.

Tables are immutable, so a part is unchanged if it is the same object as last time.
"""

from typing import Any

from msgspec import Raw

from holecard.game.table import Table
from holecard.protocol.messages import encode
from holecard.protocol.view import TableView, dealer_view, fair_view, seat_view, view_from_parts
from holecard.vocabulary.presets import preset_name
from holecard.vocabulary.rules import rule_fields


class Renderer:
    __slots__ = ("_dealer", "_fair", "_preset", "_rules", "_seats", "_settings", "_table", "_view")

    # These are `Raw`, which the encoder copies in place of the struct that it was made from.
    _rules: Any
    _settings: Any
    _dealer: Any
    _fair: Any
    _view: TableView

    def __init__(self) -> None:
        self._table: Table | None = None
        self._seats: list[Any] = []

    def view(self, table: Table) -> TableView:
        """It encodes as `table_view(table)` does, and is good for nothing else.

        Tables may come in any order, and one that is asked for twice running is rendered once.
        """
        before, self._table = self._table, table
        if table is before:
            return self._view
        if before is None or table.rules is not before.rules:
            self._preset = preset_name(table.rules)
            self._rules = Raw(encode(rule_fields(table.rules)))
        if before is None or table.settings is not before.settings:
            self._settings = Raw(encode(table.settings))
        if before is None or not _same_stage(before, table):
            self._dealer = Raw(encode(dealer_view(table)))
            self._fair = Raw(encode(fair_view(table)))

        boxes, players = table.boxes, table.players
        if before is None or table.offline is not before.offline or len(boxes) != len(before.boxes):
            self._seats = [Raw(encode(seat_view(box, table))) for box in boxes]
        else:
            old_boxes, old_players = before.boxes, before.players
            for index, box in enumerate(boxes):
                if box is not old_boxes[index] or (
                    players is not old_players
                    and players[box.player] is not old_players[box.player]
                ):
                    self._seats[index] = Raw(encode(seat_view(box, table)))
        self._view = view_from_parts(
            table,
            self._preset,
            self._rules,
            self._settings,
            self._dealer,
            (*self._seats,),
            self._fair,
        )
        return self._view


def _same_stage(before: Table, table: Table) -> bool:
    """Whether the dealer's cards and the round's commitments show as they did."""
    old, new = before.round, table.round
    return (
        table.phase == before.phase
        and new.dealer is old.dealer
        and new.server_seed is old.server_seed
        and new.seed_hashes is old.seed_hashes
        and new.shoe.start is old.shoe.start
    )
