"""Takes the routine turns of many rooms together: all apply, then all encode, then all send.

Each step's code then stays in the processor's caches from one room to the next, and no room's task
has to wake. A room leaves anything that is out of the ordinary to its task.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from itertools import chain
from operator import methodcaller
from typing import Protocol

# Few enough that their documents stay in those caches too.
_AT_ONCE = 24
_STEPS = (methodcaller("begin_turn"), methodcaller("seal_turn"), methodcaller("send_turn"))


class Member(Protocol):
    """Each step says whether the room goes on to the next."""

    def begin_turn(self) -> bool: ...

    def seal_turn(self) -> bool: ...

    def send_turn(self) -> bool: ...

    def fail(self) -> None:
        """A step has just raised."""


class Convoy:
    def __init__(self) -> None:
        self._rooms: defaultdict[type, list[Member]] = defaultdict(list)

    def add(self, room: Member, command: type) -> None:
        """It takes a turn when the event loop next does, beside those with the same `command`."""
        if not self._rooms:
            asyncio.get_running_loop().call_soon(self._go)
        self._rooms[command].append(room)

    def _go(self) -> None:
        rooms = [*chain.from_iterable(self._rooms.values())]
        self._rooms.clear()
        for start in range(0, len(rooms), _AT_ONCE):
            group = rooms[start : start + _AT_ONCE]
            for step in _STEPS:
                group = _take(step, group)


def _take(step: Callable[[Member], bool], rooms: list[Member]) -> list[Member]:
    going_on = []
    for room in rooms:
        try:
            if step(room):
                going_on.append(room)
        except Exception:
            room.fail()
    return going_on
