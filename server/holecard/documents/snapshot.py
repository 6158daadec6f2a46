"""A document as one commit left it."""

from typing import Any, Generic

from msgspec import Struct

from holecard.documents.kind import D

# After a rollback, numbers leap by this much: another process may have shown its sockets more of
# the lost history than this one saw.
RECOVERY_LEAP = 1000

NO_EVENTS = b"[]"

# The trail has the start of each of the latest commits' ids, newest first.
_MARK = 8
_TRAIL = 32


class Snapshot(Struct, Generic[D], frozen=True, array_like=True, gc=False):
    commit: str
    version: int
    trail: str
    # How many rollbacks of the store this document has been recovered from.
    recoveries: int
    document: D
    # For each player, a mark of each of their latest accepted command ids.
    receipts: dict[str, bytes]
    # For each server, the people of this document who are connected to it.
    connected: dict[str, tuple[str, ...]]
    # This commit's events, as the JSON that is sent.
    events: bytes

    def trail_after(self) -> str:
        return self.commit[:_MARK] + self.trail[: _MARK * (_TRAIL - 1)]

    def includes(self, commit: bytes) -> bool:
        """Whether that is this commit, or one of the latest that led to it."""
        return commit[:_MARK].decode("latin-1") in self.trail_after()

    def follows(self, earlier: "Snapshot[D]") -> bool:
        """Whether this is `earlier` or came from it. Beyond the trail, it is taken on trust."""
        gap = self.version - earlier.version
        if gap <= 0 or self.recoveries != earlier.recoveries:
            return self.commit == earlier.commit
        return gap > _TRAIL or self.trail.startswith(earlier.commit[:_MARK], (gap - 1) * _MARK)


def snapshot_of(document: type) -> type[Snapshot[Any]]:
    return Snapshot[document]  # type: ignore[valid-type]
