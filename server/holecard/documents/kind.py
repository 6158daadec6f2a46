"""What a kind of document is. Rooms, stores and exports know no more of a table than this."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Mapping, Sequence, Sized
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Raw, Struct

from holecard.vocabulary.reasons import Reason


class Document(Protocol):
    """One immutable value, made of msgspec structs."""

    @property
    def code(self) -> str:
        """All kinds share one space of codes."""

    @property
    def offline(self) -> Mapping[str, int]:
        """When each of its people who has no connection lost it."""

    @property
    def banned(self) -> Sized:
        """Nearly always empty, which saves asking `is_banned` of every socket."""

    def people(self) -> set[str]:
        """Those whose presence it is told of."""

    def is_banned(self, player: str) -> bool: ...

    def knows(self, player: str) -> bool:
        """Whether they belong here, and so cannot have come by guessing its code."""


D = TypeVar("D", bound=Document)
_Shown = TypeVar("_Shown", bound=Document, contravariant=True)


class Presenter(Protocol[_Shown]):
    """The messages that show one document, the same to everyone. It may remember the last."""

    def on_arrival(self, document: _Shown, version: int, now: int) -> Sequence[Struct]: ...

    def expect(self, document: _Shown) -> None:
        """It has just been encoded for a commit, so its parts are in the processor's caches."""

    def on_commit(
        self, before: _Shown, document: _Shown, version: int, now: int, events: Raw
    ) -> Sequence[Struct]: ...


class Kind(ABC, Generic[D]):
    """Nothing here does I/O or reads a clock: a commit that loses a race is simply made again."""

    # One word, which is stored with each document and names its lines in an export.
    name: str
    # The document's type in each storage format that has had this kind.
    formats: Mapping[int, type]
    # Why a socket is turned away: no such document, and a ban.
    missing = Reason.NO_SUCH_TABLE
    banned = Reason.BANNED
    # It is kept idle for this long, or for the store's own time if that is longer.
    least_idle_days: float = 0
    # How many records it keeps, if that is not for the server to say.
    records_kept: int = 0
    # A tick for a `deadline` is dropped if it reaches the store this late.
    overdue_ms: int = 0

    @abstractmethod
    def apply(
        self, document: D, command: Any, player: str, now: int, entropy: bytes, /
    ) -> tuple[D, Sequence[Struct]]:
        """The document after a command, and what happened. Raises `Refusal`.

        The three commands below have no player. `entropy` is 32 random bytes, new for each commit.
        """

    @abstractmethod
    def presence(self, online: frozenset[str]) -> object:
        """The command that says which of its people are connected, to any server."""

    @abstractmethod
    def tick(self, *, interrupted: bool) -> object:
        """The command that it wakes to. If `interrupted`, nobody could have met the deadline."""

    @abstractmethod
    def recovery(self, seen: D) -> object:
        """The command that mends a document which the store has rolled back from `seen`."""

    @abstractmethod
    def wakes_at(self, document: D, /) -> int | None:
        """When a tick next has work."""

    @abstractmethod
    def presenter(self) -> Presenter[D]:
        """A new one, for one room."""

    @abstractmethod
    def records(self, events: Sequence[Any]) -> Sequence[tuple[int, bytes]]:
        """What these events add to its history: JSON, under numbers that only rise."""

    @abstractmethod
    def record_number(self, record: bytes) -> int:
        """Raises ValueError if the record is damaged."""

    @abstractmethod
    def last_record(self, document: D) -> int:
        """The number at which its history ends."""

    def deadline(self, document: D, /) -> int | None:
        """When someone's time to answer ends. An outage must not use that time up."""
        return None

    def runs_ahead(self, document: D, now: int, /) -> bool:
        """Whether a clock has more time left than it began with, as when the time is set back."""
        return False

    def same_people(self, before: D, document: D) -> bool:
        """True only if `people` and `offline` are as they were, which saves working them out."""
        return before is document

    def ends_commit(self, before: D, document: D) -> bool:
        """Whether it must be stored and shown as it is now, before any further command."""
        return False

    def trimmed(self, document: D) -> D:
        """Without what is no longer worth storing."""
        return document

    def is_listed(self, document: D) -> bool:
        """Whether it belongs in the lobby's index."""
        return False

    async def upgraded(self, old: Any, history: AsyncIterator[Sequence[bytes]]) -> D:
        """A document of an earlier one of its `formats`. Its records come a page at a time."""
        raise NotImplementedError
