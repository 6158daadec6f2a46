"""The commands that wait in one room. Each stays until it is answered, through any lost race."""

import asyncio
from typing import Any

from msgspec import Struct

from holecard.documents.audience import Answers, Viewer
from holecard.documents.draft import Draft
from holecard.metrics import metrics
from holecard.protocol.messages import Error, Ok, error_of
from holecard.vocabulary.reasons import Reason
from holecard.vocabulary.refusal import Refusal

MAX_QUEUED = 1024
_MAX_BATCH = 32


class Request(Struct, frozen=True, gc=False):
    """One that the server makes has no viewer and no id, and may have a future for its outcome."""

    viewer: Viewer | None
    player: str
    id: str | None
    command: object
    outcome: asyncio.Future[None] | None = None

    def refuse(self, refusal: Refusal) -> None:
        if self.viewer:
            self.viewer.send(refused(self.id, refusal))
        self.settle(refusal)

    def settle(self, refusal: Refusal | None) -> None:
        if self.outcome is None or self.outcome.done():
            return
        if refusal is None:
            self.outcome.set_result(None)
        else:
            self.outcome.set_exception(refusal)


class Inbox:
    __slots__ = ("requests",)

    def __init__(self) -> None:
        self.requests: list[Request] = []

    def add(self, request: Request) -> None:
        if len(self.requests) < MAX_QUEUED:
            self.requests.append(request)
        else:
            request.refuse(Refusal(Reason.TABLE_TOO_BUSY))

    def apply_to(self, draft: Draft[Any]) -> list[Refusal | None]:
        """Put as many as fit into one commit, and say what became of each."""
        outcomes: list[Refusal | None] = []
        for request in self.requests[:_MAX_BATCH]:
            if draft.must_commit:
                break
            try:
                draft.command(request.player, request.id, request.command)
                outcomes.append(None)
            except Refusal as refusal:
                outcomes.append(refusal.with_traceback(None))
        return outcomes

    def answer(self, outcomes: list[Refusal | None], version: int) -> Answers:
        """Take those requests out, and return what to tell their senders."""
        answers: Answers = {}
        for refusal in outcomes:
            request = self.requests.pop(0)
            viewer, id = request.viewer, request.id
            if viewer is None or id is None:
                request.settle(refusal)
            elif refusal is None:
                metrics.commands["ok"] += 1
                answers.setdefault(viewer, []).append(Ok(id, version))
            else:
                answers.setdefault(viewer, []).append(refused(id, refusal))
        return answers

    def refuse_all(self, refusal: Refusal) -> None:
        for request in self.requests:
            request.refuse(refusal)
        self.requests.clear()

    def abandon(self, why: Refusal) -> None:
        """Sockets are told nothing here: they are being closed, and will send theirs again."""
        for request in self.requests:
            request.settle(why)
        self.requests.clear()


def refused(id: str | None, refusal: Refusal) -> Error:
    """The answer to a command that is refused, which is counted."""
    metrics.commands[refusal.code] += 1
    return error_of(refusal, id)
