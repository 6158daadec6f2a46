"""The system's Chromium, driven by Playwright."""

import os
import shutil

# A name that is not localhost makes a non-secure origin, as a LAN address does.
LAN_HOST = "cardroom.test"

# The headless shell is the same engine without a window's furniture, so it takes less CPU.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
TV = {"viewport": {"width": 1920, "height": 1080}}
PHONE = {"viewport": {"width": 390, "height": 664}, "is_mobile": True, "has_touch": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 844, "height": 390}}


def launch(playwright):
    found = map(shutil.which, PROGRAMS)
    path = os.environ.get("HOLECARD_CHROMIUM") or next(filter(None, found), None)
    assert path, "Chromium is not on the PATH; install it, or set HOLECARD_CHROMIUM"
    return playwright.chromium.launch(executable_path=path, args=FLAGS)
