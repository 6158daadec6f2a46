"""A club at a marathon: each member has a socket on the club and one at a table, as a page does."""

import asyncio
from collections import deque
from collections.abc import Sequence
from time import perf_counter

import msgspec
from msgspec import Struct

from holecard.bench.party import SEATS, BenchFailed, PlayingParty
from holecard.bench.rig import SETTINGS
from holecard.bench.wire import Wire
from holecard.client import create_club, new_token
from holecard.vocabulary.identity import player_id

_CLUB = b'{"type":"club"'
_START = {
    "type": "start",
    "id": "start",
    "format": "marathon",
    "rounds": 1000,
    "sealed_rounds": 0,
    "settings": {**SETTINGS, "seats": SEATS, "turns": "in_order"},
}


class _Member(Struct, gc=False):
    member: str
    player: str


class _Table(Struct, gc=False):
    code: str
    played: int
    members: list[str]


class _Game(Struct, gc=False):
    tables: list[_Table]


class _Club(Struct, gc=False):
    members: list[_Member]
    game: _Game | None


class _Message(Struct, gc=False):
    club: _Club


_decode = msgspec.json.Decoder(_Message).decode


class _Visitor:
    def __init__(self, code: str, token: str | None) -> None:
        self.token = token
        self.latest = b""
        self.wire = Wire(f"clubs/{code}", token, self._receive, self._lost)
        self._news = asyncio.Event()
        self._answers = 0
        self._failure = ""

    async def come(self, port: int) -> None:
        await self.wire.connect(port)
        while not self.latest:
            await self.news()

    async def ask(self, command: object) -> None:
        answers = self._answers
        self.wire.send(msgspec.json.encode(command))
        while self._answers == answers:
            await self.news()

    async def hear_of_game(self) -> None:
        while b'"game":null' in self.latest:
            await self.news()

    async def news(self) -> None:
        if not self._failure:
            self._news.clear()
            await self._news.wait()
        if self._failure:
            raise BenchFailed(self._failure)

    def _receive(self, message: bytes) -> None:
        if message.startswith(_CLUB):
            self.latest = message
        elif message.startswith(b'{"type":"ok"'):
            self._answers += 1
        elif message.startswith(b'{"type":"error"'):
            self._failure = f"The club refused a command: {message.decode()}"
        self._news.set()

    def _lost(self) -> None:
        self._failure = self._failure or "The server closed a socket."
        self._news.set()


class _ClubParty(PlayingParty):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        # When each round was settled, from the first that the wall has not shown.
        self.settled_at: deque[float] = deque()
        self.shown = 0

    def _receive(self, index: int, message: bytes) -> None:
        if index == 0 and b'{"type":"settled"' in message:
            self.settled_at.append(perf_counter())
        super()._receive(index, message)


class Crowd:
    def __init__(self, ports: Sequence[int]) -> None:
        self.parties: list[_ClubParty] = []
        # For each round, the seconds from its last state to the wall's leaderboard.
        self.delays: list[float] = []
        self._ports = ports
        self._members: list[_Visitor] = []

    @property
    def message_bytes(self) -> int:
        return len(self._wall.latest)

    @property
    def wire_bytes(self) -> int:
        return self._members[0].wire.bytes_read

    async def gather(self, size: int) -> None:
        tokens = [new_token() for _ in range(size)]
        code = (await create_club(f"http://127.0.0.1:{self._ports[0]}", token=tokens[0])).code
        self._wall = _Visitor(code, None)
        await self._wall.come(self._ports[0])
        for number, token in enumerate(tokens):
            self._members.append(member := _Visitor(code, token))
            await member.come(self._ports[number % len(self._ports)])
            await member.ask({"type": "join", "id": "join", "name": f"Player {number}"})

    async def start(self) -> float:
        """Seconds from the organiser's Start until every member has their table's state."""
        organiser, started = self._members[0], perf_counter()
        await organiser.ask(_START)
        club = _decode(organiser.latest).club
        assert club.game
        by_player = {player_id(one.token or ""): one for one in self._members}
        by_member = {one.member: by_player[one.player] for one in club.members}

        async def sit(table: _Table, port: int) -> None:
            members = [by_member[member] for member in table.members]
            for member in members:
                await member.hear_of_game()
                # What two hundred phones would each read is too much for this one process.
                member.wire.reads = False
            self.parties.append(party := _ClubParty(table.code))
            await party.connect([port], [member.token for member in members])

        ports, tables = self._ports, enumerate(club.game.tables)
        await asyncio.gather(*(sit(table, ports[index % len(ports)]) for index, table in tables))
        return perf_counter() - started

    async def watch_the_wall(self) -> None:
        parties = {party.code: party for party in self.parties}
        while True:
            await self._wall.news()
            now, game = perf_counter(), _decode(self._wall.latest).club.game
            for table in game.tables if game else ():
                party = parties[table.code]
                while party.shown < table.played and party.settled_at:
                    party.shown += 1
                    self.delays.append(now - party.settled_at.popleft())

    def go(self) -> None:
        for party in self.parties:
            party.go()
        for member in self._members:
            member.wire.close()
