"""When commits are sent, on the fake clock. Work is done by moving that clock on."""

import asyncio

import pytest

from holecard.store import pace
from holecard.store.interface import Commit
from tests.tables.world import simulate


def waits_ms(monkeypatch, sent_before, *, idle_ms=0, work_ms=0):
    """After those were sent and `idle_ms` have passed, with `work_ms` of other work to do."""

    async def story():
        loop = asyncio.get_running_loop()
        monkeypatch.setattr(pace, "perf_counter", loop.time)
        paced, due = pace.Pace(), loop.create_future()
        for codes in sent_before:
            paced.sent([Commit(code, b"", b"") for code in codes])
        await asyncio.sleep(idle_ms / 1000)
        began = loop.time()
        paced.when_due(lambda: due.set_result(loop.time()))
        for _ in range(work_ms):
            loop.pass_time(0.001)
            await asyncio.sleep(0)
        return round((await due - began) * 1000)

    return simulate(story())


@pytest.mark.parametrize(
    ("sent_before", "idle_ms", "expected"),
    [([], 0, 0), (["AB"], 0, 5), (["AB"], 2, 3), (["AB"], 9, 0), (["A", "A"], 0, 0)],
    ids=["the first", "just after a sync", "soon after", "a quiet store", "one table alone"],
)
def test_a_server_with_time_to_spare_waits_five_ms_at_most(
    monkeypatch, sent_before, idle_ms, expected
):
    assert waits_ms(monkeypatch, sent_before, idle_ms=idle_ms) == expected


def test_it_gathers_for_as_long_as_there_is_other_work(monkeypatch):
    assert waits_ms(monkeypatch, ["AB"], work_ms=12) == 12


def test_work_that_never_ends_holds_a_commit_for_30_ms(monkeypatch):
    assert waits_ms(monkeypatch, ["AB"], work_ms=500) == 30
    assert waits_ms(monkeypatch, ["AB"], idle_ms=40, work_ms=500) == 1
