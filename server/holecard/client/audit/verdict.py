"""The result of checking one round."""

from typing import Literal

from msgspec import Struct

from holecard.fair.record import Record

Status = Literal["verified", "seed_dropped", "voided", "rolled_back", "unchecked", "failed"]

_VOID_REASONS = {
    "rollback": "The server lost its latest moves, so it voided the round and returned the bets.",
    "game_ended": "The host ended the game, so the round was voided and the bets returned.",
}


class Verdict(Struct, frozen=True, kw_only=True):
    """`message` is for the player. `own_seed` says that a fresh seed of ours was in the deal."""

    round: int
    status: Status
    message: str
    own_seed: bool = False
    record: Record | None = None


def on(record: Record, status: Status, message: str, *, own_seed: bool = False) -> Verdict:
    return Verdict(
        round=record.round, status=status, message=message, own_seed=own_seed, record=record
    )


def verified(record: Record, own_seed: bool) -> Verdict:
    message = f"Verified, {'with' if own_seed else 'without'} a seed of yours in the deal."
    return on(record, "verified", message, own_seed=own_seed)


def untraced(record: Record) -> Verdict:
    message = "The round replays, but the server's records do not lead from a shuffle to its shoe."
    return on(record, "unchecked", message)


def seed_dropped(record: Record) -> Verdict:
    message = "The server took your bet but left your seed out of the deal."
    return on(record, "seed_dropped", message)


def voided(record: Record) -> Verdict:
    usual = "The server voided the round and returned the bets."
    message = _VOID_REASONS.get(record.void_reason or "", usual)
    return on(record, "voided", message)


def rolled_back(number: int) -> Verdict:
    message = (
        "The server went back on this round, so what you saw of it no longer counts. "
        "An honest server does that only when its storage fails."
    )
    return Verdict(round=number, status="rolled_back", message=message)


def no_record(number: int) -> Verdict:
    message = "The server did not supply the record of this round."
    return Verdict(round=number, status="unchecked", message=message)
