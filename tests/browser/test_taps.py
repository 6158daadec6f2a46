"""A tap does what the player saw. Early taps are made in the page, so no machine is too slow."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.friends import fetch, seat_at, table_at
from tests.support.processes import wait_until

# The moment that `cue` is on the page, press every control in `scope`, and the keys too.
POUNCE = """([cue, scope, keys]) => {
  window.pounced = null;
  const observer = new MutationObserver(() => {
    if (!document.body.textContent.includes(cue)) return;
    observer.disconnect();
    const controls = [...document.querySelectorAll(scope)];
    for (const control of controls) control.click();
    for (const key of keys) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    window.pounced = { marks: controls.map((control) => control.ariaDisabled) };
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}"""

# Lay a sheet over a control, take it away, and say whether the control is then held.
UNCOVER = """async (control) => {
  const sheet = document.body.appendChild(document.createElement("div"));
  Object.assign(sheet.style, { position: "fixed", inset: 0, zIndex: 9 });
  await null;
  sheet.remove();
  await null;
  return control.ariaDisabled;
}"""

TYPE_AT_ONCE = """async (presses) => {
  for (const press of presses) {
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...press, bubbles: true }));
    await null;
  }
}"""


def pounce(player, cue, scope, keys=""):
    """Returns a check that the controls were there, and were marked as not yet live."""
    player.page.evaluate(POUNCE, [cue, scope, keys])

    def check():
        pounced = wait_until(lambda: player.page.evaluate("window.pounced"), f"{cue} shows")
        assert set(pounced["marks"]) == {"true"}

    return check


def moves_made(server, code):
    url = f"{server.url}/api/tables/{code}/rounds"
    (record,) = wait_until(lambda: fetch(url)["rounds"], "the round is over")
    return [move["action"] for move in record["actions"]]


@pytest.mark.usefixtures("real_hold")
def test_taps_and_keys_that_meet_a_friends_deal_play_nothing(server, dealt, friend, device):
    ada = dealt("23456 23456 23456 789", PHONE)
    ben = device(server.link(ada.code), PHONE)
    ben.sit("Ben")
    cy = friend(server, ada.code, "Cy")
    ada.press("Place bet")
    ben.press("Place bet")
    expect(ben.dock).to_contain_text("Waiting for Cy")
    checks = [
        pounce(ada, "Your turn", "#dock button", "hd"),
        pounce(ben, "on my turn", "#dock input", "h"),
    ]
    cy.bet(5)
    for check in checks:
        check()
    ada.press("Stand")
    ben.press("Stand")
    wait_until(lambda: seat_at(server, ada.code, "Cy")["decision"], "Cy is asked")
    cy.act("stand")
    assert moves_made(server, ada.code) == ["stand"] * 3


@pytest.mark.usefixtures("real_hold")
def test_a_press_that_began_before_the_hand_changed_plays_nothing(server, dealt, friend):
    ada = dealt("23 789 23")
    ada.press("Place bet")
    expect(ada.button("Hit")).to_be_enabled()
    ada.button("Hit").hover()
    ada.page.mouse.down()
    other_device = friend(server, ada.code, token=ada.token)
    other_device.name = "Ada"
    other_device.act("hit")
    expect(ada.cards("Ada")).to_have_count(3)
    expect(ada.button("Hit")).to_be_enabled()
    ada.page.mouse.up()
    ada.press("Stand")
    assert moves_made(server, ada.code) == ["hit", "stand"]


@pytest.mark.usefixtures("real_hold")
def test_a_banner_that_passes_to_the_next_asker_waits_to_be_read(server, dealt, friend):
    stakes = {"buy_in": 1000, "min_bet": 1000, "rebuys": "host"}
    ada = dealt("? 23456789 23456789 T ? ? ? A", **stakes)
    ben, cy = (friend(server, ada.code, name) for name in ("Ben", "Cy"))
    ben.bet(10)
    cy.bet(10)
    ada.press("Place bet")
    wait_until(lambda: table_at(server, ada.code)["played"], "the dealer has blackjack")
    for one in (ben, cy):
        one.send("rebuy")
    expect(ada.button("Approve")).to_be_enabled()
    check = pounce(ada, "Cy asks", "[role=status] button")
    ben.send("leave")
    check()
    ada.press("Approve")
    wait_until(lambda: seat_at(server, ada.code, "Cy")["stack"] == 1000, "Cy has chips")


@pytest.mark.usefixtures("real_hold")
def test_a_control_waits_when_its_row_shifts_or_it_is_uncovered(server, dealt, friend):
    ada = dealt()
    ben = friend(server, ada.code, "Ben")
    ada.press("Host", "Add bot")
    rows = ada.region("Host controls").locator("summary")
    expect(rows).to_have_count(3)
    rows.last.click()
    expect(ada.button("Remove")).to_be_enabled()
    check = pounce(ada, "Ben left", "details[open] button")
    ben.send("leave")
    check()
    ada.press("Lock table")
    expect(ada.button("Unlock table")).to_be_enabled()
    assert [seat["bot"] for seat in table_at(server, ada.code)["seats"]] == [False, True]
    assert ada.button("Place bet").evaluate(UNCOVER) == "true"


@pytest.mark.usefixtures("real_hold")
def test_a_card_on_hard_17_is_asked_about_however_it_is_chosen(server, dealt, friend, device):
    ada = dealt("T T 56 789 789")
    ben = device(server.link(ada.code), PHONE)
    ben.sit("Ben")
    ben.press("Place bet")
    ada.press("Place bet")
    ben.page.get_by_role("checkbox", name="Double").check()
    expect(ben.dock).to_contain_text("you will be asked")

    second_tap = pounce(ada, "Hit on hard", "[aria-keyshortcuts=H]", "h")
    ada.press("Hit")
    second_tap()
    ada.page.keyboard.press("Escape")
    expect(ada.button("Hit")).to_have_accessible_name("Hit")
    expect(ada.button("Double")).to_be_enabled()
    ada.page.keyboard.press("d")
    expect(ada.dock).to_contain_text(re.compile(r"Double on hard 1[789]\?"))
    ada.press("Stand")

    expect(ben.dock).to_contain_text("Double on hard")
    ben.press("Double anyway")
    assert moves_made(server, ada.code) == ["stand", "double"]


def test_b_then_c_takes_the_bet_back_and_keys_rest_under_a_panel(server, dealt, friend):
    ada = dealt()
    friend(server, ada.code, "Ben")
    sent = []
    ada.page.on("websocket", lambda ws: ws.on("framesent", lambda f: sent.append(json.loads(f))))
    ada.page.reload()
    expect(ada.button("Place bet")).to_be_enabled()

    russian_b, russian_c = {"key": "и", "code": "KeyB"}, {"key": "\u0441", "code": "KeyC"}
    ada.page.evaluate(TYPE_AT_ONCE, [{"key": "é", "code": "Digit2"}, russian_b, russian_c])
    ada.wait_to_hear(lambda: any(one["type"] == "withdraw" for one in sent), "C is sent")
    ada.press("Chat")
    ada.type("Message", "にほん")
    ada.page.evaluate(TYPE_AT_ONCE, [{"key": "Escape", "keyCode": 229}])
    ada.page.evaluate(TYPE_AT_ONCE, [{"key": "Escape", "isComposing": True}])
    expect(ada.page.get_by_role("textbox", name="Message")).to_have_value("にほん")

    expect(ada.button("Place bet")).to_be_enabled()
    ada.dock.press("b")
    ada.press("Send")
    expect(ada.page.get_by_role("log", name="Messages")).to_contain_text("にほん")
    kinds = [one["type"] for one in sent if "id" in one]
    assert (kinds, seat_at(server, ada.code, "Ada")["bet"]) == (["bet", "withdraw", "chat"], 0)


def test_a_short_stack_is_told_why_and_a_new_one_is_not_all_bet(dealt):
    ada = dealt("8 T 8 9", PHONE, buy_in=10_000)
    ada.press("Add a 100 chip", "Place bet 100")
    expect(ada.dock.get_by_text("Not enough chips")).to_have_count(2)
    ada.press("Stand", "Rebuy")
    expect(ada.button("Place bet")).to_have_accessible_name("Place bet 5")


def test_the_keyboard_stays_in_the_dock_after_a_split(dealt):
    ada = dealt("T 56 T ? 23")
    ada.press("Place bet")
    expect(ada.button("Split")).to_be_enabled()
    ada.button("Split").press("Enter")
    expect(ada.button("Split")).to_be_hidden()
    expect(ada.dock).to_be_focused()


@pytest.mark.parametrize("way_back", ["I\u2019m back", "Add a 25 chip"])
def test_a_missed_hand_is_told_rounds_later_and_there_is_a_way_back(
    server, dealt, friend, way_back
):
    ada = dealt("T T 23 9", PHONE, turn_seconds=1)
    ada.press("Place bet")
    told = re.compile(r"You lose 5\s+You ran out of time\. Dealer.s 19 beats 1[23]")
    expect(ada.dock).to_contain_text(told)

    ben = friend(server, ada.code, "Ben")
    ben.bet(5)
    wait_until(lambda: table_at(server, ada.code)["played"] == 2, "Ben has played alone")
    ada.page.reload()
    expect(ada.dock).to_contain_text(told)
    ada.press(way_back)
    expect(ada.button("Clear")).to_be_visible()
    assert not seat_at(server, ada.code, "Ada")["away"]
