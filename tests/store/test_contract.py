"""What every store must do. Sentinel and Cluster run with a password and TLS."""

import asyncio
import secrets
from contextlib import ExitStack

import pytest

from holecard.store.envelope import STAMP_SIZE, stamp_after, unwrap, wrap
from holecard.store.interface import Commit, Retention
from holecard.store.opening import open_store
from holecard.vocabulary.identity import new_code
from tests.support import topologies
from tests.support.processes import Redis
from tests.support.wire import eventually

SHARED = ["redis", "sentinel", "cluster"]
every_store = pytest.mark.parametrize("location", ["sqlite", *SHARED], indirect=True)
shared_stores = pytest.mark.parametrize("location", SHARED, indirect=True)


@pytest.fixture(scope="module")
def locations(tmp_path_factory):
    started = {}
    with ExitStack() as stack:

        def locate(kind):
            folder = tmp_path_factory.mktemp(kind)
            if kind == "sqlite":
                return str(folder / "tables.sqlite3")
            if kind not in started:
                started[kind] = stack.enter_context(
                    {
                        "redis": lambda: Redis(folder),
                        "sentinel": lambda: topologies.sentinel(folder),
                        "cluster": lambda: topologies.cluster(folder, replicas=False),
                    }[kind]()
                )
            return started[kind].url

        yield locate


@pytest.fixture
def location(request, locations):
    return locations(request.param)


@pytest.fixture
async def opened(location):
    stores = []

    async def open_one(**retention):
        stores.append(await open_store(location, Retention(**retention), serving=False))
        return stores[-1]

    yield open_one
    for store in stores:
        await store.aclose()


@pytest.fixture
async def store(opened):
    return await opened()


def value(rest=b"\x00\xff table"):
    return secrets.token_hex(8).encode() + rest


async def create(store, records=()):
    code, first = new_code(), value()
    assert await store.commit(Commit(code, b"", first, records))
    return code, first


class Ear:
    def __init__(self):
        self.values = asyncio.Queue()

    def heard(self, code, value):
        self.values.put_nowait((code, value))

    def missed(self, code):
        pass


@every_store
async def test_a_table_is_created_once(store):
    code, first = await create(store)
    assert not await store.commit(Commit(code, b"", value()))
    assert await store.load(code) == first
    assert await store.load(new_code()) is None
    assert await store.heads([new_code(), code]) == [b"", first[:16]]


@every_store
async def test_a_commit_needs_the_latest_parent_and_is_all_or_nothing(store):
    code, first = await create(store)
    second = value()
    assert await store.commit(Commit(code, first[:16], second, [(1, b"one")]))
    assert not await store.commit(Commit(code, first[:16], value(), [(2, b"two")]))
    assert not await store.commit(Commit(new_code(), first[:16], value()))
    assert await store.load(code) == second
    assert await store.records(code, 0, 10) == [(1, b"one")]


@every_store
async def test_one_of_many_racing_commits_wins(opened):
    stores = [await opened(), await opened()]
    code, first = await create(stores[0])
    racers = [Commit(code, first[:16], value(), [(1, b"%d" % n)]) for n in range(40)]
    won = await asyncio.gather(*(stores[n % 2].commit(one) for n, one in enumerate(racers)))
    assert won.count(True) == 1
    assert await stores[0].load(code) == racers[won.index(True)].value
    assert await stores[0].records(code, 0, 10) == racers[won.index(True)].records


@every_store
async def test_more_commits_at_once_than_a_pool_has_connections(store):
    created = dict(await asyncio.gather(*(create(store) for _ in range(700))))
    assert await store.heads(list(created)[:100]) == [v[:16] for v in created.values()][:100]
    codes = [code async for code in store.codes()]
    assert len(codes) == len(set(codes))
    assert set(created) <= set(codes)


@every_store
async def test_a_commit_that_arrives_too_late_is_dropped(store):
    code, first = await create(store)
    assert not await store.commit(Commit(code, first[:16], value(), not_after=store.now() - 50))
    assert await store.commit(Commit(code, first[:16], value(), not_after=store.now() + 60_000))


@every_store
async def test_records_are_paged_and_the_oldest_dropped(opened):
    store = await opened(records=5)
    code, last = await create(store, [(n, b"r%d" % n) for n in range(1, 11)])
    assert await store.commit(Commit(code, last[:16], value(), [(11, b"r11")]))
    assert [n for n, _ in await store.records(code, 0, 100)] == [7, 8, 9, 10, 11]
    assert await store.records(code, 8, 2) == [(9, b"r9"), (10, b"r10")]
    assert await store.records(code, 11, 2) == []


@every_store
async def test_a_commit_can_keep_its_own_number_of_records(opened):
    store, code = await opened(records=1), new_code()
    records = [(n, b"r%d" % n) for n in range(1, 5)]
    assert await store.commit(Commit(code, b"", value(), records, records_kept=3))
    assert await store.records(code, 0, 100) == records[1:]


@every_store
async def test_a_deleted_table_is_gone_whole_and_cannot_be_written_back(store):
    code, first = await create(store, [(n, b"r%d" % n) for n in range(1, 121)])
    await store.add_to_lobby(code)
    assert [await store.delete(code), await store.delete(code)] == [True, False]
    assert not await store.commit(Commit(code, first[:16], value()))
    assert (await store.load(code), await store.records(code, 0, 10)) == (None, [])
    assert code not in await store.listed(0, 10)


@every_store
async def test_an_idle_table_expires_with_its_records(opened):
    store = await opened(idle_days=0.2 / 86_400)
    code, _ = await create(store, [(1, b"one")])

    async def gone():
        await store.heartbeat("sweeper")
        return await store.load(code) is None and await store.records(code, 0, 10) == []

    assert await eventually(gone, "it has expired")


@every_store
async def test_the_lobby_has_the_latest_first(store):
    for code in "ABCA":
        await store.add_to_lobby(code)
    assert await store.listed(0, 10) == ["A", "C", "B"]
    assert await store.listed(1, 1) == ["C"]
    await store.remove_from_lobby("C")
    assert await store.listed(0, 10) == ["A", "B"]
    await asyncio.gather(*(store.add_to_lobby(code, behind_ms=3_600_000) for code in "DAE"))
    assert await store.listed(0, 10) == ["B", "E", "A", "D"]


@every_store
async def test_a_sound_store_has_no_warnings(store):
    await store.ping()
    await store.check_writing()
    assert "me" in await store.heartbeat("me")
    assert await store.warnings() == []


@shared_stores
async def test_servers_know_of_each_other(opened):
    one, two = await opened(), await opened()
    await one.heartbeat("one")
    assert {"one", "two"} <= await two.heartbeat("two")


@shared_stores
async def test_a_subscriber_hears_the_commits_of_others(opened):
    writer, reader, ear = await opened(), await opened(), Ear()
    for _ in range(6):
        code, first = await create(writer)
        await writer.subscribe(code, Ear())
        await reader.subscribe(code, ear)
        second = value()
        assert await writer.commit(Commit(code, first[:16], second))
        assert await asyncio.wait_for(ear.values.get(), 30) == (code, second)
        reader.unsubscribe(code)
        assert await writer.commit(Commit(code, second[:16], value()))


def wrapped(body):
    return wrap(secrets.token_hex(8), "table", 0, body)


def patching(code, onto, patch):
    stamp = onto[:STAMP_SIZE]
    return Commit(code, stamp, stamp_after(stamp, secrets.token_hex(8), patch), patch=patch)


async def open_alone(store):
    code, first = new_code(), wrapped(b"whole")
    await store.subscribe(code, Ear())
    assert not store.takes_private(code, store.now())
    assert await store.commit(Commit(code, b"", first))
    assert store.takes_private(code, store.now())
    return code, first


@shared_stores
async def test_a_patch_goes_on_the_end_of_exactly_the_value_that_it_was_made_for(store):
    code, first = await open_alone(store)
    one = patching(code, first, b", one")
    two = patching(code, one.value, b", two")
    # The same commit's id, on a value that was packed differently.
    other = patching(code, wrap(first[:16].decode(), "table", 0, b"WHOLE"), b", other")
    stored = [await store.commit(commit) for commit in (other, two, one, one, two)]
    assert stored == [False, False, True, False, True]
    envelope = unwrap(code, await store.load(code))
    assert (envelope.commit, envelope.body) == (two.value[:16].decode(), b"whole, one, two")
    assert await store.heads([code]) == [two.value[:16]]

    assert await store.delete(code)
    assert not await store.commit(patching(code, two.value, b", three"))
    assert await store.load(code) is None


@shared_stores
async def test_a_private_commit_is_refused_while_another_server_listens(opened):
    writer, reader, ear = await opened(), await opened(), Ear()
    code, first = await open_alone(writer)
    await reader.subscribe(code, ear)
    assert not await writer.commit(patching(code, first, b", unheard"))
    assert not await writer.commit(Commit(code, first[:STAMP_SIZE], wrapped(b"unheard")))
    second = wrapped(b"for all")
    assert await writer.commit(Commit(code, first[:16], second))
    assert await asyncio.wait_for(ear.values.get(), 30) == (code, second)
    assert not writer.takes_private(code, writer.now())

    async def is_private_again():
        assert await writer.commit(Commit(code, second[:16], second))
        return writer.takes_private(code, writer.now())

    reader.unsubscribe(code)
    await eventually(is_private_again, "the other server has gone")
    assert await writer.commit(patching(code, second, b", alone"))
