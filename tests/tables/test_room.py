"""What rooms do over minutes, or in an exact order of events, on the fake clock."""

import asyncio

from holecard.documents import receipts
from holecard.documents.inbox import MAX_QUEUED
from tests.tables.scene import scene


@scene()
async def test_two_processes_fire_a_clock_once(s):
    ada = await s.join(s.a, "ada", sit=True)
    watcher = await s.join(s.b, None)
    await s.deal_to(ada)
    before = len(s.records)
    await asyncio.sleep(29)
    assert ada.seat()["decision"]
    await asyncio.sleep(2)
    assert len(s.records) == before + 1
    assert [event["type"] for event in watcher.events].count("away") == 1


@scene()
async def test_an_empty_table_is_frozen_and_its_clock_starts_again(s):
    ada = await s.join(s.a, "ada", sit=True)
    decision = await s.deal_to(ada)
    ada.close()
    await asyncio.sleep(600)
    assert not s.a.rooms
    assert not s.a.store.listeners
    again = await s.join(s.b, "ada")
    assert again.seat()["decision"]["id"] == decision["id"]
    assert again.table["deadline"] > s.world.now() + 29_000


@scene()
async def test_an_outage_costs_nobody_their_turn(s):
    ada = await s.join(s.a, "ada", sit=True)
    decision = await s.deal_to(ada)
    await asyncio.sleep(20)
    s.a.store.cut_off = True
    await asyncio.sleep(15)
    assert await ada.ask("act", decision=decision["id"], action="stand") == "store_unavailable"
    await asyncio.sleep(5)
    s.a.store.cut_off = False
    await asyncio.sleep(5)
    assert await ada.ask("act", decision=decision["id"], action="stand") == "ok"


@scene()
async def test_a_server_that_stays_cut_off_sends_its_players_elsewhere(s):
    ada = await s.join(s.a, "ada", sit=True)
    s.a.store.cut_off = True
    await asyncio.sleep(40)
    assert ada.closed == 1013
    again = await s.join(s.a, "ada")
    await asyncio.sleep(5)
    assert (again.closed, again.state) == (1013, None)


@scene()
async def test_an_outage_that_ends_as_the_clock_does_costs_nobody_their_turn(s):
    ada = await s.join(s.a, "ada", sit=True)
    decision = await s.deal_to(ada)
    await asyncio.sleep(20)
    s.a.store.cut_off = True
    assert await ada.ask("act", decision=decision["id"], action="stand") == "store_unavailable"
    await asyncio.sleep(5)
    s.a.store.cut_off = False
    await asyncio.sleep(10)
    assert await ada.ask("act", decision=decision["id"], action="stand") == "ok"


@scene()
async def test_a_restart_that_ends_as_the_clock_does_costs_nobody_their_turn(s):
    ada = await s.join(s.a, "ada", sit=True)
    decision = await s.deal_to(ada)
    await s.a.rooms.stop()
    await asyncio.sleep(30.5)
    assert (await s.join(s.b, "ada")).seat()["decision"]["id"] == decision["id"]


@scene()
async def test_a_reload_from_the_store_skips_no_commit_that_was_heard(s):
    ada, watcher = await s.join(s.a, "ada", sit=True), await s.join(s.b, None)
    s.world.delay = lambda: 0.001
    # Loads on the watcher's server are slow, so that commits overtake them.
    load = s.b.store.load

    async def slow_load(code):
        await asyncio.sleep(0.1)
        return await load(code)

    s.b.store.load = slow_load
    s.b.rooms.missed(s.code)
    for _ in range(20):
        await ada.ask("react", reaction="wow")
    await asyncio.sleep(1)
    assert sum(event["type"] == "reaction" for event in watcher.events) == 20


@scene()
async def test_an_idle_table_commits_nothing(s):
    await s.join(s.a, "ada", sit=True)
    await s.join(s.b, "bo", sit=True)
    version = s.stored.version
    await asyncio.sleep(1000)
    assert s.stored.version == version


@scene()
async def test_a_stale_cache_refuses_nothing(s):
    here = await s.join(s.a, "ada", sit=True)
    there = await s.join(s.b, "ada")
    s.b.store.deaf = True
    decision = await s.deal_to(here)
    assert there.seat()["decision"] is None
    assert await there.ask("act", decision=decision["id"], action="stand") == "ok"


@scene()
async def test_a_reload_does_not_show_as_offline_but_leaving_does(s):
    ada, bo = await s.join(s.a, "ada", sit=True), await s.join(s.b, "bo", sit=True)
    bo.close()
    bo = await s.join(s.a, "bo")
    await asyncio.sleep(10)
    assert all(seat["online"] for table in s.world.shown.values() for seat in table["seats"])
    bo.close()
    await asyncio.sleep(4)
    assert not ada.seat("bo")["online"]


@scene()
async def test_a_dead_servers_players_go_offline_and_its_host_is_stood_in_for(s):
    await s.join(s.a, "ada", sit=True)
    bo = await s.join(s.b, "bo", sit=True)
    await s.a.rooms.stop()
    await asyncio.sleep(12)
    assert not bo.seat("ada")["online"]
    assert bo.table["host"] == "ada"
    await asyncio.sleep(300)
    assert bo.table["host"] == "bo"
    await s.join(s.b, "ada")
    assert bo.table["host"] == "ada"


@scene()
async def test_a_bot_plays_on_when_its_server_dies(s):
    ada = await s.join(s.a, "ada", sit=True)
    assert await ada.ask("add_bot") == "ok"
    while not ada.table["seats"][1]["decision"]:
        decision = await s.deal_to(ada)
        await ada.ask("act", decision=decision["id"], action="stand")
    await s.a.rooms.stop()
    await s.join(s.b, "ada")
    await asyncio.sleep(3)
    assert s.records[-1]["actions"][-1] == {"seat": 1, "hand": 0, "action": "stand", "auto": False}


@scene()
async def test_a_rollback_is_repaired_once_even_if_the_versions_match(s):
    ada = await s.join(s.a, "ada", sit=True)
    watcher = await s.join(s.b, None)
    decision = await s.deal_to(ada)
    kept, rounds, chips = s.world.values[s.code], len(s.records), ada.seat()["stack"] + 1000
    await ada.ask("act", decision=decision["id"], action="stand")
    await asyncio.sleep(0.1)
    seen = ada.state["version"]

    s.a.store.cut_off = s.b.store.cut_off = True
    s.world.values[s.code] = kept
    s.world.shown.clear()
    del s.records[rounds:]
    unaware = await s.join(await s.world.manager(), "bo", sit=True)
    assert s.stored.version == seen
    s.a.store.cut_off = s.b.store.cut_off = False
    await asyncio.sleep(15)

    assert {(one.closed, one.why) for one in (ada, watcher, unaware)} == {(1012, "rolled_back")}
    assert [record["void_reason"] for record in s.records[rounds:]] == ["rollback"]
    ada = await s.join(s.a, "ada")
    assert ada.state["version"] > seen
    assert ada.seat()["stack"] == chips
    assert s.stored.document.last_decision > decision["id"]


@scene()
async def test_receipts_outlast_many_commands_and_many_strangers(s):
    ada = await s.join(s.a, "ada", sit=True)
    assert await ada.ask("chat", id="first", text="once") == "ok"
    for _ in range(receipts.KEPT_EACH - 1):
        assert await ada.ask("sit", name="Ada") == "ok"
    for number in range(receipts.HOLDERS + 5):
        stranger = await s.join(s.b, f"stranger{number}", sit=True)
        assert await stranger.ask("leave") == "ok"
        stranger.close()
    assert await ada.ask("chat", id="first", text="once") == "ok"
    assert len(s.stored.document.chat) == 1
    assert len(s.stored.receipts) == receipts.HOLDERS
    assert len(s.stored.document.departed) == 50


@scene()
async def test_the_queue_is_bounded(s):
    ada = await s.join(s.a, "ada", sit=True)
    for number in range(MAX_QUEUED + 1):
        ada.submit(str(number), "react", {"reaction": "wow"})
    assert [answer.get("reason") for answer in ada.answers.values()][-1] == "table_too_busy"
    await asyncio.sleep(5)
    assert sum(event["type"] == "reaction" for event in ada.events) == MAX_QUEUED
