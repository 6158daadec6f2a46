"""The one thread that touches a SQLite connection. Writes that arrive together share a sync."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

from msgspec import Struct

from holecard.store.interface import Commit, Unavailable

T = TypeVar("T")

_ANSWER_SECONDS = 4


class _Job(Struct, frozen=True):
    work: Any  # A commit, or a function of the connection.
    writes: bool
    answer: asyncio.Future[Any]


class SqliteThread:
    def __init__(
        self,
        db: sqlite3.Connection,
        write_commits: Callable[[sqlite3.Connection, list[Commit]], list[bool]],
    ) -> None:
        self._db = db
        self._write_commits = write_commits
        self._loop = asyncio.get_running_loop()
        self._gathering: list[_Job] = []
        self._running: list[_Job] = []
        self._watchdog: asyncio.TimerHandle | None = None
        self._batches: SimpleQueue[list[_Job] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="sqlite", daemon=True)
        self._thread.start()

    def submit(self, run: Callable[[sqlite3.Connection], T], *, writes: bool) -> asyncio.Future[T]:
        return self._enqueue(run, writes)

    def commit(self, commit: Commit) -> asyncio.Future[bool]:
        return self._enqueue(commit, True)

    def _enqueue(self, work: object, writes: bool) -> asyncio.Future[Any]:
        answer = self._loop.create_future()
        if not self._gathering and not self._running:
            self._loop.call_soon(self._hand_over)
        self._gathering.append(_Job(work, writes, answer))
        return answer

    async def close(self) -> None:
        self._batches.put(None)
        await asyncio.to_thread(self._thread.join, _ANSWER_SECONDS)

    def _hand_over(self) -> None:
        if self._gathering and not self._running:
            self._running, self._gathering = self._gathering, []
            self._watchdog = self._loop.call_later(_ANSWER_SECONDS, self._give_up)
            self._batches.put(self._running)

    def _give_up(self) -> None:
        """The disk has stalled. Tell everyone who waits, for as long as it lasts."""
        stalled = Unavailable("The SQLite file is not answering.")
        for job in (*self._running, *self._gathering):
            _answer(job, stalled)
        self._gathering = []
        self._watchdog = self._loop.call_later(_ANSWER_SECONDS, self._give_up)

    def _finish(self, results: list[tuple[_Job, object]]) -> None:
        if self._watchdog:
            self._watchdog.cancel()
        self._running = []
        self._hand_over()
        for job, result in results:
            _answer(job, result)

    def _work(self) -> None:
        while (batch := self._batches.get()) is not None:
            results = self._write([job for job in batch if job.writes])
            results += [(job, self._read(job)) for job in batch if not job.writes]
            self._loop.call_soon_threadsafe(self._finish, results)
        self._db.close()

    def _write(self, jobs: list[_Job]) -> list[tuple[_Job, object]]:
        if not jobs:
            return []
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                commits = [job for job in jobs if isinstance(job.work, Commit)]
                stored = self._write_commits(self._db, [job.work for job in commits])
                others = [(job, job.work(self._db)) for job in jobs if callable(job.work)]
                return [*zip(commits, stored, strict=True), *others]
        except Exception as error:
            failure = Unavailable(f"The SQLite file cannot be written: {error}.")
            return [(job, failure) for job in jobs]

    def _read(self, job: _Job) -> object:
        try:
            return job.work(self._db)
        except Exception as error:
            return Unavailable(f"The SQLite file cannot be read: {error}.")


def _answer(job: _Job, result: object) -> None:
    if job.answer.done():
        return
    if isinstance(result, Unavailable):
        job.answer.set_exception(Unavailable(*result.args))
    else:
        job.answer.set_result(result)
