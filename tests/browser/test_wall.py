"""A club's wall, which nobody touches while the club plays."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import TV
from tests.browser.friends import table_at
from tests.browser.other_versions import NEXT_SCRIPT, next_build
from tests.browser.walls import WALL_FAULTS, assert_fit_to_show, hold_podium, listed
from tests.support.processes import wait_until

SCREENS = [(1280, 720), (3840, 2160), (1920, 1080)]
# The wall's own waits: for a page to turn, and over the last hands of a final.
PAGE_MS, LAST_LOOK_MS = 7000, 3000
LONG_NAMES = ["W" * 24, "山田" * 12, "عبد الرحمن بن محمد الفار", "Александра Константинова"]

_NAMES = "(names) => names.map((name) => name.title || name.textContent)"
_HAS_WALL_CODE = "performance.getEntriesByType('resource').some(({ name }) => /Wall-/.test(name))"
_COUNT_MOVES = """() => {
  const { animate } = Element.prototype;
  window.moves = 0;
  Element.prototype.animate = function (frames, timing) {
    if (this.matches("li") && timing.duration) window.moves++;
    return animate.call(this, frames, timing);
  };
}"""
_NOTE_LAST_HANDS = """() => new MutationObserver(() => {
  const over = document.querySelector(".status")?.textContent.includes("Game over");
  if (over) window.lastCards = document.querySelectorAll("#dealer .card:not(.hidden)").length;
}).observe(document.body, { subtree: true, childList: true, characterData: true })"""


def names_in(wall, label):
    return listed(wall, label).locator("bdi").evaluate_all(_NAMES)


def assert_lists(wall, label, names):
    wait_until(lambda: names_in(wall, label) == names, f"{label} lists {names}")


def ranking(club):
    return [one["name"] for one in club.game["standings"]]


def by_seat(seat):
    return 10 * (seat["seat"] + 1)


def test_a_knockout_goes_from_the_waiting_room_to_the_podium_and_on(server, device, crowd):
    club = crowd(server)
    wall = device(club.wall, TV)
    page = wall.page
    hold_podium(wall)
    expect(wall.region("Scan to join")).to_contain_text(f"/c/{club.code}")
    club.join(*LONG_NAMES, "Ada", "Ben")
    assert_lists(wall, "Ready to play", ["Ben", "Ada", *reversed(LONG_NAMES)])
    expect(page.get_by_role("heading", name="6 players are ready")).to_be_visible()
    assert_fit_to_show(wall)
    wall.button("Hide the code").press("Enter")
    expect(page).to_have_url(f"{server.url}/")
    assert club.code[:4] not in page.inner_html("body") + page.title()
    assert page.evaluate(WALL_FAULTS) == []
    wall.button("Show the code").press("Enter")

    club.start("knockout", {"seats": 4}, rounds=1, break_seconds=600)
    first, second = club.tables
    club.play_round(first, by_seat)
    expect(listed(wall, "Tables").get_by_role("listitem")).to_have_text(
        ["Table 1 Finished", "Table 2 Round 1"]
    )
    assert_lists(wall, "Leaderboard", ranking(club))
    expect(page.get_by_role("img", name="Above the cut")).to_have_count(2)
    assert_fit_to_show(wall)

    club.play_round(second, by_seat)
    expect(page.get_by_role("heading", name="4 go on to the final")).to_be_visible()
    assert_lists(wall, "Going on", ranking(club)[:4])
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^(10:00|\d:\d\d)$"))
    assert_fit_to_show(wall)
    club.order("pause", paused=True)
    expect(page.get_by_text("Paused")).to_be_visible()
    expect(page.get_by_role("timer")).to_be_hidden()

    club.order("pause", paused=False)
    club.order("end_game")
    expect(listed(wall, "Podium")).to_contain_text(ranking(club)[0])
    assert sorted(names_in(wall, "Podium") + names_in(wall, "The other places")) == sorted(
        ranking(club)
    )
    expect(listed(wall, "Season 1").get_by_role("listitem")).to_have_count(6)
    assert_fit_to_show(wall)

    club.start("party")
    expect(listed(wall, "Leaderboard")).to_be_visible()
    club.order("end_game")
    expect(page.get_by_text("Waiting room")).to_be_visible()
    expect(listed(wall, "Season 1")).to_be_visible()
    assert_fit_to_show(wall)


def test_a_final_table_keeps_bets_sealed_and_is_seen_to_finish(server, device, crowd):
    club = crowd(server)
    club.join("Ada", "Ben", "Cy", *LONG_NAMES)
    club.start("marathon", rounds=1)
    (final,) = club.tables
    wall = device(club.wall, TV)
    club.at(final)["Ada"].bet(437)
    expect(wall.region("Ada")).to_contain_text("Sealed")
    assert not re.search(r"\b(437|563|5)\b", wall.region("Ada").text_content())
    assert_fit_to_show(wall)

    hold_podium(wall)
    wall.retime(LAST_LOOK_MS, 100)
    wall.page.evaluate(_NOTE_LAST_HANDS)
    club.play_round(final, by_seat)
    expect(listed(wall, "Podium")).to_be_visible()
    assert_fit_to_show(wall)
    assert wall.page.evaluate("window.lastCards") == len(table_at(server, final)["dealer"]["cards"])

    assert wall.page.evaluate(_HAS_WALL_CODE)
    wall.page.goto(f"{server.link(final)}/tv")
    expect(wall.region("Scan to join")).to_contain_text(f"/c/{club.code}")
    assert not wall.page.evaluate(_HAS_WALL_CODE)


@pytest.mark.thorough
def test_thirty_are_all_in_view_and_more_come_round_behind_the_leaders(server, device, crowd):
    club = crowd(server, "W" * 40)
    club.join(*LONG_NAMES, *(f"Player number {number} of many" for number in range(26)))
    club.start("party", minutes=90)
    club.play_round(club.tables[0], by_seat)
    wall = device(club.wall, TV)
    assert_lists(wall, "Leaderboard", ranking(club))
    expect(wall.page.get_by_role("timer")).to_have_text(re.compile(r"^1:\d\d:\d\d left$"))
    expect(wall.region("Scan to join").get_by_role("img")).to_be_in_viewport(ratio=1)
    for width, height in SCREENS:
        wall.page.set_viewport_size({"width": width, "height": height})
        assert wall.page.evaluate(WALL_FAULTS) == [], width

    wall.page.clock.install()
    club.join(*(f"Latecomer {number}" for number in range(40)))
    expect(listed(wall, "Tables").get_by_role("listitem")).to_have_count(10)
    everyone, seen = ranking(club), set()

    def all_were_shown():
        wall.page.clock.fast_forward(PAGE_MS)
        shown = names_in(wall, "Leaderboard")
        assert shown[:7] == everyone[:7]
        assert len(shown) < len(everyone)
        seen.update(shown)
        return seen == set(everyone)

    wait_until(all_were_shown, "every name has come round")
    assert wall.page.evaluate(WALL_FAULTS) == []


def test_rows_move_to_their_new_places_unless_motion_is_reduced(server, device, crowd):
    club = crowd(server)
    club.join("Ada", "Ben", "Cy", "Di")
    club.start("marathon", {"seats": 2, "buy_in": 10**10, "max_bet": 10**10}, rounds=1000)
    wall = device(club.wall, TV)
    assert_lists(wall, "Leaderboard", ranking(club))
    wall.page.evaluate(_COUNT_MOVES)

    def change_places():
        before = ranking(club)

        def changed():
            # The leader stakes more than their lead, so their first loss is enough.
            one, two, *_ = club.game["standings"]
            stake = (one["chips"] - two["chips"]) // 100 + 20
            club.play_round(one["table"], lambda seat: stake if seat["name"] == one["name"] else 5)
            return ranking(club) != before

        wait_until(changed, "someone is overtaken")
        assert_lists(wall, "Leaderboard", ranking(club))

    change_places()
    assert wall.page.evaluate("window.moves") == 0
    wall.page.emulate_media(reduced_motion="no-preference")
    change_places()
    wait_until(lambda: wall.page.evaluate("window.moves"), "a row moves")


@pytest.mark.thorough
def test_the_wall_comes_back_with_an_upgraded_server(start_server, device, crowd, tmp_path):
    server = start_server()
    club = crowd(server)
    club.join("Ada")
    wall = device(club.wall, TV)
    wall.expect_upgrade()
    assert_lists(wall, "Ready to play", ["Ada"])
    server.kill()
    expect(wall.page.get_by_text("Reconnecting")).to_be_visible()
    start_server(store=server.store, port=server.port, launcher=next_build(tmp_path))
    expect(wall.page.locator(f"script[src$='{NEXT_SCRIPT}']")).to_be_attached()
    club.join("Ben")
    assert_lists(wall, "Ready to play", ["Ben", "Ada"])
    expect(wall.page.get_by_text("Reconnecting")).to_be_hidden()
