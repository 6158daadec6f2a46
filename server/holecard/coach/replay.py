"""A recorded round played again by the real game, to see each decision as its player did."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from holecard.game.apply import apply
from holecard.game.commands import Act, Tick
from holecard.game.record import Move, Record
from holecard.game.settings import Settings
from holecard.game.shoe import Shoe, stacked
from holecard.game.table import Box, Player, Round, Table, Wager
from holecard.vocabulary.rules import known_rules

# Seats that play at once accept the moves in whatever order they were recorded.
_SETTINGS = Settings(turns="together")


def decisions(record: Record) -> Iterator[tuple[Table, Box, Move]]:
    """Each move of a round that was not voided, with the table and the box just before it."""
    play = partial(apply, player="", now=0, entropy=b"", draw=stacked(record.cards))
    table, _ = play(_before_the_deal(record), Tick())
    for move in record.actions:
        box = {box.seat: box for box in table.boxes}[move.seat]
        if box.decision is None:
            raise ValueError(f"Round {record.round} has a move that its seat was not asked for.")
        yield table, box, move
        table, _ = play(table, Act(box.decision.id, move.action), player=box.player)


def _before_the_deal(record: Record) -> Table:
    rules, counts = known_rules(record.rules), bytes(record.shoe)
    shoe = Shoe(rules.decks, counts, counts)
    players: dict[str, Player] = {}
    boxes = []
    for seat in record.seats:
        wagers = Wager("main", seat.bet), *(Wager(one.bet, one.stake) for one in seat.side or ())
        boxes.append(Box(seat.seat, seat.player, wagers))
        # Each of a player's seats shows the one stack, as it was after all were paid.
        player = players.get(seat.player, Player(seat.player, seat.name, seat.stack, 0, 0, 0))
        stack = player.stack - seat.net - sum(wager.stake for wager in wagers)
        players[seat.player] = replace(player, stack=stack)
    return Table(
        code=record.table,
        name="",
        host="",
        rules=rules,
        settings=_SETTINGS,
        round=Round(record.round, shoe, record.server_seed, record.server_seed_hash, {}, {}),
        phase="betting",
        offline={},
        deadline=0,
        players=players,
        boxes=tuple(boxes),
    )
