"""Reading tables straight from the store, for requests that need no room."""

from collections.abc import AsyncIterator

import msgspec

from holecard.game.record import Record
from holecard.store.interface import Store
from holecard.store.snapshot import Snapshot, damaged, unpack

_decode_record = msgspec.json.Decoder(Record).decode
_PAGE = 200


async def read_table(store: Store, code: str) -> Snapshot | None:
    value = await store.load(code)
    return None if value is None else unpack(code, value)


async def read_records(store: Store, code: str, after: int, limit: int) -> list[Record]:
    try:
        return [_decode_record(record) for _, record in await store.records(code, after, limit)]
    except ValueError:
        raise damaged(code) from None


async def record_pages(store: Store, code: str, after: int) -> AsyncIterator[list[Record]]:
    """Every kept record after a round, a page at a time so that play goes on in between."""
    while page := await read_records(store, code, after, _PAGE):
        yield page
        after = page[-1].round
