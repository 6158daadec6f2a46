"""The least that can be a WebSocket client.

With a full library the load would cost more than the server, and could never saturate it.
"""

import asyncio
from collections.abc import Callable
from typing import cast

_UPGRADE = (
    "GET /ws/{} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A
# A mask of zeros leaves the payload as it is.
_MASK = bytes(4)


class Wire(asyncio.Protocol):
    def __init__(
        self, code: str, hello: bytes, receive: Callable[[bytes], None], lost: Callable[[], None]
    ) -> None:
        self._code = code
        self._hello: bytes | None = hello
        self._receive = receive
        self._lost = lost
        self._buffer = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.write(_UPGRADE.format(self._code).encode())

    def connection_lost(self, error: Exception | None) -> None:
        self._lost()

    def send(self, payload: bytes, kind: int = _TEXT) -> None:
        size = len(payload)
        head = (kind, 0x80 | size) if size < 126 else (kind, 0xFE, size >> 8, size & 0xFF)
        self._transport.write(bytes(head) + _MASK + payload)

    def close(self) -> None:
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        data, start = self._buffer + data, 0
        if self._hello is not None and b"\r\n\r\n" in data:
            start = data.index(b"\r\n\r\n") + 4
            self.send(self._hello)
            self._hello = None
        while self._hello is None and len(data) >= start + 2:
            size, body = data[start + 1], start + 2
            if size >= 126:
                body += 2 if size == 126 else 8
                size = int.from_bytes(data[start + 2 : body])
            if len(data) < body + size:
                break
            if data[start] == _TEXT:
                self._receive(data[body : body + size])
            elif data[start] == _PING:
                self.send(b"", _PONG)
            start = body + size
        self._buffer = data[start:]
