"""The server's own use of a room: holding it open, and asking it, with no socket."""

import asyncio

import pytest

from holecard.documents.rooms import Rooms
from holecard.protocol.messages import Close
from holecard.store.interface import Retention, Unavailable
from holecard.store.opening import open_store
from holecard.vocabulary.reasons import Reason
from holecard.vocabulary.refusal import Refusal
from tests.documents.tally import TALLY, Tally, Unattended, Visitor
from tests.support.wire import PATIENCE

CODE = "TALLY234"


class Holder:
    def __init__(self, room, player=None):
        self.news = asyncio.Queue()
        room.hold(self, player)

    def see(self, tally, version):
        self.news.put_nowait(tally)

    def dismissed(self, code, why):
        self.news.put_nowait(code)

    async def next(self):
        return await asyncio.wait_for(self.news.get(), PATIENCE)


@pytest.fixture
async def rooms(tmp_path):
    store = await open_store(str(tmp_path / "store"), Retention(), serving=False)
    rooms = Rooms(store)
    assert await rooms.create(TALLY, Tally(CODE))
    yield rooms
    await rooms.stop()
    await store.aclose()


async def refusal_of(asked):
    with pytest.raises(Refusal) as refusal:
        await asked
    return refusal.value.reason


async def test_a_held_room_ticks_with_no_socket_and_closes_when_let_go(rooms):
    room = rooms.open(TALLY, CODE, Unattended)
    holder = Holder(room)
    assert ((await holder.next()).total, room.audience.sockets) == (0, 0)
    await room.ask("ada", ("set", {"rings_at": rooms.store.now() + 20}))
    assert (await holder.next()).rings_at is not None
    assert (await holder.next()).rings_at is None
    room.let_go(holder)
    await asyncio.wait_for(room.task, PATIENCE)
    assert len(rooms) == 0
    assert await refusal_of(room.ask("ada", ("add", 1))) is Reason.STORE_UNAVAILABLE


async def test_what_is_asked_is_committed_or_refused(rooms, monkeypatch):
    room = rooms.open(TALLY, CODE, Unattended)
    Holder(room)
    await room.ask("ada", ("add", 5))
    assert room.snapshot.document.total == 5
    assert await refusal_of(room.ask("ada", ("add", -6))) is Reason.NOT_ENOUGH_CHIPS

    async def fail(commit):
        raise Unavailable("The disk is full.")

    monkeypatch.setattr(rooms.store, "commit", lambda one: asyncio.create_task(fail(one)))
    assert await refusal_of(room.ask("ada", ("add", 1))) is Reason.STORE_UNAVAILABLE


async def test_a_room_that_closes_tells_its_holder_and_whoever_has_asked(rooms):
    room = rooms.open(TALLY, "NONE2345", Unattended)
    holder = Holder(room)
    assert await refusal_of(room.ask("ada", ("add", 1))) is Reason.NO_SUCH_TABLE
    assert await holder.next() is Close.NO_SUCH_TABLE


async def test_it_can_be_shown_again_with_no_commit(rooms):
    room = rooms.open(TALLY, CODE, Unattended)
    ada = Visitor(room, "ada")
    await ada.welcomed
    shown, ada.shown = ada.shown, None
    room.show_again()
    assert ada.shown == shown


async def test_a_holder_can_stand_for_a_player_who_has_no_socket(rooms):
    room = rooms.open(TALLY, CODE, Unattended)
    Holder(room, "bo")
    ada = Visitor(room, "ada")
    await ada.welcomed
    assert room.snapshot.connected == {rooms._house.server: ("ada", "bo")}
    assert (room.audience.sockets, set(room.audience.players)) == (1, {"ada"})


async def test_nobody_is_shown_a_snapshot_until_its_attendant_has_prepared_for_it(rooms):
    shown_meanwhile = []

    class Preparing(Unattended):
        async def prepare(self, tally):
            await asyncio.sleep(0.01)
            shown_meanwhile.append((tally.total, ada.shown and ada.shown["tally"]["total"]))

    ada = Visitor(rooms.open(TALLY, CODE, Preparing), "ada")
    await ada.welcomed
    assert await ada.ask("one", "add", 5) == "ok"
    assert (shown_meanwhile[0], shown_meanwhile[-1]) == ((0, None), (5, 0))


async def test_a_commit_that_lands_after_it_was_given_up_is_shown_with_its_events(
    rooms, monkeypatch
):
    ada, commit = Visitor(rooms.open(TALLY, CODE, Unattended), "ada"), rooms.store.commit
    await ada.welcomed

    async def land_late(one):
        monkeypatch.undo()
        await commit(one)
        raise Unavailable("The disk has stalled.")

    monkeypatch.setattr(rooms.store, "commit", lambda one: asyncio.create_task(land_late(one)))
    assert await ada.ask("one", "add", 5) == "store_unavailable"
    await ada.until(lambda: ada.shown["tally"]["total"])
    assert ada.shown["events"] == [{"number": 1, "player": "ada", "amount": 5}]
