import csv

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.dealing import launcher
from tests.browser.device import play_round
from tests.browser.friends import seat_at
from tests.support.processes import wait_until

# Ada splits tens, and both hands beat 17. Ben draws to a hard 17 or more, and busts.
FIRST_ROUND = "T T 7 T 789TJQK T 89TJQK 89TJQK 56789TJQK"


@pytest.mark.timeout(400)
@pytest.mark.usefixtures("real_hold")
def test_a_whole_night(start_server, device):
    server = start_server(launcher=launcher(FIRST_ROUND))
    host = device(server.url)
    host.page.get_by_text("Stakes, clocks and house rules").click()
    host.page.get_by_label("Host without playing").check()
    host.type("Table name", "Friday")
    host.type("Largest bet", "1,000,000")
    host.type("Seconds to bet", "600")
    host.type("Seconds to move", "600")
    host.type("Seconds between rounds", "0")
    host.page.get_by_label("Rebuys").select_option(label="Host approves")
    host.press("Create table")
    code = host.code
    expect(host.dock).to_contain_text("You are hosting")

    host.press("Invite")
    expect(host.page.get_by_role("img", name="QR code of the invite link")).to_be_visible()
    invite = host.page.get_by_role("textbox", name="Invite link").input_value()
    ada, ben = device(invite, PHONE), device(invite, PHONE)
    ada.sit("Ada")
    ben.sit("Ben")

    # Cy comes late, by the code, after a word that he should still get to read.
    ada.press("Chat")
    ada.type("Message", "Where is Cy?")
    ada.press("Send", "Close")
    ada.press("Add a 100 chip", "Place bet 100")
    ben.type("Bet amount", "1,000")
    ben.press("Place bet")
    expect(host.page.get_by_role("log", name="Commentary")).to_contain_text("Dealer shows")
    cy = device(server.url, PHONE)
    cy.type("Code or link", f"{code[:4]}-{code[4:]}".lower())
    cy.press("Join")
    expect(cy.dock).to_contain_text("Take a seat")
    cy.sit("=Cy")
    cy.press("Chat")
    expect(cy.page.get_by_role("log", name="Messages")).to_contain_text("Where is Cy?")
    was_wished_luck = ada.watch_for("=Cy Good luck")
    cy.region("Table talk").get_by_role("button", name="Good luck").click()
    was_wished_luck()
    cy.press("Close")

    ada.press("Split", "Stand")
    wait_until(lambda: seat_at(server, code, "Ada")["decision"]["hand"] == 1, "one hand is left")
    ada.press("Stand")
    expect(ben.dock).to_contain_text("Your turn")
    ben.press("Hit", "Hit anyway")
    expect(ada.dock).to_contain_text("You win 200")
    cy.open("Hand history")
    latest = cy.region("Hand history").get_by_role("article")
    expect(latest).to_contain_text("Round 1")
    expect(latest.locator(".seat", has_text="Ada").get_by_role("img")).to_have_count(2)
    cy.press("Close")

    ben.press("Rebuy")
    expect(ben.dock).to_contain_text("You have asked the host")
    host.press("Approve")
    expect(ben.button("Place bet")).to_be_visible()
    assert seat_at(server, code, "Ben")["bought"] == 200_000

    # The row of someone who is out of chips opens by itself.
    expect(host.button("Approve")).to_be_hidden()
    host.press("Host")
    host.region("Host controls").get_by_text("Ben").click()
    host.confirm("Remove")
    expect(ben.dock).to_contain_text("The host removed you")
    expect(ada.region("Ben")).to_be_hidden()

    ada.open("Move to another device")
    link = ada.page.get_by_role("textbox", name="Your seat’s link").input_value()
    ada.page.close()
    tablet = device(link, PHONE)
    tablet.name = "Ada"
    expect(tablet.region("Ada")).to_contain_text("You")
    assert tablet.page.url == invite
    # At these stakes, no cards can change the order.
    tablet.type("Bet amount", "5")
    play_round(server, code, [tablet, cy])

    host.confirm("End the game")
    for one in (host, tablet, ben, cy):
        final = one.region("Final standings")
        expect(final.get_by_role("heading")).to_have_text("Ada wins the night")
        expect(final.get_by_role("rowheader")).to_contain_text(["Ada", "=Cy", "Ben"])
        expect(final.get_by_role("img", name="net over")).to_be_visible()

    with host.page.expect_download() as download:
        host.page.get_by_role("link", name="Download CSV").click()
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert {"Ada", "Ben", "'=Cy"} <= {cell for row in rows for cell in row}

    host.press("Rematch")
    expect(cy.region("=Cy")).to_contain_text("1,000")
    expect(cy.page.get_by_text("Round 1", exact=True)).to_be_visible()
