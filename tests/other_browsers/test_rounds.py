"""Firefox and WebKit play, check the deal, and come back after an outage."""

from holecard.vocabulary.identity import new_token
from tests.browser.dealing import plant_table
from tests.browser.friends import Friend, fetch, seat_at, table_at
from tests.support.cheating import launcher

LOW_HAND = "23 789 23"


def sit_as_host(window, server, cards):
    token = new_token()
    code = plant_table(server.store, token, cards)
    window.open(f"{server.link(code)}#seat={token}")
    window.type("Your name", "Ada")
    window.press("Sit down")
    return code


def finish_round(window, server, code, played):
    """Ada stands, until the table has `played` rounds behind it."""
    answered = set()

    def over():
        decision = seat_at(server, code, "Ada")["decision"]
        if decision and decision["id"] not in answered:
            answered.add(decision["id"])
            window.press("Decline" if "decline" in decision["options"] else "Stand")
        return table_at(server, code)["played"] >= played

    window.until(over, f"round {played} is over")


def play_round(window, server, code):
    played = table_at(server, code)["played"]
    window.press("Place bet")
    finish_round(window, server, code, played + 1)


def expect_verified(window, rounds):
    window.press("Verified")
    listed = '[aria-label="Verified deals"] > li'
    window.until(lambda: len(window.texts(listed)) == rounds, f"{rounds} deals are verified")
    assert window.texts('[aria-label="Findings"]') == []


def test_rounds_are_verified_through_a_reconnect(window, start_server):
    server = start_server()
    code = sit_as_host(window, server, LOW_HAND)
    hand = '[aria-label="Ada"] .card'
    # Or the kill could catch the panels' script on its way, and a browser asks for one only once.
    window.press("Scores")
    window.expect("Ada", "table")
    window.press("Place bet")
    window.expect("Stand", "button")

    server.kill()
    window.expect("Reconnecting")
    window.press("Hit")
    server.start()
    window.until(lambda: len(window.texts(hand)) == 3, "the hit that waited is played")
    assert not window.shows("Reconnecting")
    finish_round(window, server, code, 1)
    window.expect("Verified without your seed", "button")

    # Between rounds too, when the page holds a seed that the next deal is committed to.
    server.kill()
    window.expect("Reconnecting")
    server.start()
    play_round(window, server, code)
    play_round(window, server, code)
    window.expect("Verified with your seed", "button")
    expect_verified(window, 3)
    rounds = fetch(f"{server.url}/api/tables/{code}/rounds")["rounds"]
    assert [move["action"] for move in rounds[0]["actions"]] == ["hit", "stand"]
    assert [len(record["seeds"]) for record in rounds] == [0, 1, 1]


def test_a_table_is_made_in_the_lobby_and_the_seat_outlasts_a_reload(window, server):
    window.open(server.url)
    window.type("Your name", "Ada")
    window.press("Create table")
    window.until(lambda: window.texts('[aria-label="Ada"]'), "Ada is seated")
    assert window.errors == []
    code = window.driver.current_url.rpartition("/t/")[2][:8]

    window.open(server.link(code))
    bo = Friend(server, code, "Bo")
    window.until(lambda: window.texts('[aria-label="Bo"]'), "Bo is seated")
    bo.send("leave")
    bo.close()
    play_round(window, server, code)
    expect_verified(window, 1)


def test_a_short_payout_is_caught(window, start_server):
    server = start_server(launcher=launcher("short_payout"))
    code = sit_as_host(window, server, "A T T T")
    play_round(window, server, code)
    play_round(window, server, code)
    window.expect("Check failed", "button")
