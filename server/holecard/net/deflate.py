"""Compression (RFC 7692) with no compressor kept for any socket.

A client keeps a window of the compressed messages that it was sent, and a message can point into
it. The sockets of a room have all been sent the same, so one frame of a few hundred bytes serves
them all. Messages for one socket alone go uncompressed, and stay out of its window.
"""

import zlib
from collections.abc import Sequence
from functools import cache
from typing import Any

from aiohttp import hdrs, web
from isal import isal_zlib
from msgspec import Struct

from holecard.net.frames import DEFLATED, TEXT, frame
from holecard.protocol.messages import encode_large

_FULL_BITS = 15
_FULL_SIZE = 1 << _FULL_BITS
# A compressed message always ends so, and the end is left off the wire.
_END = b"\x00\x00\xff\xff"
# Told by an empty last block that no more will come, zlib sets up no window.
_LAST = _END + b"\x03\x00"


class Window(Struct, eq=False, gc=False):
    """What a client can be counted on to remember. Sockets with the same one get the same bytes."""

    # 0 for a client that takes no compression.
    bits: int
    lasts: bool
    text: bytes = b""


@cache
def _empty(bits: int, lasts: bool) -> Window:
    return Window(bits, lasts)


PLAIN = _empty(0, False)


async def state_terms(request: web.Request, answer: web.StreamResponse) -> None:
    """Add to aiohttp's answer to a handshake, so that what a client sends needs no window here."""
    if terms := answer.headers.get(hdrs.SEC_WEBSOCKET_EXTENSIONS):
        limit = "server_max_window_bits"
        # A limit that was asked for must be repeated, and aiohttp leaves out the widest.
        if limit in request.headers[hdrs.SEC_WEBSOCKET_EXTENSIONS] and limit not in terms:
            terms += f"; {limit}={_FULL_BITS}"
        answer.headers[hdrs.SEC_WEBSOCKET_EXTENSIONS] = f"{terms}; client_no_context_takeover"


def agreed_window(ws: "web.WebSocketResponse[Any]") -> Window:
    """Of a socket that has just shaken hands. A narrow window would not hold a whole table."""
    forgets = "server_no_context_takeover" in ws.headers.get(hdrs.SEC_WEBSOCKET_EXTENSIONS, "")
    return _empty(int(ws.compress), ws.compress == _FULL_BITS and not forgets)


class Framing(dict[Window, tuple[bytes, Window]]):
    """One broadcast: for each window, the frames to send and the window that they leave."""

    __slots__ = ("_left", "_texts")

    def __init__(self, messages: Sequence[object]) -> None:
        self._texts = texts = [*map(encode_large, messages)]
        text = b"".join(texts)
        # The next could not reach back to its own part of a longer text.
        fits = len(text) <= _FULL_SIZE
        self._left = Window(_FULL_BITS, True, text) if fits else _empty(_FULL_BITS, True)

    def __missing__(self, window: Window) -> tuple[bytes, Window]:
        frames, known = b"", window.text
        for text in self._texts:
            if window.bits:
                frames += frame(DEFLATED, _deflated(text, known, window.bits))
                known = text if window.lasts else b""
            else:
                frames += frame(TEXT, text)
        made = self[window] = frames, self._left if window.lasts else window
        return made


def _deflated(text: bytes, known: bytes, bits: int) -> bytes:
    # ISA-L takes half of zlib's time for this, and its frames are a twentieth larger.
    deflater = isal_zlib.compressobj(1, zlib.DEFLATED, -bits, 1, 0, known)
    return (deflater.compress(text) + deflater.flush(zlib.Z_SYNC_FLUSH)).removesuffix(_END)


def inflated(payload: bytes, limit: int) -> bytes | None:
    """A client's message, or None if it is damaged or would be over `limit`."""
    try:
        text = zlib.decompressobj(-_FULL_BITS).decompress(payload + _LAST, limit + 1)
    except zlib.error:
        return None
    return text if len(text) <= limit else None
