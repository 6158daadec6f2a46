"""Sending commits. Those that gather together share a script call, and fail singly."""

import asyncio
from copy import copy
from typing import TypeAlias

from holecard.store.clock import Clock
from holecard.store.complaints import Complaints
from holecard.store.interface import Commit, damaged
from holecard.store.pace import Pace
from holecard.store.redis.expiry import Expiry
from holecard.store.redis.feed import Feed
from holecard.store.redis.keys import channel_of, document_key, records_key
from holecard.store.redis.nodes import CrossSlot, Nodes, WrongType
from holecard.store.redis.scripts import PUBLISHED, STORED

_Answers: TypeAlias = list[asyncio.Future[bool]]

# Redis does nothing else while a script runs, and this many take it a few milliseconds.
_MAX_BATCH = 128


class Committer:
    def __init__(
        self,
        nodes: Nodes,
        feed: Feed,
        expiry: Expiry,
        clock: Clock,
        complaints: Complaints,
        records_kept: int,
    ) -> None:
        self._nodes = nodes
        self._feed = feed
        self._expiry = expiry
        self._clock = clock
        self._complaints = complaints
        self._records_kept = records_kept
        # In a cluster, all the keys of one call must be in one slot.
        self._batch_size = 1 if nodes.url.kind == "cluster" else _MAX_BATCH
        self._loop = asyncio.get_running_loop()
        self._pace = Pace()
        self._commits: list[Commit] = []
        self._answers: _Answers = []
        self._sending: set[asyncio.Task[None]] = set()
        # The open documents whose last commit another server listened to.
        self.heard_elsewhere: set[str] = set()

    def takes_private(self, code: str, now: int) -> bool:
        """Not when its expiry is due to be renewed, which a patch cannot do."""
        return self._expiry.renewed.get(code, 0) >= now and code not in self.heard_elsewhere

    def commit(self, commit: Commit) -> asyncio.Future[bool]:
        if not self._commits:
            self._pace.when_due(self._send_all)
        self._commits.append(commit)
        self._answers.append(stored := self._loop.create_future())
        return stored

    async def finish(self) -> None:
        self._send_all()
        await asyncio.gather(*self._sending)

    def _send_all(self) -> None:
        commits, answers, self._commits, self._answers = self._commits, self._answers, [], []
        self._pace.sent(commits)
        for start in range(0, len(commits), self._batch_size):
            part = slice(start, start + self._batch_size)
            task = self._loop.create_task(self._send(commits[part], answers[part]))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)

    async def _send(self, commits: list[Commit], answers: _Answers) -> None:
        results: list[int | Exception]
        try:
            results = await self._call(commits)
        except Exception as error:
            results = [copy(error) for _ in commits]
        for commit, stored, result in zip(commits, answers, results, strict=True):
            if stored.done():
                continue
            if isinstance(result, int):
                stored.set_result(result > 0)
                if result == PUBLISHED and commit.code in self._expiry.renewed:
                    self.heard_elsewhere.add(commit.code)
                elif self.heard_elsewhere:
                    self.heard_elsewhere.discard(commit.code)
            elif isinstance(result, WrongType):
                stored.set_exception(damaged(commit.code))
            else:
                self._complaints.cannot_write(result)
                stored.set_exception(result)

    async def _call(self, commits: list[Commit]) -> list[int | Exception]:
        nodes, now, renewed = self._nodes, self._clock.now(), self._expiry.renewed
        keys = [document_key(commit.code) for commit in commits]
        channels = [channel_of(commit.code, nodes.url.db) for commit in commits]
        values: list[bytes | str | int] = [len(commits), *channels]
        renewing = []
        for index, (commit, channel) in enumerate(zip(commits, channels, strict=True)):
            own = b"1" if self._feed.is_subscribed(channel) else b"0"
            if commit.patch:
                values += (commit.parent, commit.value, own, b"1", commit.patch)
            elif commit.records or commit.not_after or renewed.get(commit.code, 0) < now:
                more = self._more(commit, keys)
                values += (commit.parent, commit.value, own, len(more), *more)
                renewing.append(index)
            else:
                values += (commit.parent, commit.value, own, b"0")
        try:
            results = await nodes.run(nodes.scripts.commit, keys, values)
        except CrossSlot:
            if len(commits) == 1:
                raise
        else:
            for index in renewing:
                if results[index] in (STORED, PUBLISHED):
                    self._expiry.renew(commits[index].code, now)
            return [
                one
                if isinstance(one, int)
                else nodes.refusal(keys[0], one.decode(errors="replace"))
                for one in results
            ]
        # A hosted Redis can be a cluster behind a plain URL.
        self._batch_size = 1
        singly = await asyncio.gather(*(self._call([commit]) for commit in commits))
        return [result for (result,) in singly]

    def _more(self, commit: Commit, keys: list[str]) -> list[bytes | str | int]:
        """The arguments of a commit that renews its expiry. Declares the key that it needs."""
        records = records_key(commit.code)
        if commit.records or self._nodes.url.kind != "cluster":
            keys.append(records)
        return [
            commit.not_after and commit.not_after + self._clock.gap,
            self._expiry.time_to_live(commit.value),
            records,
            commit.records_kept or self._records_kept,
            *(part for record in commit.records for part in record),
        ]
