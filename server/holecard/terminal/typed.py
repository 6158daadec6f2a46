"""What a typed line means."""

import re
import unicodedata
from typing import NamedTuple

from holecard.game.chips import CHIP

KEYS = {
    "hit": "h",
    "stand": "s",
    "double": "d",
    "split": "p",
    "surrender": "r",
    "insure": "i",
    "decline": "n",
}
_SHORT = {
    **{key: move for move, key in KEYS.items()},
    **dict.fromkeys(("y", "yes", "insurance"), "insure"),
    **dict.fromkeys(("q", "exit", "leave"), "quit"),
    "no": "decline",
    "stay": "stand",
    "b": "bet",
    "?": "hint",
}
_AMOUNT = re.compile(
    r"[$€£]? ?([0-9]{1,15}|[1-9][0-9]{0,2}(?:([,' ])[0-9]{3})(?:\2[0-9]{3}){0,3})"
    r"(?:\.([0-9]{1,2}))? ?(?:[$€£]|chips?)?",
    re.IGNORECASE,
)


class Typed(NamedTuple):
    word: str
    rest: str


def read_line(line: str) -> Typed:
    """A line that starts like a number is a bet."""
    first, _, rest = " ".join(line.replace("\ufeff", "").split()).partition(" ")
    word = unicodedata.normalize("NFKC", first).casefold()
    if re.match(r"[-+−$€£.\d]", word):
        return Typed("bet", f"{first} {rest}".strip())
    return Typed(_SHORT.get(word, word), rest)


def read_amount(text: str) -> int:
    """Chips as people write them, in hundredths. Raises ValueError."""
    match = _AMOUNT.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if match is None:
        raise ValueError(f"'{text[:20]}' is not a clear amount. Type whole chips, like 25 or 1000.")
    return int(re.sub(r"\D", "", match[1])) * CHIP + int((match[3] or "").ljust(2, "0"))
