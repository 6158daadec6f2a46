"""What the rest of the server may ask of a store.

To a store a document is opaque bytes, but for their first line (see `envelope`), which begins with
the id of the commit that wrote them. That id is what a commit compares: after a failover two
histories can share a version.
"""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import Protocol

from msgspec import Struct

from holecard.vocabulary.reasons import Reason
from holecard.vocabulary.refusal import Refusal

COMMIT_ID_SIZE = 16
DAY_MS = 86_400_000


class StoreError(Exception):
    """The message is one sentence for the operator, with no password in it."""


class Unavailable(StoreError):
    """The store did not answer, or would not. A write may or may not have happened."""


class Unreadable(Refusal, StoreError):
    """One document's stored value is damaged, or from a newer release."""


class TooNew(Unreadable):
    """A newer release wrote it."""


def damaged(code: str) -> Unreadable:
    return Unreadable(Reason.TABLE_DAMAGED, table=code)


class Retention(Struct, frozen=True, kw_only=True):
    records: int = 5000
    # A document whose envelope asks for longer gets that.
    idle_days: float = 90

    @property
    def idle_ms(self) -> int:
        return max(1, round(self.idle_days * DAY_MS))


class Commit(Struct, frozen=True, gc=False):
    code: str
    # The id of the commit that this one replaces; empty to create the document. A private commit,
    # which is of no use to a listener, gives that value's whole stamp (see `envelope`) instead.
    parent: bytes
    value: bytes
    # What it adds to the document's history, each under its number.
    records: Sequence[tuple[int, bytes]] = ()
    # If set, the commit is dropped when it reaches the store later than this time.
    not_after: int = 0
    # If set, it takes the place of `Retention.records`.
    records_kept: int = 0
    # Only in a private commit with none of the three above. It goes on the end of the stored value,
    # and `value` is then just the new stamp.
    patch: bytes = b""


class Listener(Protocol):
    def heard(self, code: str, value: bytes) -> None:
        """A subscribed document was committed. Values can be late, repeated or missing."""

    def missed(self, code: str) -> None:
        """It may have changed unheard, as when a subscription was interrupted."""


class Store(Protocol):
    """Any call may raise `Unavailable`, and does so within a few seconds."""

    # Whether other servers may commit too. An operator's commands always may.
    shared: bool
    retention: Retention

    def now(self) -> int:
        """Unix milliseconds by the store's clock, so that all its servers agree.

        It does not jump when a machine's clock is set, but may have across a restart.
        """

    def commit(self, commit: Commit) -> asyncio.Future[bool]:
        """Store all of it, refresh its expiry and announce it; or none of it, and say False."""

    def takes_private(self, code: str, now: int) -> bool:
        """Whether its next commit may be private. That fails if another server listens by then."""

    async def delete(self, code: str) -> bool:
        """Remove a document and its records, and tell its listeners. False if there was none."""

    async def load(self, code: str) -> bytes | None: ...

    async def heads(self, codes: Sequence[str]) -> list[bytes]:
        """Each document's latest commit id, or nothing if the document does not exist."""

    async def records(self, code: str, after: int, limit: int) -> list[tuple[int, bytes]]: ...

    def codes(self) -> AsyncIterator[str]: ...

    async def subscribe(self, code: str, listener: Listener) -> None: ...

    def unsubscribe(self, code: str) -> None: ...

    async def add_to_lobby(self, code: str, behind_ms: int = 0) -> None:
        """Put a code first in the lobby's index, or as if that had been done so long ago."""

    async def remove_from_lobby(self, code: str) -> None: ...

    async def listed(self, offset: int, limit: int) -> list[str]: ...

    async def heartbeat(self, server: str) -> frozenset[str]:
        """Say that this server is alive, and learn which servers are."""

    async def ping(self) -> None: ...

    async def check_writing(self) -> None:
        """Make a small write of its own. Raises `Unavailable`, and logs why, if commits would."""

    async def warnings(self) -> list[str]:
        """What the operator should know about how the store is set up."""

    async def aclose(self) -> None: ...
