"""Bets, and the seeds that come with them."""

from msgspec.structs import replace

from holecard.game.commands import Bet, Withdraw
from holecard.game.events import BetPlaced
from holecard.game.rebuys import buy_in_again
from holecard.game.shoe import seed_hash
from holecard.game.step import Step
from holecard.game.table import Box, Player, Table, Tournament, Wager
from holecard.game.tournament import people_still_in, with_bet_sealed
from holecard.vocabulary.chips import CHIP
from holecard.vocabulary.reasons import Reason
from holecard.vocabulary.refusal import Refusal


def bet(step: Step, command: Bet) -> None:
    player, box = step.own_place(command.seat)
    table = step.table
    _check_round(table, command.round)
    if table.tournament and player.id in table.tournament.out:
        raise Refusal(Reason.OUT_OF_TOURNAMENT)
    _check_amount(table, command.amount)
    side = _side_wagers(table, command.amount, command.side) if command.side else ()
    stake(step, replace(box, next_seed_hash=command.next_seed_hash), command.amount, side)
    if step.table.players[player.id].stack < 0:
        raise Refusal(Reason.NOT_ENOUGH_CHIPS, held=player.stack + table.staked(box))

    current = step.table.round
    if (
        command.seed is not None
        and box.seat not in current.seeds
        and current.seed_hashes.get(box.seat) == seed_hash(command.seed)
    ):
        step.update_round(seeds={**current.seeds, box.seat: command.seed})


def withdraw(step: Step, command: Withdraw) -> None:
    _, box = step.own_place(command.seat)
    _check_round(step.table, command.round)
    if box.wagers:
        stake(step, box, 0)


def stake(step: Step, box: Box, amount: int, side: tuple[Wager, ...] = ()) -> None:
    """Make these the box's stakes. The clock runs for as long as any bet is down."""
    more = amount - step.table.staked(box) if box.wagers else amount
    for wager in side:
        more += wager.stake
    step.charge(box, more)
    box = step.update_box(replace(box, wagers=(Wager("main", amount), *side) if amount else ()))
    table = step.table
    if table.tournament:
        # Here the clock runs whether or not anyone bets.
        step.emit(_placed(with_bet_sealed(table, box)[1] if table.sealed else box))
        return
    step.emit(_placed(box) if side else BetPlaced(box.seat, amount))
    if not amount and not bets_down(table):
        step.update(deadline=None)
    elif table.deadline is None:
        step.update(deadline=step.clock(table.settings.bet_seconds))


def _placed(box: Box) -> BetPlaced:
    return BetPlaced(box.seat, box.bet, {one.kind: one.stake for one in box.side} or None)


def bets_down(table: Table) -> bool:
    return any(box.wagers for box in table.boxes)


def yet_to_bet(table: Table) -> list[Player]:
    """The people whom the deal waits for, and who have no bet at any of their seats."""
    betting = {box.player for box in table.boxes if box.wagers}
    return [one for one in table.seated() if one.id not in betting and _is_awaited(table, one)]


def all_have_bet(table: Table) -> bool:
    for box in table.boxes:
        if not box.wagers and _is_awaited(table, table.players[box.player]):
            return False
    if table.tournament and (people := people_still_in(table, table.tournament)):
        # With all of them away, the rounds would be gone before anyone could come back.
        return not all(one.absent for one in people)
    return True


def _is_awaited(table: Table, player: Player) -> bool:
    return not player.bot and player.stack >= table.settings.min_bet and not player.absent


def bet_for_bots(step: Step) -> None:
    """Bots put up the minimum as the cards come out, so they never play on their own."""
    table, settings = step.table, step.table.settings
    for box in table.boxes:
        bot = table.players[box.player]
        if not bot.bot or (bot.stack < settings.min_bet and settings.rebuys == "none"):
            continue
        if bot.stack < settings.min_bet:
            buy_in_again(step, bot)
        stake(step, box, settings.min_bet)


def bet_for_everyone(step: Step, contest: Tournament) -> None:
    """In a tournament nobody sits a round out. The deal is also when sealed bets are shown."""
    table, minimum = step.table, step.table.settings.min_bet
    idle = [box for box in table.boxes if not box.wagers and box.player not in contest.out]
    if table.sealed:
        step.events += [_placed(box) for box in table.boxes if box.wagers]
    for box in idle:
        stake(step, box, minimum)
    seats = tuple(box.seat for box in idle if not table.players[box.player].bot)
    step.update(tournament=replace(contest, auto_bets=seats))


def _check_round(table: Table, number: int) -> None:
    if table.phase == "finished":
        raise Refusal(Reason.BET_AFTER_GAME)
    if table.phase != "betting":
        raise Refusal(Reason.BETTING_CLOSED)
    if number != table.round.number:
        raise Refusal(Reason.WRONG_ROUND, game_round=table.round.game_round)


def _check_amount(table: Table, amount: int) -> None:
    low, high = table.settings.min_bet, table.settings.max_bet
    if not low <= amount <= high:
        raise Refusal(Reason.BET_OUT_OF_RANGE, low=low, high=high)
    if amount % CHIP:
        raise Refusal(Reason.BET_NOT_WHOLE)


def _side_wagers(table: Table, amount: int, side: dict[str, int]) -> tuple[Wager, ...]:
    for bet, chips in side.items():
        if bet not in table.rules.side_bets:
            raise Refusal(Reason.SIDE_BET_NOT_OFFERED)
        if not CHIP <= chips <= amount:
            raise Refusal(Reason.SIDE_BET_OUT_OF_RANGE, high=amount)
        if chips % CHIP:
            raise Refusal(Reason.BET_NOT_WHOLE)
    return tuple(Wager(bet, side[bet]) for bet in table.rules.side_bets if bet in side)
