"""Receipts make a command safe to resend. They are stored in the commit that applies it."""

from hashlib import blake2s

from holecard.documents.kind import Document

KEPT_EACH = 32
HOLDERS = 128
_MARK_SIZE = 6


def mark(id: str) -> bytes:
    """48 bits of the id's hash: a snapshot holds every receipt, so they are kept small."""
    return blake2s(id.encode()).digest()[:_MARK_SIZE]


def add(
    receipts: dict[str, bytes], player: str, mark: bytes, document: Document
) -> dict[str, bytes]:
    receipts = receipts.copy()
    # Holders are in the order in which they last acted.
    earlier = receipts.pop(player, b"")
    receipts[player] = earlier[_MARK_SIZE * (1 - KEPT_EACH) :] + mark
    if len(receipts) > HOLDERS:
        # Its own people keep theirs, however many they are.
        people = document.people()
        stranger = next((holder for holder in receipts if holder not in people), player)
        if stranger != player:
            del receipts[stranger]
    return receipts
