"""The open WebSockets: counting them, closing them, and noticing the ones that have died."""

import asyncio
import gc
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

from aiohttp import web
from msgspec import Struct

from holecard.documents.audience import Answers
from holecard.metrics import metrics
from holecard.net.deflate import PLAIN, Framing
from holecard.net.frames import PING_FRAME, text_frames
from holecard.net.limits import Limits
from holecard.net.outbox import Outbox
from holecard.protocol.messages import Close, error_of
from holecard.vocabulary.refusal import Refusal

_CLOSE_SECONDS = 1
_PINGED_AT_ONCE = 50
_WORTH_COLLECTING = 200


class Socket:
    __slots__ = (
        "_outbox",
        "_ws",
        "address",
        "closing",
        "player",
        "silences",
        "transport",
        "why",
        "window",
    )

    def __init__(
        self,
        ws: "web.WebSocketResponse[bool]",
        transport: asyncio.Transport,
        address: str,
        outbox: Outbox,
    ) -> None:
        self.player: str | None = None
        self.address = address
        # How many rounds of pings have passed since anything was heard.
        self.silences = 0
        self.closing: asyncio.Task[None] | None = None
        self.why: Close | None = None
        self.window = PLAIN
        self._ws = ws
        self.transport = transport
        self._outbox = outbox

    def send(self, *messages: Struct) -> None:
        if self.closing is None:
            self._outbox.add(self, text_frames(messages))

    def show_all(
        self, viewers: Iterable[Self], messages: Sequence[Struct], answers: Answers
    ) -> None:
        framing = Framing(messages)
        own: dict[object, bytes] = {}
        for viewer, its in answers.items():
            own[viewer] = text_frames(its)
        self._outbox.share([one for one in viewers if one.closing is None], framing, own)

    def note_pong(self) -> None:
        """The client has read all that came before a ping."""

    def ping(self) -> None:
        if self.closing is None:
            self._outbox.add(self, PING_FRAME)

    def close(self, code: Close, why: Refusal | None = None) -> None:
        if self.closing is None:
            if why:
                self.send(error_of(why))
            self.why = code
            # The task starts after the outbox has written all that was sent before.
            self.closing = asyncio.create_task(self._close(code, why.code if why else ""))

    def abort(self) -> None:
        self.transport.abort()

    async def _close(self, code: Close, reason: str) -> None:
        try:
            async with asyncio.timeout(_CLOSE_SECONDS):
                await self._ws.close(code=code, message=reason.encode())
        except TimeoutError:
            self.abort()


class Sockets:
    """Every open socket of the process."""

    def __init__(self, limits: Limits) -> None:
        self.outbox = Outbox(limits)
        self._limits = limits
        self._open: set[Socket] = set()
        self._by_address: Counter[str] = Counter()
        self._closed = 0

    def has_room_for(self, address: str) -> bool:
        return self._by_address[address] < self._limits.sockets_per_address

    def add(self, socket: Socket) -> None:
        self._open.add(socket)
        self._by_address[socket.address] += 1
        metrics.sockets += 1

    def remove(self, socket: Socket) -> None:
        self._open.remove(socket)
        self._closed += 1
        self._by_address[socket.address] -= 1
        if not self._by_address[socket.address]:
            del self._by_address[socket.address]
        metrics.sockets -= 1

    async def close_all(self) -> None:
        for socket in self._open:
            socket.close(Close.RESTARTING)
        await asyncio.gather(*(socket.closing for socket in self._open if socket.closing))

    async def keep_pinging(self) -> None:
        """One sweep for all: aiohttp's own heartbeat resets a timer on every message."""
        while True:
            await asyncio.sleep(self._limits.ping_seconds)
            await self.ping_the_silent()

    async def ping_the_silent(self) -> None:
        """And drop those that were pinged last time, and have still said nothing."""
        self._collect_closed()
        for count, socket in enumerate(list(self._open)):
            socket.silences += 1
            if socket.silences > 2:
                socket.abort()
            elif socket.silences == 2:
                socket.ping()
            if count % _PINGED_AT_ONCE == 0:
                await asyncio.sleep(0.002)

    def _collect_closed(self) -> None:
        """aiohttp leaves a dropped socket in a reference cycle, which only a full collection frees.

        That stops play for a time that grows with the open sockets, so it waits until as many have
        closed: memory then stays within about twice what is in use.
        """
        if self._closed >= max(_WORTH_COLLECTING, len(self._open)):
            self._closed = 0
            gc.collect()
