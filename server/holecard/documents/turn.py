"""One turn of a room, from the commands that it applied to the store's answer."""

import asyncio
from time import perf_counter
from typing import Generic

from holecard.documents.audience import Audience
from holecard.documents.draft import Draft
from holecard.documents.kind import D
from holecard.documents.snapshot import Snapshot
from holecard.store.interface import Commit, Store
from holecard.vocabulary.refusal import Refusal


class Turn(Generic[D]):
    __slots__ = ("commit", "draft", "outcomes", "sent_at", "snapshot", "stored")

    snapshot: Snapshot[D]
    commit: Commit
    sent_at: float

    def __init__(self, draft: Draft[D], outcomes: list[Refusal | None]) -> None:
        self.draft = draft
        self.outcomes = outcomes
        self.stored: asyncio.Future[bool] | None = None

    def seal(self, store: Store, stamp: bytes) -> None:
        """`stamp` is the stored value's, if that is known to be exactly the draft's base."""
        draft = self.draft
        onto = stamp if store.takes_private(draft.document.code, draft.now) else b""
        self.snapshot, self.commit = draft.seal(shared=store.shared, onto=onto)

    def send(self, store: Store, audience: Audience[D]) -> asyncio.Future[bool]:
        # First, so that what cannot be shown is never stored.
        audience.expect(self.snapshot.document)
        self.sent_at = perf_counter()
        self.stored = stored = store.commit(self.commit)
        return stored
