"""What a room sleeps on: it rings when there is work, or at a set time."""

import asyncio
from collections.abc import Callable


class Alarm:
    __slots__ = ("_loop", "_now", "_rung", "_timer", "_timer_at", "asleep")

    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0
        # Whether the room waits for a ring, and there has been none.
        self.asleep = False
        self.reset()

    def reset(self) -> None:
        self._rung: asyncio.Future[None] = self._loop.create_future()

    def sleep(self) -> asyncio.Future[None]:
        """Done at the first ring since the reset."""
        self.asleep = not self._rung.done()
        return self._rung

    def ring(self) -> None:
        self.asleep = False
        if not self._rung.done():
            self._rung.set_result(None)

    def ring_by(self, when: int | None) -> None:
        """Most moves only push the deadline back, so an earlier timer is left to run out."""
        if when is None or (self._timer and self._timer_at <= when):
            return
        self.cancel()
        self._timer_at = when
        self._timer = self._loop.call_later(max(1, when - self._now()) / 1000, self._run_out)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _run_out(self) -> None:
        self._timer = None
        self.ring()
