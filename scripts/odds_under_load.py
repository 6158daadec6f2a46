"""Whether a busy coach slows play: one table's answers, with the coach idle and then saturated.

It starts its own server on loopback, with rate limits off.
"""

import asyncio
import itertools
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import aiohttp

from holecard.client import Connection, connect, new_token

SECONDS = 3
TURNS = 4
ASKERS = 8


async def new_table(http: aiohttp.ClientSession) -> tuple[str, str]:
    settings = {"pause_seconds": 0, "buy_in": 10**9, "turn_seconds": 600}
    headers = {"Authorization": f"Bearer {new_token()}"}
    async with http.post("/api/tables", json={"settings": settings}, headers=headers) as answer:
        created = await answer.json()
    return created["code"], created["url"]


async def move(table: Connection) -> None:
    seat = table.state.table.seat_of(table.player)
    if seat and seat.decision:
        await table.act("decline" if "decline" in seat.decision.options else "stand")
    else:
        await table.bet(500)


async def play(table: Connection) -> list[float]:
    times, until = [], time.monotonic() + SECONDS
    while (start := time.monotonic()) < until:
        await move(table)
        times.append(time.monotonic() - start)
        await asyncio.sleep(0.01)
    return times


def hardest_advice(view: dict[str, Any]) -> Iterator[object]:
    """A pair of 2s against a 2, each time as a new round so that no answer is remembered."""
    options = ["hit", "stand", "double", "split", "surrender"]
    decision = {"id": 1, "hand": 0, "options": options, "deadline": None}
    hand = {"cards": ["2c", "2d"], "total": 4, "soft": False, "bet": 500, "outcome": None}
    hand |= {"net": None, "doubled": False, "surrendered": False}
    view = view | {
        "phase": "playing",
        "dealer": {"cards": ["2s", None], "total": 2, "soft": False},
        "seats": [view["seats"][0] | {"hands": [hand], "decision": decision}],
    }
    return ({"seat": 0, "table": view | {"round": number}} for number in itertools.count())


def new_rules() -> Iterator[object]:
    choices = itertools.product(range(1, 9), ("s17", "h17", "s18"), ("3:2", "6:5", "1:1"))
    return ({"rules": {"decks": n, "dealer": d, "blackjack_pays": p}} for n, d, p in choices)


async def measure(url: str) -> None:
    answered: Counter[int] = Counter()
    idle: list[float] = []
    busy: list[float] = []

    async def ask(path: str, bodies: Iterator[object], until: float) -> None:
        while time.monotonic() < until:
            async with http.post(path, json=next(bodies)) as answer:
                answered[answer.status] += 1

    async with aiohttp.ClientSession(url) as http:
        while True:
            with suppress(aiohttp.ClientConnectionError):
                code, link = await new_table(http)
                break
            await asyncio.sleep(0.1)
        async with connect(link, new_token()) as table:
            await table.sit("Ada")
            async with http.get(f"/api/tables/{code}") as answer:
                advice, rules = hardest_advice((await answer.json())["table"]), new_rules()
            for _ in range(TURNS):
                idle += await play(table)
                until = time.monotonic() + SECONDS
                askers = [ask(f"/api/tables/{code}/advice", advice, until) for _ in range(ASKERS)]
                load = asyncio.gather(*askers, ask("/api/edge", rules, until))
                busy += await play(table)
                await load

    print(f"The coach's answers, by status: {dict(answered)}")
    for name, place in ("median", 49), ("99th percentile", 98):
        before, during = (statistics.quantiles(times, n=100)[place] for times in (idle, busy))
        print(
            f"A command, {name}: {before * 1000:.2f} ms with the coach idle,"
            f" {during * 1000:.2f} ms with it saturated, {during / before:.2f} x"
        )


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "holecard", "serve", "--host", "127.0.0.1"]
        command += ["--port", str(port), "--store", f"{folder}/tables.sqlite3", "--no-rate-limits"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
            try:
                asyncio.run(asyncio.wait_for(measure(url), 600))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
