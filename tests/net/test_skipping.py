"""A club's messages replace each other, so a link that is behind is sent only the latest."""

import asyncio
import json
import random
from types import SimpleNamespace

import pytest

from holecard.net.skipping import SkippingSocket
from holecard.protocol.messages import Ok
from tests.net.test_deflate import Reader
from tests.support.club_wire import new_club, visit


class Link:
    """An outbox with a client at the end of it."""

    def __init__(self):
        self.socket = SkippingSocket(None, None, "", self)
        self._reader = Reader()
        self.socket.window = self._reader.window
        self._unread = b""

    def add(self, socket, frames):
        self._unread += frames

    def show(self, number, size, answers=None):
        messages = [[number, random.randbytes(size)]]
        self.socket.show_all([self.socket], messages, {self.socket: answers})

    def read(self):
        data, self._unread = self._unread, b""
        messages = [m if m == "ping" else json.loads(m) for m in self._reader.read(data)]
        return [m if m == "ping" else m[0] if isinstance(m, list) else m["type"] for m in messages]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(seconds=0)
    monkeypatch.setattr("holecard.net.skipping.monotonic", lambda: clock.seconds)
    return clock


def test_a_link_that_is_behind_gets_only_the_latest_broadcast():
    link = Link()
    for number in range(3):
        link.show(number, 100)
    for number in range(3, 9):
        link.show(number, 40_000)
    assert link.read() == [0, 1, 2, 3, "ping"]
    link.socket.note_pong()
    assert link.read() == [8]


def test_a_fast_link_is_seldom_asked():
    link = Link()
    for number in range(8):
        link.show(number, 12_000)
        link.socket.note_pong()
    assert link.read() == [0, "ping", 1, 2, 3, 4, 5, 6, "ping", 7]


async def test_a_slow_link_is_given_a_rest(clock, monkeypatch):
    monkeypatch.setattr("holecard.net.skipping._LONGEST_REST_SECONDS", 0)
    link = Link()
    link.show(1, 12_000)
    clock.seconds += 2
    link.socket.note_pong()
    link.show(2, 12_000)
    assert link.read() == [1, "ping"]
    await asyncio.sleep(0.01)
    assert link.read() == [2, "ping"]


def test_an_ok_is_never_held_back_and_nor_is_the_broadcast_before_it():
    link = Link()
    link.show(1, 9000)
    link.show(2, 9000)
    link.show(3, 9000, [Ok("mine", 3)])
    link.show(4, 9000)
    link.socket.send(Ok("resent", 4))
    link.socket.note_pong()
    assert link.read() == [1, "ping", 3, "ok", 4, "ok"]


async def test_a_real_client_that_stops_reading_skips_to_the_latest(serve, monkeypatch):
    monkeypatch.setattr("holecard.net.skipping._LEAST_AHEAD", 0)
    monkeypatch.setattr("holecard.net.skipping._MOST_AHEAD", 0)
    server = await serve()
    code = await new_club(server)
    async with visit(server, code, name="Ada") as ada, visit(server, code) as slow:
        slow.socket.transport.pause_reading()
        for number in range(20):
            await ada.ok("join", name=f"Ada {number}")
        slow.socket.transport.resume_reading()
        await slow.until(lambda club: club == ada.club)
        assert len(slow.messages) <= 4
