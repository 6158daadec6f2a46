"""Round records, graded into a tally."""

import logging
import time
from collections.abc import Sequence

import msgspec

from holecard.coach.advice import advise
from holecard.coach.position import position_of
from holecard.coach.replay import decisions
from holecard.coach.tally import Account, Stored, Tally
from holecard.game.cards import VALUE
from holecard.game.record import Move, Record
from holecard.game.refusal import Refusal
from holecard.game.table import Seat, Table
from holecard.odds.chart import basic_move
from holecard.odds.study import column, house_edge
from holecard.protocol.coach import Mistake
from holecard.protocol.view import table_view

# A long game is graded in slices, so that advice and bots get their turns in between.
SLICE_SECONDS = 0.1

_RECORD = msgspec.json.Decoder(Record)
_log = logging.getLogger(__name__)


def grade(tally: Tally, records: Sequence[Stored], players: frozenset[str]) -> Tally:
    """Add as many of the records as fit one slice, and at least one.

    Only `players` are kept: anyone else's chips have left the game, and start afresh on return.
    """
    stop = time.monotonic() + SLICE_SECONDS
    tally.accounts = {player: tally.accounts.get(player, Account()) for player in players}
    for number, encoded in records:
        try:
            _add(tally, _RECORD.decode(encoded))
        except (ValueError, LookupError, Refusal) as error:
            # One damaged record must not cost a game its whole recap.
            _log.warning("Round %d could not be graded: %r", number, error)
        tally.through, tally.last = number, encoded
        if time.monotonic() > stop:
            break
    return tally


def _add(tally: Tally, record: Record) -> None:
    if record.void:
        return
    tally.recorded += 1
    edge = house_edge(record.rules)
    for paid in record.seats:
        if account := tally.accounts.get(paid.player):
            account.rounds += 1
            account.wagered += paid.bet
            account.net += paid.net
            account.edge += paid.bet * edge
    for table, seat, move in decisions(record):
        account = tally.accounts.get(seat.player)
        if account is None or move.auto:
            continue
        account.decisions += 1
        if mistake := _mistake(table, seat, move):
            account.cost += mistake.cost
            if account.costliest is None or mistake.cost > account.costliest.cost:
                account.costliest = mistake
        else:
            account.correct += 1


def _mistake(table: Table, seat: Seat, move: Move) -> Mistake | None:
    cards, up = seat.hands[move.hand].cards, table.round.dealer[0]
    offered = seat.decision.options if seat.decision else ()
    # Most moves follow the chart, and those need no values.
    if move.action == basic_move(column(table.rules, VALUE[up] - 1).cells, cards, offered):
        return None
    advice = advise(position_of(table_view(table), seat.number))
    chosen = next(value for value in advice.moves if value.action == move.action)
    if not chosen.mistake:
        return None
    return Mistake(table.round.number, cards, up, move.action, advice.basic, chosen.cost)
