"""An open tab follows its server to a new build, at a moment when that loses nothing."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.device import play_round
from tests.browser.friends import fetch
from tests.browser.other_versions import NEXT_SCRIPT, UNKNOWN_RULES, next_build

# The page looks for its moment on a timer, so ten turns of a slower one are ten chances missed.
LET_CHANCES_PASS = """async () => {
  for (let turn = 0; turn < 10; turn++) await new Promise((done) => setTimeout(done, 110));
}"""


@pytest.fixture
def upgrade(start_server, tmp_path):
    """`upgrade(server)` puts a server with another build in its place."""

    def replace(server):
        server.kill()
        start_server(store=server.store, port=server.port, launcher=next_build(tmp_path))

    return replace


def count_loads(one):
    loads = []
    one.page.on("load", loads.append)
    return loads


def expect_next_build(one):
    expect(one.page.locator(f"script[src$='{NEXT_SCRIPT}']")).to_be_attached()


def assert_stays(one, loads, times=0):
    one.page.evaluate(LET_CHANCES_PASS)
    assert len(loads) == times


def test_a_player_and_a_tv_reload_once_the_hand_is_over_and_nothing_is_unsent(
    start_server, upgrade, dealt, device
):
    server = start_server()
    ada = dealt("T 789 T 789", on=server)
    tv = device(f"{server.link(ada.code)}/tv")
    expect(tv.region("Ada")).to_be_visible()
    ada.press("Place bet")
    expect(ada.button("Stand")).to_be_visible()
    # Panels load apart, and only the old server has the old ones.
    ada.press("Chat")
    expect(ada.page.get_by_role("textbox", name="Message")).to_be_visible()
    loads, tv_loads = count_loads(ada), count_loads(tv)
    ada.expect_upgrade()
    tv.expect_upgrade()

    with (
        ada.page.expect_response(f"**/{NEXT_SCRIPT}"),
        tv.page.expect_response(f"**/{NEXT_SCRIPT}"),
    ):
        upgrade(server)
    assert_stays(ada, loads)
    assert_stays(tv, tv_loads)

    ada.type("Message", "Nice ha")
    ada.press("Close", "Stand")
    expect_next_build(tv)
    expect(ada.button("Place bet")).to_be_visible()
    assert_stays(ada, loads)

    ada.press("Chat", "Send")
    expect_next_build(ada)
    expect(ada.dock).to_contain_text("You win")
    ada.press("Chat")
    expect(ada.page.get_by_role("log", name="Messages")).to_contain_text("Nice ha")
    assert (len(loads), len(tv_loads)) == (1, 1)


@pytest.mark.thorough
def test_the_lobby_reloads_but_not_over_what_is_typed(start_server, upgrade, device):
    server = start_server()
    ada = device(server.url)
    ada.expect_upgrade()
    ada.type("Code or link", "K7M2")
    loads = count_loads(ada)
    with ada.page.expect_response(f"**/{NEXT_SCRIPT}"):
        upgrade(server)
    assert_stays(ada, loads)
    ada.type("Code or link", "")
    expect_next_build(ada)


@pytest.mark.thorough
def test_two_builds_behind_one_address_cost_one_reload(server, start_server, device, tmp_path):
    """The worst case: the new server answers each question, and the old one each reload."""
    newer = start_server(launcher=next_build(tmp_path))

    def balance(route):
        if route.request.is_navigation_request():
            route.continue_()
        else:
            route.fulfill(
                response=route.fetch(url=route.request.url.replace(server.url, newer.url))
            )

    ada = device(server.url)
    loads = count_loads(ada)
    with ada.page.expect_event("load"):
        ada.page.route(f"**/{NEXT_SCRIPT}", balance)
        ada.page.route(f"{server.url}/", balance)
    for _ in range(2):
        ada.page.wait_for_event("response", lambda answer: answer.url.endswith(NEXT_SCRIPT))
    assert_stays(ada, loads, times=1)
    ada.page.unroute_all(behavior="ignoreErrors")


@pytest.mark.thorough
def test_unknown_rules_mean_a_reload_and_after_that_an_alarm(start_server, dealt):
    server = start_server(launcher=UNKNOWN_RULES)
    ada = dealt("T 789 T 789", on=server)
    ada.expect_finding("unchecked")
    loads = count_loads(ada)
    with ada.page.expect_event("load"):
        ada.press("Place bet", "Stand")
    alarm = ada.page.get_by_role("alert")
    expect(alarm).to_contain_text("Round 1 could not be checked, even after a reload")
    ada.press("Dismiss")
    expect(alarm).to_be_hidden()

    play_round(server, ada.code, [ada])
    expect(alarm).to_contain_text("Round 2 could not be checked")
    expect(ada.button("Place bet")).to_be_visible()
    assert_stays(ada, loads, times=1)


@pytest.mark.thorough
def test_a_build_that_knows_the_rules_checks_the_rounds_that_were_kept_for_it(server, dealt):
    ada = dealt("T 789 T 789")
    play_round(server, ada.code, [ada])
    (honest,) = fetch(f"{server.url}/api/tables/{ada.code}/rounds")["rounds"]
    short = {**honest, "seats": [{**honest["seats"][0], "net": 1}]}
    kept = {"code": ada.code, "status": "unchecked", "reason": "unknown_rules", "params": {}}
    findings = [
        {**kept, "round": number, "message": "", "acknowledged": False, "record": record}
        for number, record in enumerate([honest, short], 1)
    ]
    ada.page.evaluate("(text) => localStorage['holecard.findings'] = text", json.dumps(findings))
    ada.page.reload()
    ada.press("What this means")
    listed = ada.page.get_by_role("list", name="Findings").get_by_role("listitem")
    expect(listed).to_contain_text(["Record 2, check failed: Ada's net is 0.01"])
    expect(listed).to_have_count(1)
