"""What `holecard serve` prints once it is ready."""

import sys

import segno
import typer


def print_banner(local_url: str, friends_url: str | None, store: str) -> None:
    typer.secho("Holecard is dealing. Ctrl+C stops it.\n", bold=True)
    typer.echo(f"  Open:          {local_url}")
    if friends_url:
        typer.echo(f"  Friends open:  {friends_url}")
    typer.echo(f"  Tables:        {store}\n")
    if friends_url:
        typer.echo(qr_code(friends_url, blocks=(sys.stdout.encoding or "").lower() == "utf-8"))
    sys.stdout.flush()


def qr_code(url: str, *, blocks: bool) -> str:
    """White on black whatever the terminal's theme, which is the way round that phones read."""
    rows = [list(row) for row in segno.make(url, micro=False).matrix_iter(border=2)]
    if blocks:
        pairs = zip(rows[::2], [*rows[1::2], [1] * len(rows)], strict=True)
        lines = ["".join("█▀▄ "[2 * a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
    else:
        lines = ["".join("  " if dark else "##" for dark in row) for row in rows]
    return "".join(f"  {typer.style(line, fg='bright_white', bg='black')}\n" for line in lines)
