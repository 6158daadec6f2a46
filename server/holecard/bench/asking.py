"""People who ask the coach: players for advice, and trainers for whole sets of rules."""

import itertools
import json
import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from time import perf_counter

import aiohttp

from holecard.bench.load import quantile_ms
from holecard.bench.party import BenchFailed, Party, PlayingParty
from holecard.vocabulary.presets import PRESETS

# More than the coach remembers, so that it need never rest.
RULE_SETS = [
    {"decks": decks, "dealer": dealer, "double_on": double_on, "max_hands": max_hands}
    for max_hands, double_on, dealer, decks in itertools.product(
        (4, 3, 2), ("any", "9-11", "10-11"), ("s17", "h17", "s18"), range(1, 9)
    )
]
_BUSY = 503


@dataclass
class Waits:
    """Of one kind of question."""

    seconds: list[float] = field(default_factory=list)
    turned_away: int = 0

    def milliseconds(self, quantile: float) -> float:
        if not self.seconds:
            raise BenchFailed("The coach gave no answer in that time; try more --seconds.")
        return quantile_ms(self.seconds, quantile)

    async def ask(self, http: aiohttp.ClientSession, path: str, body: object) -> None:
        asked = perf_counter()
        async with http.post(path, json=body) as answer:
            await answer.read()
        if answer.ok:
            self.seconds.append(perf_counter() - asked)
        elif answer.status == _BUSY:
            self.turned_away += 1
        else:
            raise BenchFailed(f"{path} was refused: {await answer.text()}")


async def ask_advice(http: aiohttp.ClientSession, parties: Sequence[Party], waits: Waits) -> None:
    """About one open decision, if there is one. As the page does, it sends the state it saw."""
    for party in random.sample(parties, len(parties)):
        if isinstance(party, PlayingParty) and (seat := party.asked_seat()) is not None:
            seen = {"table": json.loads(party.state)["table"], "seat": seat}
            await waits.ask(http, f"/api/tables/{party.code}/advice", seen)
            break


async def train(http: aiohttp.ClientSession, number: int, charts: Waits, indices: Waits) -> None:
    """Every fifth trainer has rules that nobody else has, and the rest take the presets."""
    presets = list(PRESETS)
    own = {"rules": RULE_SETS[number * 7 % len(RULE_SETS)]}
    chosen = own if number % 5 == 4 else {"preset": presets[(number - number // 5) % len(presets)]}
    await charts.ask(http, "/api/chart", chosen)
    await indices.ask(http, "/api/indices", chosen)
