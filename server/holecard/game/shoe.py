"""The shoe and the keyed draw. Nothing is shuffled ahead: each card is picked when it is dealt."""

from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from typing import TypeAlias

from msgspec import Struct

from holecard.game.cards import DECK, Card
from holecard.vocabulary.rules import Rules

_INNER, _OUTER = (bytes(byte ^ pad for byte in range(256)) for pad in (0x36, 0x5C))
_NUMERALS = [str(count) for count in range(256)]


class Shoe(Struct, frozen=True, array_like=True, gc=False):
    """One round's shoe. Counts are 52 bytes, one for each card of `DECK`."""

    decks: int
    start: bytes
    left: bytes
    # Empty until the bets are in, because the players' seeds go into it.
    key: bytes = b""
    drawn: tuple[Card, ...] = ()

    @property
    def shuffled(self) -> bool:
        return self.start == full_counts(self.decks)


# Where cards come from: it gives the shoe with so many more at the end of `drawn`.
Draw: TypeAlias = Callable[[Shoe, int], Shoe]


def full_counts(decks: int) -> bytes:
    return bytes([decks]) * len(DECK)


def full_shoe(decks: int) -> Shoe:
    return Shoe(decks, full_counts(decks), full_counts(decks))


def seed_hash(seed: str) -> str:
    return sha256(bytes.fromhex(seed)).hexdigest()


def round_key(
    server_seed: str, table: str, number: int, counts: Sequence[int], seeds: Mapping[int, str]
) -> bytes:
    lines = (
        "holecard/1",
        table,
        str(number),
        ",".join(map(_NUMERALS.__getitem__, counts)),
        ",".join([f"{seat}:{seeds[seat]}" for seat in sorted(seeds)]),
    )
    inner, outer = _pads(bytes.fromhex(server_seed))
    return sha256(outer + sha256(inner + "\n".join(lines).encode()).digest()).digest()


def _pads(key: bytes) -> tuple[bytes, bytes]:
    """HMAC's two keys (RFC 2104), for a key of up to 64 bytes.

    The `hmac` module sets OpenSSL up anew for each digest, which takes longer than the hashing.
    """
    block = key.ljust(64, b"\0")
    return block.translate(_INNER), block.translate(_OUTER)


def draw(shoe: Shoe, count: int) -> Shoe:
    """The shoe with `count` more cards at the end of `drawn`."""
    left, drawn = bytearray(shoe.left), shoe.drawn
    size = sum(left)
    inner, outer = _pads(shoe.key)
    for number in range(len(drawn), len(drawn) + count):
        if not size:
            left = bytearray(_refill(shoe, number))
            size = sum(left)
        digest = sha256(outer + sha256(inner + number.to_bytes(4)).digest()).digest()
        index = _card_at(int.from_bytes(digest) % size, left, size)
        size -= 1
        left[index] -= 1
        drawn += (DECK[index],)
    return Shoe(shoe.decks, shoe.start, bytes(left), shoe.key, drawn)


def _card_at(place: int, left: bytearray, size: int) -> int:
    """With the cards laid out in the order of `DECK`. It looks first where an even shoe has it."""
    index = place * len(left) // size
    place -= sum(left[:index])
    while place < 0:
        index -= 1
        place += left[index]
    while place >= left[index]:
        place -= left[index]
        index += 1
    return index


def stacked(cards: Sequence[Card]) -> Draw:
    """A round's draws, given in advance. Drawing past their end raises IndexError."""

    def draw_next(shoe: Shoe, count: int) -> Shoe:
        start = len(shoe.drawn)
        drawn = shoe.drawn + tuple([cards[number] for number in range(start, start + count)])
        return Shoe(shoe.decks, shoe.start, shoe.left, shoe.key, drawn)

    return draw_next


def _refill(shoe: Shoe, drawn: int) -> bytes:
    """The discards of earlier rounds go back in first; after them, whole new decks."""
    if drawn == sum(shoe.start) and not shoe.shuffled:
        return bytes(shoe.decks - count for count in shoe.start)
    return full_counts(shoe.decks)


def next_shoe(shoe: Shoe, rules: Rules) -> Shoe:
    """The shoe that the next round, played under `rules`, starts from."""
    size = len(DECK) * shoe.decks
    dealt = size - sum(shoe.start) + len(shoe.drawn)
    if rules.decks != shoe.decks or dealt / size >= rules.penetration:
        return full_shoe(rules.decks)
    return Shoe(shoe.decks, shoe.left, shoe.left)
