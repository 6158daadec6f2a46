"""WebSocket framing (RFC 6455, section 5.2), done here so that all sockets share one frame."""

from struct import Struct

from holecard.protocol.messages import ServerMessage, encode

_TEXT = 0x81
_SHORT, _MEDIUM, _LONG = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack

PING_FRAME = b"\x89\x00"


def text_frame(payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return _SHORT(_TEXT, size) + payload
    if size < 65536:
        return _MEDIUM(_TEXT, 126, size) + payload
    return _LONG(_TEXT, 127, size) + payload


def frame(message: ServerMessage) -> bytes:
    return text_frame(encode(message))
