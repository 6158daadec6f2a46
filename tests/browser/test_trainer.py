import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, SIDEWAYS
from tests.browser.device import PATIENCE_MS, play_round
from tests.browser.friends import fetch

LAPTOP = {"viewport": {"width": 1280, "height": 620}}
SAMPLE = Path(__file__).parents[2] / "web/src/state/train/samples/file-1.json"
# The fewest cards are kept back from a deck, and a table asks for the count after two rounds.
LOW_DICE = "{ const real = Math.random; Math.random = () => real() / 4 }"
# Always hits, and then makes the move that it is shown. In the page, as 30 hands are many clicks.
HIT_EVERYTHING = """async () => {
  let right = 0;
  for (let moves; (moves = document.querySelector("[aria-label='Your move']")); ) {
    const move = moves.querySelector(".primary") ?? moves.querySelector("[aria-keyshortcuts=H]");
    const ready = move.ariaDisabled !== "true";
    if (ready) move.click();
    await new Promise(requestAnimationFrame);
    if (ready && move.ariaKeyShortcuts === "H" && !document.querySelector(".slip")) right++;
  }
  return right;
}"""


def says(one, text):
    expect(one.page.get_by_text(text)).to_be_visible()


def is_usable(one):
    assert (one.accessibility_findings(), one.small_targets()) == ([], [])


def pages_printed(one, paper):
    return len(re.findall(rb"/Type /Page\b", one.page.pdf(format=paper)))


def tag(card):
    return 1 if card[0] in "23456" else 0 if card[0] in "789" else -1


def stored(one):
    return one.page.evaluate("({...localStorage})")


def load(one, content):
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": content}
    one.page.locator("input[type=file]").set_input_files(file)


def test_a_drill_its_progress_and_its_file(server, device):
    ada, asked = device(f"{server.url}/train", PHONE), []
    expect(ada.button("Start a drill")).to_be_visible()
    is_usable(ada)
    ada.page.get_by_role("radio", name="Pairs").check()
    ada.press("Start a drill")
    expect(ada.button("Split")).to_be_enabled()
    ada.page.on("request", lambda request: asked.append(request.url))

    # No pair is surrendered under these rules.
    ada.page.keyboard.press("r")
    says(ada, re.compile(r"^Surrendering here costs [\d.]+% of your bet"))
    is_usable(ada)
    for kind in (SIDEWAYS, LAPTOP, PHONE):
        ada.page.set_viewport_size(kind["viewport"])
        for part in (ada.page.locator(".slip"), ada.button("Stand"), ada.region("Your hand")):
            expect(part).to_be_in_viewport(ratio=0.99)
    ada.page.locator("button.primary").click()
    right = ada.page.evaluate(HIT_EVERYTHING)
    says(ada, f"{right} of 30 right")
    expect(ada.heading("Still to learn")).to_be_visible()
    assert [url for url in asked if "/api/" in url] == []

    ada.press("Done")
    ada.page.reload()
    expect(ada.page.get_by_role("radio", name=re.compile(r"My mistakes \d+"))).to_be_enabled()
    ada.press("Progress")
    says(ada, "30 in drills")
    is_usable(ada)
    with ada.page.expect_download() as download:
        ada.press("Save to a file")
    mine, before = download.value.path().read_bytes(), stored(ada)
    assert [one["drilled"] for one in json.loads(mine)["progress"]] == [30]

    for content, problem in [
        (SAMPLE.read_bytes()[:-40], "That file is damaged"),
        (b"round,net\n1,25\n", "That is not a file of"),
        (SAMPLE.read_bytes().replace(b'"h17"', b'"h19"'), "That file has house rules"),
    ]:
        load(ada, content)
        expect(ada.page.get_by_role("alert")).to_contain_text(problem)
        assert stored(ada) == before
    ada.page.evaluate("localStorage.clear()")
    # As Windows PowerShell would save it again.
    load(ada, json.dumps(json.loads(mine), indent=4).replace("\n", "\r\n").encode("utf-16"))
    says(ada, "Loaded your progress for Vegas.")
    says(ada, "30 in drills")

    ada.press("Back", "Index plays")
    # Seconds of work, at the lowest priority on the machine.
    first_play = ada.page.get_by_text("Take insurance at a count of +3 or more.")
    expect(first_play).to_be_visible(timeout=2 * PATIENCE_MS)
    ada.press("Drill these")
    expect(ada.region("Your hand")).to_contain_text("True count")

    ada.press("Back", "Back", "Rules")
    ada.page.get_by_role("radio", name="Carnival").check()
    ada.press("Done", "The chart")
    expect(ada.page.get_by_role("table", name="With 4 cards, these hard")).to_be_visible()
    is_usable(ada)
    assert [pages_printed(ada, paper) for paper in ("A4", "Letter")] == [1, 1]


def test_the_counting_exercises(server, device):
    ada = device(kind=PHONE)
    ada.page.add_init_script(LOW_DICE)
    ada.page.goto(f"{server.url}/train")
    ada.press("Counting", "Count down a deck")
    ada.page.get_by_role("radio", name="My pace").check()
    ada.press("Start")
    names = ada.button("Next card").evaluate("""async (next) => {
      const names = [];
      while (next.isConnected) {
        names.push(document.querySelector(".felt [role=img]").ariaLabel);
        next.click();
        await new Promise((done) => setTimeout(done));
      }
      return names;
    }""")
    count = sum(map(tag, names))
    assert len(set(names)) == 49
    ada.page.keyboard.type(str(count))
    says(ada, "Your fastest right count")

    ada.press("Back", "Find the true count")
    discarded = float(
        re.search(r"[\d.]+", ada.page.locator(".tray").get_attribute("aria-label"))[0]
    )
    running = int(ada.page.locator(".facts b").inner_text().replace("−", "-"))
    is_usable(ada)
    ada.page.keyboard.type(str(round(running / (6 - discarded))))
    says(ada, "That was right")

    ada.press("Back", "Count at a table")
    code = ada.code
    assert json.loads(stored(ada)["holecard.quiz"]) == code


@pytest.mark.thorough
def test_a_table_asks_for_the_count_and_its_moves_are_graded(server, dealt):
    # Ada has less than 10 against a 7, and stands.
    ada = dealt("23 7 456", PHONE)
    code = ada.code
    ada.page.evaluate("(code) => localStorage.setItem('holecard.quiz', `\"${code}\"`)", code)
    ada.page.add_init_script(LOW_DICE)
    ada.page.reload()
    for _ in range(2):
        play_round(server, code, [ada])
    records = fetch(f"{server.url}/api/tables/{code}/rounds")["rounds"]
    count = sum(tag(card) for record in records for card in record["cards"])

    ada.page.get_by_role("textbox", name="What is the running count?").fill(str(count + 1))
    is_usable(ada)
    ada.press("Check")
    says(ada, "0 of 1 right so far.")
    says(ada, f"It is {count:+}, ".replace("+0", "0").replace("-", "−"))
    ada.press("Play on")

    ada.page.goto(f"{server.url}/train")
    ada.press("Progress")
    says(ada, re.compile("0 in drills, and [12] at tables"))
    says(ada, "What costs you most")
