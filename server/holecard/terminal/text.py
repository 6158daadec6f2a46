"""Other people's text, made safe to print."""

import regex

# Controls can move the cursor or retitle the window, and bidi marks reorder what follows them.
_UNSAFE = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]")


def printable(text: str) -> str:
    return _UNSAFE.sub("?", text)
