"""Safari erases a site's storage after seven days without a visit, and leaves its cookies."""

import base64

import pytest
from playwright.sync_api import expect

from holecard.vocabulary.identity import new_token
from tests.browser.chromium import LAN_HOST
from tests.browser.dealing import plant_table
from tests.support.processes import free_port, wait_until

IDENTITY = "**/api/identity"


def copy_at(device, origin):
    cookies = device.page.context.cookies(f"{origin}/api/identity")
    return b"".join(base64.urlsafe_b64decode(f"{cookie['value']}==") for cookie in cookies)


def wait_for_copy(device, code):
    origin = device.page.url.split("/t/")[0]
    wait_until(lambda: code.encode() in copy_at(device, origin), "the cookie has the table")


def erase(device, origin):
    device.page.goto(f"{origin}/healthz")
    device.page.evaluate("localStorage.clear()")


@pytest.mark.thorough
def test_a_host_comes_back_at_both_addresses(start_server, device):
    port = free_port()
    lan = f"http://{LAN_HOST}:{port}"
    server = start_server("--public-url", lan, port=port)
    ada = device(server.url)
    code = ada.create("Ada")
    wait_for_copy(ada, code)
    assert ada.page.evaluate("document.cookie") == ""

    for origin in (lan, server.url):
        erase(ada, origin)
        ada.page.goto(origin)
        ada.page.get_by_role("link", name="Ada’s table").click()
        expect(ada.region("Ada")).to_contain_text("You")
        expect(ada.button("Host")).to_be_visible()


@pytest.mark.thorough
def test_an_outage_costs_neither_the_old_identity_nor_a_seat_taken_during_it(server, device):
    ada = device(server.url)
    ada.expect_outage()
    old, new = ada.create("Ada"), plant_table(server.store, new_token())
    wait_for_copy(ada, old)
    erase(ada, server.url)

    # Only the reading fails, so a page that wrote without having read would do its harm.
    ada.page.route(IDENTITY, lambda r: r.abort() if r.request.method == "POST" else r.continue_())
    ada.page.goto(server.link(new))
    ada.sit("Ava")
    expect(ada.region("Ava")).to_contain_text("You")
    ada.page.unroute(IDENTITY)

    held = []
    ada.page.route(IDENTITY, lambda route: held.append(route), times=1)
    ada.page.goto(server.link(old))
    expect(ada.button("Sit down")).to_be_visible()
    ada.wait_to_hear(lambda: held, "the page asks for its copy")
    held[0].continue_()
    expect(ada.region("Ada")).to_contain_text("You")

    wait_for_copy(ada, new)
    erase(ada, server.url)
    for code, name in ((new, "Ava"), (old, "Ada")):
        ada.page.goto(server.link(code))
        expect(ada.region(name)).to_contain_text("You")


def test_a_seat_that_was_forgotten_stays_forgotten(server, dealt):
    ada = dealt()
    code = ada.code
    wait_for_copy(ada, ada.token)
    ada.press("Menu")
    ada.confirm("Forget")
    wait_until(lambda: ada.token.encode() not in copy_at(ada, server.url), "the cookie has no seat")
    erase(ada, server.url)
    ada.page.goto(server.link(code))
    expect(ada.button("Sit down")).to_be_visible()
