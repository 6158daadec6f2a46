"""One table as one process sees it: a cached snapshot, a queue of commands, and a timer.

One task does all of a room's work, a turn at a time: catch up with the store, apply what is
queued, commit, and only then show and answer. The cache is never trusted: a commit compares.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple

from holecard import metrics
from holecard.game.clocks import wakes_at
from holecard.game.commands import Act, PlayerCommand
from holecard.game.refusal import Refusal
from holecard.game.table import Table
from holecard.protocol.frames import frame
from holecard.protocol.messages import Close, Error, Ok
from holecard.store.interface import COMMIT_ID_SIZE, Listener, Store, Unavailable, Unreadable
from holecard.store.snapshot import Snapshot, unpack
from holecard.tables.audience import Audience, Viewer
from holecard.tables.bots import Bots, Strategy
from holecard.tables.draft import Draft, Randomness

log = logging.getLogger(__name__)

MAX_QUEUED = 1024
_MAX_BATCH = 32
_MAX_HEARD = 64
_MAX_CONFLICTS = 100
_RETRY_MS = 500
# An empty room stays through an outage this long, because its cache is what detects a rollback.
_LINGER_MS = 600_000

NO_SUCH_TABLE = "There is no table with that code. Check the link, or start a new table."
UNAVAILABLE = "The table's store cannot be reached just now. Send that again in a moment."


@dataclass(frozen=True)
class House:
    """What all the rooms of a process share."""

    server: str
    store: Store
    listener: Listener
    random: Randomness
    strategy: Strategy
    on_commit: Callable[[Table, Table], None]
    on_close: Callable[["Room"], None]
    on_trouble: Callable[[Unavailable], None]


class _Request(NamedTuple):
    viewer: Viewer | None
    player: str
    id: str | None
    command: PlayerCommand


class NoSuchTable(Exception):
    pass


class Room:
    def __init__(self, code: str, house: House) -> None:
        self.code = code
        self.snapshot: Snapshot | None = None
        self.audience = Audience()
        self._house = house
        self._store = house.store
        self._loop = asyncio.get_running_loop()
        self._bots = Bots(house.strategy, self._submit_for_bot)
        self._queue: list[_Request] = []
        self._heard: deque[bytes] = deque(maxlen=_MAX_HEARD)
        self._stale = True
        self._alive: frozenset[str] | None = None
        self._conflicts = 0
        self._last_left = 0
        self._due: int | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0
        self._woken: asyncio.Future[None] = self._loop.create_future()
        self.task = asyncio.create_task(self._run())

    def join(self, viewer: Viewer) -> None:
        """The viewer is welcomed, or closed, once the room has caught up with the store."""
        self.audience.add(viewer)
        self._stale |= self._store.shared
        self._wake()

    def leave(self, viewer: Viewer) -> None:
        self._last_left = self._store.now()
        table = self.snapshot.table if self.snapshot else None
        self.audience.remove(viewer, self._last_left, table)
        self._wake()

    def submit(self, viewer: Viewer, player: str, id: str, command: PlayerCommand) -> None:
        if len(self._queue) >= MAX_QUEUED:
            _refuse(viewer, id, "rate_limited", "This table is too busy. Try again in a moment.")
        else:
            self._queue.append(_Request(viewer, player, id, command))
            self._wake()

    def hear(self, value: bytes) -> None:
        self._heard.append(value)
        self._wake()

    def reload(self) -> None:
        self._stale = True
        self._wake()

    def note_servers(self, alive: frozenset[str]) -> None:
        """Acted on once, while it is fresh, so that two processes never undo each other."""
        if self.snapshot and not self.snapshot.connected.keys() <= alive:
            self._alive = alive
            self._wake()

    def _submit_for_bot(self, player: str, command: Act) -> None:
        self._queue.append(_Request(None, player, None, command))
        self._wake()

    def _wake(self) -> None:
        if not self._woken.done():
            self._woken.set_result(None)

    async def _run(self) -> None:
        try:
            while await self._serve():
                await self._woken
        except NoSuchTable:
            self.audience.dismiss(Close.NO_SUCH_TABLE, Error(None, "not_found", NO_SUCH_TABLE))
        except Unreadable as error:
            log.error("A table cannot be read", extra={"table": self.code, "why": str(error)})
            problem = Error(None, "unreadable_table", str(error))
            self.audience.dismiss(Close.UNREADABLE_TABLE, problem)
        except Exception:
            log.exception("A table failed", extra={"table": self.code})
        finally:
            self.audience.dismiss(Close.RESTARTING)
            self._bots.stop()
            if self._timer:
                self._timer.cancel()
            self._store.unsubscribe(self.code)
            self._house.on_close(self)

    async def _serve(self) -> bool:
        """Take one turn, and plan the next. False when the room can close."""
        self._woken = self._loop.create_future()
        try:
            snapshot = await self._turn()
        except Unavailable as error:
            self._give_up(error)
            now = self._store.now()
            self._wake_at(now + _RETRY_MS)
            lingers = self.snapshot is not None and now < self._last_left + _LINGER_MS
            return bool(self.audience) or lingers
        if snapshot is not None:
            self._conflicts = 0
            self.audience.welcome(snapshot, self._store.now())
        if snapshot is None or self._queue or self._stale:
            self._wake()
            return True
        if self.audience:
            self._bots.notice(snapshot.table)
            self._wake_at(self._due)
        else:
            self._bots.stop()
        self._wake_at(self.audience.grace_ends_at())
        return bool(self.audience) or self._house.server in snapshot.connected

    async def _turn(self) -> Snapshot | None:
        """The table as the turn leaves it, or None if another process got in first."""
        while self._heard:
            self._catch_up(self._heard.popleft())
        snapshot = self.snapshot
        if snapshot is None or self._stale:
            snapshot = await self._load()

        now = self._store.now()
        draft = Draft(snapshot, now, self._house.random)
        refusals = self._apply_queued(draft)
        if not draft.full:
            self._do_chores(draft, now)
        if draft.changed:
            try:
                return await self._commit(draft, refusals)
            except Unavailable:
                # A store that is full can still be read, so the table can still be watched.
                self.audience.welcome(snapshot, now)
                raise
        # Nothing is committed, so nothing has yet compared the cache that these answers came from.
        if refusals and self._store.shared and not await self._is_current(snapshot):
            self._lost_race()
            return None
        for viewer, answer in self._answer(refusals, snapshot.version).items():
            viewer.send(answer)
        return snapshot

    def _apply_queued(self, draft: Draft) -> list[Refusal | None]:
        """What became of each of the first requests. They stay queued until they are answered."""
        refusals: list[Refusal | None] = []
        for request in self._queue[:_MAX_BATCH]:
            if self.audience.is_arriving(request.viewer):
                break  # Its answer must follow its welcome, which this turn ends with.
            try:
                draft.command(request.player, request.id, request.command)
                refusals.append(None)
            except Refusal as refusal:
                refusals.append(refusal.with_traceback(None))
            if draft.full:
                break
        return refusals

    def _do_chores(self, draft: Draft, now: int) -> None:
        alive, self._alive = self._alive, None
        draft.connect(self._house.server, self.audience.connected(draft.table, now), alive)
        # With nobody here the table is frozen, and its clocks are renewed when someone returns.
        if self._due is not None and self._due <= now and self.audience and not draft.full:
            draft.tick()

    async def _commit(self, draft: Draft, refusals: list[Refusal | None]) -> Snapshot | None:
        snapshot, commit = draft.seal(self._store.retention.stacks)
        started = perf_counter()
        if not await self._store.commit(commit):
            self._lost_race()
            return None
        metrics.COMMIT_SECONDS.observe(perf_counter() - started)
        self._adopt(snapshot, self._answer(refusals, snapshot.version))
        self._house.on_commit(draft.base.table, snapshot.table)
        if draft.full:
            self._wake()
        return snapshot

    async def _is_current(self, snapshot: Snapshot) -> bool:
        return await self._store.heads([self.code]) == [snapshot.commit.encode()]

    def _lost_race(self) -> None:
        metrics.CONFLICTS.inc()
        self._stale = True
        self._conflicts += 1
        if self._conflicts > _MAX_CONFLICTS:
            raise Unavailable("Other processes keep committing first.")

    def _catch_up(self, value: bytes) -> None:
        """Follow another process's commit if it is the very next one; if in doubt, reload."""
        current = self.snapshot
        if current is None or current.includes(value[:COMMIT_ID_SIZE]):
            return
        try:
            heard = unpack(self.code, value)
        except Unreadable:
            self._stale = True
            return
        if heard.version == current.version + 1 and heard.follows(current):
            self._adopt(heard, {})
        else:
            self._stale = True

    async def _load(self) -> Snapshot:
        seen = self.snapshot
        if seen is None:
            await self._store.subscribe(self.code, self._house.listener)
        while True:
            self._stale = False
            value = await self._store.load(self.code)
            if value is None:
                raise NoSuchTable
            stored = unpack(self.code, value)
            if seen is None or stored.follows(seen):
                if seen is None or stored.version > seen.version:
                    self._adopt(stored, {})
                return stored
            if recovered := await self._recover(seen, stored):
                # What these sockets were shown, and told was stored, may not have happened.
                self.audience.dismiss(Close.RESTARTING)
                self._queue.clear()
                return recovered

    async def _recover(self, seen: Snapshot, stored: Snapshot) -> Snapshot | None:
        if stored.recoveries > seen.recoveries and stored.version > seen.version:
            self._adopt(stored, {})  # Another process noticed first.
            return stored
        draft = Draft(stored, self._store.now(), self._house.random)
        draft.recover(seen)
        recovered = await self._commit(draft, [])
        if recovered:
            metrics.ROLLBACKS.inc()
            facts = {"table": self.code, "seen": seen.version, "stored": stored.version}
            log.warning("The store lost commits; any open round was voided", extra=facts)
        return recovered

    def _adopt(self, snapshot: Snapshot, answers: dict[Viewer, bytes]) -> None:
        before, self.snapshot = self.snapshot, snapshot
        self._due = wakes_at(snapshot.table)
        if before is not None:
            self.audience.show(snapshot, before.table, self._store.now(), answers)

    def _answer(self, refusals: list[Refusal | None], version: int) -> dict[Viewer, bytes]:
        answers: dict[Viewer, bytes] = {}
        for (viewer, _, id, _), refusal in zip(self._queue, refusals, strict=False):
            if viewer is None or id is None:
                continue
            if refusal is None:
                metrics.COMMANDS_OK.inc()
                answer = frame(Ok(id, version))
            else:
                answer = error_frame(id, refusal.code, refusal.message)
            answers[viewer] = answers.get(viewer, b"") + answer
        del self._queue[: len(refusals)]
        return answers

    def _give_up(self, error: Unavailable) -> None:
        for viewer, _, id, _ in self._queue:
            if viewer is not None:
                _refuse(viewer, id, "unavailable", UNAVAILABLE)
        self._queue.clear()
        self._conflicts = 0
        self._stale = True
        self._house.on_trouble(error)
        self.audience.turn_away_arrivals(Close.TRY_AGAIN, Error(None, "unavailable", UNAVAILABLE))

    def _wake_at(self, when: int | None) -> None:
        """Most moves only push the deadline back, so an earlier timer is left to run out."""
        if when is None or (self._timer and self._timer_at <= when):
            return
        if self._timer:
            self._timer.cancel()
        self._timer_at = when
        self._timer = self._loop.call_later(max(1, when - self._store.now()) / 1000, self._ring)

    def _ring(self) -> None:
        self._timer = None
        self._wake()


def error_frame(id: str | None, code: str, message: str) -> bytes:
    metrics.COMMANDS.labels(code).inc()
    return frame(Error(id, code, message))


def _refuse(viewer: Viewer, id: str | None, code: str, message: str) -> None:
    viewer.send(error_frame(id, code, message))
