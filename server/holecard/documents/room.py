"""One document as one process sees it: a cached snapshot, a queue of commands, and a timer.

One task does all of a room's work, a turn at a time: catch up with the store, apply what is
queued, commit, and only then show and answer. The cache is never trusted: a commit compares.
While it sleeps, a routine turn goes in the convoy instead. Whatever wakes it hands it that turn.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from math import inf
from time import perf_counter
from typing import Any, Generic, Protocol, TypeVar

from holecard.documents import receipts
from holecard.documents.alarm import Alarm
from holecard.documents.audience import Answers, Audience, Holder, Viewer
from holecard.documents.convoy import Convoy
from holecard.documents.draft import Draft, Randomness
from holecard.documents.follower import Follower, NotFound
from holecard.documents.inbox import Inbox, Request
from holecard.documents.kind import D, Document, Kind
from holecard.documents.packing import MOST_PATCHES
from holecard.documents.snapshot import Snapshot
from holecard.documents.turn import Turn
from holecard.metrics import metrics
from holecard.protocol.messages import Close
from holecard.store.envelope import STAMP_SIZE
from holecard.store.interface import Listener, Store, TooNew, Unavailable, Unreadable
from holecard.vocabulary.reasons import Reason
from holecard.vocabulary.refusal import Refusal

log = logging.getLogger(__name__)

_MAX_CONFLICTS = 100
_RETRY_MS = 500
# An empty room stays through an outage this long, because its cache is what detects a rollback.
_LINGER_MS = 600_000


@dataclass(frozen=True)
class House:
    """What all the rooms of a process share."""

    server: str
    store: Store
    listener: Listener
    random: Randomness
    convoy: Convoy
    on_close: Callable[["Room[Any]"], None]
    on_trouble: Callable[[Unavailable], None]


_Attended = TypeVar("_Attended", bound=Document, contravariant=True)


class Attendant(Protocol[_Attended]):
    """The work that a kind does beside a room, outside its commits: a table's bots, say."""

    @property
    def prepare(self) -> Callable[[_Attended], Awaitable[None]] | None:
        """Awaited before anyone learns of a new snapshot. It may raise `Unavailable`.

        The room does nothing meanwhile, so this must not wait for it.
        """

    def notice(self, document: _Attended, /) -> None:
        """After each turn, while it has a socket or a holder. Any coming or going makes a turn."""

    def stop(self) -> None:
        """Nobody is here."""

    def committed(self, before: _Attended, document: _Attended, /) -> None:
        """This process has stored a commit."""


class Room(Generic[D]):
    def __init__(
        self, kind: Kind[D], code: str, house: House, attendant: Callable[["Room[D]"], Attendant[D]]
    ) -> None:
        self.kind = kind
        self.code = code
        self.snapshot: Snapshot[D] | None = None
        self.audience = Audience(kind)
        self._house = house
        self._store = house.store
        self._inbox = Inbox()
        self._alarm = Alarm(house.store.now)
        self._follower = Follower[D](house.store, house.listener)
        # Of the stored value, if this room wrote it: only then is it sure to be `snapshot` exactly.
        self._stamp = b""
        self._patches = 0
        # A store that is not shared has no other live server.
        self._alive = None if house.store.shared else frozenset([house.server])
        # A clock that ends by this time ran while we could not serve it, so it starts again.
        self._excused_until: float = house.store.now()
        # Set while nothing has happened but commands that leave the same people there.
        self._routine = False
        # A turn that was begun in the convoy.
        self._begun: Turn[D] | None = None
        self._conflicts = 0
        self._last_left = 0
        self._due: int | None = None
        self._attendant = attendant(self)
        self._prepare = self._attendant.prepare
        self.task = asyncio.create_task(self._run())

    def join(self, viewer: Viewer) -> asyncio.Future[None]:
        """Done once the viewer is welcomed, or closed. Only then may it send commands."""
        self._follower.stale |= self._store.shared
        self._stir()
        return self.audience.add(viewer)

    def has_applied(self, player: str | None, id: str) -> bool:
        held = self.snapshot.receipts if self.snapshot else {}
        return receipts.mark(id) in held.get(player or "", b"")

    def leave(self, viewer: Viewer) -> None:
        self._last_left = self._store.now()
        document = self.snapshot.document if self.snapshot else None
        self.audience.remove(viewer, self._last_left, document)
        self._stir()

    def hold(self, holder: Holder[D], player: str | None = None) -> None:
        """Keep it open with no socket, so that its clocks run. `player` then counts as here."""
        self._follower.stale |= self._store.shared
        self.audience.add_holder(holder, player)
        self._stir()

    def let_go(self, holder: Holder[D]) -> None:
        self._last_left = self._store.now()
        document = self.snapshot.document if self.snapshot else None
        self.audience.remove_holder(holder, self._last_left, document)
        self._stir()

    def tell(self, player: str, command: object) -> None:
        """Queue the server's own command. Nobody is told what becomes of it."""
        self._inbox.add(Request(None, player, None, command))
        self._alarm.ring()

    def ask(self, player: str, command: object) -> asyncio.Future[None]:
        """The server's own command: done once it is committed, or raises `Refusal`.

        It has no receipt, and after `unavailable` it may still have been stored.
        """
        request = Request(None, player, None, command, outcome := asyncio.Future[None]())
        if self.task.done():
            request.refuse(Refusal(Reason.STORE_UNAVAILABLE))
        else:
            self._inbox.add(request)
            self._alarm.ring()
        return outcome

    def show_again(self) -> None:
        """Send every socket what a new one would get. For a view that changes with no commit."""
        if self.snapshot:
            self.audience.show_again(self.snapshot, self._store.now())

    def submit(self, viewer: Viewer, player: str, id: str, command: object) -> None:
        if not self._alarm.asleep:
            self._alarm.ring()
        elif not self._inbox.requests:
            self._house.convoy.add(self, type(command))
        self._inbox.add(Request(viewer, player, id, command))

    def hear(self, value: bytes) -> None:
        self._follower.heard.append(value)
        self._alarm.ring()

    def reload(self) -> None:
        self._follower.stale = True
        self._alarm.ring()

    def note_servers(self, alive: frozenset[str]) -> None:
        """Acted on once, while it is fresh, so that two processes never undo each other."""
        if self.snapshot and not self.snapshot.connected.keys() <= alive:
            self._alive = alive
            self._stir()

    def begin_turn(self) -> bool:
        snapshot, must_wait = self.snapshot, self._follower.stale or self._prepare
        if snapshot and self._alarm.asleep and self._routine and not must_wait:
            turn = self._begun = self._apply(snapshot)
            if turn.draft.changed:
                return True
        self._alarm.ring()
        return False

    def seal_turn(self) -> bool:
        assert self._begun
        self._begun.seal(self._store, self._stamp)
        return True

    def send_turn(self) -> bool:
        assert self._begun
        self._begun.send(self._store, self.audience).add_done_callback(self._end_turn)
        return True

    def _end_turn(self, stored: asyncio.Future[bool]) -> None:
        turn = self._begun
        if turn is None or turn.stored is not stored:
            return
        went_well = not (stored.cancelled() or stored.exception()) and stored.result()
        if not (went_well and self._alarm.asleep and self._routine):
            self._alarm.ring()
            return
        self._begun = None
        metrics.commits.observe(perf_counter() - turn.sent_at)
        try:
            self._plan(self._show(turn))
        except Exception:
            self.fail()

    def fail(self) -> None:
        """End as the task does at a fault: the sockets reconnect, to a new room."""
        self._log_fault()
        self._alarm.ring()
        self.task.cancel()

    def _log_fault(self) -> None:
        log.exception("A %s failed", self.kind.name, extra={self.kind.name: self.code})

    def _stir(self) -> None:
        self._routine = False
        self._alarm.ring()

    async def _run(self) -> None:
        name = self.kind.name
        try:
            while True:
                self._alarm.reset()
                try:
                    stays = self._plan(await self._turn())
                except Unavailable as error:
                    stays = self._give_up(error)
                if not stays:
                    break
                await self._alarm.sleep()
        except NotFound:
            self._dismiss(Close.NO_SUCH_TABLE, Refusal(self.kind.missing))
        except Unreadable as error:
            log.error("A %s cannot be read", name, extra={name: self.code, "why": str(error)})
            # In mid-upgrade, another server of a shared store can open a newer document.
            elsewhere = isinstance(error, TooNew) and self._store.shared
            self._dismiss(Close.TRY_AGAIN if elsewhere else Close.UNREADABLE_TABLE, error)
        except Exception:
            self._log_fault()
        finally:
            if self._begun and self._begun.stored:
                self._begun.stored.cancel()
            self._begun, self._alarm.asleep = None, False
            self._dismiss(Close.RESTARTING)
            self._attendant.stop()
            self._alarm.cancel()
            self._house.on_close(self)

    def _dismiss(self, code: Close, why: Refusal | None = None) -> None:
        self.audience.dismiss(code, why)
        self._inbox.abandon(why or Refusal(Reason.STORE_UNAVAILABLE))

    def _plan(self, snapshot: Snapshot[D] | None) -> bool:
        """See to the next turn. False when the room can close."""
        alarm, audience = self._alarm, self.audience
        if snapshot is not None:
            self._conflicts = self._excused_until = 0
            if not self._routine:
                audience.welcome(snapshot, self._store.now)
        if snapshot is None or self._inbox.requests or self._follower.stale:
            alarm.ring()
            return True
        if not self._routine:
            alarm.ring_by(audience.grace_ends_at())
            if not audience:
                self._attendant.stop()
                return self._house.server in snapshot.connected
        self._attendant.notice(snapshot.document)
        alarm.ring_by(self._due)
        return True

    async def _turn(self) -> Snapshot[D] | None:
        """The document as the turn leaves it, or None if another process got in first."""
        if turn := self._begun:
            self._begun = None
            # What woke the task still needs a turn of its own.
            self._alarm.ring()
        else:
            if self._follower.heard:
                await self._follower.catch_up(self)
            snapshot = self.snapshot
            if snapshot is None or self._follower.stale:
                self._routine = False
                snapshot = await self._follower.load(self)
            turn = self._apply(snapshot)

        snapshot = turn.draft.base
        if turn.draft.changed:
            try:
                return await self._commit(turn)
            except Unavailable:
                # A store that is full can still be read, so the document can still be watched.
                self.audience.welcome(snapshot, self._store.now)
                raise
        # Nothing is committed, so nothing has yet compared the cache that these answers came from.
        if turn.outcomes and self._store.shared and not await self._is_current(snapshot):
            self._lost_race()
            return None
        for viewer, answers in self._inbox.answer(turn.outcomes, snapshot.version).items():
            viewer.send(*answers)
        return snapshot

    def _apply(self, snapshot: Snapshot[D]) -> Turn[D]:
        now = self._store.now()
        draft = Draft(self.kind, snapshot, now, self._house.random)
        outcomes = self._inbox.apply_to(draft)
        if self._routine:
            is_due = self._due is not None and self._due <= now
            self._routine = not is_due and self.kind.same_people(snapshot.document, draft.document)
        if not self._routine and not draft.must_commit:
            self._do_chores(draft, now)
        return Turn(draft, outcomes)

    def _do_chores(self, draft: Draft[D], now: int) -> None:
        alive, self._alive = self._alive, None
        audience, document = self.audience, draft.document
        draft.connect(self._house.server, audience.connected(document, now), alive)
        if self._due is not None and not draft.must_commit:
            self._run_clocks(draft, now, self._due)
        self._routine = draft.document is document and audience.is_steady()

    def _run_clocks(self, draft: Draft[D], now: int, wakes_at: int) -> None:
        interrupted = False
        if self._excused_until:
            due = self.kind.deadline(draft.document)
            missed = due is not None and due <= self._excused_until
            interrupted = missed or self.kind.runs_ahead(draft.document, now)
        # With nobody here it is frozen, and its clocks are renewed when someone returns.
        if (interrupted or wakes_at <= now) and self.audience:
            draft.tick(interrupted=interrupted)

    async def _commit(self, turn: Turn[D]) -> Snapshot[D] | None:
        stamp, self._stamp = self._stamp, b""
        if turn.stored is None:
            turn.seal(self._store, stamp)
        try:
            stored = await (turn.stored or turn.send(self._store, self.audience))
        except Unavailable:
            self._follower.in_doubt = turn.snapshot
            raise
        if not stored:
            self._lost_race()
            return None
        metrics.commits.observe(perf_counter() - turn.sent_at)
        if self._prepare:
            await self._prepare(turn.snapshot.document)
        return self._show(turn)

    def _show(self, turn: Turn[D]) -> Snapshot[D]:
        """It has been stored."""
        snapshot, commit = turn.snapshot, turn.commit
        self._patches = self._patches + 1 if commit.patch else 0
        self._stamp = commit.value[:STAMP_SIZE] if self._patches < MOST_PATCHES else b""
        self._adopt(snapshot, self._inbox.answer(turn.outcomes, snapshot.version))
        self._attendant.committed(turn.draft.base.document, snapshot.document)
        if turn.draft.must_commit and not self._routine:
            # Its chores were put off.
            self._alarm.ring()
        return snapshot

    async def _is_current(self, snapshot: Snapshot[D]) -> bool:
        return await self._store.heads([self.code]) == [snapshot.commit.encode()]

    def _lost_race(self) -> None:
        metrics.conflicts += 1
        self._follower.stale = True
        self._conflicts += 1
        if self._conflicts > _MAX_CONFLICTS:
            raise Unavailable("Other processes keep committing first.")

    async def recover(self, seen: Snapshot[D], stored: Snapshot[D]) -> Snapshot[D] | None:
        if stored.recoveries > seen.recoveries and stored.version > seen.version:
            await self.take_up(stored)  # Another process noticed first.
        else:
            draft = Draft(self.kind, stored, self._store.now(), self._house.random)
            draft.recover(seen)
            if not await self._commit(Turn(draft, [])):
                return None
            metrics.rollbacks += 1
            facts = {self.kind.name: self.code, "seen": seen.version, "stored": stored.version}
            log.warning("The store lost commits; any open round was voided", extra=facts)
        self._dismiss(Close.RESTARTING, Refusal(Reason.ROLLED_BACK))
        return self.snapshot

    async def take_up(self, snapshot: Snapshot[D]) -> None:
        self._routine, self._stamp = False, b""
        if self._prepare:
            await self._prepare(snapshot.document)
        self._adopt(snapshot, {})

    def _adopt(self, snapshot: Snapshot[D], answers: Answers) -> None:
        before, self.snapshot = self.snapshot, snapshot
        self._due = self.kind.wakes_at(snapshot.document)
        if before is not None:
            self.audience.show(snapshot, before.document, self._store.now(), answers)

    def _give_up(self, error: Unavailable) -> bool:
        """Refuse all that waits, and try again soon. False when the room can close."""
        refusal = Refusal(Reason.STORE_UNAVAILABLE)
        self._inbox.refuse_all(refusal)
        self._conflicts = 0
        self._follower.stale = True
        self._excused_until = inf
        self._house.on_trouble(error)
        self.audience.turn_away_arrivals(Close.TRY_AGAIN, refusal)
        now = self._store.now()
        self._alarm.ring_by(now + _RETRY_MS)
        lingers = self.snapshot is not None and now < self._last_left + _LINGER_MS
        return bool(self.audience) or lingers
