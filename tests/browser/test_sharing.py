"""A shared link whose name changes in the middle of a game. The tunnel is a stand-in."""

import os
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, launch_with
from tests.browser.device import play_round
from tests.share.internet import SharedServer

# How often a page that shows an invite asks for its address.
RECHECK_MS = 9000


@pytest.fixture
def server(tmp_path):
    with SharedServer(tmp_path, "--share") as shared:
        yield shared
    shared.assert_no_traceback()


@pytest.fixture
def browser(browser, server):
    """One in which Cloudflare's names lead to the stand-in."""
    rule = f"MAP *.trycloudflare.com 127.0.0.1:{server.edge_port}"
    chromium = launch_with(browser.browser_type, rule)
    yield chromium
    chromium.close()


@pytest.mark.thorough
def test_the_host_stays_the_host_and_a_friend_keeps_a_seat_under_a_new_name(server, device):
    old = server.shared_link()
    ada = device(server.url)
    ada.expect_outage()
    code = ada.create("Ada")
    assert ada.page.url == server.link(code)
    ada.retime(RECHECK_MS, 200)
    ada.press("Invite")
    invite = ada.page.get_by_role("textbox", name="Invite link")
    expect(invite).to_have_value(f"{old}/t/{code}")

    ben = device(invite.input_value(), PHONE, ignore_https_errors=True)
    ben.expect_outage()
    # Cloudflare's answer for a name that has gone.
    ben.expect_missing(530)
    ben.sit("Ben")
    assert ben.page.evaluate("isSecureContext")
    # The panels load apart from the page, so he must have them before he is cut off.
    ben.press("Menu")
    expect(ben.button("Move to another device")).to_be_visible()

    os.kill(server.runs[0]["pid"], signal.SIGKILL)
    new = server.shared_link(2)
    assert new != old
    expect(invite).to_have_value(f"{new}/t/{code}")
    ada.page.reload()
    expect(ada.button("Host")).to_be_visible()

    # His old page is cut off, but can still give him his seat's link.
    ben.press("Move to another device")
    seat = ben.page.get_by_role("textbox", name="Your seat’s link").input_value()
    ben.page.goto(new)
    ben.type("code or link", seat)
    ben.press("Join")
    play_round(server, code, [ada, ben])
    expect(ben.button("Verified")).to_be_visible()
