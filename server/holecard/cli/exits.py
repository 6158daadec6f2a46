"""How a command ends when it cannot go on."""

from typing import NoReturn

import typer

FAILED = 1
# Typer's own status for a bad option.
BAD_USAGE = 2
# For the commands that check the deal, where 1 is kept for a round that failed.
CANNOT_TELL = 2
INTERRUPTED = 130


def fail(sentence: object, status: int = FAILED) -> NoReturn:
    typer.echo(str(sentence), err=True)
    raise typer.Exit(status)
