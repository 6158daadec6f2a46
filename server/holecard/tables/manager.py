"""The tables of one process: creating them, and opening their rooms with bots and the lobby."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from holecard.documents.room import Room
from holecard.documents.rooms import Rooms
from holecard.game.rounds import new_table
from holecard.game.settings import Settings
from holecard.game.table import Table
from holecard.tables.bots import Bots, Strategy
from holecard.tables.kind import TableKind
from holecard.tables.lobby import LobbyIndex
from holecard.vocabulary.identity import new_code
from holecard.vocabulary.rules import Rules

log = logging.getLogger(__name__)


class Tie(Protocol):
    """What keeps a table's club going, for as long as the table has a socket."""

    def notice(self) -> None: ...

    def stop(self) -> None: ...


class _Attendant:
    __slots__ = ("_bots", "_manager", "_room", "_tie")

    prepare = None

    def __init__(self, manager: "TableManager", room: Room[Table]) -> None:
        self._manager = manager
        self._room = room
        self._bots = Bots(manager.strategy, room.tell)
        self._tie: Tie | None = None

    def notice(self, table: Table) -> None:
        self._bots.notice(table)
        if table.orders and self._manager.tie_to_club:
            self._tie = self._tie or self._manager.tie_to_club(self._room, table.orders.club)
            self._tie.notice()

    def stop(self) -> None:
        self._bots.stop()
        if self._tie:
            self._tie.stop()

    def committed(self, before: Table, table: Table) -> None:
        if table.settings.listed:
            self._manager.lobby.notice(before, table)


class TableManager:
    def __init__(self, rooms: Rooms, strategy: Strategy, stacks_kept: int) -> None:
        self.rooms = rooms
        self.store = rooms.store
        self.lobby = LobbyIndex(rooms.store)
        self.kind = TableKind(stacks_kept)
        self.strategy = strategy
        # Set by the clubs, which are built on the tables.
        self.tie_to_club: Callable[[Room[Table], str], Tie] | None = None

    async def create(
        self, host: str, name: str, rules: Rules, settings: Settings, *, one_of_many: bool = False
    ) -> Table:
        while True:
            table = new_table(
                code=new_code(),
                name=name,
                host=host,
                rules=rules,
                settings=settings,
                now=self.store.now(),
                entropy=self.rooms.random(32),
            )
            table = replace(table, one_of_many=one_of_many)
            if await self.rooms.create(self.kind, table):
                break
        if settings.listed:
            await self.lobby.move_up(table)
        log.info("A table was created", extra={"table": table.code})
        return table

    def room(self, code: str) -> Room[Table]:
        """The table's room, opened if need be. Join it at once: an empty room closes."""
        return self.rooms.open(self.kind, code, partial(_Attendant, self))
