"""All the open rooms of one process, of every kind, and the chores that keep them honest."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from holecard.documents.convoy import Convoy
from holecard.documents.draft import Randomness, first_snapshot
from holecard.documents.entropy import Entropy
from holecard.documents.kind import D, Kind
from holecard.documents.packing import pack
from holecard.documents.room import Attendant, House, Room
from holecard.metrics import metrics
from holecard.protocol.messages import Close
from holecard.store.interface import Commit, Store, Unavailable
from holecard.store.upkeep import keep_doing

log = logging.getLogger(__name__)

_BEAT_SECONDS = 2
_CHECK_SECONDS = 5
_CHECKED_AT_ONCE = 100
_CUT_OFF_MS = 30_000
_COMPLAINT_MS = 10_000


class Rooms:
    def __init__(self, store: Store, random: Randomness | None = None) -> None:
        self.store = store
        self.random = random or Entropy().take
        # A code has a second room only while someone asks for it as the wrong kind.
        self._by_code: dict[str, list[Room[Any]]] = {}
        self._house = House(
            server=self.random(6).hex(),
            store=store,
            listener=self,
            random=self.random,
            convoy=Convoy(),
            on_close=self._forget,
            on_trouble=self._complain,
        )
        self._complained_at = 0
        self._reached_at = store.now()
        self._upkeep: list[asyncio.Task[None]] = []

    def __len__(self) -> int:
        return len(self._by_code)

    def __iter__(self) -> Iterator[Room[Any]]:
        return (room for rooms in self._by_code.values() for room in rooms)

    async def start(self) -> None:
        await self._beat()
        self._upkeep = [asyncio.create_task(keep_doing(self._beat, _BEAT_SECONDS))]
        if self.store.shared:
            self._upkeep.append(asyncio.create_task(keep_doing(self._check_all, _CHECK_SECONDS)))

    async def stop(self) -> None:
        """Sockets are told to reconnect. A commit on its way lands or not; resending is safe."""
        tasks = [*self._upkeep, *(room.task for room in self)]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def create(self, kind: Kind[D], document: D) -> bool:
        """False if its code is taken, by a document of any kind."""
        value = pack(kind, first_snapshot(document, self.random))
        return await self.store.commit(Commit(document.code, b"", value))

    def find(self, kind: Kind[D], code: str) -> Room[D] | None:
        return next((room for room in self._by_code.get(code, ()) if room.kind is kind), None)

    def open(
        self, kind: Kind[D], code: str, attendant: Callable[[Room[D]], Attendant[D]]
    ) -> Room[D]:
        """The document's room, opened if need be. Join it at once: an empty room closes."""
        room = self.find(kind, code)
        if room is None:
            room = Room(kind, code, self._house, attendant)
            self._by_code.setdefault(code, []).append(room)
            metrics.tables += 1
        return room

    def heard(self, code: str, value: bytes) -> None:
        for room in self._by_code.get(code, ()):
            room.hear(value)

    def missed(self, code: str) -> None:
        for room in self._by_code.get(code, ()):
            room.reload()

    def _forget(self, room: Room[Any]) -> None:
        rooms = self._by_code[room.code]
        rooms.remove(room)
        metrics.tables -= 1
        if not rooms:
            del self._by_code[room.code]
            self.store.unsubscribe(room.code)

    def _complain(self, error: Unavailable) -> None:
        if self.store.now() >= self._complained_at + _COMPLAINT_MS:
            self._complained_at = self.store.now()
            log.warning("The store is unavailable", extra={"why": str(error)})

    async def _beat(self) -> None:
        try:
            alive = await self.store.heartbeat(self._house.server)
        except Unavailable as error:
            self._complain(error)
            if self.store.now() > self._reached_at + _CUT_OFF_MS:
                # It may be only this server that is cut off, while the others play on.
                for room in self:
                    room.audience.dismiss(Close.TRY_AGAIN)
            return
        self._reached_at = self.store.now()
        for room in self:
            room.note_servers(alive)

    async def _check_all(self) -> None:
        """Publications get lost, and a rollback is not published at all."""
        rooms = list(self)
        for start in range(0, len(rooms), _CHECKED_AT_ONCE):
            with suppress(Unavailable):
                await self._check(rooms[start : start + _CHECKED_AT_ONCE])

    async def _check(self, rooms: list[Room[Any]]) -> None:
        cached = [room.snapshot for room in rooms]
        heads = await self.store.heads([room.code for room in rooms])
        for room, snapshot, head in zip(rooms, cached, heads, strict=True):
            # A room that has moved on meanwhile has just compared for itself.
            if snapshot and snapshot is room.snapshot and snapshot.commit.encode() != head:
                room.reload()
