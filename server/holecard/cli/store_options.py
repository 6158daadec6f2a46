"""The options that name a store."""

from typing import Annotated

import typer

StoreOption = Annotated[
    str | None,
    typer.Option(
        envvar="HOLECARD_STORE",
        metavar="FILE-OR-URL",
        show_default="a SQLite file in your data folder",
        help="A SQLite file, or a redis://, redis+sentinel:// or redis+cluster:// URL.",
    ),
]
KeepDaysOption = Annotated[
    float,
    typer.Option(
        envvar="HOLECARD_KEEP_DAYS",
        min=0.00001,
        max=36_500,
        help="Delete a table after this many idle days.",
    ),
]
