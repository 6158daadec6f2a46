"""The table as a kind of document: the game, as rooms, stores and exports see it."""

import sys
from collections.abc import AsyncIterator, Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct

from holecard.documents.kind import Kind
from holecard.documents.snapshot import RECOVERY_LEAP
from holecard.game import clocks
from holecard.game.apply import apply
from holecard.game.commands import Presence, Recover, Tick
from holecard.game.events import Event, Settled
from holecard.game.record import Record
from holecard.game.seating import forget_departed
from holecard.game.table import Table
from holecard.protocol.messages import ChatLog, State, encode
from holecard.protocol.renderer import Renderer
from holecard.protocol.view import table_view
from holecard.tables import format_1

decode_record = msgspec.json.Decoder(Record).decode


def state_of(table: Table, version: int, now: int) -> State:
    """For someone who has just come, and so has no use for events."""
    return State(version, now, (), table_view(table))


class _Presenter:
    __slots__ = ("_renderer",)

    def __init__(self) -> None:
        self._renderer = Renderer()

    def on_arrival(self, table: Table, version: int, now: int) -> Sequence[Struct]:
        state = state_of(table, version, now)
        return (state, ChatLog(table.chat)) if table.chat else (state,)

    def expect(self, table: Table) -> None:
        self._renderer.view(table)

    def on_commit(
        self, before: Table, table: Table, version: int, now: int, events: Raw
    ) -> Sequence[Struct]:
        # The events are already JSON, and the encoder passes them through.
        encoded: Any = events
        state = State(version, now, encoded, self._renderer.view(table))
        if table.chat is not before.chat and table.chat != before.chat:
            return state, ChatLog(table.chat)
        return (state,)


class TableKind(Kind[Table]):
    name = "table"
    formats = {1: format_1.Table, 2: Table}  # noqa: RUF012
    overdue_ms = clocks.OVERDUE_MS
    apply = staticmethod(apply)
    wakes_at = staticmethod(clocks.wakes_at)
    deadline = staticmethod(clocks.deadline)
    runs_ahead = staticmethod(clocks.runs_ahead)

    def __init__(self, stacks_kept: int) -> None:
        self._stacks_kept = stacks_kept

    def presence(self, online: frozenset[str]) -> Presence:
        return Presence(online)

    def tick(self, *, interrupted: bool) -> Tick:
        return Tick(interrupted)

    def recovery(self, seen: Table) -> Recover:
        return Recover(seen.last_decision + RECOVERY_LEAP)

    def presenter(self) -> _Presenter:
        return _Presenter()

    def records(self, events: Sequence[Event]) -> list[tuple[int, bytes]]:
        records = []
        for event in events:
            if type(event) is Settled:
                records.append((event.record.round, encode(event.record)))
        return records

    def record_number(self, record: bytes) -> int:
        return decode_record(record).round

    def last_record(self, table: Table) -> int:
        return table.round.number - (not table.revealed)

    def same_people(self, before: Table, table: Table) -> bool:
        return (
            table.offline is before.offline
            and table.waiting is before.waiting
            and table.host is before.host
            and (table.players is before.players or table.players.keys() == before.players.keys())
        )

    def ends_commit(self, before: Table, table: Table) -> bool:
        # So that clients see every round's commitments, and the one server seed is used once.
        return table.round.number != before.round.number

    def trimmed(self, table: Table) -> Table:
        return forget_departed(table, self._stacks_kept) if table.departed else table

    def is_listed(self, table: Table) -> bool:
        return table.settings.listed

    async def upgraded(self, old: format_1.Table, history: AsyncIterator[Sequence[bytes]]) -> Table:
        return await format_1.upgraded(old, history)


# For reading and copying. How many stacks to keep is for a server to say.
TABLE = TableKind(stacks_kept=sys.maxsize)
