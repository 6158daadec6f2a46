import pytest

from holecard.game.commands import HandOver, Lock, Pause, Remove
from tests.game.felt import FIVE_MINUTES, Felt, refused


def with_the_host_gone():
    felt = Felt()
    felt.sit("bo", 6)
    felt.wait(1)
    felt.sit("cy")
    felt.online("bo cy")
    felt.wait(FIVE_MINUTES - 0.001)
    assert felt.table.acting_host == "ada"
    felt.wait(0.001)
    return felt


def test_the_longest_seated_stands_in_until_the_host_is_back():
    felt = with_the_host_gone()
    assert (felt.table.acting_host, felt.happened()) == ("bo", "host")
    felt.send("bo", Lock(True))
    felt.online("ada bo cy")
    assert felt.table.acting_host == "ada"
    with refused("not_host"):
        felt.send("bo", Lock(False))


@pytest.mark.parametrize("command", [Remove("ada", ban=True), HandOver("bo"), Remove("bo")])
def test_a_stand_in_cannot_take_the_table_for_good(command):
    with refused("not_allowed"):
        with_the_host_gone().send("bo", command)


def test_a_stand_in_who_goes_is_stood_in_for_at_once():
    felt = with_the_host_gone()
    felt.leave("bo")
    assert felt.table.acting_host == "cy"


def test_a_host_who_is_connected_but_away_is_stood_in_for_too():
    felt = Felt("ada bo")
    felt.deal(bo="A K", dealer="9 9")
    felt.wait(20 + FIVE_MINUTES)
    assert felt.table.acting_host == "bo"
    felt.send("ada", Lock(True))
    assert felt.table.acting_host == "ada"


def test_a_newcomer_can_unpause_a_table_that_its_host_abandoned():
    felt = Felt()
    felt.send("ada", Pause(True))
    felt.online("")
    felt.wait(3600)
    felt.sit("bo")
    felt.send("bo", Pause(False))
    assert not felt.table.paused
