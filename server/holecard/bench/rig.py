"""The processes under test, on loopback, and what they have used."""

import asyncio
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from holecard.bench.party import SEATS, BenchFailed, Party, PlayingParty
from holecard.client import create_table, new_token

# Nobody runs out of chips or time, and the next round opens at once.
SETTINGS = {"buy_in": 10**10, "bet_seconds": 600, "turn_seconds": 600, "pause_seconds": 0}
_ARRIVING_AT_ONCE = 25


@dataclass(frozen=True)
class Setup:
    redis: bool
    processes: int
    # Put a table's seats on different processes, instead of together as the proxy does.
    spread: bool
    # The `holecard` command of another installation, to measure in place of the baseline.
    against: Path | None = None
    compress: bool = True


class Rig:
    def __init__(self, folder: Path, stack: AsyncExitStack, setup: Setup, *, plays: bool) -> None:
        self.ports: list[int] = []
        self._folder = folder
        self._stack = stack
        self._plays = plays
        self._spread = plays and setup.spread
        self._compress = setup.compress
        self._servers: list[psutil.Process] = []
        self._stores: list[psutil.Process] = []
        self._tables = 0

    def cpu_seconds(self) -> float:
        """Of the servers and their Redis together, with the children that rewrite its log."""
        return float(sum(sum(one.cpu_times()[:4]) for one in self._servers + self._stores))

    def memory(self) -> int:
        return int(sum(one.memory_info().rss for one in self._servers))

    async def party(self, watchers: int = 0) -> Party:
        self._tables += 1
        port = self.ports[self._tables % len(self.ports)]
        party, tokens = Party(str(self._tables)), [new_token() for _ in range(SEATS)]
        if self._plays:
            url = f"http://127.0.0.1:{port}"
            table = await create_table(url, token=tokens[0], settings=SETTINGS)
            party = PlayingParty(table.code, compress=self._compress)
        await party.arrive(self.ports if self._spread else [port], [*tokens, *[None] * watchers])
        return party

    async def parties(self, count: int, watchers: int = 0) -> list[Party]:
        """They stay until the rig stops."""
        parties: list[Party] = []
        while left := min(count - len(parties), _ARRIVING_AT_ONCE):
            parties += await asyncio.gather(*(self.party(watchers) for _ in range(left)))
        for party in parties:
            self._stack.callback(party.go)
        return parties

    async def start(self, *command: str, serves: bool = True) -> int:
        """Run `command`, with a free port in place of PORT, and wait until it is ready."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port: int = probe.getsockname()[1]
        log = self._folder / f"{port}.log"
        with log.open("wb") as output:
            process = subprocess.Popen(
                [str(port) if part == "PORT" else part for part in command],
                cwd=self._folder,
                env={name: text for name, text in os.environ.items() if "HOLECARD_" not in name},
                stdout=output,
                stderr=output,
            )
        self._stack.callback(process.wait)
        self._stack.callback(process.kill)
        while not await _answers(port):
            if process.poll() is not None:
                raise BenchFailed(f"A server did not start: {log.read_text().strip()}")
            await asyncio.sleep(0.05)
        (self._servers if serves else self._stores).append(psutil.Process(process.pid))
        self.ports += [port] * serves
        return port


@asynccontextmanager
async def rig(
    setup: Setup, baseline_bytes: int | None = None, program: Path | None = None
) -> AsyncIterator[Rig]:
    """Holecard's servers, ours or `program`'s; or, given the size of its frames, the baseline's."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="holecard-bench-")))
        plays = baseline_bytes is None
        started = Rig(folder, stack, setup, plays=plays)
        command = [sys.executable, "-m", "holecard.bench.baseline", "PORT", str(baseline_bytes)]
        if plays:
            store = await _start_redis(started) if setup.redis else "tables.sqlite3"
            command = [str(program)] if program else [sys.executable, "-m", "holecard"]
            command += ("serve", "--host", "127.0.0.1", "--port", "PORT")
            command += ("--store", store, "--no-rate-limits")
        for _ in range(setup.processes):
            await started.start(*command)
        yield started


async def _start_redis(started: Rig) -> str:
    program = shutil.which("redis-server")
    if program is None:
        raise BenchFailed("redis-server is not on the PATH; install it, or use --store sqlite.")
    address = ("--bind", "127.0.0.1", "--port", "PORT")
    durability = ("--appendonly", "yes", "--appendfsync", "always", "--save", "")
    port = await started.start(program, *address, *durability, serves=False)
    return f"redis://127.0.0.1:{port}"


async def _answers(port: int) -> bool:
    with suppress(OSError):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        # A port is open before its server is ready. Redis answers this too, with an error.
        writer.write(b"HEAD /healthz HTTP/1.0\r\n\r\n")
        answer = await reader.read(1)
        writer.close()
        return bool(answer)
    return False
