"""Documents in a SQLite file, which one server and an operator's commands can share."""

import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

from holecard.store.clock import Clock
from holecard.store.complaints import Complaints
from holecard.store.interface import Commit, Listener, Retention, Unavailable
from holecard.store.sqlite import file
from holecard.store.sqlite.commits import read_heads, write_commits
from holecard.store.sqlite.expiry import Expiry, idle_clock_offset
from holecard.store.sqlite.thread import SqliteThread
from holecard.store.sqlite.worker import Worker


class SqliteStore:
    shared = False

    def __init__(self, path: Path, retention: Retention, *, serving: bool, writing: bool) -> None:
        self.retention = retention
        self._path = path
        self._clock = Clock()
        self.now = self._clock.now
        self._complaints = Complaints(serving=serving)
        self._listeners: dict[str, Listener] = {}
        with ExitStack() as stack:
            db = stack.enter_context(file.opened(path, serving=serving, writing=writing))
            self._data_version = _data_version(db)
            offset = idle_clock_offset(db, self.now(), retention) if writing else 0
            self._worker = Worker(
                db, path, self._write_commits, self._complaints, serving=serving, writing=writing
            )
            self._thread = SqliteThread(self._worker, stack.pop_all().close)
        self.commit = self._thread.commit
        give_back = partial(self._worker.checkpoint, truncate=True)
        self._expiry = Expiry(self._thread, give_back, self.now, offset, retention, self._listeners)

    def _write_commits(self, db: sqlite3.Connection, commits: Sequence[Commit]) -> list[bool]:
        kept = self.retention.records
        if not any(commit.not_after for commit in commits):
            return write_commits(db, commits, self._expiry.touched(), kept)
        # Waiting for the file's lock could make it late, so the time is read with that in hand.
        if not db.in_transaction:
            db.execute("BEGIN IMMEDIATE")
        now = self.now()
        late = [0 < commit.not_after < now for commit in commits]
        timely = [commit for commit, is_late in zip(commits, late, strict=True) if not is_late]
        stored = iter(write_commits(db, timely, self._expiry.touched(), kept))
        return [not is_late and next(stored) for is_late in late]

    def takes_private(self, code: str, now: int) -> bool:
        # A patch would gain nothing: SQLite writes whole pages, however little has changed in them.
        return False

    async def delete(self, code: str) -> bool:
        deleted = await self._expiry.delete(code)
        if listener := self._listeners.get(code):
            listener.missed(code)
        return deleted

    async def load(self, code: str) -> bytes | None:
        rows = await self._read("SELECT CAST(value AS BLOB) FROM tables WHERE code = ?", code)
        return rows[0][0] if rows else None

    async def heads(self, codes: Sequence[str]) -> list[bytes]:
        return await self._thread.run(lambda db: read_heads(db, codes))

    async def records(self, code: str, after: int, limit: int) -> list[tuple[int, bytes]]:
        return await self._read(
            "SELECT round, CAST(record AS BLOB) FROM records"
            " WHERE code = ? AND round > ? ORDER BY round LIMIT ?",
            code,
            after,
            limit,
        )

    async def codes(self) -> AsyncIterator[str]:
        last = ""
        query = "SELECT code FROM tables WHERE code > ? ORDER BY code LIMIT 500"
        while rows := await self._read(query, last):
            for (code,) in rows:
                yield code
            (last,) = rows[-1]

    async def subscribe(self, code: str, listener: Listener) -> None:
        self._listeners[code] = listener

    def unsubscribe(self, code: str) -> None:
        self._listeners.pop(code, None)

    async def add_to_lobby(self, code: str, behind_ms: int = 0) -> None:
        # A place is a time in microseconds, and those of one millisecond follow each other.
        await self._write(
            "INSERT OR REPLACE INTO lobby SELECT coalesce(max(place) + 1, at), ?"
            " FROM (SELECT ? AS at) LEFT JOIN lobby ON place BETWEEN at AND at + 998",
            code,
            (self._expiry.touched() - behind_ms) * 1000,
        )

    async def remove_from_lobby(self, code: str) -> None:
        await self._write("DELETE FROM lobby WHERE code = ?", code)

    async def listed(self, offset: int, limit: int) -> list[str]:
        query = "SELECT code FROM lobby ORDER BY place DESC LIMIT ? OFFSET ?"
        return [code for (code,) in await self._read(query, limit, offset)]

    async def heartbeat(self, server: str) -> frozenset[str]:
        """Also does the file's chores, and learns what an operator's command has changed."""
        self._clock.note_gap("The system", time.time_ns() // 1_000_000 - self.now())
        self._expiry.sweep_if_due()
        with suppress(Unavailable):
            before, self._data_version = self._data_version, await self._thread.run(self._rest)
            if before != self._data_version:
                for code, listener in self._listeners.items():
                    listener.missed(code)
        return frozenset([server])

    def _rest(self, db: sqlite3.Connection) -> int:
        self._worker.rest()
        return _data_version(db)

    async def ping(self) -> None:
        await self._read("SELECT 1 FROM tables LIMIT 1")

    async def check_writing(self) -> None:
        await self._thread.write(self._expiry.save_clock)
        # That write may have fitted into room that the log already had.
        if await self._thread.run(lambda _: file.is_disk_full(self._path)):
            full = Unavailable("The disk of the SQLite file is full.")
            self._complaints.cannot_write(full)
            raise full

    async def warnings(self) -> list[str]:
        return []

    async def aclose(self) -> None:
        await self._expiry.stop()
        await self._thread.close()

    def _read(self, query: str, *values: object) -> Awaitable[list[Any]]:
        return self._thread.run(lambda db: db.execute(query, values).fetchall())

    def _write(self, query: str, *values: object) -> Awaitable[int]:
        return self._thread.write(lambda db: db.execute(query, values).rowcount)


def _data_version(db: sqlite3.Connection) -> int:
    """It changes when another connection has written."""
    return int(db.execute("PRAGMA data_version").fetchone()[0])
