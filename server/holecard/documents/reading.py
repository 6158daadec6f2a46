"""Reading documents and their records from the store, in whatever format they were kept."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

from msgspec.structs import replace

from holecard.documents.kind import D, Kind
from holecard.documents.packing import decoded
from holecard.documents.snapshot import Snapshot
from holecard.store.envelope import FORMAT, Envelope, unwrap
from holecard.store.interface import Store, damaged

_PAGE = 200


async def read(store: Store, kind: Kind[D], code: str) -> Snapshot[D] | None:
    """None if the code is free, or belongs to another kind. Raises `Unreadable`."""
    value = await store.load(code)
    if value is None or (envelope := unwrap(code, value)).kind != kind.name:
        return None
    return await opened(store, kind, code, envelope)


async def opened(store: Store, kind: Kind[D], code: str, envelope: Envelope) -> Snapshot[D]:
    snapshot = decoded(kind, code, envelope)
    if envelope.format == FORMAT:
        return snapshot
    return replace(snapshot, document=await kind.upgraded(snapshot.document, history(store, code)))


async def history(store: Store, code: str, after: int = 0) -> AsyncIterator[Sequence[bytes]]:
    """The kept records as they were stored, a page at a time so that play goes on in between."""
    while page := await store.records(code, after, _PAGE):
        yield [record for _, record in page]
        after = page[-1][0]


def checked(kind: Kind[Any], code: str, records: Sequence[bytes]) -> list[tuple[int, bytes]]:
    """Each with its number, and safe to pass on as it is. Raises `Unreadable`."""
    try:
        for record in records:
            # A decoder does not look at the text of the fields that it skips.
            record.decode()
        return [(kind.record_number(record), record) for record in records]
    except (ValueError, RecursionError) as error:
        raise damaged(code) from error
