import asyncio
import re

from holecard.client import connect, create_table, new_token
from tests.client.players import QUICK
from tests.fair import typescript
from tests.terminal.programs import example_bot, terminal_player

ROUNDS = 6


async def test_the_terminal_the_bot_and_the_pages_verifier_share_a_table(server, tmp_path):
    token = new_token()
    made = await create_table(server.url, token=token, settings={**QUICK, "rounds": ROUNDS})
    link = server.link(made.code)
    page = {"url": server.url, "code": made.code, "token": new_token(), "name": "Page"}
    async with connect(link, token) as host:
        # The pause holds the first deal until everyone has sat down.
        await host.send("pause", paused=True)
        players = asyncio.gather(
            terminal_player(link, tmp_path),
            example_bot(link, tmp_path),
            asyncio.to_thread(typescript.run, "play", {**page, "rounds": ROUNDS}),
        )
        await host.wait_for(lambda state: len(state.table.seats) == 3)
        await host.send("pause", paused=False)
        terminal, bot, in_node = await players
        assert [len(record.seats) for record in await host.records()] == [3] * ROUNDS

    verdicts = [
        (number, f"Verified, {'with' if number > 1 else 'without'} a seed of yours in the deal.")
        for number in range(1, ROUNDS + 1)
    ]
    assert [(number, message) for number, _, message, _ in in_node] == verdicts
    assert bot == (0, [f"{number} {message}" for number, message in verdicts])
    status, lines = terminal
    checked = [line for line in lines if re.match(r"Round \d+:", line)]
    assert (status, checked) == (0, [f"Round {number}: {message}" for number, message in verdicts])
    assert any(line.startswith("Example Bot: ") for line in lines)
