"""`holecard verify`."""

import io
import re
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from holecard.cli.exits import CANNOT_TELL, FAILED, fail

if TYPE_CHECKING:
    from holecard.fair.record import Record

# A scheme, a table's path, or a host with a dot or a port and then no file's extension.
_LIKE_A_LINK = re.compile(r"://|/t/|^[^/]*\w[.:]\w+/(?!.*\.\w)", re.IGNORECASE)


def verify(
    source: Annotated[
        str,
        typer.Argument(
            metavar="FILE-OR-TABLE-URL",
            help='A {"rounds": [...]} document, - for standard input, or a table\'s link.',
        ),
    ],
) -> None:
    """Replay a table's rounds, and check every card, payout and shoe.

    Exits with 0 if all is as it should be, 1 if a round is not, and 2 if it cannot tell.
    """
    from holecard.fair.verify import check_rounds, unknown_terms
    from holecard.terminal.text import printable

    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may have letters that the output's encoding does not.
        sys.stdout.reconfigure(errors="replace")
    try:
        records = _load(source)
    except ValueError as error:
        fail(printable(str(error)), CANNOT_TELL)

    findings = list(check_rounds(records))
    several = len({record.table for record in records}) > 1
    for record, finding in findings:
        which = f"{_name(record)}{f' of table {record.table}' if several else ''}"
        if finding.problem:
            typer.echo(printable(f"{which} FAILED: {finding.problem}"))
        elif finding.unchecked:
            cause = f"{finding.unchecked} {unknown_terms(record) or ''}".strip()
            typer.echo(printable(f"{which} cannot be checked: {cause}"), err=True)
        elif record.void and record.seats:
            reason = (record.void_reason or "no reason given").replace("_", " ")
            typer.echo(printable(f"{which} was voided with bets down ({reason})."))
    if failed := sum(finding.problem is not None for _, finding in findings):
        typer.echo(f"{failed:,} of {_rounds(len(findings))} failed.")
        raise typer.Exit(FAILED)
    if any(finding.unchecked for _, finding in findings):
        raise typer.Exit(CANNOT_TELL)
    typer.echo(printable(_summary([record for record, _ in findings], several)))


def _name(record: "Record") -> str:
    """As the table showed it, and with the file's number too where that differs."""
    if _has_one_number(record):
        return f"Round {record.round}"
    return f"Round {record.game_round} of game {record.game} (record {record.round})"


def _has_one_number(record: "Record") -> bool:
    return record.game_round in (None, record.round)


def _summary(records: "list[Record]", several: bool) -> str:
    if not records:
        return "There are no rounds to verify yet."
    first, last = records[0], records[-1]
    unit = "round" if all(map(_has_one_number, records)) else "record"
    span = f"{unit} {first.round}" if first is last else f"{unit}s {first.round} to {last.round}"
    where = "" if several else f" of table {first.table} ({span})"
    seeded = sum(bool(record.seeds) for record in records)
    how_many = f"{seeded:,}" if seeded else "None"
    start = (
        ""
        if several or first.shuffled
        else " The first shoe was part dealt, and is taken as given."
    )
    return (
        f"Verified {_rounds(len(records))}{where}: every card, payout and shoe is right. "
        f"{how_many} had a player's seed in the deal.{start}"
    )


def _rounds(count: int) -> str:
    return f"{count:,} round{'' if count == 1 else 's'}"


def _load(source: str) -> "list[Record]":
    """Raises ValueError, with the cause."""
    import os.path
    from pathlib import Path

    from holecard.fair.document import read_document

    # `Path.exists` raises for a name that is too long to be a file's.
    if not os.path.exists(source) and _LIKE_A_LINK.search(source):  # noqa: PTH110
        return _fetch(source)
    try:
        return read_document(
            sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
        )
    except OSError as error:
        raise ValueError(f"Cannot read {source}: {error.strerror}.") from None
    except ValueError as error:
        raise ValueError(f"Cannot read {source}: {error}") from None


def _fetch(link: str) -> "list[Record]":
    import asyncio

    from holecard.client import ClientError, fetch_records

    try:
        return asyncio.run(fetch_records(link))
    except ClientError as error:
        raise ValueError(error.message) from None
