import json
import sqlite3
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from holecard.game.apply import apply
from holecard.game.commands import Bet, Recover, Sit
from holecard.game.events import Settled
from holecard.vocabulary.identity import new_code, new_token, player_id
from tests.browser.chromium import LAN_HOST, PHONE
from tests.browser.dealing import plant_table, stacked_table
from tests.browser.device import play_round
from tests.browser.friends import seat_at, table_at
from tests.support.planting import plant
from tests.support.processes import free_port, wait_until

LOW_HAND = "23 789 23"

# As if the device had done at a second table all that it did at the first.
COPY_TABLE = """([code, other]) => {
  for (const [key, value] of Object.entries(localStorage)) {
    localStorage.setItem(key.replace(code, other), value.replace(code, other));
  }
}"""


def test_a_hit_whose_answer_is_lost_is_resent_on_waking_and_draws_one_card(server, dealt):
    ada = dealt(LOW_HAND, PHONE)
    ada.press("Place bet")
    expect(ada.button("Hit")).to_be_visible()
    hits = []

    def lose_all_answers_from_the_first_hit(page_side):
        server_side = page_side.connect_to_server()
        doomed = not hits

        def forward(frame):
            if (command := json.loads(frame))["type"] == "act":
                hits.append(command["id"])
            server_side.send(frame)

        page_side.on_message(forward)
        server_side.on_message(lambda frame: (doomed and hits) or page_side.send(frame))

    ada.page.route_web_socket("**/ws/*", lose_all_answers_from_the_first_hit)
    ada.page.reload()
    ada.press("Hit")
    ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    expect(ada.cards("Ada")).to_have_count(3)
    expect(ada.button("Hit")).to_be_enabled()
    assert len(hits) >= 2
    assert len(set(hits)) == 1
    assert len(seat_at(server, ada.code, "Ada")["hands"][0]["cards"]) == 3


def test_a_round_voided_by_a_rollback_is_told_to_whoever_comes_back(server, device):
    token = new_token()
    table = stacked_table(token, LOW_HAND)
    moment = {"now": int(time.time() * 1000), "entropy": bytes(32)}
    for command in (Sit("Ada"), Bet(1, 2500)):
        table, _ = apply(table, command, player=player_id(token), **moment)
    table, events = apply(table, Recover(table.last_decision), "", **moment)
    plant(server.store, table, [event.record for event in events if isinstance(event, Settled)])

    ada = device(f"{server.link(table.code)}#seat={token}", PHONE)
    expect(ada.dock).to_contain_text("The server lost its latest moves, so every bet was returned")
    expect(ada.region("Ada")).to_contain_text("1,000")
    expect(ada.page.get_by_text("Round 1", exact=True)).to_be_visible()
    ada.open("Hand history")
    expect(ada.page.get_by_role("article")).to_contain_text("Void round")


def test_a_store_that_goes_back_is_told_and_is_no_failure(redis, start_server, dealt):
    server = start_server(store=redis.url)
    ada = dealt(LOW_HAND, on=server)
    ada.expect_finding("rolled_back")
    key = f"holecard:{{{ada.code}}}:table"
    ada.press("Place bet")
    expect(ada.button("Hit")).to_be_enabled()
    earlier = redis.call("GET", key)
    ada.press("Hit")
    expect(ada.cards("Ada")).to_have_count(3)

    told = ada.watch_for("the table has gone back a little")
    redis.call("SET", key, earlier)
    # Any commit finds it out, unless the server has already.
    ada.press("Host", "Lock table")
    told()
    ada.press("Voided")
    expect(ada.page.get_by_role("list", name="Findings")).to_contain_text("Round 1, voided")
    play_round(server, ada.code, [ada])
    expect(ada.button("Verified")).to_be_visible()


def test_a_round_that_a_rollback_undoes_is_shown_as_such(redis, start_server, dealt):
    server = start_server(store=redis.url)
    ada = dealt("A T T T", on=server)
    ada.expect_finding("rolled_back")
    key = f"holecard:{{{ada.code}}}:table"
    earlier = redis.call("GET", key)
    ada.press("Place bet", "Verified", "History")
    rounds = ada.page.get_by_role("article")
    expect(rounds).to_contain_text("Blackjack pays")
    ada.press("Host")

    redis.call("DEL", f"holecard:{{{ada.code}}}:records")
    redis.call("SET", key, earlier)
    ada.press("Lock table")
    ada.open("Is the deal fair?")
    expect(ada.page.get_by_role("list", name="Findings")).to_contain_text("Round 1, rolled back")

    ada.press("Close")
    play_round(server, ada.code, [ada])
    expect(ada.button("Verified")).to_be_visible()
    ada.press("History")
    expect(rounds.get_by_role("heading")).to_have_text(["Round 1", "Void round"])


def test_a_damaged_table_says_so(server, device):
    code = plant_table(server.store, new_token())
    with closing(sqlite3.connect(server.store, timeout=30)) as db, db:
        db.execute("UPDATE tables SET value = substr(value, 1, 200) WHERE code = ?", (code,))
    ada = device(server.link(code), PHONE)
    expect(ada.page.get_by_role("heading", name="This table cannot be opened")).to_be_visible()
    expect(ada.page.get_by_role("main")).to_contain_text("damaged")


def test_a_server_that_turns_the_page_away_for_now_is_quoted(redis, start_server, device):
    server = start_server(store=redis.url)
    code = plant_table(redis.url, new_token())
    key = f"holecard:{{{code}}}:table"
    sound = redis.call("GET", key)
    redis.call("SET", key, sound.replace(b" 2 ", b" 99 ", 1))
    ada = device(server.link(code), PHONE)
    expect(ada.page.get_by_role("heading", name="The server is not answering")).to_be_visible()
    expect(ada.page.get_by_role("main")).to_contain_text("newer Holecard")
    redis.call("SET", key, sound)
    expect(ada.button("Sit down")).to_be_visible()


def test_others_see_who_is_offline(server, dealt, friend):
    ada = dealt()
    ben = friend(server, ada.code, "Ben")
    expect(ada.region("Ben")).not_to_contain_text("Offline")
    ben.close()
    expect(ada.region("Ben")).to_contain_text("Offline")


@pytest.mark.thorough
def test_a_host_on_localhost_moves_to_the_lan_address_and_plays_on_plain_http(start_server, device):
    port = free_port()
    lan = f"http://{LAN_HOST}:{port}"
    server = start_server("--public-url", lan, port=port)
    ada = device(server.url)
    code = ada.create("Ada")
    assert ada.page.url == f"{lan}/t/{code}"
    assert ada.page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]

    ada.page.goto(f"{lan}/t/{code}")
    expect(ada.button("Host")).to_be_visible()
    ada.press("Invite", "Copy")
    expect(ada.page.get_by_role("img", name="QR code")).to_be_visible()
    expect(ada.page.get_by_text("Copied.")).to_be_visible()

    ben = device(kind=PHONE)
    fetched = []
    ben.page.on("request", lambda request: fetched.append(request.url))
    ben.page.goto(ada.page.get_by_role("textbox", name="Invite link").input_value())
    ben.sit("Ben")
    play_round(server, code, [ada, ben])
    expect(ben.button("Verified")).to_be_visible()
    assert fetched
    assert all(url.startswith(lan) for url in fetched)


def test_a_host_stays_put_when_the_public_address_does_not_answer(start_server, device):
    server = start_server("--public-url", f"http://{LAN_HOST}:{free_port()}")
    ada = device(server.url)
    ada.expect_outage()
    code = ada.create("Ada")
    assert ada.page.url == server.link(code)


def test_a_seat_link_leaves_the_device_itself_at_its_other_tables(server, device, dealt, friend):
    ada = dealt()
    ben = friend(server, ada.code, "Ben")
    cy = device(server.url, PHONE)
    own = cy.create("Cy")

    cy.page.goto(server.link(ada.code))
    expect(cy.button("Sit down")).to_be_visible()
    cy.page.goto(f"{server.link(ada.code)}#seat={ben.token}")
    expect(cy.region("Ben")).to_contain_text("You")
    assert "#" not in cy.page.url
    cy.page.goto(server.link(own))
    expect(cy.region("Cy")).to_contain_text("You")


@pytest.mark.parametrize("where", ["table", "lobby"])
def test_what_was_kept_for_a_table_goes_when_the_table_has(server, dealt, where):
    ada, gone = dealt("A T T T"), new_code()
    ada.expect_missing()
    code = ada.code
    ada.press("Place bet", "Verified")
    ada.page.get_by_role("link", name="Lobby").click()
    ada.page.evaluate(COPY_TABLE, [code, gone])
    ada.page.goto(server.link(gone) if where == "table" else server.url)

    def kept(code):
        return sorted(key for key in ada.page.evaluate("Object.keys(localStorage)") if code in key)

    wait_until(lambda: not kept(gone), "the table is forgotten")
    assert kept(code) == [f"holecard.bet.{code}", f"holecard.seat.{code}"]


def test_a_browser_that_forbids_storage_can_still_play(server, device):
    ada = device()
    ada.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })"
    )
    ada.page.goto(server.url)
    code = ada.create("Ada")
    play_round(server, code, [ada])
    table = table_at(server, code)
    assert table["host"] == table["seats"][0]["player"]
