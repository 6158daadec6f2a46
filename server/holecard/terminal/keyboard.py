"""A line being typed, key by key, so that the screen can be redrawn around it."""

import asyncio
import codecs
import os
import re
import sys
import termios
import tty
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress

_LONGEST_LINE = 400
# An arrow or function key, or else any one character.
_KEY = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)|.", re.DOTALL)


@contextmanager
def key_by_key() -> Iterator[None]:
    usual = termios.tcgetattr(sys.stdin)
    tty.setcbreak(sys.stdin, termios.TCSANOW)
    try:
        yield
    finally:
        with suppress(termios.error):  # The terminal may have been closed.
            termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)


async def typed_lines(on_edit: Callable[[str], None]) -> AsyncIterator[str]:
    decode = codecs.getincrementaldecoder(sys.stdin.encoding)("replace").decode
    line = ""
    while data := await _read():
        for key in _KEY.findall(decode(data)):
            if key in "\r\n":
                yield line
                line = ""
            elif key == "\x04" and not line:  # Ctrl-D
                return
            elif key in "\x7f\b":
                line = line[:-1]
            elif key in ("\x15", "\x1b"):  # Ctrl-U, Escape
                line = ""
            elif key == "\x17":  # Ctrl-W
                line = re.sub(r"\S*\s*$", "", line)
            elif key >= " ":
                line = (line + key)[:_LONGEST_LINE]
        on_edit(line)


async def _read() -> bytes:
    loop, ready, keys = asyncio.get_running_loop(), asyncio.Event(), sys.stdin.fileno()
    loop.add_reader(keys, ready.set)
    try:
        await ready.wait()
        return os.read(keys, 1024)
    except OSError:
        return b""
    finally:
        loop.remove_reader(keys)
