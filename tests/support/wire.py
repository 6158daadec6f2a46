"""A client with no help in it, for tests of the protocol itself: it sends just what it is told."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager

import aiohttp
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from holecard.client import new_token

PATIENCE = 30


async def request(server, method, path, **options):
    """The status, the body (decoded if it is JSON) and the headers."""
    async with (
        aiohttp.ClientSession() as session,
        session.request(method, server.url + path, **options) as answer,
    ):
        is_json = answer.content_type == "application/json" and method != "HEAD"
        body = await answer.json() if is_json else await answer.read()
        return answer.status, body, answer.headers


async def get(server, path):
    status, body, _ = await request(server, "GET", path)
    assert status == 200, body
    return body


async def post_table(server, token=None, headers=None, **options):
    headers = {"Authorization": f"Bearer {token or new_token()}", **(headers or {})}
    return await request(server, "POST", "/api/tables", headers=headers, **options)


async def new_table(server, token=None, preset="simple", rules=None, **settings):
    body = {"preset": preset, "rules": rules, "settings": {"pause_seconds": 0, **settings}}
    status, created, _ = await post_table(server, token, json=body)
    assert status == 201, created
    return created["code"]


async def eventually(probe, what):
    deadline = asyncio.get_running_loop().time() + PATIENCE
    while not (result := await probe()):
        assert asyncio.get_running_loop().time() < deadline, f"gave up waiting until {what}"
        await asyncio.sleep(0.05)
    return result


def dial(server, code, **options):
    return connect(f"ws://127.0.0.1:{server.port}/ws/{code}", proxy=None, **options)


@asynccontextmanager
async def join(server, code, token=None, name=None, **options):
    """Say hello and take the first state; with a `name`, sit down too."""
    async with dial(server, code, **options) as socket:
        wire = Wire(socket, token or (name and new_token()))
        await wire.hello()
        await wire.until(lambda _: True)
        if name:
            await wire.ok("sit", name=name)
        yield wire


class Wire:
    def __init__(self, socket, token=None):
        self.socket = socket
        self.token = token
        self.player = None
        self.state = None
        self.messages = []

    @property
    def table(self):
        return self.state["table"]

    @property
    def seat(self):
        return next(seat for seat in self.table["seats"] if seat["player"] == self.player)

    async def hello(self):
        await self.socket.send(json.dumps({"type": "hello", "protocol": 1, "token": self.token}))

    async def receive(self):
        """The next message. The order that the protocol promises is checked on the way."""
        text = await asyncio.wait_for(self.socket.recv(), PATIENCE)
        assert isinstance(text, str)
        message = json.loads(text)
        self.messages.append(message)
        if message["type"] == "welcome":
            self.player = message["player"]
        elif message["type"] == "state":
            assert self.messages[0]["type"] == "welcome"
            assert self.state is None or message["version"] > self.state["version"]
            self.state = message
        elif message["type"] == "ok":
            assert self.state["version"] >= message["version"]
        return message

    async def next_of(self, kind):
        while (message := await self.receive())["type"] != kind:
            pass
        return message

    async def until(self, condition):
        while self.state is None or not condition(self.table):
            await self.receive()
        return self.table

    async def send(self, type, id=None, **fields):
        id = id or secrets.token_hex(8)
        await self.socket.send(json.dumps({"type": type, "id": id, **fields}))
        return id

    async def answer(self, id):
        while (message := await self.receive()).get("id", ...) != id:
            pass
        return message

    async def ask(self, type, id=None, **fields):
        return await self.answer(await self.send(type, id, **fields))

    async def ok(self, type, id=None, **fields):
        answer = await self.ask(type, id, **fields)
        assert answer["type"] == "ok", answer
        return answer

    async def insist(self, type, id=None, **fields):
        """Send it with the same id until the store is back."""
        id = id or secrets.token_hex(8)

        async def answered():
            answer = await self.ask(type, id, **fields)
            return answer.get("code") != "unavailable" and answer

        return await eventually(answered, "the store is back")

    async def closed(self):
        """The close code, after whatever comes first."""
        try:
            while True:
                await self.receive()
        except ConnectionClosed:
            return self.socket.close_code

    async def bet(self, amount=1000):
        return await self.ok("bet", round=self.table["round"], amount=amount)

    async def act(self, action, id=None):
        return await self.ok("act", id, decision=self.seat["decision"]["id"], action=action)

    async def reach_decision(self, at_most=20):
        """Play alone until there is a hand of at most this total to decide on."""
        while True:
            await self.bet()
            if self.seat["decision"]:
                if self.seat["hands"][0]["total"] <= at_most:
                    return self.seat["decision"]
                await self.act("stand")

    async def play_round(self):
        await self.bet()
        if self.seat["decision"]:
            await self.act("stand")
