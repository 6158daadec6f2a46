"""Crowded tables on a sweep of screens, measured in the page by `faults.js`."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.scenes import FOUR_HANDS, NAMES, SIX
from tests.support.sampling import sample

FAULTS = (Path(__file__).parent / "faults.js").read_text()
UPRIGHT = "320x440 320x481 320x568 360x520 375x553 390x664 412x780 559x440 560x600 768x1024"
SIDEWAYS = "560x310 568x320 667x331 708x321 750x342 844x390 560x599 860x599"
ROOMY = "859x600 860x600 1024x690 1366x657 1440x900"
SCREENS = f"{UPRIGHT} {SIDEWAYS} {ROOMY}"
BADGE_MS = 2400
RICH = {"bet": 12_345_600, "stack": 9_876_543_250}
SCENES = [
    ("betting", 7, RICH),
    ("playing", 7, {"coach": "always", "paused": True, "rebuy": True}),
    ("settled", 7, {"mine": FOUR_HANDS, **RICH}),
    ("playing", 7, {"spots": (1, 5), "coach": "always"}),
    ("insurance", 5, {"coach": "always"}),
    ("playing", 1, {"coach": "always"}),
    ("playing", 3, {"coach": "asked", "mine": "8h 3c 2d/8s Kd"}),
    ("playing", 6, {"mine": SIX, "queue": True}),
    ("playing", 7, {"path": ""}),
    ("settled", 2, {"mine": FOUR_HANDS, **RICH}),
    ("betting", 7, {"spots": (1, 2)}),
    ("settled", 4, {"spots": (1, 2), "mine": FOUR_HANDS, **RICH}),
    ("playing", 7, {"spots": (0,)}),
]

# A reaction soon goes, so it is looked at in the page, where no slow machine can be too late.
WHEN_A_REACTION_SHOWS = """() => {
  const feed = document.querySelector(".ticker .reactions");
  window.reaction = new Promise((resolve) => {
    new MutationObserver(() => {
      const { x, y, width, height } = feed.getBoundingClientRect();
      const inSight = feed.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      const drawn = [...feed.querySelectorAll("path")].map((path) => path.getAttribute("fill"));
      resolve([feed.innerText, drawn, inSight]);
    }).observe(feed, { childList: true });
  });
}"""


def resize(one, screen):
    width, height = map(int, screen.split("x"))
    one.page.set_viewport_size({"width": width, "height": height})


def assert_no_faults(one, screens=SCREENS):
    faults = {}
    for screen in screens.split():
        resize(one, screen)
        faults[screen] = one.page.evaluate(FAULTS)
    assert {screen: found for screen, found in faults.items() if found} == {}


@pytest.mark.parametrize(("phase", "seats", "details"), sample(SCENES, 3))
def test_nothing_covers_anything(scene, phase, seats, details):
    assert_no_faults(scene(phase, seats, **details))


def test_nothing_covers_anything_on_the_tv(scene):
    tv = scene("playing", 7, path="/tv", kind=DESKTOP, mine=FOUR_HANDS, paused=True)
    assert_no_faults(tv, "1280x720 1920x1080")


def test_a_badge_covers_only_its_name_and_a_banner_only_the_print(server, dealt, friend):
    """Ada has blackjack, and all the others are all in."""
    ada = dealt("A ? ? ? ? ? ? 56 T", PHONE, buy_in=50_000)
    ada.retime(BADGE_MS, 600_000)
    others = [friend(server, ada.code, name) for name in ("W" * 24, *NAMES[2:])]
    ada.press("Place bet")
    expect(ada.page.locator(".scenery")).to_be_attached()
    for other in others:
        other.bet(500)
    expect(ada.page.locator(".badge[data-moment]")).to_have_count(7)
    expect(ada.page.locator(".banner[data-moment]")).to_be_visible()
    assert_no_faults(ada)


def test_the_other_players_and_their_cards_stay_while_the_coach_speaks(scene):
    ada = scene("playing", 7, coach="always")
    for screen in ("320x440", "560x310", "750x342", "1280x720"):
        assert_no_faults(ada, screen)
        for name in NAMES[1:]:
            expect(ada.hands(name).first).to_be_in_viewport(ratio=0.99)
        expect(ada.region("Alexandra").locator("bdi")).to_have_text(
            "Alexandra", use_inner_text=True
        )
        expect(ada.region(NAMES[4]).locator("bdi")).to_contain_text("3", use_inner_text=True)


def test_banners_and_reactions_are_beside_an_open_panel(server, scene, friend):
    ada = scene("playing", 7, paused=True, rebuy=True)
    ada.press("Invite")
    code = ada.page.get_by_role("img", name="QR code")
    for screen in ("320x440", "560x310", "1024x690", "1280x720", "390x664"):
        assert_no_faults(ada, screen)
        for must in (code, ada.button("Carry on"), ada.button("Approve"), ada.button("Refuse")):
            expect(must).to_be_in_viewport(ratio=0.99)

    ada.press("Chat")
    ada.page.evaluate(WHEN_A_REACTION_SHOWS)
    friend(server, ada.code, token=ada.token).send("react", reaction="luck")
    words, drawn, in_sight = ada.page.evaluate("window.reaction")
    assert (words.split(), in_sight) == (["Ada", "Good", "luck"], True)
    assert drawn == ["#a4e887", "#7fd36a"], "a clover's two greens"

    ada.press("Refuse")
    expect(ada.button("Refuse")).to_be_hidden()
    ada.press("Carry on")
    expect(ada.page.get_by_text("Paused by the host")).to_be_hidden()
    expect(ada.page.get_by_role("log", name="Messages")).to_be_visible()
