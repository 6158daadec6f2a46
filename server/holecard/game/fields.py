"""Checks shared by rules and settings. Every error names the field and what it takes."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import TypeVar, get_args

from msgspec import Struct
from msgspec.structs import asdict

S = TypeVar("S", bound=Struct)


def check_whole(field: str, value: object, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"{field} must be a whole number from {low} to {high}.")


def check_number(field: str, value: object, low: float, high: float) -> None:
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise ValueError(f"{field} must be a number from {low} to {high}.")


def check_choice(field: str, value: object, literal: object) -> None:
    choices = get_args(literal)
    if value not in choices:
        raise ValueError(f"{field} must be one of {', '.join(choices)}.")


def check_flags(struct: Struct, *fields: str) -> None:
    for field in fields:
        if not isinstance(getattr(struct, field), bool):
            raise ValueError(f"{field} must be true or false.")


def override(base: S, changes: Mapping[str, object]) -> S:
    """`base` with single fields changed, checked as a whole. Raises ValueError."""
    fields = base.__struct_fields__
    for field in changes:
        if field not in fields:
            close = get_close_matches(field[:40], fields, n=1)
            hint = f"Did you mean {close[0]}?" if close else f"The fields are {', '.join(fields)}."
            kind = type(base).__name__.lower()
            raise ValueError(f"{field[:40]!r} is not a field of {kind}. {hint}")
    return type(base)(**{**asdict(base), **changes})
