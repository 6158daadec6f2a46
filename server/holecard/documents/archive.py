"""Export files: a header line, a line of JSON for each document with its records, and an end."""

import os
from collections.abc import AsyncIterator, Iterator, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from holecard.documents.draft import Draft
from holecard.documents.kind import Kind
from holecard.documents.packing import pack
from holecard.documents.reading import checked, history, opened
from holecard.documents.snapshot import Snapshot, snapshot_of
from holecard.protocol.messages import encode
from holecard.store.envelope import FORMAT, unwrap
from holecard.store.interface import Commit, Store, TooNew, Unreadable
from holecard.vocabulary.reasons import Reason

_HEADER, _END = "holecard_export", "end"


class BadArchive(Exception):
    """The message is one sentence for the operator."""


class Entry(Struct):
    kind: Kind[Any]
    snapshot: Snapshot[Any]
    records: Sequence[tuple[int, bytes]]


class _Line(Struct, omit_defaults=True):
    # The header, the end, or the name of a document's kind.
    type: str
    format: int | None = None
    snapshot: Raw = Raw()
    records: tuple[Raw, ...] | None = None
    # The end counts the documents, and its absence shows that a file was cut short.
    tables: int | None = None


async def write_archive(
    store: Store, kinds: Sequence[Kind[Any]], file: BinaryIO
) -> AsyncIterator[str | Unreadable]:
    """Yields each document's kind, or why it was left out. Servers may go on playing meanwhile."""
    file.write(encode(_Line(_HEADER, format=FORMAT)) + b"\n")
    count = 0
    async for code in store.codes():
        try:
            line = await _line_of(store, kinds, code)
        except Unreadable as error:
            yield error
            continue
        if line:
            file.write(encode(line) + b"\n")
            count += 1
            yield line.type
    file.write(encode(_Line(_END, tables=count)) + b"\n")


async def read_archive(path: Path, kinds: Sequence[Kind[Any]]) -> AsyncIterator[Entry]:
    """Raises `BadArchive`, possibly after the last entry."""
    lines = _read_lines(path)
    header = next(lines, None)
    if header is None or header.type != _HEADER or header.format is None:
        raise BadArchive(f"{path} is not a file written by holecard export.")
    if header.format > FORMAT:
        raise BadArchive(f"{path} was exported by a newer Holecard; upgrade to import it.")
    count = 0
    while (line := next(lines, None)) and line.type not in (_HEADER, _END):
        count += 1
        kind = _named(kinds, line.type)
        if kind is None or header.format not in kind.formats:
            raise BadArchive(f"Entry {count} of {path} is of a kind that this Holecard lacks.")
        try:
            entry = await _entry_of(kind, header.format, line)
        except (OverflowError, ValueError, RecursionError, Unreadable) as error:
            cause = f"in a record, {error.__cause__}" if isinstance(error, Unreadable) else error
            raise BadArchive(
                f"{kind.name.title()} {count} of {path} is damaged ({cause})."
            ) from None
        yield entry
    if line != _Line(_END, tables=count) or next(lines, None) is not None:
        raise BadArchive(f"{path} is not one whole export: lines are missing, or were added.")


async def restore(store: Store, entry: Entry, *, as_rollback: bool) -> bool:
    """Add the document and its records in one commit. False if its code is in the store already.

    `as_rollback` has it recover, as it does when a store goes back by itself.
    """
    kind, snapshot, records = entry.kind, entry.snapshot, entry.records
    if as_rollback:
        draft = Draft(kind, snapshot, store.now(), os.urandom)
        draft.recover(snapshot)
        snapshot, recovery = draft.seal()
        records = [*records, *recovery.records]
    code = snapshot.document.code
    if not await store.commit(
        Commit(code, b"", pack(kind, snapshot), records, 0, kind.records_kept)
    ):
        return False
    if kind.is_listed(snapshot.document):
        await store.add_to_lobby(code)
    return True


def _named(kinds: Sequence[Kind[Any]], name: str) -> Kind[Any] | None:
    return next((kind for kind in kinds if kind.name == name), None)


async def read_any(
    store: Store, kinds: Sequence[Kind[Any]], code: str
) -> tuple[Kind[Any], Snapshot[Any]] | None:
    """None if the code is free. Raises `Unreadable`."""
    value = await store.load(code)
    if value is None:
        return None
    envelope = unwrap(code, value)
    kind = _named(kinds, envelope.kind)
    if kind is None:
        raise TooNew(Reason.TABLE_TOO_NEW, table=code)
    return kind, await opened(store, kind, code, envelope)


async def _line_of(store: Store, kinds: Sequence[Kind[Any]], code: str) -> _Line | None:
    found = await read_any(store, kinds, code)
    if found is None:
        return None
    kind, snapshot = found
    records = [one async for page in history(store, code) for one in checked(kind, code, page)]
    # What was recorded after the document was read is not part of this copy.
    last = kind.last_record(snapshot.document)
    kept = tuple(Raw(record) for number, record in records if number <= last)
    return _Line(kind.name, snapshot=Raw(encode(snapshot)), records=kept)


async def _entry_of(kind: Kind[Any], format: int, line: _Line) -> Entry:
    if line.records is None:
        raise ValueError("it has no records")
    snapshot = msgspec.json.decode(line.snapshot, type=snapshot_of(kind.formats[format]))
    records = [bytes(record) for record in line.records]
    numbered = checked(kind, snapshot.document.code, records)
    if format != FORMAT:
        document = await kind.upgraded(snapshot.document, _one_page(records))
        snapshot = replace(snapshot, document=document)
    # JSON can hold a number that is too large to store.
    pack(kind, snapshot)
    msgspec.json.decode(snapshot.events)
    return Entry(kind, snapshot, numbered)


async def _one_page(records: Sequence[bytes]) -> AsyncIterator[Sequence[bytes]]:
    yield records


def _read_lines(path: Path) -> Iterator[_Line]:
    number = 0
    try:
        with path.open(encoding="utf-8-sig") as file:
            for text in file:
                number += 1
                if text.strip():
                    yield msgspec.json.decode(text, type=_Line)
    except OSError as error:
        raise BadArchive(f"Cannot read {path} ({error.strerror}).") from None
    except UnicodeError:
        raise BadArchive(f"{path} is not UTF-8 text, as an export is. Save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise BadArchive(
            f"Line {number} of {path} is not part of an export, which is JSON in UTF-8 ({error})."
        ) from None
