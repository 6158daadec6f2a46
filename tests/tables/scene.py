"""One table and two servers on the fake clock, for a test to tell a story at."""

import asyncio
import functools
from unittest.mock import patch

from holecard.game.settings import Settings
from holecard.vocabulary.presets import PRESETS
from tests.tables.world import FakeSocket, World, simulate


class Scene:
    async def set(self, **settings):
        self.world = World()
        self.a, self.b = await self.world.manager(), await self.world.manager()
        settings = Settings(**{"pause_seconds": 0, **settings})
        # The code goes into the shuffle.
        with patch("holecard.tables.manager.new_code", lambda: "K7M2QX9D"):
            self.code = (await self.a.create("ada", "Friday", PRESETS["simple"], settings)).code

    async def join(self, manager, player, sit=False):
        socket = FakeSocket(self.world, manager, self.code, player)
        await asyncio.sleep(0.5)
        if sit:
            assert await socket.ask("sit", name=player) == "ok"
        return socket

    async def deal_to(self, socket):
        while not socket.seat()["decision"]:
            assert await socket.ask("bet", round=socket.table["round"], amount=1000) == "ok"
        return socket.seat()["decision"]

    @property
    def stored(self):
        return self.world.stored(self.code)

    @property
    def records(self):
        return self.world.records[self.code]


def scene(**settings):
    def decorate(story):
        async def tell():
            stage = Scene()
            await stage.set(**settings)
            await story(stage)

        @functools.wraps(story, assigned=["__name__"])
        def test():
            simulate(tell())

        del test.__wrapped__
        return test

    return decorate
