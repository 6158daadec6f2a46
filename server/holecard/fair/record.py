"""The round record as a checker reads it: words that a later server may add are plain strings."""

from typing import Any

from msgspec import Struct


class Move(Struct, frozen=True):
    seat: int
    hand: int
    action: str
    auto: bool


class HandRecord(Struct, frozen=True):
    cards: tuple[str, ...]
    bet: int
    outcome: str
    net: int


class SeatRecord(Struct, frozen=True):
    seat: int
    player: str
    name: str
    bet: int
    insurance: int
    net: int
    stack: int
    hands: tuple[HandRecord, ...]


class Record(Struct, frozen=True, kw_only=True):
    """A settled or voided round, with all that is needed to replay it."""

    protocol: int
    table: str
    round: int
    ended_at: int
    rules: dict[str, Any]
    void: bool
    void_reason: str | None = None
    shuffled: bool
    shoe: tuple[int, ...]
    server_seed: str
    server_seed_hash: str
    seed_hashes: dict[int, str]
    seeds: dict[int, str]
    cards: tuple[str, ...]
    actions: tuple[Move, ...]
    dealer: tuple[str, ...]
    seats: tuple[SeatRecord, ...]


class Rounds(Struct, frozen=True):
    rounds: tuple[Record, ...]
