"""The one way that a table changes."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from holecard.game import (
    betting,
    chat,
    clocks,
    club_table,
    commands,
    hosting,
    places,
    play,
    presence,
    rebuys,
    seating,
    spots,
)
from holecard.game.commands import HOST_ONLY, SERVER_ONLY
from holecard.game.events import Event
from holecard.game.rounds import move_on
from holecard.game.settle import void
from holecard.game.shoe import Draw, draw
from holecard.game.step import Step
from holecard.game.table import Table
from holecard.vocabulary.reasons import Reason
from holecard.vocabulary.refusal import Refusal


def apply(
    table: Table,
    command: commands.Command,
    player: str,
    now: int,
    entropy: bytes,
    draw: Draw = draw,
) -> tuple[Table, list[Event]]:
    """The table after `player`'s command, and what happened. Raises `Refusal`.

    For the server's own commands, `player` is "". `entropy` is 32 fresh random bytes, which become
    the server seed if a round opens. Cards come from the seeds, unless `draw` says otherwise.
    """
    step = Step(table, player, now, entropy, draw)
    kind = type(command)
    if kind not in SERVER_ONLY:
        if table.banned and table.is_banned(player):
            raise Refusal(Reason.BANNED)
        if table.orders:
            club_table.check_allowed(step, table.orders, kind)
        elif kind in HOST_ONLY and player not in (table.host, table.stand_in):
            raise Refusal(Reason.NOT_HOST)
        if not player:
            raise Refusal(Reason.NOT_A_PLAYER)
        presence.come_back(step)
    (_CLUB_HANDLERS if table.orders else _HANDLERS)[kind](step, command)
    _advance(step)
    return step.table, step.events


def _advance(step: Step) -> None:
    """Do all that follows by itself, until the table has to wait for someone or something."""
    table = step.table
    if (
        table.phase == "betting"
        and table.deadline is not None  # The betting clock is running.
        and betting.all_have_bet(table)
    ):
        play.deal(step)
    if step.table.in_play:
        play.play_on(step)
    table = step.table
    if table.phase == "settled" and table.deadline is not None and table.deadline <= step.now:
        move_on(step)
    if step.table.waiting and seating.seat_the_waiting(step):
        _advance(step)  # The deal may have been waiting for someone who has just lost their seat.
    elif not table.orders:
        presence.appoint_stand_in(step)


def _recover(step: Step, command: commands.Recover) -> None:
    step.update(last_decision=max(step.table.last_decision, command.last_decision))
    # The lost commits may have revealed this round's server seed and the players' next seeds.
    for box in step.table.boxes:
        step.update_box(replace(box, next_seed_hash=None))
    if not step.table.revealed:
        void(step, "rollback")


_HANDLERS: dict[type, Callable[[Step, Any], None]] = {
    commands.Sit: seating.sit,
    commands.Wait: seating.wait,
    commands.ChangeSeat: places.change_seat,
    commands.AddSpot: spots.add_spot,
    commands.DropSpot: spots.drop_spot,
    commands.Leave: seating.leave,
    commands.Rebuy: rebuys.rebuy,
    commands.Bet: betting.bet,
    commands.Withdraw: betting.withdraw,
    commands.Act: play.act,
    commands.Chat: chat.chat,
    commands.React: chat.react,
    commands.Pause: hosting.pause,
    commands.Lock: hosting.lock,
    commands.Remove: hosting.remove,
    commands.Unban: hosting.unban,
    commands.AnswerRebuy: rebuys.answer_rebuy,
    commands.GiveChips: rebuys.give_chips,
    commands.Configure: hosting.configure,
    commands.HandOver: hosting.hand_over,
    commands.AddBot: hosting.add_bot,
    commands.EndGame: hosting.end_game,
    commands.Rematch: hosting.rematch,
    commands.Tick: clocks.tick,
    commands.Presence: presence.note_presence,
    commands.Recover: _recover,
    commands.Obey: club_table.obey,
}
_CLUB_HANDLERS = _HANDLERS | club_table.HANDLERS
