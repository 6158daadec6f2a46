"""Documents in Redis, which any number of server processes can share."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Awaitable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Self

from redis.exceptions import NoPermissionError

from holecard.store.clock import JUMP_MS, Clock
from holecard.store.complaints import Complaints
from holecard.store.interface import (
    COMMIT_ID_SIZE,
    Listener,
    Retention,
    Unavailable,
    damaged,
)
from holecard.store.redis.commits import Committer
from holecard.store.redis.expiry import Expiry
from holecard.store.redis.feed import Feed
from holecard.store.redis.keys import (
    CLOCK,
    LOBBY,
    SERVERS,
    channel_of,
    document_key,
    probe_key,
    records_key,
)
from holecard.store.redis.nodes import Nodes, WrongType
from holecard.store.redis.scripts import HEARTBEAT, STAMP
from holecard.store.redis.topology import needs_cluster_url
from holecard.store.redis.url import Address, RedisUrl, parse_url
from holecard.store.upkeep import keep_doing

_SERVER_ALIVE_MS = 8000
_UPKEEP_SECONDS = 1
_SLOTS_TRIED = 32


class RedisStore:
    shared = True

    def __init__(self, url: RedisUrl, retention: Retention, *, serving: bool) -> None:
        self.retention = retention
        self._clock = Clock()
        self._clock_is_set = False
        self._complaints = Complaints(serving=serving)
        self._nodes = nodes = Nodes(url)
        self._feed = Feed(nodes, sharded=url.kind == "cluster")
        self._expiry = Expiry(nodes, retention)
        self._committer = Committer(
            nodes, self._feed, self._expiry, self._clock, self._complaints, retention.records
        )
        self._upkeep: list[asyncio.Task[None]] = []
        self.now, self.commit = self._clock.now, self._committer.commit
        self.takes_private = self._committer.takes_private

    @classmethod
    async def open(cls, location: str, retention: Retention, *, serving: bool) -> Self:
        store = cls(parse_url(location), retention, serving=serving)
        try:
            await store._nodes.refresh()
            await store.ping()
            if store._nodes.url.kind == "single":
                await store._check_it_has_every_slot()
        except BaseException:
            await store.aclose()
            raise
        chores = (store._nodes.refresh, store._tend_subscriptions)
        store._upkeep = [
            asyncio.create_task(keep_doing(chore, _UPKEEP_SECONDS)) for chore in chores
        ]
        return store

    async def _check_it_has_every_slot(self) -> None:
        url = self._nodes.url
        ranges = await self._nodes.pipeline(url.addresses[0]).call(("CLUSTER", "SLOTS"))
        if isinstance(ranges, list) and len({tuple(entry[2][:2]) for entry in ranges}) > 1:
            raise needs_cluster_url(url)
        # A user who may not ask that is still redirected.
        for tag in range(_SLOTS_TRIED if isinstance(ranges, NoPermissionError) else 0):
            await self._call("EXISTS", probe_key(str(tag)))

    async def _tend_subscriptions(self) -> None:
        closed = [*self._expiry.closed]
        # This waits for Redis, which will by then have ended our subscriptions to those.
        await self._feed.repair()
        await self._expiry.release(closed)

    async def delete(self, code: str) -> bool:
        nodes, keys = self._nodes, (document_key(code), records_key(code))
        found = await nodes.run(nodes.scripts.delete, keys, [channel_of(code, nodes.url.db)])
        await self.remove_from_lobby(code)
        return bool(found)

    async def load(self, code: str) -> bytes | None:
        value: bytes | None = await self._read(code, "GET", document_key(code))
        return value

    async def heads(self, codes: Sequence[str]) -> list[bytes]:
        return await asyncio.gather(*map(self._head, codes))

    async def _head(self, code: str) -> bytes:
        try:
            return bytes(await self._call("GETRANGE", document_key(code), 0, COMMIT_ID_SIZE - 1))
        except WrongType:
            # It matches no commit, so the document's own load finds out why.
            return b""

    async def records(self, code: str, after: int, limit: int) -> list[tuple[int, bytes]]:
        span = (f"({after}", "+inf", "WITHSCORES", "LIMIT", 0, limit)
        reply = await self._read(code, "ZRANGEBYSCORE", records_key(code), *span)
        return list(zip(map(int, reply[1::2]), reply[::2], strict=True))

    async def codes(self) -> AsyncIterator[str]:
        # SCAN may give a key more than once.
        seen: set[bytes] = set()
        for address in self._nodes.topology.masters():
            cursor = None
            while cursor != b"0":
                scan = ("SCAN", cursor or 0, "MATCH", document_key("*"), "COUNT", 1000)
                cursor, keys = self._nodes.checked(
                    "", await self._nodes.pipeline(address).call(scan)
                )
                for key in sorted(set(keys) - seen):
                    yield key[key.index(b"{") + 1 : key.index(b"}")].decode()
                seen.update(keys)

    async def subscribe(self, code: str, listener: Listener) -> None:
        self._expiry.open(code)
        with self._complaining():
            await self._feed.subscribe(channel_of(code, self._nodes.url.db), code, listener)

    def unsubscribe(self, code: str) -> None:
        self._expiry.close(code)
        self._committer.heard_elsewhere.discard(code)
        self._feed.unsubscribe(channel_of(code, self._nodes.url.db))

    async def add_to_lobby(self, code: str, behind_ms: int = 0) -> None:
        await self._nodes.run(STAMP, [LOBBY], (code, self.retention.idle_ms, behind_ms))

    async def remove_from_lobby(self, code: str) -> None:
        await self._call("ZREM", LOBBY, code)

    async def listed(self, offset: int, limit: int) -> list[str]:
        codes = await self._call("ZREVRANGE", LOBBY, offset, offset + limit - 1)
        return [code.decode() for code in codes]

    async def heartbeat(self, server: str) -> frozenset[str]:
        """Also sets our clock by the store's."""
        # The first server to start takes Redis's clock as it is.
        ahead, gap, servers, leapt = await self._beat(server, *(() if self._clock_is_set else (0,)))
        if leapt:
            jump = ahead if abs(ahead) > JUMP_MS else 0
            ahead, gap, servers, _ = await self._beat(server, gap + jump)
        self._clock.move(ahead)
        self._clock_is_set = True
        self._clock.note_gap("Redis's", gap)
        return frozenset(name.decode() for name in servers)

    async def _beat(self, server: str, *gap: int) -> tuple[int, int, list[bytes], bool]:
        """What the script gives, with its time as how far that is ahead of ours."""
        asked = self.now()
        values: list[str | int] = [server, _SERVER_ALIVE_MS, 0, *gap]
        theirs, kept, servers, leapt = await self._nodes.run(HEARTBEAT, (SERVERS, CLOCK), values)
        # The store read its clock between our two readings, so only a time outside them is news.
        return theirs - min(max(theirs, asked), self.now()), kept, servers, bool(leapt)

    async def ping(self) -> None:
        await self._call("EXISTS", SERVERS)

    async def check_writing(self) -> None:
        nodes = self._nodes
        # A tag for each master's share of the slots.
        tags: dict[Address, str] = {}
        for tag in map(str, itertools.count()):
            tags.setdefault(nodes.topology.master_of(probe_key(tag)), tag)
            if len(tags) == len(nodes.topology.masters()):
                break
        with self._complaining():
            await asyncio.gather(
                *(
                    nodes.run(
                        nodes.scripts.probe, [probe_key(tag)], [channel_of(tag, nodes.url.db)]
                    )
                    for tag in tags.values()
                )
            )

    async def warnings(self) -> list[str]:
        found = []
        # It logs what it finds.
        with suppress(Unavailable):
            await self.check_writing()
        for address in self._nodes.topology.masters():
            pipeline = self._nodes.pipeline(address)
            for setting, (safe, risk) in _SAFE_SETTINGS.items():
                # A hosted Redis may refuse CONFIG, and then there is no telling.
                reply = await pipeline.call(("CONFIG", "GET", setting))
                if isinstance(reply, list) and reply and (value := reply[1].decode()) != safe:
                    found.append(f"Redis has {setting} {value}, so {risk}; set it to {safe}.")
        return list(dict.fromkeys(found))

    async def aclose(self) -> None:
        for task in self._upkeep:
            task.cancel()
        await asyncio.gather(*self._upkeep, return_exceptions=True)
        await self._committer.finish()
        await asyncio.gather(self._feed.close(), self._nodes.close())

    def _call(self, command: str, key: str, *rest: str | int) -> Awaitable[Any]:
        return self._nodes.call(key, (command, key, *rest))

    async def _read(self, code: str, command: str, key: str, *rest: str | int) -> Any:
        try:
            return await self._call(command, key, *rest)
        except WrongType:
            raise damaged(code) from None

    @contextmanager
    def _complaining(self) -> Iterator[None]:
        try:
            yield
        except Unavailable as error:
            self._complaints.cannot_write(error)
            raise


_SAFE_SETTINGS = {
    "appendonly": ("yes", "a crash of Redis can lose whole tables"),
    "appendfsync": ("always", "a power cut can lose the latest moves"),
    "maxmemory-policy": ("noeviction", "it may throw tables away when it is full"),
}
