"""Five players at one table, who make one move at a time and wait until all have seen it."""

import asyncio
import os
from collections.abc import Sequence
from functools import partial

import msgspec
from msgspec import Struct

from holecard.bench.wire import Wire
from holecard.game.shoe import seed_hash
from holecard.protocol.identity import new_token

SEATS = 5
_STATE = b'{"type":"state","version":'
_OK = b'{"type":"ok"'


class BenchFailed(Exception):
    """The message is one sentence for the user."""


class _Hand(Struct, gc=False):
    total: int


class _Decision(Struct, gc=False):
    id: int
    hand: int
    options: list[str]


class _Seat(Struct, gc=False):
    seat: int
    bet: int
    hands: list[_Hand]
    decision: _Decision | None


class _Table(Struct, gc=False):
    round: int
    phase: str
    seats: list[_Seat]


class _State(Struct, gc=False):
    table: _Table


_decode = msgspec.json.Decoder(_State).decode


class Party:
    """This one only makes noise, for the baseline. `PlayingParty` plays."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.update_bytes = 0
        self.state = b""
        self._wires: list[Wire] = []
        self._versions: list[int] = []
        self._behind = 0
        self._wanted: int | None = None
        self._moves = 0
        self._failure: BenchFailed | None = None
        self._loop = asyncio.get_running_loop()
        self._done: asyncio.Future[None] = self._loop.create_future()

    async def arrive(self, ports: Sequence[int], watchers: int = 0) -> None:
        for index in range(SEATS + watchers):
            token = new_token() if index < SEATS else None
            hello = msgspec.json.encode({"type": "hello", "protocol": 1, "token": token})
            wire = Wire(self.code, hello, partial(self._receive, index), self._lost)
            self._wires.append(wire)
            self._versions.append(-1)
            self._wanted, self._behind, self._done = 0, 1, self._loop.create_future()
            port = ports[index % len(ports)]
            await self._loop.create_connection(partial(_same, wire), "127.0.0.1", port)
            await self._done
        for seat in range(SEATS):
            await self._send(seat, b'"type":"sit","name":"Player %d"' % seat)

    def move(self) -> asyncio.Future[None]:
        """Done when the sender has its `ok`, and every socket the state."""
        return self._send(self._moves % SEATS, b'"type":"act","decision":1000,"action":"stand"')

    def go(self) -> None:
        self._done.cancel()
        for wire in self._wires:
            wire.close()

    def _send(self, seat: int, fields: bytes) -> asyncio.Future[None]:
        if self._failure:
            raise self._failure
        self._moves += 1
        self._wanted, self._done = None, self._loop.create_future()
        self._wires[seat].send(b'{"id":"%016x",%b}' % (self._moves, fields))
        return self._done

    def _receive(self, index: int, message: bytes) -> None:
        if message.startswith(_STATE):
            version = int(message[len(_STATE) : message.index(b",", len(_STATE))])
            if self._wanted is not None and self._versions[index] < self._wanted <= version:
                self._behind -= 1
            self._versions[index] = version
            if index == 0:
                self.state = message
                self.update_bytes += len(message)
        elif message.startswith(_OK):
            self._wanted = wanted = int(message[message.rindex(b":") + 1 : -1])
            self._behind = sum(version < wanted for version in self._versions)
        elif message.startswith(b'{"type":"error"'):
            self._fail(f"The server refused a move: {message.decode()}")
        if self._wanted is not None and not self._behind and not self._done.done():
            self._done.set_result(None)

    def _lost(self) -> None:
        self._fail("The server closed a socket.")

    def _fail(self, sentence: str) -> None:
        self._failure = self._failure or BenchFailed(sentence)
        if not self._done.done():
            self._done.set_exception(self._failure)


class PlayingParty(Party):
    """Bets with seeds, as a browser does, and plays a rough strategy that uses every move."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.round = 0
        self._seeds = [bytes(32).hex()] * SEATS

    def move(self) -> asyncio.Future[None]:
        table = _decode(self.state).table
        self.round = table.round
        for seat in table.seats:
            if decision := seat.decision:
                action = _choose(decision.options, seat.hands[decision.hand].total).encode()
                fields = b'"type":"act","decision":%d,"action":"%b"' % (decision.id, action)
                return self._send(seat.seat, fields)
        number = next(seat.seat for seat in table.seats if not seat.bet)
        seed, self._seeds[number] = self._seeds[number], os.urandom(32).hex()
        seeds = f'"seed":"{seed}","next_seed_hash":"{seed_hash(self._seeds[number])}"'.encode()
        return self._send(number, b'"type":"bet","round":%d,"amount":500,%b' % (table.round, seeds))

    async def leave(self) -> None:
        for seat in range(SEATS):
            await self._send(seat, b'"type":"leave"')


def _choose(options: list[str], total: int) -> str:
    if "decline" in options:
        return "decline"
    if "split" in options and total < 20:
        return "split"
    if "double" in options and total in (10, 11):
        return "double"
    return "hit" if "hit" in options and total < 16 else "stand"


def _same(wire: Wire) -> Wire:
    return wire
