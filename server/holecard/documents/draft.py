"""A document's next commit: commands applied to the last one, and not yet stored."""

from collections.abc import Callable
from typing import Generic, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from holecard.documents import receipts
from holecard.documents.kind import D, Kind
from holecard.documents.packing import pack, pack_patch
from holecard.documents.snapshot import NO_EVENTS, RECOVERY_LEAP, Snapshot
from holecard.protocol.messages import encode
from holecard.store.envelope import stamp_after
from holecard.store.interface import COMMIT_ID_SIZE, Commit

Randomness: TypeAlias = Callable[[int], bytes]

_ID_BYTES = COMMIT_ID_SIZE // 2
# A commit's events go out in one message, so it takes no more commands once they are this large.
_EVENT_BYTES = 8192
# Fewer than this are not worth measuring.
_FEW_EVENTS = 6


def first_snapshot(document: D, random: Randomness) -> Snapshot[D]:
    return Snapshot(
        commit=random(_ID_BYTES).hex(),
        version=1,
        trail="",
        recoveries=0,
        document=document,
        receipts={},
        connected={},
        events=NO_EVENTS,
    )


class Draft(Generic[D]):
    def __init__(self, kind: Kind[D], base: Snapshot[D], now: int, random: Randomness) -> None:
        self.base = base
        self.document = base.document
        self.changed = False
        # Set by a record, by many events, or by its kind. Further commands wait for the next one.
        self.must_commit = False
        self.now = now
        self._kind = kind
        self._entropy = random(32 + _ID_BYTES)
        self._events: list[Struct] = []
        self._records: list[tuple[int, bytes]] = []
        self._receipts = base.receipts
        self._connected = base.connected
        self._version = base.version + 1
        self._recoveries = base.recoveries
        self._not_after = 0

    def command(self, player: str, id: str | None, command: object) -> None:
        """Apply it, unless its id has a receipt. Raises `Refusal`."""
        if id is None:
            self._apply(command, player)
        elif (mark := receipts.mark(id)) not in self._receipts.get(player, b""):
            self._apply(command, player)
            self._receipts = receipts.add(self._receipts, player, mark, self.document)

    def tick(self, *, interrupted: bool) -> None:
        due, overdue = self._kind.deadline(self.document), self._kind.overdue_ms
        if due is not None and not interrupted and 0 <= self.now - due <= overdue:
            # If the store stalls, players cannot answer, and this must not cost them their turn.
            self._not_after = due + overdue
        self._apply(self._kind.tick(interrupted=interrupted))

    def connect(self, server: str, players: tuple[str, ...], alive: frozenset[str] | None) -> None:
        """Record who is connected to this server; given who is `alive`, forget dead servers."""
        connected = self._connected
        if connected.get(server, ()) != players or alive is not None:
            connected = {
                name: people
                for name, people in {**connected, server: players}.items()
                if people and (alive is None or name in alive)
            }
        changed = connected is not self._connected and connected != self._connected
        if changed or self.document.offline is not self.base.document.offline:
            self._connected = connected
            self._apply(self._kind.presence(frozenset().union(*connected.values())))

    def recover(self, seen: Snapshot[D]) -> None:
        """The store has gone back from `seen`: mend the document, and never reuse a number."""
        self._apply(self._kind.recovery(seen.document))
        self._version = max(seen.version, self.base.version) + RECOVERY_LEAP
        self._recoveries = max(seen.recoveries, self.base.recoveries) + 1

    def seal(self, *, shared: bool = True, onto: bytes = b"") -> tuple[Snapshot[D], Commit]:
        """Given the stored value's stamp to go `onto`, the commit is private, and may be a patch.

        The events are stored only for other servers: in a `shared` store, unless it is private.
        """
        base = self.base
        kind = self._kind
        snapshot = Snapshot(
            self._entropy[32:].hex(),
            self._version,
            base.trail_after(),
            self._recoveries,
            kind.trimmed(self.document),
            self._receipts,
            self._connected,
            encode(self._events),
        )
        code, is_plain = base.document.code, not (self._records or self._not_after)
        if onto and is_plain and (patch := pack_patch(base, snapshot)):
            stamp = stamp_after(onto, snapshot.commit, patch)
            return snapshot, Commit(code, onto, stamp, patch=patch)
        value = pack(kind, snapshot if shared and not onto else replace(snapshot, events=NO_EVENTS))
        parent = onto or base.commit.encode()
        return snapshot, Commit(
            code, parent, value, self._records, self._not_after, kind.records_kept
        )

    def _apply(self, command: object, player: str = "") -> None:
        kind = self._kind
        document, events = kind.apply(self.document, command, player, self.now, self._entropy[:32])
        self.document = document
        self.changed = True
        self._events += events
        self._records += kind.records(events)
        self.must_commit = (
            bool(self._records)
            or kind.ends_commit(self.base.document, document)
            or (len(self._events) > _FEW_EVENTS and len(encode(self._events)) > _EVENT_BYTES)
        )
