"""The answer to a command that cannot be carried out."""

from typing import Literal

RefusalCode = Literal[
    "bad_request",
    "not_seated",
    "seat_taken",
    "table_full",
    "table_locked",
    "banned",
    "name_taken",
    "stale_round",
    "stale_decision",
    "not_allowed",
    "bad_amount",
    "not_enough_chips",
    "not_host",
]


class Refusal(Exception):
    """Nothing changed. `message` is written for the player."""

    def __init__(self, code: RefusalCode, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
