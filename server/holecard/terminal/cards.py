"""Cards in colour. The suit's symbol says it all where there is none."""

from collections.abc import Sequence

from rich.text import Text

from holecard.terminal.text import printable

_SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_BACK = "color(153) on color(25)"
CARD_WIDTH = 6


def inline(cards: Sequence[str | None]) -> Text:
    return Text(" ").join(
        Text("".join(_face(card)), _ink(card)) if card else Text("??", _BACK) for card in cards
    )


def drawn(cards: Sequence[str | None], *, colour: bool) -> list[Text]:
    """Rows of cards side by side: white faces where there is colour, and outlines where not."""
    pictures = [_solid(card) if colour else _outlined(card) for card in cards]
    return [Text(" ").join(row) for row in zip(*pictures, strict=True)]


def _solid(card: str | None) -> list[Text]:
    if card is None:
        return [Text("░░░░░", _BACK)] * 3
    rank, suit = _face(card)
    return [Text(row, _ink(card)) for row in (f"{rank:<5}", f"  {suit}  ", f"{rank:>5}")]


def _outlined(card: str | None) -> list[Text]:
    face = "".join(_face(card)) if card else "░░░"
    return [Text("╭───╮"), Text(f"│{face:>3}│"), Text("╰───╯")]


def _face(card: str) -> tuple[str, str]:
    rank, suit = printable(card[:1]), printable(card[1:2])
    return "10" if rank == "T" else rank, _SUITS.get(suit, suit)


def _ink(card: str) -> str:
    return f"bold color({160 if card[1:] in ('d', 'h') else 16}) on color(231)"
