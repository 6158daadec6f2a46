"""Round records as CSV: a row for each hand, with amounts in chips."""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from holecard.game.cards import total
from holecard.game.chips import format_chips
from holecard.game.record import Record

# The byte order mark is what makes Excel read names as UTF-8.
HEADER = (
    "\ufeff"
    "round,ended_utc,seat,name,hand,cards,total,dealer,dealer_total,"
    "bet,outcome,net,insurance,insurance_net,stack\r\n"
)

# What a spreadsheet takes for the start of a formula, in half and full width.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def rows(records: Iterable[Record]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(row for record in records for row in _rows(record))
    return text.getvalue()


def _rows(record: Record) -> Iterator[tuple[object, ...]]:
    ended = datetime.fromtimestamp(record.ended_at / 1000, UTC).strftime("%Y-%m-%d %H:%M:%S")
    for seat in record.seats:
        insurance_net = seat.net - sum(hand.net for hand in seat.hands)
        for index, hand in enumerate(seat.hands):
            # Insurance is on a seat's first row only, so that the columns can be summed.
            insured = (seat.insurance, insurance_net) if index == 0 else (0, 0)
            yield (
                *(record.round, ended, seat.seat + 1, _as_text(seat.name), index + 1),
                *(" ".join(hand.cards), total(hand.cards)[0]),
                *(" ".join(record.dealer), total(record.dealer)[0]),
                *(_number(hand.bet), hand.outcome, _number(hand.net)),
                *map(_number, (*insured, seat.stack)),
            )


def _number(amount: int) -> str:
    return format_chips(amount).replace(",", "")


def _as_text(name: str) -> str:
    """Where the list separator is a semicolon, a spreadsheet starts a new cell after each one."""
    parts = name.split(";")
    return ";".join(f"'{p}" if p.lstrip('" ').startswith(_FORMULA_STARTS) else p for p in parts)
