"""A TCP relay on loopback between a server and its Redis, to lose things in."""

import asyncio
from contextlib import suppress


class Relay:
    def __init__(self, redis):
        self.redis = redis
        self.cut = False
        self.drop_publications = False
        # The reply to the first request that contains these bytes is lost with its connection.
        self.lose_reply_to = None
        self._writers = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}/0"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.transport.abort()

    async def _relay(self, from_server, to_server):
        from_redis, to_redis = await asyncio.open_connection("127.0.0.1", self.redis.port)
        self._writers |= {to_server, to_redis}
        doomed = severed = False

        async def upstream():
            nonlocal doomed, severed
            while data := await from_server.read(1 << 20):
                severed |= self.cut
                if self.lose_reply_to and self.lose_reply_to in data:
                    self.lose_reply_to, doomed = None, True
                if not severed:
                    to_redis.write(data)

        async def downstream():
            nonlocal severed
            while (data := await from_redis.read(1 << 20)) and not doomed:
                severed |= self.cut
                if not severed and not (self.drop_publications and b"\r\nmessage\r\n" in data):
                    to_server.write(data)

        tasks = [asyncio.create_task(upstream()), asyncio.create_task(downstream())]
        with suppress(asyncio.CancelledError):
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        to_server.close()
        to_redis.close()
        await asyncio.gather(*tasks, return_exceptions=True)
