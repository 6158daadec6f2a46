"""From the deal to the last decision: insurance, the peek, and the players' hands."""

from msgspec.structs import replace

from holecard.game.betting import bet_for_bots
from holecard.game.cards import VALUE, is_ace
from holecard.game.commands import Act
from holecard.game.events import Acted, CardDealt, DealerCard, Peeked
from holecard.game.hands import Action, Hand, is_blackjack, options
from holecard.game.record import Move
from holecard.game.refusal import Refusal
from holecard.game.settle import settle
from holecard.game.shoe import round_key
from holecard.game.step import Step
from holecard.game.table import Decision, Seat


def deal(step: Step) -> None:
    bet_for_bots(step)
    table, current = step.table, step.table.round
    key = round_key(
        current.server_seed, table.code, current.number, current.shoe.start, current.seeds
    )
    step.update_round(shoe=replace(current.shoe, key=key))

    betting = [seat for seat in table.seats if seat.bet]
    # Twice round the table, with the dealer last.
    lap = len(betting) + 1
    cards = step.draw(2 * lap)
    up, hole = cards[lap - 1 :: lap]
    for start, shown in ((0, up), (lap, None)):
        for place, seat in enumerate(betting, start):
            step.emit(CardDealt(seat.number, 0, cards[place]))
        step.emit(DealerCard(shown))
    dealt = {
        seat.number: replace(seat, hands=(Hand(cards[place::lap], seat.bet),))
        for place, seat in enumerate(betting)
    }
    seats = tuple([dealt.get(seat.number, seat) for seat in table.seats])
    step.update_round(dealer=(up, hole))
    step.update(seats=seats, phase="insurance", deadline=None)

    if table.rules.insurance and is_ace(up):
        for seat in dealt.values():
            if seat.stack >= seat.bet // 2:
                _ask(step, seat, 0, ("insure", "decline"))


def act(step: Step, command: Act) -> None:
    seat = step.table.seat_of(step.player)
    if seat is None:
        raise Refusal("not_seated", "Sit down first.")
    decision = seat.decision
    if decision is None or decision.id != command.decision:
        raise Refusal("stale_decision", "That decision is no longer open.")
    if command.action not in decision.options:
        *others, last = decision.options
        raise Refusal("not_allowed", f"You can {', '.join(others)} or {last} here.")
    step.update_seat(_move(step, seat, decision.hand, command.action, auto=False))


def time_out(step: Step, seat: Seat, decision: Decision) -> None:
    """Answer one decision for a player who stays in the game."""
    seat = _answer_for(step, seat, decision)
    if step.table.phase == "playing":
        # A record can be replayed only if a move's cards are drawn before anyone's next move.
        _play_seat(step, seat)


def _answer_for(step: Step, seat: Seat, decision: Decision) -> Seat:
    """Stand or decline for a player who is not answering."""
    action: Action = "decline" if "decline" in decision.options else "stand"
    return step.update_seat(_move(step, seat, decision.hand, action, auto=True))


def play_on(step: Step) -> None:
    """Carry the round forward until someone has to be waited for, or it is settled."""
    if step.table.phase == "insurance":
        for seat in step.table.seats:
            if seat.decision and seat.absent:
                _answer_for(step, seat, seat.decision)
        if any(seat.decision for seat in step.table.seats):
            return
        if _peek(step):
            settle(step)
            return
        step.update(phase="playing")

    waiting = False
    for seat in step.table.seats:
        if seat.hands and not seat.hands[-1].done and _play_seat(step, seat):
            waiting = True
            if step.table.settings.turns == "in_order":
                break
    if not waiting:
        settle(step)


def _peek(step: Step) -> bool:
    rules, dealer = step.table.rules, step.table.round.dealer
    if not rules.peek or VALUE[dealer[0]] not in (1, 10):
        return False
    blackjack = is_blackjack(rules, dealer)
    step.emit(Peeked(blackjack))
    return blackjack


def _play_seat(step: Step, seat: Seat) -> bool:
    """Go through the seat's hands in order. True if one of them waits for its player."""
    if seat.decision:
        if not seat.absent:
            return True
        seat = _answer_for(step, seat, seat.decision)
    for index in range(len(seat.hands)):
        if seat.hands[index].done:
            continue
        if len(seat.hands[index].cards) == 1:
            seat = _give_card(step, seat, index)
        offered = options(step.table.rules, seat.hands[index], len(seat.hands), seat.stack)
        if not offered:
            seat = _with_hand(seat, index, replace(seat.hands[index], done=True))
        elif seat.absent:
            seat = _move(step, seat, index, "stand", auto=True)
        else:
            _ask(step, seat, index, offered)
            return True
    step.update_seat(seat)
    return False


def _ask(step: Step, seat: Seat, index: int, offered: tuple[Action, ...]) -> None:
    number = step.table.last_decision + 1
    deadline = step.clock(step.table.settings.turn_seconds)
    step.update(last_decision=number)
    step.update_seat(seat, decision=Decision(number, index, offered, deadline))


def _move(step: Step, seat: Seat, index: int, action: Action, *, auto: bool) -> Seat:
    """Record the move, and return the seat as the move leaves it."""
    step.update_round(moves=(*step.table.round.moves, Move(seat.number, index, action, auto)))
    step.emit(Acted(seat.number, index, action, auto))
    hand = seat.hands[index]
    match action:
        case "hit":
            return _give_card(step, seat, index)
        case "stand":
            return _with_hand(seat, index, replace(hand, done=True))
        case "double":
            doubled = replace(hand, bet=2 * hand.bet, doubled=True, done=True)
            seat = _with_hand(replace(seat, stack=seat.stack - hand.bet), index, doubled)
            return _give_card(step, seat, index)
        case "split":
            # Each half gets its second card when its turn comes; for the first, that is now.
            halves = [Hand((card,), hand.bet, split=True) for card in hand.cards]
            hands = (*seat.hands[:index], *halves, *seat.hands[index + 1 :])
            return replace(seat, stack=seat.stack - hand.bet, hands=hands, decision=None)
        case "surrender":
            return _with_hand(seat, index, replace(hand, surrendered=True, done=True))
        case "insure":
            half = seat.bet // 2
            return replace(seat, stack=seat.stack - half, insurance=half, decision=None)
        case "decline":
            return replace(seat, decision=None)


def _give_card(step: Step, seat: Seat, index: int) -> Seat:
    (card,) = step.draw(1)
    step.emit(CardDealt(seat.number, index, card))
    hand = seat.hands[index]
    return _with_hand(seat, index, replace(hand, cards=(*hand.cards, card)))


def _with_hand(seat: Seat, index: int, hand: Hand) -> Seat:
    """A hand that has changed is no longer the one that was asked about."""
    hands = list(seat.hands)
    hands[index] = hand
    return replace(seat, hands=tuple(hands), decision=None)
