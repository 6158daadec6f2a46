"""From a link to the goodbye: the token, the connection and the kind of display."""

import asyncio
import io
import sys
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from rich.console import Console

from holecard.client import Disconnected, Verdict, connect, new_token
from holecard.client.links import parse_link
from holecard.signals import cancel_on
from holecard.terminal.display import Display
from holecard.terminal.game import Game
from holecard.terminal.tally import Tally
from holecard.terminal.tokens import token_for
from holecard.terminal.transcript import Transcript


class Ending(NamedTuple):
    tally: Tally
    # Why the sitting ended, if not by the player's choice.
    cut_off: Disconnected | None


async def join(link: str, name: str, *, plain: bool, private_token: str | None = None) -> Ending:
    """Play until the player leaves. Raises `Disconnected` if the table is never reached."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    console = Console(highlight=False, markup=False, emoji=False)
    token = private_token or _remembered_token(link, console)
    # So that the seat is given up and the terminal put back.
    cancel_on("SIGTERM", "SIGHUP")
    verdicts: asyncio.Queue[Verdict] = asyncio.Queue()
    async with connect(link, token, on_verdict=verdicts.put_nowait) as table:
        game = cut_off = None
        try:
            with _display(console, plain) as display:
                game = Game(table, verdicts, display, name, private=private_token is not None)
                try:
                    await game.play()
                except asyncio.CancelledError:
                    pass
                except Disconnected as error:
                    cut_off = error
        finally:
            for line in game.farewell() if game else ():
                console.print(line, soft_wrap=True)
    return Ending(game.tally, cut_off)


def _remembered_token(link: str, console: Console) -> str:
    try:
        return token_for(parse_link(link).server)
    except OSError as error:
        console.print(f"Your token cannot be saved, so next time you will be a new player: {error}")
        return new_token()


def _display(console: Console, plain: bool) -> AbstractContextManager[Display]:
    can_draw = (
        sys.platform != "win32"
        and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        and console.is_terminal
        and not console.is_dumb_terminal
        and not console.options.ascii_only
    )
    if plain or not can_draw:
        return nullcontext(Transcript(console))
    from holecard.terminal.screen import full_screen

    return full_screen(console)
