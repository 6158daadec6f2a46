"""Receipts make a command safe to resend. They are stored in the commit that applies it."""

from binascii import b2a_base64
from hashlib import blake2s

from holecard.game.table import Table

KEPT_EACH = 32
HOLDERS = 128
_MARK_SIZE = 8


def mark(id: str) -> str:
    """48 bits of the id's hash: every commit stores every receipt, so they are kept small."""
    return b2a_base64(blake2s(id.encode()).digest()[:6], newline=False).decode()


def add(receipts: dict[str, str], player: str, mark: str, table: Table) -> dict[str, str]:
    receipts = receipts.copy()
    # Holders are in the order in which they last acted.
    earlier = receipts.pop(player, "")
    receipts[player] = earlier[_MARK_SIZE * (1 - KEPT_EACH) :] + mark
    if len(receipts) > HOLDERS:
        people = table.people()
        del receipts[next(holder for holder in receipts if holder not in people)]
    return receipts
