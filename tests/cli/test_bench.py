"""That the benchmark runs and counts rightly. What it finds is never a test."""

import asyncio
import json
import sys
import time
from types import SimpleNamespace

import psutil
import pytest

from holecard.bench.load import Sample, drive
from holecard.bench.scenarios import SCENARIOS
from holecard.cli.bench import Scenario
from tests.support.processes import Process, holecard, wait_until

SMALL = ("--tables", 3, "--seconds", 0.5)


@pytest.mark.thorough
def test_it_plays_on_several_processes_beside_a_baseline_with_frames_as_large():
    options = ("--store", "redis", "--processes", 2, "--spread", "--json")
    done = holecard("bench", "saturated", *SMALL, *options)
    figures = json.loads(done.stdout)["scenarios"]["saturated"]["figures"]
    assert "saturated: measuring, 5 of 5" in done.stderr
    assert all(min(pair) > 0 for pair in figures.values())
    ours, theirs = figures["bytes_per_update"]
    assert ours == pytest.approx(theirs, rel=0.25)
    ours, theirs = figures["wire_bytes_per_action"]
    assert ours < theirs / 8


@pytest.mark.thorough
def test_it_measures_another_installation_in_place_of_the_baseline(tmp_path):
    other = tmp_path / "holecard"
    other.write_text(f'#!/bin/sh\ntouch "$0.ran"\nexec "{sys.executable}" -m holecard "$@"\n')
    other.chmod(0o755)
    done = holecard("bench", "saturated", *SMALL, "--against", other, "--json")
    assert json.loads(done.stdout)["scenarios"]["saturated"]["columns"] == ["holecard", "other"]
    assert (tmp_path / "holecard.ran").exists()
    assert "only with saturated" in holecard("bench", "age", "--against", other, status=2).stderr


@pytest.mark.thorough
def test_with_no_compression_a_seat_is_sent_each_state_whole():
    done = holecard("bench", "singly", *SMALL, "--no-compression", "--json")
    figures = json.loads(done.stdout)["scenarios"]["singly"]["figures"]
    assert figures["wire_bytes_per_action"][0] > figures["bytes_per_update"][0]
    assert "only with saturated" in holecard("bench", "club", "--no-compression", status=2).stderr


def test_it_prints_a_table_for_people():
    printed = holecard("bench", "paced", *SMALL).stdout
    for words in ("3 tables, one action a second", "baseline", "p99", "Memory per socket"):
        assert words in printed


@pytest.mark.thorough
def test_it_plays_a_club_and_times_a_slow_link():
    done = holecard("bench", "club", "slow", "--tables", 2, "--seconds", 0.5, "--json")
    club, slow = (one["figures"] for one in json.loads(done.stdout)["scenarios"].values())
    assert min(club[name][0] for name in ("seating_ms", "leaderboard_most_ms")) > 0
    assert club["club_message_bytes"][0] > 10 * 200
    # One plain state alone takes the link half a second.
    assert slow["behind_most_ms"][1] > 400


@pytest.mark.thorough
def test_it_asks_for_advice_while_people_train():
    done = holecard("bench", "training", "--tables", 8, "--seconds", 0.5, "--json")
    figures = json.loads(done.stdout)["scenarios"]["training"]["figures"]
    assert min(figures["advice_p50_ms"]) > 0
    assert figures["advice_turned_away"] == [0, 0]
    assert figures["trainers_turned_away"] == [0, None]


@pytest.mark.thorough
def test_stopping_it_stops_its_servers(tmp_path):
    bench = Process(tmp_path, "bench")
    bench.command = [sys.executable, "-m", "holecard", "bench", "churn", "--tables", 1]
    bench.command += ["--store", "redis"]
    bench.start(wait=False)
    try:
        wait_until(lambda: "come and gone" in bench.log, "it is measuring")
        servers = psutil.Process(bench.popen.pid).children()
    finally:
        status = bench.stop()
    left = [server for server in servers if server.is_running()]
    for server in left:
        server.kill()
    assert (len(servers), left, status) == (2, [], 130)
    bench.assert_no_traceback()


def test_every_scenario_can_be_named():
    assert set(Scenario) == set(SCENARIOS)


async def test_a_stall_is_counted_against_every_move_that_it_held_up():
    stalls = iter([0.5])

    async def move():
        await asyncio.sleep(next(stalls, 0))

    party = SimpleNamespace(move=move, updates=0, update_bytes=0, wire_bytes=0)
    rig = SimpleNamespace(cpu_seconds=time.process_time)
    sample = await drive(rig, [party], 0.45, Sample(), pace=10)
    assert len(sample.latencies) == 5
    assert all(took > 0.49 - index / 10 for index, took in enumerate(sample.latencies))
