"""Driving parties for a while, and what that cost."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from time import perf_counter

from holecard.bench.party import Party
from holecard.bench.rig import Rig


def quantile_ms(seconds: Sequence[float], quantile: float) -> float:
    return sorted(seconds)[round(quantile * (len(seconds) - 1))] * 1000


@dataclass
class Sample:
    """Adds up over any number of spells."""

    seconds: float = 0
    cpu_seconds: float = 0
    updates: int = 0
    update_bytes: int = 0
    wire_bytes: float = 0
    latencies: list[float] = field(default_factory=list)

    @property
    def cpu_us(self) -> float:
        return self.cpu_seconds / len(self.latencies) * 1e6

    @property
    def per_second(self) -> float:
        return len(self.latencies) / self.seconds

    @property
    def bytes_each(self) -> float:
        return self.update_bytes / self.updates

    @property
    def wire_bytes_each(self) -> float:
        return self.wire_bytes / len(self.latencies)

    def milliseconds(self, quantile: float) -> float:
        return quantile_ms(self.latencies, quantile)


async def drive(
    rig: Rig,
    parties: Sequence[Party],
    seconds: float,
    sample: Sample,
    *,
    pace: float | None = None,
    together: bool = True,
) -> Sample:
    """Each party moves as fast as it can or, with a `pace`, makes that many moves a second."""
    latencies = sample.latencies

    async def flat_out(party: Party) -> None:
        while (sent := perf_counter()) < end:
            moves = await party.move(together)
            latencies.extend([perf_counter() - sent] * moves)

    async def on_schedule(party: Party, due: float, gap: float) -> None:
        while due < end:
            # A move that the one before has held up is timed from when it was due.
            sent = due
            if (early := due - perf_counter()) > 0:
                await asyncio.sleep(early)
                sent = perf_counter()
            await party.move()
            latencies.append(perf_counter() - sent)
            due += gap

    sample.updates -= sum(party.updates for party in parties)
    sample.update_bytes -= sum(party.update_bytes for party in parties)
    sample.wire_bytes -= sum(party.wire_bytes for party in parties)
    cpu, start = rig.cpu_seconds(), perf_counter()
    end = start + seconds
    await asyncio.gather(
        *(
            on_schedule(party, start + index / len(parties) / pace, 1 / pace)
            if pace
            else flat_out(party)
            for index, party in enumerate(parties)
        )
    )
    sample.seconds += perf_counter() - start
    sample.cpu_seconds += rig.cpu_seconds() - cpu
    sample.updates += sum(party.updates for party in parties)
    sample.update_bytes += sum(party.update_bytes for party in parties)
    sample.wire_bytes += sum(party.wire_bytes for party in parties)
    return sample
