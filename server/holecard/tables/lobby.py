"""The listed tables. The index holds only codes, so what the lobby shows is never out of date."""

import asyncio
from contextlib import suppress

from holecard.game.places import capacity
from holecard.game.seating import SPARE, ready_to_sit, replaceable
from holecard.game.table import Table
from holecard.protocol.api import Listing, Lobby
from holecard.store.interface import Store, Unavailable, Unreadable
from holecard.tables.reading import read_table
from holecard.vocabulary.presets import preset_name
from holecard.vocabulary.rules import rule_fields

_STEP_BACK_MS = 12 * 3_600_000


def listing(table: Table, now: int) -> Listing | None:
    settings = table.settings
    if not settings.listed or table.phase == "finished":
        return None
    people = [id for id, player in table.players.items() if not player.bot]
    gone = {box.player for when, box in replaceable(table) if SPARE < when <= now}
    forfeited = len(gone.intersection(people))
    unclaimed = capacity(table) - len(people) + forfeited - len(ready_to_sit(table))
    return Listing(
        code=table.code,
        name=table.name,
        preset=preset_name(table.rules),
        rules=rule_fields(table.rules),
        min_bet=settings.min_bet,
        max_bet=settings.max_bet,
        seats=settings.seats,
        players=len(table.players),
        online=sum(player not in table.offline for player in people),
        open=0 if table.locked else max(0, unclaimed),
        round=table.round.number,
        paused=table.paused,
    )


class LobbyIndex:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._moved: dict[str, Table] = {}
        self._updates: dict[str, asyncio.Task[None]] = {}

    def notice(self, before: Table, table: Table) -> None:
        """Move a listed table up when something happens at it. That also mends a lost entry."""
        if (
            not before.settings.listed
            or before.round.number != table.round.number
            or len(before.boxes) != len(table.boxes)
        ):
            self._moved[table.code] = table
            if table.code not in self._updates:
                self._updates[table.code] = asyncio.create_task(self._keep_up(table.code))

    async def page(self, offset: int, limit: int) -> Lobby:
        codes = await self._store.listed(offset, limit + 1)
        found = await asyncio.gather(*map(self._listing, codes[:limit]))
        tables = tuple(entry for entry in found if entry)
        # The entries that were not shown have left the index, so they take up no offset.
        return Lobby(tables, offset + len(tables) if len(codes) > limit else None)

    async def move_up(self, table: Table) -> None:
        """So that nobody can bury the real tables, some count as older than they are."""
        is_empty = all(player.bot for player in table.players.values())
        step = min(_STEP_BACK_MS, self._store.retention.idle_ms // 8)
        with suppress(Unavailable):
            await self._store.add_to_lobby(table.code, step * (2 * is_empty + table.one_of_many))

    async def _keep_up(self, code: str) -> None:
        """One update at a time for each table, and then one more if it has changed meanwhile."""
        try:
            while table := self._moved.pop(code, None):
                await self.move_up(table)
        finally:
            del self._updates[code]

    async def _listing(self, code: str) -> Listing | None:
        with suppress(Unreadable):
            snapshot = await read_table(self._store, code)
            if snapshot and (entry := listing(snapshot.document, self._store.now())):
                return entry
        with suppress(Unavailable):
            await self._store.remove_from_lobby(code)
        return None
