import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.friends import fetch, seat_at

# Both taps are made in the page, on a stopped clock, so that no slow machine can part them.
DOUBLE_TAP = """async (button) => {
  const later = window.setTimeout, held = [];
  window.setTimeout = (...call) => (call[1] >= 300 ? held.push(call) : later(...call));
  const cards = () => document.querySelectorAll("[aria-label=Ada] .card").length;
  button.click();
  while (cards() < 3) await new Promise(requestAnimationFrame);
  await fetch("/healthz");
  button.click();
  window.setTimeout = later;
  for (const call of held) later(...call);
}"""

# What the felt showed, each time that it changed.
WATCH_THE_FELT = """() => {
  const seen = (window.seen = []);
  new MutationObserver(() => {
    const dealer = document.querySelectorAll("[aria-label=Dealer] .card:not(.hidden)").length;
    const text = document.querySelector("main").textContent;
    seen.push({ dealer, told: /You win|Win|1,005/.test(text) });
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""

HOLD_LONG_WAITS = """() => {
  const usual = setTimeout;
  window.setTimeout = (work, ms) =>
    usual(work, ms > 460 && ms <= 750 ? 60_000 : ms);
}"""

COUNT_SIGNALS = """() => {
  const signals = (window.signals = { chimes: 0, buzzes: 0 });
  navigator.vibrate = () => signals.buzzes++;
  OscillatorNode.prototype.start = function () { signals.chimes += this.frequency.value === 880 };
  OscillatorNode.prototype.stop = () => {};
  Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "running" });
}"""


@pytest.mark.usefixtures("real_hold")
def test_a_double_tap_draws_one_card(server, dealt):
    ada = dealt("23 789 23", PHONE)
    ada.press("Place bet")
    expect(ada.button("Hit")).to_be_enabled()
    ada.button("Hit").evaluate(DOUBLE_TAP)
    ada.press("Stand")
    expect(ada.button("Place bet")).to_be_visible()
    (record,) = fetch(f"{server.url}/api/tables/{ada.code}/rounds")["rounds"]
    assert [move["action"] for move in record["actions"]] == ["hit", "stand"]


def test_the_result_waits_for_the_dealers_cards_and_says_why(dealt):
    ada = dealt("T 56 T T 789", motion=True)
    ada.press("Place bet")
    expect(ada.page).to_have_title(re.compile("Your turn"))
    ada.page.evaluate(WATCH_THE_FELT)
    ada.press("Stand")
    expect(ada.dock).to_contain_text(re.compile(r"You win 5\s+Dealer busts with 2\d"))
    seen = [(one["dealer"], one["told"]) for one in ada.page.evaluate("seen")]
    assert next(cards for cards, told in seen if told) in (3, 0)
    assert any(cards > 1 for cards, _ in seen)
    expect(ada.page).to_have_title("Friday · Holecard")

    ada.page.reload()
    expect(ada.dock).to_contain_text("You win 5")


def test_opening_the_standings_turns_the_dealers_cards_over(dealt):
    ada = dealt("T 56 T T 789", motion=True, pause_seconds=30)
    # The wait before the hole card would outlast the test.
    ada.page.evaluate(HOLD_LONG_WAITS)
    ada.press("Place bet", "Stand")
    expect(ada.dock).to_contain_text("Dealer’s turn")
    ada.press("Scores")
    expect(ada.region("Standings")).to_contain_text("1,005")
    assert "You win 5" in ada.dock.inner_text()


def test_a_round_by_keyboard_alone_is_announced(server, dealt):
    ada = dealt("23 789 23")
    keyboard, commentary = ada.page.keyboard, ada.page.get_by_role("log", name="Commentary")
    expect(ada.button("Place bet")).to_be_enabled()
    for key in "32x":
        keyboard.press(key)
    expect(ada.button("Place bet")).to_have_accessible_name("Place bet 60")
    keyboard.press("b")
    expect(commentary).to_contain_text(re.compile(r"You get the [23] of \w+\.\s*Dealer shows the"))
    expect(ada.page.get_by_role("status").filter(has_text="Your turn")).to_contain_text(
        "hit, stand"
    )

    expect(ada.button("Hit")).to_be_enabled()
    keyboard.press("Tab")
    expect(ada.button("Hit")).to_be_focused()
    keyboard.press("Enter")
    expect(ada.cards("Ada")).to_have_count(3)

    keyboard.press("t")
    expect(ada.page.get_by_role("textbox", name="Message")).to_be_focused()
    keyboard.type("shh")
    keyboard.press("Escape")
    expect(ada.button("Hit")).to_be_focused()
    expect(ada.button("Stand")).to_be_enabled()
    keyboard.press("s")
    expect(commentary).to_contain_text(re.compile("You win 60|You lose 60|Push"))
    (record,) = fetch(f"{server.url}/api/tables/{ada.code}/rounds")["rounds"]
    assert [move["action"] for move in record["actions"]] == ["hit", "stand"]


@pytest.mark.parametrize(("sound", "chimes"), [(True, 1), (False, 0)])
def test_my_turn_vibrates_and_chimes_unless_muted(dealt, sound, chimes):
    ada = dealt("T 789 789", PHONE)
    ada.press("Menu")
    ada.page.get_by_label("Sound").set_checked(sound)
    ada.page.evaluate(COUNT_SIGNALS)
    ada.press("Place bet")
    expect(ada.page).to_have_title(re.compile("Your turn"))
    assert ada.page.evaluate("signals") == {"chimes": chimes, "buzzes": 1}


def test_even_money_is_called_that(dealt):
    ada = dealt("T A A")
    ada.press("Place bet")
    expect(ada.button("Insure")).to_have_accessible_name(re.compile(r"Insure\s+for even money"))
    ada.press("Insure")
    expect(ada.dock).to_contain_text("You win 5")


def test_a_bet_can_change_until_the_deal_and_a_move_be_chosen_ahead(server, dealt, device):
    ada = dealt("T 56 789 T 45")
    ben = device(server.link(ada.code), PHONE)
    ben.sit("Ben")
    ben.press("Add a 25 chip", "Add a 5 chip", "Place bet 30", "Twice", "Change to 60")
    expect(ada.region("Ben")).to_contain_text("Bet 60")
    ben.press("Clear")
    expect(ada.region("Ben")).to_contain_text("1,000")
    ben.press("Add a 100 chip", "Place bet 100")
    ada.press("Place bet")

    ben.page.get_by_role("checkbox", name="Double").check()
    assert len(seat_at(server, ada.code, "Ben")["hands"][0]["cards"]) == 2
    ada.press("Stand")
    expect(ben.button("Place bet")).to_have_accessible_name("Place bet 100")
    (record,) = fetch(f"{server.url}/api/tables/{ada.code}/rounds")["rounds"]
    assert record["seats"][1]["hands"][0]["bet"] == 20_000


def test_a_move_chosen_ahead_is_played_while_another_command_is_unanswered(server, dealt, friend):
    ada = dealt("T 23 789 T 23")
    ada.press("Menu")
    ada.confirm("Leave the table")
    expect(ada.button("Sit down")).to_be_visible()
    # The menu closes by going back, which would cut a reload short.
    ada.page.wait_for_function("() => !history.state?.panel")
    ben = friend(server, ada.code, "Ben")

    def lose_the_lock(page_side):
        server_side = page_side.connect_to_server()
        page_side.on_message(lambda f: json.loads(f)["type"] == "lock" or server_side.send(f))

    ada.page.route_web_socket("**/ws/*", lose_the_lock)
    ada.page.reload()
    ada.sit("Ada")
    ben.bet(5)
    ada.press("Place bet")
    ada.page.get_by_role("checkbox", name="Hit").check()
    ada.press("Host", "Lock table")
    ben.act("stand")
    expect(ada.cards("Ada")).to_have_count(3)


def test_a_missed_clock_sits_you_out_until_you_bet(server, dealt, friend):
    ada = dealt("T 789 789", turn_seconds=1)
    ada.press("Place bet")
    expect(ada.dock).to_contain_text("You ran out of time")
    assert seat_at(server, ada.code, "Ada")["away"]

    # The deal now waits for Ben, so that no second clock runs out on Ada.
    friend(server, ada.code, "Ben")
    ada.press("Place bet")
    expect(ada.dock).to_contain_text("Bet of 5 placed")
    assert not seat_at(server, ada.code, "Ada")["away"]
