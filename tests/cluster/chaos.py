"""Three servers and their Redis are killed while tables and clubs play. `make chaos` runs it."""

import argparse
import asyncio
import random
import secrets
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from typing import NamedTuple

import msgspec

from holecard.client import connect, create_table, new_token
from tests.cluster.club_night import FORMATS, ClubNight
from tests.cluster.forked import ForkedServer
from tests.support.processes import Redis
from tests.support.promise import SETTINGS, Gambler, check_promise
from tests.support.wire import eventually, get

TABLES = ["vegas", "downtown", "european", "simple", "showdown", "vegas"]
SEATS = 4
# Their members. Each begins with another format, so that even a short run has them all.
CLUBS = [9, 5, 4]
HEALING_SECONDS = 180


class Figures(NamedTuple):
    killed: Counter
    # The kills that came within milliseconds of a draw, or of a table's end.
    aimed: int
    commands: int
    rounds: int
    games: Counter
    club_rounds: int
    verdicts: Counter


class Seated:
    """The real client, as a `Gambler` wants it."""

    def __init__(self, connection, chat):
        self._connection = connection
        self._chat = chat
        self.player = connection.player

    @property
    def table(self):
        return msgspec.to_builtins(self._connection.state.table)

    async def send(self, type, **fields):
        await self._connection.send(type, **fields)
        self._chat.update((line.id, line.text) for line in self._connection.chat)


async def kill_at_random(servers, redis, kills, chance, delicate, progress):
    killed, aimed = Counter(), 0
    for count in range(kills):
        delicate.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(delicate.wait(), chance.uniform(0, 0.5))
            await asyncio.sleep(chance.uniform(0, 0.02))
        # Redis goes second, so that even a short run loses it once.
        if count == 1 or chance.random() < 0.2:
            victims = [redis]
        else:
            victims = chance.sample(servers, chance.choice([1, 1, 1, 2, 3]))
        for victim in victims:
            victim.kill()
            killed["Redis" if victim is redis else "servers"] += 1
            aimed += delicate.is_set()
        await asyncio.sleep(chance.uniform(0, 0.2))
        for victim in victims:
            victim.start(wait=False)
        starting = [asyncio.to_thread(victim.wait_ready) for victim in victims]
        await asyncio.gather(*starting, asyncio.sleep(chance.uniform(0.2, 1)))
        progress(f"{killed.total()} kills")
        if killed.total() >= kills and count >= 1:
            break
    return killed, aimed


async def all_records(server, code):
    records = []
    while page := (await get(server, f"/api/tables/{code}/rounds?after={len(records)}"))["rounds"]:
        records += page
    return records


async def chaos(folder, kills, seed, receipts=True, progress=lambda _: None):
    """Raises AssertionError if the promise was broken, and otherwise returns the run's figures."""
    chance = random.Random(seed)
    launcher = ("-m", "holecard" if receipts else "tests.cluster.forgetful")
    options = ("--no-rate-limits", "--keep-records", 10**6)
    async with AsyncExitStack() as stack:
        redis = stack.enter_context(Redis(folder))
        servers = [
            stack.enter_context(ForkedServer(folder, *options, store=redis.url, launcher=launcher))
            for _ in range(3)
        ]
        tables = {}
        for index, preset in enumerate(TABLES):
            turns = ("in_order", "together")[index % 2]
            settings = {**SETTINGS, "turns": turns, "bet_seconds": 3, "turn_seconds": 3}
            created = await create_table(
                servers[0].url, token=new_token(), preset=preset, settings=settings
            )
            gamblers, chat = tables[created.code] = [], set()
            for seat in range(SEATS):
                links = [server.link(created.code) for server in chance.sample(servers, 3)]
                connection = await stack.enter_async_context(connect(links, new_token()))
                gamblers.append(Gambler(Seated(connection, chat), f"P{seat}", chance))
        delicate = asyncio.Event()
        clubs = [ClubNight(chance, index, delicate.set) for index in range(len(CLUBS))]
        for club, size in zip(clubs, CLUBS, strict=True):
            await club.open(stack, servers, size)
        competing = asyncio.gather(*(club.play() for club in clubs))
        stack.callback(competing.cancel)
        everyone = [gambler for gamblers, _ in tables.values() for gambler in gamblers]
        playing = asyncio.gather(*(one.play(lambda: chance.uniform(0, 0.03)) for one in everyone))
        stack.callback(playing.cancel)

        def report(line):
            if competing.done():
                competing.result()
            progress(f"{line}, {sum(len(club.games) for club in clubs)} games")

        killed, aimed = await kill_at_random(servers, redis, kills, chance, delicate, report)
        for club in clubs:
            club.stopping = True
        healed = {gambler: gambler.link.table["round"] for gambler in everyone}

        async def moved_on():
            return playing.done() or all(g.link.table["round"] > n + 1 for g, n in healed.items())

        await eventually(moved_on, "every table has played on")
        for gambler in everyone:
            gambler.stopping = True
        await playing
        await asyncio.wait([competing], timeout=HEALING_SECONDS)
        assert competing.done(), [club.members[0].state.club.game for club in clubs]
        competing.result()
        club_rounds = sum([await club.check(servers[2]) for club in clubs])

        rounds = 0
        for code, (gamblers, chat) in tables.items():

            async def at_rest(code=code):
                table = (await get(servers[0], f"/api/tables/{code}"))["table"]
                return table["deadline"] is None and table

            table = await eventually(at_rest, "the clocks have finished the last round")
            records = await all_records(servers[1], code)
            check_promise(gamblers, table, records, chat)
            rounds += len(records)
        for server in servers:
            server.assert_no_traceback()
    commands = sum(gambler.acknowledged for gambler in everyone)
    games = Counter(game.format for club in clubs for game in club.games)
    verdicts = sum((club.verdicts for club in clubs), Counter())
    return Figures(killed, aimed, commands, rounds, games, club_rounds, verdicts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--no-receipts", action="store_true", help="it should then fail")
    asked = parser.parse_args()
    print(f"Seed {asked.seed}")
    started = time.monotonic()

    def progress(line):
        print(line, end="\r", flush=True)

    with tempfile.TemporaryDirectory() as folder:
        run = chaos(folder, asked.kills, asked.seed, not asked.no_receipts, progress)
        killed, aimed, commands, rounds, games, club_rounds, verdicts = asyncio.run(run)
    print(
        f"\n{killed['servers']} kills of servers and {killed['Redis']} of Redis "
        f"in {time.monotonic() - started:.0f} s. Each of {commands:,} acknowledged commands "
        f"was applied once, and the chips of {rounds:,} rounds add up."
    )
    formats = ", ".join(f"{format} {games[format]}" for format in FORMATS)
    print(
        f"Clubs finished {games.total():,} games ({formats}), "
        f"with {aimed} of the kills at a draw or a table's end. Their {club_rounds:,} rounds "
        f"verify, and give exactly their standings. The players' own verdicts: {dict(verdicts)}."
    )


if __name__ == "__main__":
    main()
