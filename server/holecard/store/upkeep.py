"""Chores that go on for as long as a store is open."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from holecard.store.interface import Unavailable

log = logging.getLogger(__name__)


async def keep_doing(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    """No failure stops it: these chores are what recovers from failures."""
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
        except Unavailable:
            continue
        except Exception:
            log.exception("A chore failed")
