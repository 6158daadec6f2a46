"""A club's page and its tables, as members and organisers use them."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, FAINT
from tests.browser.device import BAN_MS, finish_round
from tests.browser.friends import fetch, seat_at, table_at


def place_of(one):
    return one.page.locator("header").get_by_role("button", name="Leaderboard")


def test_one_person_tries_it_against_bots_by_keyboard(server, device):
    ada = device(server.url)
    keys = ada.page.keyboard

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(30):
            if target.evaluate("(element) => element === document.activeElement"):
                return
            keys.press("Tab")
        raise AssertionError(f"the keyboard never reaches {target}")

    tab_to(ada.page.get_by_role("radio", name="Play with friends"))
    keys.press("ArrowDown")
    tab_to(ada.page.get_by_role("textbox", name="Club name"))
    keys.type("Thursdays\n")
    expect(ada.heading("Your club is open")).to_be_visible()
    tab_to(ada.page.get_by_role("textbox", name="Your name"))
    keys.type("Ada\n")
    tab_to(ada.button("Choose a game"))
    keys.press("Enter")
    expect(ada.region("Choose a game")).to_contain_text("9 players at 2 tables, in 2 stages")
    tab_to(ada.button("Start the knockout"))
    keys.press("Enter")

    expect(place_of(ada)).to_contain_text("10 rounds left")
    expect(ada.dock).to_contain_text("the minimum is bet for you")
    expect(ada.dock.get_by_role("timer")).to_be_visible()
    for refused in ("Invite", "Host"):
        expect(ada.button(refused)).to_have_count(0)
    table = ada.page.url

    # Back is not undone by the club, which has a way to the table instead.
    ada.page.go_back()
    expect(ada.heading("Your table is playing")).to_be_visible()
    ada.page.get_by_role("link", name="Lobby").click()
    ada.page.get_by_role("link", name=re.compile("Thursdays.*You are playing")).click()
    expect(ada.heading("Your tables")).to_have_count(0)
    ada.press("Back to your table")
    ada.page.wait_for_url(table)


def test_a_sealed_bet_is_shown_only_to_its_owner_and_through_a_reload(server, crowd, member):
    club = crowd(server)
    ada, ben = member(club), member(club, "Ben", DESKTOP)
    club.start("marathon", rounds=1)
    code = ada.code
    for amount in ("60", "75"):
        ada.type("Bet amount", amount)
        ada.press(re.compile("Place bet|Change to"))
        expect(ada.dock).to_contain_text(f"Bet of {amount} placed")
    assert seat_at(server, code, "Ada")["bet"] == 500
    expect(ben.region("Ada")).to_contain_text("Sealed")
    expect(ben.region("Ada").locator(".plate .stack")).to_have_text("1,000")

    ada.page.reload()
    expect(ada.dock).to_contain_text("Bet of 75 placed")
    expect(ada.region("Ada").locator(".plate .stack")).to_have_text("925")

    # Stepping away keeps the seat, and has the minimum bet for him.
    ben.press("Menu")
    expect(ben.button("Change seat")).to_have_count(0)
    ben.press("Step away")
    finish_round(server, code, [ada], 1)
    (record,) = fetch(f"{server.url}/api/tables/{code}/rounds")["rounds"]
    bets = {seat["name"]: (seat["bet"], seat.get("auto_bet", False)) for seat in record["seats"]}
    assert bets == {"Ada": (7500, False), "Ben": (500, True)}
    expect(ada.heading("You win")).to_be_visible()
    expect(ben.heading("Ada wins")).to_be_visible()
    for one in (ada, ben):
        expect(one.button("Verified")).to_be_visible()


def test_a_party_seats_a_latecomer_and_is_run_from_another_table(server, crowd, member, device):
    club = crowd(server)
    ada = member(club)
    club.join("Ben")
    club.start("party", {"seats": 2, "min_bet": 50_000, "buy_in": 50_000, "rebuys": "host"})
    first = ada.code
    cy = device(club.link, FAINT)
    cy.join("Cy")
    assert cy.code != first
    club.tokens["Cy"] = cy.page.evaluate("JSON.parse(localStorage['holecard.token'])")
    while seat_at(server, cy.code, "Cy")["stack"] >= 50_000:
        club.play_round(cy.code, lambda seat: 500, "surrender")
    cy.press("Rebuy")
    expect(ada.page.get_by_text("asks for a rebuy")).to_contain_text("Cy")
    ada.press("Approve")
    expect(cy.button("Place bet")).to_be_visible()
    expect(place_of(cy)).to_contain_text("1st of 3")

    ada.open("Organiser’s controls")
    ada.press("Pause all tables")
    expect(cy.page.get_by_text("Paused by an organiser")).to_be_visible()
    expect(cy.button("Carry on")).to_have_count(0)
    expect(ada.region("Organiser’s controls")).to_be_hidden()
    ada.press("Carry on")
    expect(cy.page.get_by_text("Paused by an organiser")).to_be_hidden()
    ada.open("Organiser’s controls")
    ada.confirm("End the game")
    expect(cy.heading("You win")).to_be_visible()
    expect(cy.button("Rematch")).to_have_count(0)

    ada.page.get_by_role("link", name="Back to the club").click()
    expect(ada.heading("Cy wins")).to_be_visible()
    ada.press("Season")
    expect(ada.region("Season").get_by_role("row").nth(1).locator("td, th")).to_have_text(
        ["1", "Cy", "1", "1", "1"]
    )
    ada.press("Games")
    ada.unfold("Cy wins")
    expect(ada.region("Games").locator("tbody tr")).to_have_count(3)
    with ada.page.expect_download() as download:
        ada.page.get_by_role("link", name="Download spreadsheet").click()
    assert download.value.path().read_bytes().startswith(b"PK")

    # The next game takes everyone from wherever they are, with a panel open too.
    cy.press("Menu")
    club.start("marathon")
    for one in (ada, cy):
        one.page.wait_for_url(f"**/t/{club.tables[0]}")
        expect(one.button("Place bet")).to_be_visible()


def test_a_new_phone_claims_its_name_while_the_organiser_plays(server, crowd, member, device):
    club = crowd(server)
    ada = member(club)
    club.join("Ben", "Cy")
    club.start("marathon")
    expect(ada.button("Place bet")).to_be_visible()

    ben = device(club.link, FAINT)
    ben.press("That’s me", "Cy")
    ada.press("Refuse")
    expect(ben.page.get_by_role("alert")).to_contain_text("turned down")

    ben.type("Your name", "ben")
    ben.page.keyboard.press("Enter")
    ben.press("I am Ben, on a new device")
    digits = re.search(r"\d{4}", ben.page.locator(".digits").inner_text())[0]
    expect(ada.page.get_by_text("on a new device")).to_have_text(re.compile(f"Ben.*{digits}"))
    ada.press("Approve")
    expect(ben.region("You")).to_contain_text("Your seat stays with your other device")

    ben.press("Watch Table 1")
    expect(place_of(ben)).to_contain_text("Watching Table 1")
    expect(ben.button("Sit down")).to_have_count(0)
    ben.page.get_by_role("link", name="Back to the club").click()
    expect(ben.heading("Friday club")).to_be_visible()


def test_whoever_cannot_pay_the_rising_minimum_is_out(server, crowd, member):
    club = crowd(server)
    ada = member(club)
    club.join("Ben")
    # Ada can go all in after any likely run of wins, so she is out long before Ben.
    stakes = {"min_bet": 100, "max_bet": 10**10, "buy_in": 10**8}
    club.start("marathon", stakes, rounds=100, raise_every=1, sealed_rounds=0)
    code = ada.code
    expect(place_of(ada)).to_contain_text(re.compile("100 rounds left.*min 2 next"))

    def stake(seat):
        least = table_at(server, code)["settings"]["min_bet"]
        return (min(10**10, seat["stack"]) if seat["name"] == "Ada" else least) // 100

    while not seat_at(server, code, "Ada").get("out"):
        club.play_round(code, stake, "hit")
    expect(ada.dock).to_contain_text("You are out")
    expect(place_of(ada)).to_contain_text(re.compile("2nd of 2.*Out"))
    ada.press("All tables")
    expect(ada.region("Leaderboard").locator("tbody bdi")).to_have_text(["Ben", "Ada"])


def test_an_organiser_looks_after_the_members(server, crowd, member, device):
    club = crowd(server)
    ada, ben = member(club), member(club, "Ben")
    ben.press("Sit out")
    expect(ada.heading("Waiting room")).to_contain_text("1 ready")
    expect(ben.button("I’m in")).to_be_visible()
    ben.press("Menu")
    ben.type("Name in this club", "Benedict")
    ben.press("Rename")
    expect(ben.page.get_by_text("Saved.")).to_be_visible()
    ben.page.go_back()
    ben.press("Change your face")
    ben.page.get_by_role("radio", name="Owl").check()
    # The second tap comes before the first is answered, and must have the last word.
    server.pause()
    try:
        ben.press("Done", "I’m in")
    finally:
        server.resume()
    expect(ada.region("Now").locator("[data-look^=owl]")).to_be_visible()
    expect(ada.region("Now").get_by_role("listitem")).to_have_text(["Ada", "Benedict"])

    ada.press("Add a second organiser")
    ada.unfold("Benedict")
    ada.confirm("Make organiser")
    expect(ben.button("Choose a game")).to_be_visible()
    expect(ben.heading("You’re in")).to_be_visible()
    ben.retime(BAN_MS, 50)
    ada.confirm("Ban")
    expect(ben.heading("You are banned from this club")).to_be_visible()
    ada.press("Lift ban")
    ben.join("Ben")
    ada.unfold("Ben")
    ada.confirm("Remove")
    expect(ben.heading("Join the club")).to_be_visible()

    ada.press("Menu")
    ada.page.get_by_role("checkbox", name="Lock the club").click()
    expect(ben.heading("Members only")).to_be_visible()
    expect(ada.page.get_by_role("checkbox", name="Lock the club")).to_be_checked()
    ada.type("Club name", "x" * 41)
    ada.press("Rename club")
    expect(ada.region("Menu")).to_contain_text("too long")
    ada.type("Club name", "<b>Sundays")
    ada.press("Rename club")
    expect(ben.heading("<b>Sundays")).to_be_visible()
    ada.confirm("Start a new season")
    expect(ada.heading("Season 2")).to_be_visible()


def test_a_code_finds_a_club_or_a_table_and_keeps_its_seat(server, crowd, member):
    club = crowd(server)
    ada = member(club)
    ada.expect_missing()
    ada.page.goto(server.url)
    ada.type("code or link", club.code.lower())
    ada.press("Join")
    expect(ada.heading("You’re in, Ada")).to_be_visible()
    assert ada.page.url == club.link

    ada.page.go_back()
    table = ada.create("Ada")
    ada.page.goto(f"{server.url}/c/{table}")
    expect(ada.button("Place bet")).to_be_visible()
    assert ada.page.url == server.link(table)
    ada.page.goto(f"{server.url}/c/22222222")
    expect(ada.heading("There is no such club")).to_be_visible()


@pytest.mark.parametrize("how", ["changed", "swallowed"])
def test_a_deal_without_the_bet_that_was_accepted_fails_its_check(server, crowd, device, how):
    club = crowd(server)
    club.join("Ada", "Ben")
    club.start("marathon", rounds=1)
    (code,) = club.tables

    def meddle(page_end):
        """Like a server that says ok to one bet, and has another or none."""
        server_end = page_end.connect_to_server()

        def forward(frame):
            command = json.loads(frame)
            if command["type"] != "bet":
                server_end.send(frame)
            elif how == "changed":
                server_end.send(json.dumps({**command, "amount": 7000}))
            else:
                page_end.send(json.dumps({"type": "ok", "id": command["id"], "version": 1}))

        page_end.on_message(forward)

    ada = device(None, FAINT)
    ada.expect_finding("failed")
    ada.page.route_web_socket(f"**/ws/{code}", meddle)
    ada.page.goto(f"{club.link}#seat={club.tokens['Ada']}")
    ada.type("Bet amount", "75")
    ada.press("Place bet")
    ada.press("Menu", "Step away")
    expect(ada.region("Menu")).to_be_hidden()
    club.at(code)["Ben"].bet(10)
    club.finish_round(code, 1)
    expect(ada.page.get_by_role("alert")).to_contain_text("The server took your bet of 75")


def test_ending_a_game_while_bets_are_sealed_raises_no_alarm(server, crowd, member):
    club = crowd(server)
    ada = member(club)
    club.join("Ben")
    club.start("marathon", rounds=2, raise_every=1)
    expect(ada.button("Place bet")).to_be_visible()
    club.play_round(ada.code, lambda seat: 20)
    expect(ada.dock).to_contain_text("Your sealed bet")
    ada.type("Bet amount", "75")
    ada.press("Place bet")
    expect(ada.dock).to_contain_text("Bet of 75 placed")
    club.order("end_game")
    expect(ada.region("Final standings").get_by_role("button", name="Verified")).to_be_visible()
