from holecard.game.commands import Configure, Lock
from holecard.tables.lobby import listing
from tests.game.felt import FIVE_MINUTES, Felt, refused


def listed(felt):
    return listing(felt.table, felt.now)


def test_only_a_listed_table_with_a_game_on_is_in_the_lobby():
    assert listed(Felt()) is None
    felt = Felt(listed=True, rounds=1)
    assert listed(felt).preset == "vegas"
    felt.lose()
    felt.next_round()
    assert listed(felt) is None


def test_the_lobby_counts_the_seats_that_a_newcomer_could_have():
    felt = Felt("ada bo", listed=True, seats=5)
    felt.add_bot()
    felt.online("ada")
    row = listed(felt)
    assert (row.players, row.online, row.open) == (3, 1, 3)
    felt.line_up("T 9", "T 9", "T 9", dealer="T 8")
    felt.bet("ada")
    felt.bet("bo")
    felt.send("ada", Configure(settings={"seats": 3}))
    assert listed(felt).open == 1
    felt.sit("cy")
    assert listed(felt).open == 0
    felt.leave("cy")
    felt.send("ada", Lock(True))
    assert listed(felt).open == 0


def test_a_seat_is_open_from_the_moment_that_it_is_forfeited():
    felt = Felt("ada bo", listed=True, seats=2)
    felt.online("")
    felt.now += FIVE_MINUTES * 1000 - 1
    assert listed(felt).open == 0
    with refused("table_full"):
        felt.sit("cy")
    felt.now += 1
    assert listed(felt).open == 2
    felt.sit("cy")
    assert listed(felt).open == 1


def test_a_forfeited_seat_that_holds_cards_is_not_open():
    felt = Felt(listed=True, seats=1)
    felt.deal(ada="T 6", dealer="9 7")
    felt.online("")
    felt.now += FIVE_MINUTES * 1000
    assert listed(felt).open == 0
    with refused("table_full"):
        felt.sit("cy")
