"""A bot that bets the minimum and plays the best move: python bot.py LINK [NAME]"""

import asyncio
import sys
from contextlib import suppress

from holecard.client import Refused, connect, new_token
from holecard.odds import action_values


async def main(link: str, name: str = "Example Bot") -> None:
    async with connect(link, new_token(), on_verdict=lambda v: print(v.round, v.message)) as table:
        await table.sit(name)
        async for state in table:
            game, me = state.table, state.table.seat_of(table.player)
            if me is None or game.phase == "finished":
                return
            with suppress(Refused):  # A clock ran out first; the next state says what to do.
                if me.decision and "decline" in me.decision.options:
                    await table.act("decline")
                elif me.decision and (up := game.dealer.cards[0]):
                    cards = me.hands[me.decision.hand].cards
                    values = action_values(game.rules, cards, up, hands=len(me.hands))
                    await table.act(max(me.decision.options, key=lambda m: values.get(m, -9)))
                elif game.phase == "betting" and not me.bet and not me.wants_rebuy:
                    minimum = game.settings.min_bet
                    await (table.bet(minimum) if me.stack >= minimum else table.rebuy())


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
