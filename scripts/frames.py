"""Measure the frame rate of a full table at its busiest, with the CPU throttled.

python -m scripts.frames [--throttle 4] [--runs 3]

Seven people play a real round with two all-ins, a blackjack, a bust that pays everyone and a
reaction from each. The figures are from Chromium's own account of each frame:

- `moving` is the frames a second that reach the screen while anything on it moves.
- `wait` is the longest that the screen stands still while the page is working on a change.

Nothing is added to the page to count frames. A `requestAnimationFrame` loop would make its thread
work on every frame, which it otherwise leaves to the compositor.
"""

import argparse
import json
import statistics
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from itertools import groupby
from typing import Any, NamedTuple, get_args

from playwright.sync_api import Browser, sync_playwright

from holecard.game.commands import Reaction
from holecard.vocabulary.identity import new_token
from tests.browser.chromium import DESKTOP, PHONE, launch
from tests.browser.dealing import plant_table
from tests.browser.device import Device
from tests.browser.friends import Friend, seat_at
from tests.support.processes import Server

NAMES = ["Ada", "Ben", "Zoë", "Mariam", "Lei", "Omar", "Ines"]
# Ada has a blackjack, and the dealer draws a ten to fifteen or sixteen.
CARDS = "A ? ? ? ? ? ? 56 T ? ? ? ? ? ? T T"
SCREENS = {"phone": {**PHONE, "device_scale_factor": 2}, "laptop": DESKTOP}
WATCH_MS = 3000
HERTZ = 60
CATEGORIES = ["disabled-by-default-devtools.timeline.frame", "blink.animations"]
# Chromium's `kAnimationHasNoVisibleChange`, as for a figure that is only hidden for a while.
NO_VISIBLE_CHANGE = 1 << 17

# Playwright's own wait would look on every frame.
_WATCH = """([ms, cue]) => {
  window.watched = new Promise((done) => {
    const looking = setInterval(() => {
      if (!document.querySelector(cue)) return;
      clearInterval(looking);
      setTimeout(done, ms);
    }, 200);
  });
}"""


class Frame(NamedTuple):
    drawn: bool
    moving: bool


class Figures(NamedTuple):
    moving: float
    wait_ms: float
    # Animations that the compositor could not take, and that stop while the page is busy.
    on_the_page: int


def frames_of(events: list[dict[str, Any]]) -> list[Frame | None]:
    """One for each refresh of the screen, which is None if there was nothing new to show."""
    frames: dict[int, Frame] = {}
    for event in events:
        report = event.get("args", {}).get("frame_reporter")
        if report and report["state"] != "STATE_NO_UPDATE_DESIRED":
            # The page's thread and the compositor can each report on one frame.
            other = frames.get(report["frame_sequence"], Frame(drawn=False, moving=False))
            frames[report["frame_sequence"]] = Frame(
                other.drawn or report["state"] != "STATE_DROPPED",
                other.moving or report["has_compositor_animation"] or report["has_main_animation"],
            )
    return [frames.get(number) for number in range(min(frames), max(frames) + 1)]


def figures_of(trace: bytes) -> Figures:
    events = json.loads(trace)["traceEvents"]
    frames = frames_of(events)
    moving = [frame.drawn for frame in frames if frame and frame.moving]
    stretches = groupby(frames, lambda frame: frame is not None and not frame.drawn)
    longest = max([len(list(stretch)) for missed, stretch in stretches if missed], default=0)
    failures = [event.get("args", {}).get("data", {}).get("compositeFailed") for event in events]
    on_the_page = sum(bool(why and why != NO_VISIBLE_CHANGE) for why in failures)
    return Figures(HERTZ * statistics.mean(moving), longest * 1000 / HERTZ, on_the_page)


def play(
    browser: Browser, server: Server, screen: dict[str, Any], throttle: float
) -> dict[str, Figures]:
    """The figures for each part of the round."""
    token = new_token()
    code = plant_table(server.store, token, CARDS, buy_in=50_000, pause_seconds=30)
    with ExitStack() as stack:
        friends = [
            stack.enter_context(closing(Friend(server, code, name, None if at else token)))
            for at, name in enumerate(NAMES)
        ]
        page = Device(browser, screen).page
        stack.callback(page.context.close)
        page.goto(f"{server.link(code)}#seat={token}")
        for at, friend in enumerate(friends[:-1]):
            friend.bet(500 if at < 2 else 25)
        page.wait_for_selector(".scenery", state="attached")
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": throttle}
        )

        def watch(cue: str, cause: Callable[[], None]) -> Figures:
            browser.start_tracing(categories=CATEGORIES)
            page.evaluate(_WATCH, [WATCH_MS, cue])
            cause()
            page.evaluate("watched")
            return figures_of(browser.stop_tracing())

        def react() -> None:
            for friend, reaction in zip(friends[1:], get_args(Reaction), strict=True):
                friend.send("react", reaction=reaction)
                page.wait_for_timeout(250)

        def stand() -> None:
            for friend in friends:
                if seat_at(server, code, friend.name)["decision"]:
                    friend.act("stand")

        page.wait_for_timeout(1000)
        return {
            "deal, all-ins": watch(".card", lambda: friends[-1].bet(25)),
            "reactions": watch("[data-reaction]", react),
            "payout": watch(".reel", stand),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throttle", type=float, default=4, help="how many times slower")
    parser.add_argument("--runs", type=int, default=3, help="rounds on each screen")
    options = parser.parse_args()

    on_the_page = 0
    print(f"{'':22}  moving     wait   (medians of {options.runs} rounds)")
    with ExitStack() as stack:
        server = stack.enter_context(Server(stack.enter_context(tempfile.TemporaryDirectory())))
        browser = stack.enter_context(closing(launch(stack.enter_context(sync_playwright()))))
        for name, screen in SCREENS.items():
            runs = [play(browser, server, screen, options.throttle) for _ in range(options.runs)]
            for part in runs[0]:
                moving, wait, stuck = zip(*(run[part] for run in runs), strict=True)
                on_the_page += sum(stuck)
                rate, longest = statistics.median(moving), statistics.median(wait)
                print(f"{name:7} {part:14} {rate:7.1f} {longest:5.0f} ms")
    print("Animations that the compositor could not take:", on_the_page)


if __name__ == "__main__":
    main()
