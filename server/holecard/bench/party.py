"""Five players at one table, who wait until all have seen a move before they make the next."""

import asyncio
import os
from collections.abc import Sequence
from functools import partial

import msgspec
from msgspec import Struct

from holecard.bench.wire import Wire
from holecard.game.shoe import seed_hash

SEATS = 5
# A round is five bets and about this many decisions, which the baseline's load copies.
_DECISIONS = 7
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


def version_of(message: bytes) -> int | None:
    """If it is a state."""
    if message.startswith(_STATE):
        return int(message[len(_STATE) : message.index(b",", len(_STATE))])
    return None


class Party:
    """This one only makes noise, for the baseline. `PlayingParty` plays."""

    def __init__(self, code: str, *, compress: bool = True) -> None:
        self.code = code
        self._path = code if compress else f"{code}?compress=0"
        self.state = b""
        self.updates = self.update_bytes = 0
        self._wires: list[Wire] = []
        self._versions: list[int] = []
        self._sent = self._unanswered = self._wanted = self._behind = 0
        self._failure: BenchFailed | None = None
        self._loop = asyncio.get_running_loop()
        self._done: asyncio.Future[int] = self._loop.create_future()
        self._moves = 0

    @property
    def wire_bytes(self) -> float:
        """All that one of its seats has been sent, on average."""
        return sum(wire.bytes_read for wire in self._wires[:SEATS]) / SEATS

    @property
    def version(self) -> int:
        return self._versions[0]

    async def arrive(self, ports: Sequence[int], tokens: Sequence[str | None]) -> None:
        """The first tokens take the seats, and the rest watch."""
        await self.connect(ports, tokens)
        for seat in range(SEATS):
            await self._send([(seat, b'"type":"sit","name":"Player %d"' % seat)])

    async def connect(self, ports: Sequence[int], tokens: Sequence[str | None]) -> None:
        for index, token in enumerate(tokens):
            wire = Wire(self._path, token, partial(self._receive, index), self._lost)
            self._wires.append(wire)
            self._versions.append(-1)
            self._behind, self._done = 1, self._loop.create_future()
            await wire.connect(ports[index % len(ports)])
            await self._done

    def move(self, together: bool = False) -> asyncio.Future[int]:
        """One player moves or, `together`, all who may: the bets, and insurance.

        Gives the number of moves, once each has its `ok` and every socket has the state.
        """
        place = (self._sent - SEATS) % (SEATS + _DECISIONS)
        seats = range(place, SEATS) if together and place < SEATS else [place % SEATS]
        return self._send([(seat, b'"type":"act","decision":1,"action":"hit"') for seat in seats])

    def go(self) -> None:
        self._done.cancel()
        for wire in self._wires:
            wire.close()

    def _send(self, moves: list[tuple[int, bytes]]) -> asyncio.Future[int]:
        if self._failure:
            raise self._failure
        self._moves = self._unanswered = len(moves)
        self._done = self._loop.create_future()
        for seat, fields in moves:
            self._sent += 1
            self._wires[seat].send(b'{"id":"%016x",%b}' % (self._sent, fields))
        return self._done

    def _receive(self, index: int, message: bytes) -> None:
        if (version := version_of(message)) is not None:
            self._behind -= self._versions[index] < self._wanted <= version
            self._versions[index] = version
            if index == 0:
                self.state = message
                self.updates += 1
                self.update_bytes += len(message)
        elif message.startswith(_OK):
            self._unanswered -= 1
            self._wanted = wanted = max(self._wanted, int(message[message.rindex(b":") + 1 : -1]))
            self._behind = sum(version < wanted for version in self._versions)
        elif message.startswith(b'{"type":"error"'):
            self._fail(f"The server refused a move: {message.decode()}")
        if not (self._unanswered or self._behind or self._done.done()):
            self._done.set_result(self._moves)

    def _lost(self) -> None:
        self._fail("The server closed a socket.")

    def _fail(self, sentence: str) -> None:
        self._failure = self._failure or BenchFailed(sentence)
        if not self._done.done():
            self._done.set_exception(self._failure)


class PlayingParty(Party):
    """Bets with seeds, as a browser does, and plays a rough strategy: hit, stand, double, split."""

    def __init__(self, code: str, *, compress: bool = True) -> None:
        super().__init__(code, compress=compress)
        self.round = 0
        self._seeds = [bytes(32).hex()] * SEATS

    def move(self, together: bool = False) -> asyncio.Future[int]:
        table = _decode(self.state).table
        self.round = table.round
        betting = table.phase == "betting"
        seats = [seat for seat in table.seats if (not seat.bet if betting else seat.decision)]
        return self._send([(one.seat, self._play(one)) for one in seats[: None if together else 1]])

    def asked_seat(self) -> int | None:
        return next((seat.seat for seat in _decode(self.state).table.seats if seat.decision), None)

    async def leave(self) -> None:
        await self._send([(seat, b'"type":"leave"') for seat in range(SEATS)])

    def _play(self, seat: _Seat) -> bytes:
        if decision := seat.decision:
            action = _choose(decision.options, seat.hands[decision.hand].total).encode()
            return b'"type":"act","decision":%d,"action":"%b"' % (decision.id, action)
        seed = self._seeds[seat.seat]
        following = self._seeds[seat.seat] = os.urandom(32).hex()
        seeds = f'"seed":"{seed}","next_seed_hash":"{seed_hash(following)}"'.encode()
        return b'"type":"bet","round":%d,"amount":500,%b' % (self.round, seeds)


def _choose(options: list[str], total: int) -> str:
    if "decline" in options:
        return "decline"
    if "split" in options and total < 20:
        return "split"
    if "double" in options and total in (10, 11):
        return "double"
    return "hit" if "hit" in options and total < 16 else "stand"
