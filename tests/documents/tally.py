"""A second kind of document, with no cards in it: a sum that anyone can add to."""

import asyncio
import json

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from holecard.documents.kind import Kind
from holecard.protocol.messages import encode
from holecard.vocabulary.reasons import Reason
from holecard.vocabulary.refusal import Refusal
from tests.support.wire import PATIENCE


class Tally(Struct, frozen=True):
    code: str
    total: int = 0
    entries: int = 0
    offline: dict[str, int] = {}
    banned: tuple[str, ...] = ()
    rings_at: int | None = None
    mended_from: int | None = None

    def people(self):
        return {"ada", "bo"}

    def knows(self, player):
        return player in self.people()

    def is_banned(self, player):
        return player in self.banned


class Added(Struct):
    number: int
    player: str
    amount: int


class Shown(Struct, tag="tally"):
    version: int
    tally: Tally
    events: Raw = Raw(b"[]")


class TallyKind(Kind):
    name = "tally"
    formats = {2: Tally}  # noqa: RUF012
    least_idle_days = 400

    def apply(self, tally, command, player, now, entropy):
        match command:
            case "add", amount:
                if tally.total + amount < 0:
                    raise Refusal(Reason.NOT_ENOUGH_CHIPS, held=tally.total)
                added = Added(tally.entries + 1, player, amount)
                return replace(tally, total=tally.total + amount, entries=added.number), [added]
            case "online", online:
                gone = sorted(tally.people() - online)
                return replace(tally, offline={p: tally.offline.get(p, now) for p in gone}), []
            case "set", fields:
                return replace(tally, **fields), []

    def presence(self, online):
        return "online", online

    def tick(self, *, interrupted):
        return "set", {"rings_at": None}

    def recovery(self, seen):
        return "set", {"mended_from": seen.total}

    def wakes_at(self, tally):
        return tally.rings_at

    def presenter(self):
        return self

    def on_arrival(self, tally, version, now):
        return [Shown(version, tally)]

    def expect(self, tally):
        pass

    def on_commit(self, before, tally, version, now, events):
        return [Shown(version, tally, events)]

    def records(self, events):
        return [(added.number, encode(added)) for added in events]

    def record_number(self, record):
        return msgspec.json.decode(record, type=Added).number

    def last_record(self, tally):
        return tally.entries


TALLY = TallyKind()


class Unattended:
    prepare = None

    def __init__(self, room):
        pass

    def notice(self, tally):
        pass

    def stop(self):
        pass

    def committed(self, before, tally):
        pass


class Visitor:
    """A viewer with no socket behind it."""

    def __init__(self, room, player):
        self.room = room
        self.player = player
        self.shown = None
        self.answers = {}
        self.closed = None
        self._news = asyncio.Event()
        self.welcomed = room.join(self)

    def send(self, *messages):
        for message in json.loads(encode(messages)):
            if message["type"] == "tally":
                self.shown = message
            elif "id" in message:
                self.answers[message["id"]] = message
        self._news.set()

    def show_all(self, viewers, messages, answers):
        for viewer in viewers:
            viewer.send(*messages, *answers.get(viewer, ()))

    def close(self, code, why=None):
        if not self.closed:
            self.closed = code, why and why.reason
            asyncio.get_running_loop().call_soon(self.room.leave, self)
            self._news.set()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def ask(self, id, *command):
        """`ok`, or the reason why not."""
        self.answers.pop(id, None)
        self.room.submit(self, self.player, id, command)
        await self.until(lambda: id in self.answers)
        return self.answers[id].get("reason", "ok")
