"""A stored value: `<commit id> <format> <CRC-32> <kind> <least idle ms>`, a newline, and a body.

Every release can read the first two, and so can tell a newer value from a damaged one.
"""

import re
from functools import cache

from isal.isal_zlib import crc32
from msgspec import Struct

from holecard.store.interface import COMMIT_ID_SIZE, DAY_MS, TooNew, damaged
from holecard.vocabulary.reasons import Reason

FORMAT = 2

# Format 1's line ended at the CRC, because there was only one kind.
_FORMAT_1_KIND = "table"
_LEAST_IDLE = re.compile(rb"(?:\w+ ){4}(\d{1,15})\n")
# No first line is longer.
HEAD_SIZE = 100
# A value's stamp is its line as far as the CRC, which is all that a patch changes there.
_STAMP = b"%b %d %08x"
STAMP_SIZE = len(_STAMP % (bytes(COMMIT_ID_SIZE), FORMAT, 0))
_LINE = _STAMP + b" %b\n"


class Envelope(Struct, frozen=True, gc=False):
    commit: str
    format: int
    kind: str
    body: bytes


def wrap(commit: str, kind: str, least_idle_days: float, body: bytes | bytearray) -> bytes:
    label, check = _label(kind, least_idle_days)
    return _LINE % (commit.encode(), FORMAT, crc32(body, check), label) + body


def stamp_after(stamp: bytes, commit: str, patch: bytes) -> bytes:
    """The stamp of a value once `patch` is on the end of it."""
    return _STAMP % (commit.encode(), FORMAT, crc32(patch, int(stamp[-8:], 16)))


@cache
def _label(kind: str, least_idle_days: float) -> tuple[bytes, int]:
    """The end of the line, and its CRC, which the body's carries on from."""
    label = b"%b %d" % (kind.encode(), least_idle_days * DAY_MS)
    return label, crc32(label)


def unwrap(code: str, value: bytes) -> Envelope:
    """Raises `Unreadable`."""
    line, _, body = value.partition(b"\n")
    try:
        commit, number, *rest = line.decode().split(" ")
        if len(commit) == COMMIT_ID_SIZE and int(number) > FORMAT:
            raise TooNew(Reason.TABLE_TOO_NEW, table=code)
        check, *label = rest
        if check == f"{crc32(body, crc32(' '.join(label).encode())):08x}":
            return Envelope(commit, int(number), label[0] if label else _FORMAT_1_KIND, body)
    except ValueError:
        pass
    raise damaged(code)


def least_idle_ms(value: bytes) -> int:
    """How long it asks to be kept. Its first `HEAD_SIZE` bytes are enough to tell."""
    asked = _LEAST_IDLE.match(value)
    return int(asked[1]) if asked else 0
