"""Routine turns, which a room takes without its task, and what can come between their steps."""

import asyncio
import logging
from unittest.mock import patch

from holecard.documents.packing import MOST_PATCHES, pack
from holecard.documents.room import Room
from holecard.documents.turn import Turn
from holecard.game.settings import Settings
from holecard.store.envelope import unwrap
from holecard.tables.kind import TABLE
from holecard.vocabulary.presets import PRESETS
from tests.tables.scene import scene
from tests.tables.world import FakeSocket


async def settled_in(s):
    ada = await s.join(s.a, "ada", sit=True)
    assert await ada.ask("chat", text="Hello") == "ok"
    await asyncio.sleep(0.1)
    return ada


async def on_its_way(socket, id):
    """A line of chat has gone to the store in the convoy, and has not arrived."""
    with patch.object(Room, "send_turn", autospec=True, side_effect=Room.send_turn) as sent:
        socket.submit(id, "chat", {"text": id})
        await asyncio.sleep(0)
    assert sent.call_count == 1


def said(s):
    return [line.text for line in s.stored.document.chat]


def is_whole(s):
    return s.world.values[s.code] == pack(TABLE, s.stored)


@scene()
async def test_routine_moves_never_wake_the_task(s):
    ada = await settled_in(s)
    with patch.object(Room, "_turn", autospec=True, side_effect=Room._turn) as by_task:
        for text in ("one", "two"):
            assert await ada.ask("chat", text=text) == "ok"
        assert by_task.call_count == 0
        assert await ada.ask("act", decision=99, action="hit") == "decision_closed"
        assert by_task.call_count > 0


@scene()
async def test_what_comes_during_a_turn_waits_for_it_and_keeps_its_order(s):
    ada = await settled_in(s)
    await on_its_way(ada, "one")
    ada.submit("two", "chat", {"text": "two"})
    ada.submit("one", "chat", {"text": "one"})
    watcher = await s.join(s.a, None)
    assert said(s) == ["Hello", "one", "two"]
    assert [ada.answers[id]["type"] for id in ("one", "two")] == ["ok", "ok"]
    assert watcher.state["version"] == ada.state["version"] == s.stored.version


@scene()
async def test_a_turn_that_loses_to_another_server_is_made_again(s):
    ada = await settled_in(s)
    s.a.store.deaf = True
    bo = await s.join(s.b, "bo", sit=True)
    await on_its_way(ada, "late")
    await asyncio.sleep(1)
    assert said(s) == ["Hello", "late"]
    assert ada.answers["late"]["type"] == "ok"
    assert ada.table == bo.table


@scene()
async def test_a_turn_that_the_store_never_answers_is_refused_and_can_be_sent_again(s):
    ada = await settled_in(s)
    s.a.store.cut_off = True
    await on_its_way(ada, "lost")
    await asyncio.sleep(3)
    assert ada.answers["lost"]["code"] == "unavailable"
    s.a.store.cut_off = False
    await asyncio.sleep(3)
    assert await ada.ask("chat", id="lost", text="lost") == "ok"
    assert said(s) == ["Hello", "lost"]


@scene()
async def test_a_server_that_stops_in_mid_turn_applies_a_resent_command_once(s):
    ada = await settled_in(s)
    await on_its_way(ada, "last")
    await asyncio.sleep(0)
    await s.a.rooms.stop()
    await asyncio.sleep(1)
    assert (ada.closed, "last" in ada.answers, said(s)) == (1012, False, ["Hello", "last"])
    again = await s.join(s.b, "ada")
    assert await again.ask("chat", id="last", text="last") == "ok"
    assert said(s) == ["Hello", "last"]


@scene()
async def test_a_fault_in_one_room_spares_the_rest_of_the_convoy(s):
    codes = [(await s.a.create("ada", "T", PRESETS["simple"], Settings())).code for _ in range(3)]
    sockets = [FakeSocket(s.world, s.a, code, "ada") for code in codes]
    for socket in sockets:
        assert await socket.ask("sit", name="Ada") == await socket.ask("chat", text="Hi") == "ok"
    await asyncio.sleep(0.1)
    seal = Turn.seal

    def seal_or_fail(turn, *arguments):
        assert turn.draft.document.code != codes[1], "a fault"
        seal(turn, *arguments)

    with (
        patch.object(Turn, "seal", seal_or_fail),
        patch.object(logging.getLogger("holecard.documents.room"), "exception") as logged,
    ):
        for socket in sockets:
            socket.submit("all", "chat", {"text": "All"})
        await asyncio.sleep(1)
    assert [socket.closed for socket in sockets] == [None, 1012, None]
    assert ["all" in socket.answers for socket in sockets] == [True, False, True]
    assert logged.call_count == 1
    again = FakeSocket(s.world, s.a, codes[1], "ada")
    assert await again.ask("chat", id="all", text="All") == "ok"


@scene()
async def test_patches_pile_up_only_so_far_and_not_once_everyone_has_left(s):
    ada = await s.join(s.a, "ada", sit=True)
    run = longest = 0
    for _ in range(3 * MOST_PATCHES):
        assert await ada.ask("react", reaction="clap") == "ok"
        run = 0 if is_whole(s) else run + 1
        longest = max(longest, run)
    assert (longest, run > 0) == (MOST_PATCHES, True)
    ada.close()
    await asyncio.sleep(10)
    assert is_whole(s)


@scene()
async def test_a_second_server_reads_the_patches_and_then_misses_no_event(s):
    ada = await settled_in(s)
    assert unwrap(s.code, s.world.values[s.code]).body.endswith(b"+")
    watcher = await s.join(s.b, None)
    assert watcher.table == ada.table
    seen = len(ada.events)
    await s.deal_to(ada)
    await asyncio.sleep(1)
    assert watcher.events == ada.events[seen:] != []
