"""Who follows one document in this process, and what they are sent."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from collections.abc import Set as AbstractSet
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Raw, Struct

from holecard.documents.kind import D, Document, Kind
from holecard.documents.snapshot import Snapshot
from holecard.protocol.messages import Close, Welcome
from holecard.vocabulary.refusal import Refusal

# A reload should not show as going offline.
GRACE_MS = 3000


class Viewer(Protocol):
    """Sending never waits, and never fails."""

    player: str | None

    def send(self, *messages: Struct) -> None: ...

    def show_all(
        self, viewers: Iterable[Any], messages: Sequence[Struct], answers: "Answers"
    ) -> None:
        """A room's `viewers` are all of one class, so any of them can encode `messages` for all.

        Each one's `answers` follow in the same write.
        """

    def close(self, code: Close, why: Refusal | None = None) -> None: ...


_Held = TypeVar("_Held", bound=Document, contravariant=True)


class Holder(Protocol[_Held]):
    """A part of the server that keeps a room open, as a socket would. Nothing is encoded for it.

    It is called in the middle of the room's turn, so it should only take note, and must not raise.
    """

    def see(self, document: _Held, version: int, /) -> None:
        """The document once it is loaded, and after each commit that this process learns of."""

    def dismissed(self, code: Close, why: Refusal | None, /) -> None:
        """It is shown no more, for a reason that would close a socket. It must still let go."""


Answers: TypeAlias = dict[Viewer, list[Struct]]


class Audience(Generic[D]):
    def __init__(self, kind: Kind[D]) -> None:
        self._kind = kind
        self._presenter = kind.presenter()
        # Dictionaries for their order, so that a simulation repeats exactly.
        self._viewers: dict[Viewer, None] = {}
        self._arriving: dict[Viewer, asyncio.Future[None]] = {}
        # Each holder's player, until it lets go. It is unseeing until it has had the document.
        self._held_for: dict[Holder[D], str | None] = {}
        self._unseeing: dict[Holder[D], None] = {}
        self._holders: dict[Holder[D], None] = {}
        # For each player, their sockets; and their sockets and holders together.
        self._sockets: dict[str, int] = {}
        self._here: dict[str, int] = {}
        self._gone_at: dict[str, int] = {}

    def __bool__(self) -> bool:
        return bool(self._viewers or self._arriving or self._holders or self._unseeing)

    @property
    def sockets(self) -> int:
        """Holders are not counted."""
        return len(self._viewers) + len(self._arriving)

    @property
    def players(self) -> AbstractSet[str]:
        """Those who have a socket here."""
        return self._sockets.keys()

    def sockets_of(self, player: str | None) -> int:
        return self._sockets.get(player or "", 0)

    def add(self, viewer: Viewer) -> asyncio.Future[None]:
        received = self._arriving[viewer] = asyncio.get_running_loop().create_future()
        if viewer.player:
            self._sockets[viewer.player] = self.sockets_of(viewer.player) + 1
            self._come(viewer.player)
        return received

    def remove(self, viewer: Viewer, now: int, document: D | None) -> None:
        self._viewers.pop(viewer, None)
        self._arriving.pop(viewer, None)
        if player := viewer.player:
            self._sockets[player] -= 1
            if not self._sockets[player]:
                del self._sockets[player]
            self._go(player, now, document)

    def add_holder(self, holder: Holder[D], player: str | None) -> None:
        self._held_for[holder] = player
        self._unseeing[holder] = None
        if player:
            self._come(player)

    def remove_holder(self, holder: Holder[D], now: int, document: D | None) -> None:
        self._holders.pop(holder, None)
        self._unseeing.pop(holder, None)
        if player := self._held_for.pop(holder, None):
            self._go(player, now, document)

    def _come(self, player: str) -> None:
        self._here[player] = self._here.get(player, 0) + 1
        self._gone_at.pop(player, None)

    def _go(self, player: str, now: int, document: D | None) -> None:
        self._here[player] -= 1
        if not self._here[player]:
            del self._here[player]
            if document is not None and player in document.people():
                self._gone_at[player] = now

    def connected(self, document: D, now: int) -> tuple[str, ...]:
        """The document's people who are here, or were a moment ago."""
        if self._gone_at:
            self._gone_at = {p: at for p, at in self._gone_at.items() if now < at + GRACE_MS}
        return tuple(sorted(document.people() & {*self._here, *self._gone_at}))

    def is_steady(self) -> bool:
        """Whether someone is here, and nobody is on their way in or out."""
        return bool(self) and not (self._arriving or self._unseeing or self._gone_at)

    def grace_ends_at(self) -> int | None:
        return min(self._gone_at.values()) + GRACE_MS if self._gone_at else None

    def welcome(self, snapshot: Snapshot[D], now: Callable[[], int]) -> None:
        if self._unseeing:
            newcomers, self._unseeing = self._unseeing, {}
            self._holders |= newcomers
            self._tell_holders(snapshot, list(newcomers))
        if not self._arriving:
            return
        document = snapshot.document
        messages = self._presenter.on_arrival(document, snapshot.version, now())
        admitted = []
        for viewer in self._take_arrivals():
            if viewer.player and document.is_banned(viewer.player):
                viewer.close(Close.BANNED, Refusal(self._kind.banned))
            else:
                viewer.send(Welcome(viewer.player))
                admitted.append(viewer)
        if admitted:
            self._viewers |= dict.fromkeys(admitted)
            admitted[0].show_all(admitted, messages, {})

    def expect(self, document: D) -> None:
        """Nothing is sent: it may yet fail to be stored."""
        if self._viewers:
            self._presenter.expect(document)

    def show(self, snapshot: Snapshot[D], before: D, now: int, answers: Answers) -> None:
        if self._holders:
            self._tell_holders(snapshot, list(self._holders))
        if not self._viewers:
            return
        document, events = snapshot.document, Raw(snapshot.events)
        messages = self._presenter.on_commit(before, document, snapshot.version, now, events)
        next(iter(self._viewers)).show_all(self._viewers, messages, answers)
        if document.banned:
            for viewer in self._viewers:
                if viewer.player and document.is_banned(viewer.player):
                    viewer.close(Close.BANNED, Refusal(self._kind.banned))

    def show_again(self, snapshot: Snapshot[D], now: int) -> None:
        if self._viewers:
            messages = self._presenter.on_arrival(snapshot.document, snapshot.version, now)
            next(iter(self._viewers)).show_all(self._viewers, messages, {})

    def turn_away_arrivals(self, code: Close, why: Refusal | None) -> None:
        """A holder waits for the store instead."""
        for viewer in self._take_arrivals():
            viewer.close(code, why)

    def dismiss(self, code: Close, why: Refusal | None = None) -> None:
        self.turn_away_arrivals(code, why)
        for viewer in self._viewers:
            viewer.close(code, why)
        self._viewers.clear()
        holders, self._holders, self._unseeing = self._holders | self._unseeing, {}, {}
        for holder in holders:
            holder.dismissed(code, why)

    def _tell_holders(self, snapshot: Snapshot[D], holders: list[Holder[D]]) -> None:
        for holder in holders:
            if holder in self._holders:
                holder.see(snapshot.document, snapshot.version)

    def _take_arrivals(self) -> list[Viewer]:
        arrivals, self._arriving = self._arriving, {}
        for received in arrivals.values():
            if not received.done():
                received.set_result(None)
        return list(arrivals)
