"""One person's browser, driven by what they can see and hear."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.friends import table_at
from tests.support.processes import wait_until

PATIENCE_MS = 30_000
# The page's own waits: before a new control is live, a question lapses, and a ban is tried again.
HOLD_MS, QUESTION_MS, BAN_MS = 450, 6000, 4000
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
# Set this to find the tests that pass only while the server answers at once.
LAG_MS = int(os.environ.get("HOLECARD_LAG_MS", "0"))
_LAG = Path(__file__).with_name("lag.js").read_text().rstrip(";\n")

_REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (e) => console.error(`CSP: ${e.violatedDirective}`))
"""
# Storage is forbidden on a blank page, and by some tests.
_HAS_PLAYED = """try { localStorage["holecard.guided"] = '"done"' } catch {}"""
_RETIME = """([usual, instead]) => {
  const later = setTimeout;
  window.setTimeout = (call, ms, ...rest) => later(call, ms === usual ? instead : ms, ...rest);
}"""
# A control can shift, and so be held, after Playwright has found it live. Then the click gets past
# the gate. One that the gate stops without having marked the control is still lost.
_FORGIVE_A_SHIFT = """{
  const isHeld = ({ target }) => !!target.closest?.("[aria-disabled=true]");
  let wasHeld = false;
  addEventListener("pointerdown", (down) => (wasHeld = isHeld(down)), true);
  addEventListener("click", (click) => {
    if (!click.isTrusted || !click.detail || !(wasHeld || isHeld(click))) return;
    click.preventDefault = click.stopPropagation = () => {};
  }, true);
  document.addEventListener("click", (click) => {
    delete click.preventDefault;
    delete click.stopPropagation;
  }, true);
}"""
_SERIOUS_FINDINGS = """async () => {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""
_WATCH_FOR = """(text) => {
  const look = () => (window.spotted ||= document.body.textContent.includes(text));
  window.spotted = false;
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(look).observe(document.body, changes);
}"""
# The question lapses, so it is answered in the page, where no slow machine can be too late.
_PRESS_AGAIN_WHEN_READY = """(button) => {
  const observer = new MutationObserver(() => {
    if (button.ariaDisabled === "true") return;
    observer.disconnect();
    button.click();
    window.confirmed = true;
  });
  window.confirmed = false;
  observer.observe(button, { attributeFilter: ["aria-disabled"] });
}"""
_SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((target) => target.checkVisibility())
  .map((target) => [target, (target.closest(".choice") ?? target).getBoundingClientRect()])
  .filter(([, { width, height }]) => Math.min(width, height) < 43.9)
  .map(([target]) => target.outerHTML)
"""


class Device:
    def __init__(self, browser, options, *, hold=True, newcomer=False):
        self.name = self.token = None
        self._heard = []
        self._expected = []
        context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_REPORT_VIOLATIONS)
        if not hold:
            context.add_init_script(f"({_RETIME})([{HOLD_MS}, 0])")
            context.add_init_script(_FORGIVE_A_SHIFT)
        if not newcomer:
            context.add_init_script(_HAS_PLAYED)
        context.on("console", self._hear)
        context.on("weberror", lambda failure: self._heard.append(str(failure.error)))
        self.page = context.new_page()
        if LAG_MS:
            self._slow_down(context)

    def _slow_down(self, context):
        context.add_init_script(f"({_LAG})({LAG_MS})")
        # A script cannot delay the parts of the page that load when they are needed.
        speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
        conditions = {"offline": False, "latency": LAG_MS / 4, **speeds}
        devtools = context.new_cdp_session(self.page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", conditions)

    def _hear(self, line):
        """The page logs each doubt about a deal, so a false alarm fails whichever test has it."""
        if line.type == "error" or line.text.startswith("Deal check:"):
            self._heard.append(line.text)

    @property
    def errors(self):
        return [text for text in self._heard if not any(part in text for part in self._expected)]

    def expect_outage(self):
        """Chromium logs every connection that fails, however well the page copes."""
        self._expected += ["WebSocket connection to", "Failed to load resource: net::"]

    def expect_missing(self, status=404):
        self._expected.append(f"responded with a status of {status}")

    def expect_upgrade(self):
        """An outage, after which whatever the old page has yet to load is gone."""
        self.expect_outage()
        self.expect_missing()

    def expect_finding(self, status):
        self._expected.append(f" {status}: ")

    @property
    def code(self):
        self.page.wait_for_url("**/t/*")
        return urlsplit(self.page.url).path.split("/")[2]

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def confirm(self, name):
        """Press a button that asks whether you are sure, and press it again."""
        self.button(name).evaluate(_PRESS_AGAIN_WHEN_READY)
        self.press(name)
        wait_until(lambda: self.page.evaluate("window.confirmed"), f"{name} is confirmed")

    def type(self, label, text):
        self.page.get_by_role("textbox", name=label).fill(text)

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    @property
    def dock(self):
        return self.region("Your controls")

    def hands(self, name):
        """The fans of cards in front of a player, or the dealer."""
        return self.region(name).locator(".fan")

    def cards(self, name):
        return self.region(name).locator(".card")

    def create(self, name):
        self.name = name
        self.type("Your name", name)
        self.press("Create table")
        expect(self.region(name)).to_be_visible()
        return self.code

    def sit(self, name):
        self.name = name
        self.type("Your name", name)
        self.press("Sit down")
        expect(self.page.get_by_role("textbox", name="Your name")).to_be_hidden()
        # The form is also hidden while it waits for its answer.
        expect(self.dock.locator(".joining")).to_have_count(0)

    def join(self, name):
        """Become a member of the club that is on show."""
        self.name = name
        self.type("Your name", name)
        self.page.get_by_role("button", name="Join", exact=True).click()
        expect(self.page.get_by_role("textbox", name="Your name")).to_be_hidden()

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=label, exact=True).select_option(label=option)

    def unfold(self, summary):
        self.page.locator("summary", has_text=summary).click()

    def heading(self, name):
        return self.page.get_by_role("heading", name=name)

    def open(self, panel):
        """By way of the menu, which has every panel on every screen."""
        self.press("Menu", panel)

    def retime(self, usual, instead):
        """Change how long a wait lasts, until the page is loaded again.

        That is every wait of `usual` ms, so it must not be as long as the socket's patience.
        """
        self.page.evaluate(_RETIME, [usual, instead])

    def watch_for(self, text):
        """For what shows only briefly: returns a check that it has been on the page since now."""
        self.page.evaluate(_WATCH_FOR, text)
        return lambda: wait_until(lambda: self.page.evaluate("window.spotted"), f"{text} shows")

    def wait_to_hear(self, condition, what):
        """For what a listener or a route notes: Playwright runs those only while it is called."""
        wait_until(lambda: self.page.title() and condition(), what)

    def accessibility_findings(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        return self.page.evaluate(_SERIOUS_FINDINGS)

    def small_targets(self):
        return self.page.evaluate(_SMALL_TARGETS)


def cautious(seat):
    return "decline" if "decline" in seat["decision"]["options"] else "stand"


def play_round(server, code, devices, choose=cautious):
    """Everyone bets what their page suggests, then plays the move that `choose` gives."""
    played = table_at(server, code)["played"]
    for one in devices:
        one.press("Place bet")
    finish_round(server, code, devices, played + 1, choose)


def finish_round(server, code, devices, played, choose=cautious):
    """Play until the table has `played` rounds behind it."""
    answered = set()

    def next_to_play():
        table = table_at(server, code)
        asked = [s for s in table["seats"] if s["decision"] and s["decision"]["id"] not in answered]
        return "nobody" if table["played"] >= played else next(iter(asked), None)

    while (seat := wait_until(next_to_play, "someone is asked")) != "nobody":
        answered.add(seat["decision"]["id"])
        (player,) = (one for one in devices if one.name == seat["name"])
        player.press(choose(seat).capitalize())
