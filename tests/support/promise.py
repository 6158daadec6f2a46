"""Players who note every answer, and the check of the promise against what the store kept:
an acknowledged command was applied exactly once, a refused one never, and the chips add up."""

import asyncio
from collections import Counter, defaultdict

from holecard.client import Refused

BUY_IN = 3000
SETTINGS = {"buy_in": BUY_IN, "pause_seconds": 0}


class Gambler:
    """`link` has `.player`, `.table` (the latest view, as JSON) and `send`, which resends."""

    def __init__(self, link, name, random):
        self.link = link
        self.name = name
        self.random = random
        self.acknowledged = 0
        self.bets = {}
        self.moves = defaultdict(list)
        self.rebuys = 0
        self.lines = []
        self.stopping = False

    async def play(self, think):
        await self.link.send("sit", name=self.name)
        self.player = self.link.player
        while not self.stopping:
            await asyncio.sleep(think())
            await self._take_a_turn(self.link.table)

    async def _take_a_turn(self, table):
        seat = next(seat for seat in table["seats"] if seat["player"] == self.player)
        number, decision = table["round"], seat["decision"]
        if self.random.random() < 0.1:
            text = f"{self.name} says {len(self.lines)}"
            assert await self._send("chat", text=text)
            self.lines.append(text)
        elif decision:
            action = self.random.choice(decision["options"])
            if await self._send("act", decision=decision["id"], action=action):
                self.moves[number].append((decision["hand"], action))
        elif table["phase"] == "betting" and not seat["bet"] and seat["stack"] < 500:
            self.rebuys += await self._send("rebuy")
        elif table["phase"] == "betting" and not seat["bet"]:
            amount = min(self.random.randrange(5, 15), seat["stack"] // 100) * 100
            if await self._send("bet", round=number, amount=amount):
                self.bets[number] = amount

    async def _send(self, type, **fields):
        try:
            await self.link.send(type, **fields)
        except Refused:
            return False
        self.acknowledged += 1
        return True


def check_promise(gamblers, table, records, chat):
    """`chat` has every `(id, text)` that anyone was shown."""
    assert [record["round"] for record in records] == list(range(1, len(records) + 1))
    assert not any(record["void"] for record in records)
    said = Counter(text for _, text in chat)
    assert len({id for id, _ in chat}) == len(chat), "two lines of chat share an id"

    for gambler in gamblers:
        who, net = gambler.name, 0
        for record in records:
            number = record["round"]
            seat = next((s for s in record["seats"] if s["player"] == gambler.player), {})
            assert seat.get("bet") == gambler.bets.get(number), f"{who}'s bet in round {number}"
            made = [
                (move["hand"], move["action"])
                for move in record["actions"]
                if move["seat"] == seat.get("seat") and not move["auto"]
            ]
            assert made == gambler.moves[number], f"{who}'s moves in round {number}"
            net += seat.get("net", 0)
        for text in gambler.lines:
            assert said[text] == 1, f"{text!r} was said {said[text]} times"

        seat = next(seat for seat in table["seats"] if seat["player"] == gambler.player)
        assert seat["bought"] == BUY_IN * (1 + gambler.rebuys), f"{who}'s rebuys"
        in_play = seat["insurance"] + sum(hand["bet"] for hand in seat["hands"])
        staked = {"betting": seat["bet"], "settled": 0}.get(table["phase"], in_play)
        assert seat["stack"] + staked == seat["bought"] + net, f"{who}'s chips"
