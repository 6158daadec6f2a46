"""When to send the commits that have gathered.

A sync costs more than all the rest of a move, and no more for ten commits than for one. So a busy
store syncs only every few milliseconds, which no player can feel. A quiet one never waits. A server
that is working flat out gathers for longer, since it has no time to spare for the answers.
"""

import asyncio
from collections.abc import Callable, Sequence
from time import perf_counter

from holecard.store.interface import Commit

_GAP_SECONDS = 0.005
_FLAT_OUT_GAP_SECONDS = 0.03
# A turn of the event loop that takes this long has had several moves to make.
_BUSY_TURN_SECONDS = 0.0005


class Pace:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._soonest = self._latest = 0.0
        self._last_code = ""

    def when_due(self, send: Callable[[], None]) -> None:
        wait = self._soonest - self._loop.time()
        if wait > 0:
            self._loop.call_later(wait, self._wait_a_turn, send)
        else:
            self._wait_a_turn(send)

    def sent(self, commits: Sequence[Commit]) -> None:
        if not commits:
            return
        # One table that plays flat out has nobody to wait for.
        if len(commits) == 1 and commits[0].code == self._last_code:
            self._soonest = self._latest = 0
        else:
            now = self._loop.time()
            self._soonest, self._latest = now + _GAP_SECONDS, now + _FLAT_OUT_GAP_SECONDS
        self._last_code = commits[-1].code

    def _wait_a_turn(self, send: Callable[[], None]) -> None:
        self._loop.call_soon(self._send_unless_busy, send, perf_counter())

    def _send_unless_busy(self, send: Callable[[], None], since: float) -> None:
        if perf_counter() - since > _BUSY_TURN_SECONDS and self._loop.time() < self._latest:
            self._wait_a_turn(send)
        else:
            send()
