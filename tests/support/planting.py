"""Put a prepared table into a store, for a server to find."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing

from holecard.store.interface import Retention
from holecard.store.opening import open_store
from holecard.tables.archive import Entry, restore
from holecard.tables.draft import first_snapshot


def plant(location, table, records=()):
    """`location` is a SQLite path or a Redis URL. A server may be running on it already."""

    async def add():
        entry = Entry(first_snapshot(table, os.urandom), list(records))
        async with aclosing(await open_store(str(location), Retention(), serving=False)) as store:
            assert await restore(store, entry, void_open_round=False)

    # On a thread, because the caller may be inside an event loop of its own.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, add()).result()
