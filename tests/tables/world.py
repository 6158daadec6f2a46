"""Real table managers in a made-up world: its clock is fake, and its network as bad as asked."""

import asyncio
import json
import random
import selectors
from collections import defaultdict

import msgspec

from holecard.client import Refused
from holecard.documents.packing import decoded
from holecard.documents.rooms import Rooms
from holecard.game.commands import PlayerCommand
from holecard.protocol.messages import encode
from holecard.store.envelope import unwrap
from holecard.store.interface import Retention, Unavailable
from holecard.tables.kind import TABLE
from holecard.tables.manager import TableManager

EPOCH = 1_800_000_000_000
TIMEOUT = 2.5


class FakeTimeLoop(asyncio.SelectorEventLoop):
    """Instead of sleeping, it moves its clock on."""

    def __init__(self):
        self._now = 0.0
        loop = self

        class Selector(selectors.SelectSelector):
            def select(self, timeout=None):
                assert timeout is not None, "everything waits, and nothing will happen"
                loop._now += timeout
                assert loop._now < 100_000, "this would go on for ever"
                return []

        super().__init__(Selector())

    def time(self):
        return self._now

    def pass_time(self, seconds):
        """As work would, within one turn."""
        self._now += seconds


def simulate(main):
    with asyncio.Runner(loop_factory=FakeTimeLoop) as runner:
        return runner.run(main)


class World:
    def __init__(self, seed=0):
        self.random = random.Random(seed)
        self.loop = asyncio.get_running_loop()
        # The chance that any one message is lost, and likewise late or repeated.
        self.trouble = 0
        self.values = {}
        self.records = defaultdict(list)
        self.heartbeats = {}
        self.stores = []
        self.shown = {}
        self.chat = defaultdict(set)

    def now(self):
        return EPOCH + round(self.loop.time() * 1000)

    def mishap(self):
        return self.random.random() < self.trouble

    def delay(self):
        return self.random.uniform(0.3, 4) if self.mishap() else self.random.uniform(0.001, 0.02)

    async def manager(self):
        async def stand(view, seat):
            options = next(s for s in view.seats if s.seat == seat).decision.options
            return "decline" if "decline" in options else "stand"

        self.stores.append(FakeStore(self))
        rooms = Rooms(self.stores[-1], self.random.randbytes)
        await rooms.start()
        return TableManager(rooms, stand, stacks_kept=50)

    def stored(self, code, kind=TABLE):
        return decoded(kind, code, unwrap(code, self.values[code]))


class FakeStore:
    shared = True
    retention = Retention()

    def __init__(self, world):
        self.world = world
        self.cut_off = False
        self.deaf = False
        self.commits = 0
        self.listeners = {}
        self.heard_elsewhere = set()

    def now(self):
        return self.world.now()

    async def _call(self, operation):
        """A request can be lost, or run after its sender gave up. So can its reply be lost."""
        world, reply = self.world, self.world.loop.create_future()

        def answer(result):
            if not reply.done():
                reply.set_result(result)

        def arrive():
            result = operation()
            if not self.cut_off and not world.mishap():
                world.loop.call_later(world.delay(), answer, result)

        if not self.cut_off and not world.mishap():
            world.loop.call_later(world.delay(), arrive)
            if world.mishap():
                world.loop.call_later(TIMEOUT + world.delay(), operation)
        try:
            async with asyncio.timeout(TIMEOUT):
                return await reply
        except TimeoutError:
            raise Unavailable("No answer.") from None

    def takes_private(self, code, now):
        return code not in self.heard_elsewhere

    def commit(self, commit):
        world = self.world

        def run():
            late = commit.not_after and world.now() > commit.not_after
            before, compared = world.values.get(commit.code, b""), len(commit.parent) or 16
            others = (store for store in world.stores if store is not self and not store.cut_off)
            is_heard = any(commit.code in store.listeners for store in others)
            is_private = compared > 16
            if late or before[:compared] != commit.parent or (is_private and is_heard):
                return False
            (self.heard_elsewhere.add if is_heard else self.heard_elsewhere.discard)(commit.code)
            self.commits += 1
            value = commit.value + (before[compared:] + commit.patch if commit.patch else b"")
            world.values[commit.code] = value
            world.records[commit.code] += [json.loads(record) for _, record in commit.records]
            for store in world.stores:
                if (
                    is_heard
                    and commit.code in store.listeners
                    and not (store.cut_off or store.deaf)
                ):
                    for _ in range(1 - world.mishap() + world.mishap()):
                        heard = store.listeners[commit.code].heard
                        world.loop.call_later(world.delay(), heard, commit.code, value)
            return True

        return asyncio.create_task(self._call(run))

    async def load(self, code):
        return await self._call(lambda: self.world.values.get(code))

    async def heads(self, codes):
        return await self._call(lambda: [self.world.values.get(c, b"")[:16] for c in codes])

    async def subscribe(self, code, listener):
        await self._call(lambda: self.listeners.update({code: listener}))

    def unsubscribe(self, code):
        self.listeners.pop(code, None)

    async def heartbeat(self, server):
        def run():
            beats, now = self.world.heartbeats, self.now()
            beats[server] = now
            return frozenset(name for name, at in beats.items() if now - at < 8000)

        return await self._call(run)


class FakeSocket:
    """A viewer that checks the order of what it is sent, and that no version has two tables."""

    commands = PlayerCommand

    def __init__(self, world, manager, code, player):
        self.world = world
        self.player = player
        self.code = code
        self.state = None
        self.closed = None
        self.answers = {}
        self.events = []
        self.room = manager.room(code)
        self.received = self.room.join(self)

    @property
    def table(self):
        return self.state["table"]

    def seat(self, player=None):
        return next(s for s in self.table["seats"] if s["player"] == (player or self.player))

    def send(self, *messages):
        for message in messages:
            if not self.closed:
                self._receive(json.loads(encode(message)))

    def show_all(self, viewers, messages, answers):
        for viewer in viewers:
            viewer.send(*messages, *answers.get(viewer, ()))

    def _receive(self, message):
        match message["type"]:
            case "state":
                assert self.state is None or message["version"] > self.state["version"]
                key = (self.code, message["version"])
                assert self.world.shown.setdefault(key, message["table"]) == message["table"]
                self.state = message
                self.events += message["events"]
            case "chat":
                self.world.chat[self.code] |= {(one["id"], one["text"]) for one in message["lines"]}
            case "ok" | "error":
                assert message["type"] == "error" or self.state["version"] >= message["version"]
                self.answers[message["id"]] = message

    def close(self, code=1000, why=None):
        if not self.closed:
            self.closed, self.why = code, why and why.reason.key
            self.world.loop.call_soon(self.room.leave, self)

    def submit(self, id, type, fields):
        if not self.received.done():
            self.received.add_done_callback(lambda _: self.submit(id, type, fields))
        elif not self.closed:
            command = msgspec.convert({"type": type, **fields}, self.commands)
            self.room.submit(self, self.player, id, command)

    async def ask(self, type, id=None, **fields):
        """`ok`, or the reason why not."""
        id = id or self.world.random.randbytes(8).hex()
        self.answers.pop(id, None)
        self.submit(id, type, fields)
        while id not in self.answers:
            assert not self.closed
            await asyncio.sleep(0.01)
        return self.answers[id].get("reason", "ok")


class FakeClient:
    """Reconnects and resends as a real client does, over a link that loses and repeats things."""

    socket_type = FakeSocket

    def __init__(self, world, managers, code, player):
        self.world = world
        self.managers = managers
        self.code = code
        self.player = player
        self.socket = None
        self._table = None

    @property
    def table(self):
        if self.socket and self.socket.state:
            self._table = self.socket.table
        if self.socket is None or self.socket.closed:
            manager = self.world.random.choice(self.managers)
            self.socket = self.socket_type(self.world, manager, self.code, self.player)
        return self._table

    async def send(self, type, **fields):
        world = self.world
        id = world.random.randbytes(8).hex()
        while True:
            await asyncio.sleep(0.05)
            if self.table is None:
                continue
            socket = self.socket
            for _ in range(1 + world.mishap()):
                world.loop.call_later(world.delay(), socket.submit, id, type, fields)
            if world.mishap():
                world.loop.call_later(world.random.uniform(0, 0.05), socket.close)
            while id not in socket.answers and not socket.closed:
                await asyncio.sleep(0.05)
            answer = socket.answers.pop(id, {"code": "unavailable"})
            if "code" not in answer:
                return
            if answer["code"] != "unavailable":
                # A repeat that is still on its way must not be accepted after this refusal.
                socket.close()
                raise Refused(answer["code"], answer["message"])
