"""Deadlines: when the next one is, and what happens when it comes."""

from msgspec.structs import replace

from holecard.game.betting import bets_down, yet_to_bet
from holecard.game.commands import Tick
from holecard.game.play import deal, time_out
from holecard.game.presence import abandoned_at, forfeits_at, go_away, longest_seated
from holecard.game.seating import ready_to_sit, replaceable
from holecard.game.step import Step
from holecard.game.table import Box, Decision, Table
from holecard.game.tournament import start_betting_clock

# A clock found later than this ran out while no server was there, so it starts again.
OVERDUE_MS = 2000
# Someone who comes to a running betting clock with less than this left has not missed it.
_TIME_TO_BET_MS = 10_000


def deadline(table: Table) -> int | None:
    """When the round next moves by itself."""
    soonest = table.deadline
    for box in table.boxes:
        if box.decision:
            due = box.decision.deadline
            if due is not None and (soonest is None or due < soonest):
                soonest = due
    return soonest


def wakes_at(table: Table) -> int | None:
    """When a `Tick` next has work: the deadline, or a seat or role that is held no longer."""
    soonest = deadline(table)
    held: list[int] = []
    if table.waiting and ready_to_sit(table):
        held += [when for when, _ in replaceable(table)]
        if (lapses := _pause_lapses_at(table)) is not None:
            held.append(lapses)
    if table.stand_in is None and not table.orders:
        forfeits = forfeits_at(table, table.host)
        if forfeits is not None and longest_seated(table):
            held.append(forfeits)
    if not held:
        return soonest
    return min(held) if soonest is None else min(soonest, *held)


def runs_ahead(table: Table, now: int) -> bool:
    """Whether its clock has more time left than it began with: the time has been set back."""
    due, settings = deadline(table), table.settings
    lengths = {"betting": settings.bet_seconds, "settled": settings.pause_seconds}
    seconds = lengths.get(table.phase, settings.turn_seconds)
    return due is not None and due - now > seconds * 1000 + OVERDUE_MS


def tick(step: Step, command: Tick) -> None:
    if command.interrupted and (step.table.phase != "settled" or runs_ahead(step.table, step.now)):
        restart_clocks(step)
    if (lapses := _pause_lapses_at(step.table)) is not None and lapses <= step.now:
        step.update(paused=False)
        restart_clocks(step)
    table = step.table
    if table.phase == "betting" and table.deadline is not None and table.deadline <= step.now:
        if step.now - table.deadline > OVERDUE_MS:
            restart_clocks(step)
        else:
            _close_betting(step, table.deadline)
    for box in table.boxes:
        decision = box.decision
        if decision is None or decision.deadline is None or decision.deadline > step.now:
            continue
        if step.now - decision.deadline > OVERDUE_MS:
            _restart(step, box, decision)
        elif table.phase == "insurance" or table.players[box.player].bot:
            time_out(step, box, decision)
        else:
            go_away(step, box.player)


def restart_clocks(step: Step) -> None:
    """Give every running clock its full time again, or stop it if the game is paused."""
    table = step.table
    if table.phase == "settled":
        step.update(deadline=step.clock(table.settings.pause_seconds))
    elif table.phase == "betting" and table.tournament:
        start_betting_clock(step, table.tournament)
    elif table.phase == "betting" and bets_down(table):
        step.update(deadline=step.clock(table.settings.bet_seconds))
    for box in table.boxes:
        if box.decision:
            _restart(step, box, box.decision)


def _close_betting(step: Step, deadline: int) -> None:
    needed = min(_TIME_TO_BET_MS, round(step.table.settings.bet_seconds * 1000))
    for player in yet_to_bet(step.table):
        if deadline - player.ready_at >= needed:
            go_away(step, player.id)
    deal(step)


def _pause_lapses_at(table: Table) -> int | None:
    """A seat with cards cannot be given away, so a pause that nobody is left to end must lapse.

    It lapses only for someone in the queue: friends who are at dinner keep their hands.
    """
    if table.paused and table.phase != "betting" and ready_to_sit(table):
        return abandoned_at(table)
    return None


def _restart(step: Step, box: Box, decision: Decision) -> None:
    due = step.clock(step.table.settings.turn_seconds)
    step.update_box(replace(box, decision=replace(decision, deadline=due)))
