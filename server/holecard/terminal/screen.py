"""The game on a whole terminal: the table above, what happened below it, and the prompt last."""

from collections import deque
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.control import Control
from rich.text import Text

from holecard.terminal.display import Scene
from holecard.terminal.felt import felt
from holecard.terminal.keyboard import key_by_key, typed_lines
from holecard.terminal.narration import verdict_line
from holecard.terminal.text import printable

_URGENT_SECONDS = 5


@contextmanager
def full_screen(console: Console) -> Iterator["Screen"]:
    with key_by_key(), console.screen(hide_cursor=False):
        yield Screen(console)


class Screen:
    draws = True
    interactive = True

    def __init__(self, console: Console) -> None:
        self._console = console
        self._scene: Scene | None = None
        self._log: deque[Text] = deque(maxlen=6)
        self._reply: Sequence[str] = ()
        self._typing = ""
        self._drawn: object = None

    def show(self, scene: Scene) -> None:
        if self._scene and self._scene.turned is None and scene.turned:
            self._reply = ()  # A hint is of no use once its round is over.
        self._scene = scene
        self._draw()

    def tell(self, line: Text) -> None:
        self._log.append(line)

    def reply(self, lines: Sequence[str]) -> None:
        self._reply = lines

    async def lines(self) -> AsyncIterator[str]:
        async for line in typed_lines(self._edit):
            self._reply = ()
            yield line

    def _edit(self, line: str) -> None:
        self._typing = line
        self._draw()

    def _draw(self) -> None:
        if self._scene is None:
            return
        console = self._console
        width, height = console.size
        # The last column stays empty, since writing to it makes some terminals wrap.
        rows = self._rows(self._scene, max(10, width - 1), height)
        if (rows, width, height) == self._drawn:
            return
        self._drawn = rows, width, height
        with console:
            for number in range(height):
                row = rows[number].copy() if number < len(rows) else Text()
                row.truncate(width - 1, overflow="ellipsis")
                console.control(Control.move_to(0, number))
                console.print(Text.assemble(row, " " * (width - row.cell_len - 1)), end="")
            console.control(Control.move_to(rows[-1].cell_len, len(rows) - 1))

    def _rows(self, scene: Scene, width: int, height: int) -> list[Text]:
        def wrapped(*lines: Text) -> list[Text]:
            return [row for line in lines for row in line.wrap(self._console, width)]

        prompt = scene.prompt if scene.asking else Text(scene.prompt.plain, "dim")
        if scene.seconds_left is not None:
            style = "bold red" if scene.seconds_left <= _URGENT_SECONDS else "cyan"
            prompt = Text.assemble(prompt, (f"  {scene.seconds_left}s", style))
        typing = Text(printable(self._typing))
        while typing.cell_len > width - 3:
            typing = typing[1:]
        alarm = scene.verdict and scene.verdict.status != "verified"
        foot = [
            *wrapped(*([verdict_line(scene.verdict)] if scene.verdict and alarm else [])),
            *wrapped(*(Text(printable(line)) for line in self._reply)),
            Text("─" * width, "green"),
            *wrapped(prompt),
            Text.assemble(("> ", "bold"), typing),
        ]
        room = height - len(foot) - 1
        colour = self._console.color_system is not None and not self._console.no_color
        table = [Text(), *felt(scene, width, large=True, colour=colour)]
        if len(table) > room:
            table = felt(scene, width, large=False, colour=colour)
        spare = max(0, room - len(table))
        log = wrapped(*self._log)[1 - spare :] if spare > 1 else []
        for row in log:
            row.stylize_before("dim")
        blank = [Text()] * (min(spare, 7) - len(log))
        return [_heading(scene, width), *table, *blank, *log, *foot][-height:]


def _heading(scene: Scene, width: int) -> Text:
    table, verdict = scene.table, scene.verdict
    mark = ""
    if verdict and verdict.status == "verified":
        mark = f"✓ round {verdict.round} verified{' with your seed' if verdict.own_seed else ''} "
    title = Text(f" {printable(table.name)} · round {table.round}", "bold")
    title.truncate(max(width // 2, width - len(mark)), overflow="ellipsis", pad=True)
    return Text.assemble(title, mark, style="color(231) on color(22)")
