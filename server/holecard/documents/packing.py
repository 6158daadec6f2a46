"""How a snapshot is stored: as MessagePack in an envelope, with any patches after it.

A move changes a small part of a table, and Redis spends its time on bytes. A patch holds new
values, never a command, so reading one takes no rule of the game and is the same in every release.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import Struct, msgpack
from msgspec.structs import replace

from holecard.documents.changes import Changes, changes, is_positional, put_back
from holecard.documents.kind import D, Kind
from holecard.documents.receipts import HOLDERS
from holecard.documents.snapshot import NO_EVENTS, Snapshot, snapshot_of
from holecard.store.envelope import Envelope, wrap
from holecard.store.interface import damaged

# These two bound how far a value can grow.
MOST_PATCHES = 32
_LARGEST_PATCH = 4096
# A patch ends with its size and a plus. A snapshot ends with JSON, which never ends so.
_END_SIZE = len("4096+")


class _Patch(Struct, array_like=True, gc=False):
    """Leads to the next version, less its events."""

    commit: str
    # Of those who acted, latest first.
    receipts: dict[str, bytes]
    document: Changes


_encode_into = msgpack.Encoder().encode_into
# Reused, because a new buffer would have to grow a dozen times.
_body = bytearray()


def pack(kind: Kind[D], snapshot: Snapshot[D]) -> bytes:
    _encode_into(snapshot, _body)
    return wrap(snapshot.commit, kind.name, kind.least_idle_days, _body)


def pack_patch(base: Snapshot[D], snapshot: Snapshot[D]) -> bytes | None:
    """What to add to `base` as it is stored, or None if `snapshot` has to be stored whole."""
    old, new = base.receipts, snapshot.receipts
    if (
        snapshot.version != base.version + 1
        # So a document that everyone has left is at its smallest.
        or snapshot.connected is not base.connected
        # A holder may have been dropped.
        or len(new) >= HOLDERS
        or not is_positional(type(base.document))
    ):
        return None
    receipts = {}
    for player in reversed(new):
        if new[player] is old.get(player):
            break
        receipts[player] = new[player]
    _encode_into(
        _Patch(snapshot.commit, receipts, changes(base.document, snapshot.document)), _body
    )
    size = len(_body)
    return b"".join((_body, b"%04d+" % size)) if size <= _LARGEST_PATCH else None


def decoded(kind: Kind[Any], code: str, envelope: Envelope) -> Snapshot[Any]:
    """Its document is of the envelope's format, which may not be today's. Raises `Unreadable`."""
    try:
        snapshot = _decoder(kind.formats[envelope.format])(_with_patches_in(envelope.body))
    except (LookupError, TypeError, ValueError):
        raise damaged(code) from None
    if snapshot.commit != envelope.commit or snapshot.document.code != code:
        raise damaged(code)
    return snapshot


def _with_patches_in(body: bytes) -> bytes:
    patches, end = [], len(body)
    while body.endswith(b"+", 0, end):
        stop = end - _END_SIZE
        end = stop - int(body[stop : end - 1])
        patches.append(_decode_patch(body[end:stop]))
    if not patches:
        return body
    # Its document is plain lists and dictionaries, which can be changed in place.
    plain = _decoder(list)(body[:end])
    for patch in reversed(patches):
        put_back(plain.document, patch.document)
        for player, marks in reversed(patch.receipts.items()):
            plain.receipts.pop(player, None)
            plain.receipts[player] = marks
        version, trail = plain.version + 1, plain.trail_after()
        plain = replace(plain, commit=patch.commit, version=version, trail=trail, events=NO_EVENTS)
    return msgpack.encode(plain)


_decode_patch = msgpack.Decoder(_Patch).decode


@cache
def _decoder(document: type) -> Callable[[bytes], Snapshot[Any]]:
    return msgpack.Decoder(snapshot_of(document)).decode
