"""Writing to sockets without ever waiting for one, which aiohttp's `send` can do.

What one turn of the event loop has to send is first all compressed, and then all written. The
game's code, the compressor's and the kernel's then each stay in the processor's caches, instead of
pushing each other out.
"""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Protocol, TypeAlias

from holecard.metrics import metrics
from holecard.net.deflate import Framing, Window
from holecard.net.limits import Limits


class Reader(Protocol):
    transport: asyncio.Transport
    window: Window


# Readers, what they all get if there is anything, and then the frames that are for one alone.
_Letter: TypeAlias = tuple[Sequence[Reader], Framing | None, Mapping[object, bytes]]


class Outbox:
    """What it is given is written, in order, when the event loop next turns."""

    def __init__(self, limits: Limits) -> None:
        self._limit = limits.unread_bytes
        self._loop = asyncio.get_running_loop()
        self._waiting: list[_Letter] = []

    def add(self, reader: Reader, frames: bytes) -> None:
        self.share([reader], None, {reader: frames})

    def share(
        self, readers: Sequence[Reader], framing: Framing | None, own: Mapping[object, bytes]
    ) -> None:
        if not self._waiting:
            self._loop.call_soon(self._write)
        self._waiting.append((readers, framing, own))

    def _write(self) -> None:
        waiting, self._waiting = self._waiting, []
        for readers, framing, _ in waiting:
            # A room's readers nearly always have the same window, and the frames for it are kept.
            if readers and framing is not None:
                framing[readers[0].window]
        for readers, framing, own in waiting:
            for reader in readers:
                if framing is None:
                    frames = own[reader]
                else:
                    frames, reader.window = framing[reader.window]
                    if reader in own:
                        frames += own[reader]
                transport = reader.transport
                if transport.is_closing():
                    continue
                if transport.get_write_buffer_size() > self._limit:
                    # It reconnects to the current state, which is all that it needs.
                    metrics.slow_readers += 1
                    transport.abort()
                else:
                    transport.write(frames)
