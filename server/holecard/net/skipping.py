"""A socket for a document whose every broadcast replaces the last: a slow link gets the latest.

The buffers on the way could hide minutes of them. So after so many bytes it sends a ping, and no
more broadcasts until the pong shows that they have been read.
"""

import asyncio
from collections.abc import Iterable, Sequence
from time import monotonic
from typing import Self

from aiohttp import web
from msgspec import Struct

from holecard.documents.audience import Answers
from holecard.net.deflate import Framing
from holecard.net.frames import PING_FRAME, text_frames
from holecard.net.outbox import Outbox
from holecard.net.sockets import Socket
from holecard.protocol.messages import Ok

# The bytes between pings are what the link last carried in this time, within these bounds.
_AHEAD_SECONDS = 0.5
_LEAST_AHEAD, _MOST_AHEAD = 4096, 65_536
_LONGEST_REST_SECONDS = 5


class SkippingSocket(Socket):
    __slots__ = ("_ahead", "_asked_at", "_held_back", "_unconfirmed")

    def __init__(
        self,
        ws: "web.WebSocketResponse[bool]",
        transport: asyncio.Transport,
        address: str,
        outbox: Outbox,
    ) -> None:
        super().__init__(ws, transport, address, outbox)
        self._ahead: float = _LEAST_AHEAD
        self._unconfirmed = 0
        self._asked_at: float | None = None
        self._held_back: Framing | None = None

    def send(self, *messages: Struct) -> None:
        # An `ok` follows a message that shows its command.
        if self._held_back is not None and any(type(message) is Ok for message in messages):
            self._show(self._held_back, messages)
        else:
            super().send(*messages)

    def show_all(
        self, viewers: Iterable[Self], messages: Sequence[Struct], answers: Answers
    ) -> None:
        broadcast = Framing(messages)
        for viewer in viewers:
            viewer._show(broadcast, answers.get(viewer))

    def _show(self, broadcast: Framing, answers: Sequence[Struct] | None = None) -> None:
        is_behind = self._unconfirmed > self._ahead
        if is_behind and not answers:
            self._held_back = broadcast
        elif self.closing is None:
            frames, self.window = broadcast[self.window]
            self._held_back = None
            self._unconfirmed += len(frames)
            if answers:
                frames += text_frames(answers)
            if self._unconfirmed > self._ahead and not is_behind:
                frames += PING_FRAME
                self._asked_at = monotonic()
            self._outbox.add(self, frames)

    def note_pong(self) -> None:
        if self._asked_at is None:
            return
        took, self._asked_at = monotonic() - self._asked_at, None
        if took <= _AHEAD_SECONDS:
            self._go_on(took)
        else:
            # A slow link is left as long again for the player's table, which shares it.
            rest = min(took, _LONGEST_REST_SECONDS)
            asyncio.get_running_loop().call_later(rest, self._go_on, took)

    def _go_on(self, took: float) -> None:
        carried = self._unconfirmed * _AHEAD_SECONDS / max(took, 0.001)
        self._ahead, self._unconfirmed = min(max(carried, _LEAST_AHEAD), _MOST_AHEAD), 0
        if self._held_back is not None:
            self._show(self._held_back)
