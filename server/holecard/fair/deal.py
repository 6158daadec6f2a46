"""Which cards a round's seeds and shoe must give."""

import hashlib
import hmac
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

CARDS = tuple(rank + suit for rank in "A23456789TJQK" for suit in "cdhs")
_SEED = re.compile("[0-9a-f]{64}")


def hash_of(seed: str) -> str | None:
    """None if this is not a seed."""
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest() if _SEED.fullmatch(seed) else None


def deal_key(
    server_seed: str, table: str, number: int, shoe: Sequence[int], seeds: Mapping[int, str]
) -> bytes:
    counts = ",".join(map(str, shoe))
    players = ",".join(f"{seat}:{seed}" for seat, seed in sorted(seeds.items()))
    text = f"holecard/1\n{table}\n{number}\n{counts}\n{players}"
    return hmac.digest(bytes.fromhex(server_seed), text.encode(), "sha256")


def draws(key: bytes, shoe: Sequence[int], decks: int) -> Iterator[str]:
    """Every card in turn, without end."""
    cards = _laid_out(shoe)
    discards = _laid_out([decks - held for held in shoe])
    for number in count():
        if not cards:
            cards, discards = discards or _laid_out([decks] * len(CARDS)), []
        digest = hmac.digest(key, number.to_bytes(4, "big"), "sha256")
        yield cards.pop(int.from_bytes(digest, "big") % len(cards))


def _laid_out(counts: Sequence[int]) -> list[str]:
    return [card for card, held in zip(CARDS, counts, strict=True) for _ in range(held)]
