"""Keeps a room's snapshot up with the store: other processes' commits, and a store gone back."""

from collections import deque
from typing import Generic, Protocol

from holecard.documents.kind import D, Kind
from holecard.documents.packing import decoded
from holecard.documents.reading import read
from holecard.documents.snapshot import Snapshot
from holecard.store.envelope import FORMAT, unwrap
from holecard.store.interface import COMMIT_ID_SIZE, Listener, Store, Unreadable

_MAX_HEARD = 64


class NotFound(Exception):
    pass


class Keeper(Protocol[D]):
    """The room, as its follower sees it."""

    kind: Kind[D]
    code: str
    snapshot: Snapshot[D] | None

    async def take_up(self, snapshot: Snapshot[D]) -> None:
        """Show one that the room did not commit."""

    async def recover(self, seen: Snapshot[D], stored: Snapshot[D]) -> Snapshot[D] | None:
        """Mend a rollback from `seen` to `stored`. None if another process got in first."""


class Follower(Generic[D]):
    def __init__(self, store: Store, listener: Listener) -> None:
        self._store = store
        self._listener = listener
        # Other processes' commits, as they were published.
        self.heard: deque[bytes] = deque(maxlen=_MAX_HEARD)
        self.stale = True
        # A commit that was given up, and yet may land. Only this copy is sure to have its events.
        self.in_doubt: Snapshot[D] | None = None

    async def catch_up(self, room: Keeper[D]) -> None:
        while self.heard:
            await self._follow(room, self.heard.popleft())

    async def load(self, room: Keeper[D]) -> Snapshot[D]:
        """Raises `NotFound`, `Unreadable` or `Unavailable`."""
        if room.snapshot is None:
            await self._store.subscribe(room.code, self._listener)
        while True:
            # Only what was seen before a load can show that the store has gone back.
            seen, self.stale = room.snapshot, False
            stored = await read(self._store, room.kind, room.code)
            if stored is None:
                raise NotFound
            if self.in_doubt and self.in_doubt.commit == stored.commit:
                stored, self.in_doubt = self.in_doubt, None
            if seen is None or stored.follows(seen):
                # The commits in between come first, so that sockets miss none of their events.
                await self.catch_up(room)
                current = room.snapshot
                if current and current.follows(stored):
                    return current
                if current is None or stored.follows(current):
                    await room.take_up(stored)
                    return stored
            elif recovered := await room.recover(seen, stored):
                return recovered

    async def _follow(self, room: Keeper[D], value: bytes) -> None:
        """Follow another process's commit if it is the very next one; if in doubt, reload."""
        current = room.snapshot
        if current is None or current.includes(value[:COMMIT_ID_SIZE]):
            return
        try:
            envelope = unwrap(room.code, value)
            heard = decoded(room.kind, room.code, envelope)
        except Unreadable:
            self.stale = True
            return
        is_next = heard.version == current.version + 1 and heard.follows(current)
        # An older server's commit has to be upgraded, which takes the store.
        if is_next and envelope.format == FORMAT:
            await room.take_up(heard)
        else:
            self.stale = True
