"""WebSocket framing (RFC 6455, section 5.2), for where going through aiohttp costs too much."""

from collections.abc import Iterable
from struct import Struct

from websockets.speedups import apply_mask

from holecard.protocol.messages import encode

# The first byte of a frame that is a whole message.
TEXT, DEFLATED, PING, PONG = 0x81, 0xC1, 0x89, 0x8A
_MASKED = 0x80
_SHORT, _MEDIUM, _LONG = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack

PING_FRAME = bytes([PING, 0])


def frame(first: int, payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return _SHORT(first, size) + payload
    return (_MEDIUM(first, 126, size) if size < 65536 else _LONG(first, 127, size)) + payload


def text_frames(messages: Iterable[object]) -> bytes:
    """A frame of JSON for each message, ready for one write."""
    frames = b""
    for message in messages:
        frames += frame(TEXT, encode(message))
    return frames


def client_frame(text: bytes) -> bytes:
    """As a client would send it. A mask of zeros leaves the text as it is."""
    return _LONG(TEXT, _MASKED | 127, len(text)) + bytes(4) + text


def read_frame(data: bytes, start: int, limit: int) -> tuple[int, bytes, int] | None:
    """The first byte, the payload and the end of the client's frame at `start`.

    None unless all of it is there, it is masked, and its payload is within `limit` and 64 KiB.
    """
    size = data[start + 1] - _MASKED if start + 1 < len(data) else -1
    if not 0 <= size <= 126:
        return None
    body = start + 6
    if size == 126:
        size, body = int.from_bytes(data[start + 2 : start + 4]), start + 8
    end = body + size
    if size > limit or end > len(data):
        return None
    return data[start], apply_mask(data[body:end], data[body - 4 : body]), end
