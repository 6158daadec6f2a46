"""The result of checking one round."""

from typing import Literal

from msgspec import Struct

from holecard.fair.record import Record

Status = Literal["verified", "seed_dropped", "voided", "rolled_back", "unchecked", "failed"]

_VOID_REASONS = {
    "rollback": "The server lost its latest moves, so it voided the round and returned the bets.",
    "game_ended": "The host ended the game, so the round was voided and the bets returned.",
}


class Verdict(Struct, frozen=True):
    """`message` is for the player. `own_seed` says that a fresh seed of ours was in the deal."""

    round: int
    status: Status
    message: str
    own_seed: bool = False
    record: Record | None = None


def verified(record: Record, own_seed: bool) -> Verdict:
    message = f"Verified, {'with' if own_seed else 'without'} a seed of yours in the deal."
    return Verdict(record.round, "verified", message, own_seed, record)


def seed_dropped(record: Record) -> Verdict:
    message = "The server took your bet but left your seed out of the deal."
    return Verdict(record.round, "seed_dropped", message, record=record)


def voided(record: Record) -> Verdict:
    usual = "The server voided the round and returned the bets."
    message = _VOID_REASONS.get(record.void_reason or "", usual)
    return Verdict(record.round, "voided", message, record=record)


def rolled_back(number: int) -> Verdict:
    message = (
        "The server went back on this round, so what you saw of it no longer counts. "
        "An honest server does that only when its storage fails."
    )
    return Verdict(number, "rolled_back", message)


def no_record(number: int) -> Verdict:
    return Verdict(number, "unchecked", "The server did not supply the record of this round.")
