"""Names and chat lines as people type them."""

import pytest

from holecard.game.chat import LINES_KEPT
from holecard.game.commands import Chat, React, Sit
from holecard.game.events import Reacted
from holecard.game.table import ChatLine
from tests.game.felt import Felt, refused

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


def shown_as(typed):
    felt = Felt("")
    felt.send("ada", Sit(typed))
    return felt.seat("ada").name


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "李雷",
        "مريم",
        "O'Neil",
        "Ada 🎲",
        "❤\ufe0f",
        "علی\u200cرضا",
        "<b>x</b>",
        "=1+1",
        "x" * 24,
        pytest.param(FAMILY * 24, id="24 families"),
        pytest.param("🇳🇿" * 24, id="24 flags"),
    ],
)
def test_a_name_is_kept_as_typed(name):
    assert shown_as(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Zoe\u0308", "Zoë"),
        ("  Ada ", "Ada"),
        ("Ada \t\n\u00a0King", "Ada King"),
        ("\ufeffAda\u200b", "Ada"),
        ("\u202eAda", "Ada"),
        (" " + "e\u0308" * 24 + " ", "ë" * 24),
    ],
)
def test_a_name_is_tidied(typed, name):
    assert shown_as(typed) == name


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "empty"),
        (" \n", "empty"),
        ("\u200d", "empty"),
        ("\u3164", "empty"),
        ("\u2800", "empty"),
        ("\u0301", "empty"),
        ("x" * 25, "at most 24"),
        pytest.param("x" + "\u0301" * 400, "fewer emoji or accents", id="a tower of accents"),
        ("Ada\x1b[2J", "control"),
        ("Ada\x00", "control"),
    ],
)
def test_a_name_that_cannot_be_shown_is_refused(typed, why):
    with refused("bad_request", why):
        shown_as(typed)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("ada", "Ada "),
        ("Zoë", "ZOE\u0308"),
        ("Strauß", "STRAUSS"),
        ("Ada", "Ａｄａ"),
        ("Ada", "A\u200dda"),
    ],
)
def test_names_that_read_alike_are_one_name(first, second):
    felt = Felt("")
    felt.send("ada", Sit(first))
    with refused("name_taken"):
        felt.send("bo", Sit(second))
    felt.send("ada", Sit(second))


def test_an_accent_makes_another_name():
    felt = Felt("zoe")
    felt.send("bo", Sit("Zoë"))
    assert felt.seated == ["zoe", "bo"]


def test_the_seated_the_queue_and_the_host_can_talk():
    felt = Felt("bo", seats=1)
    felt.queue("cy")
    for player in ("bo", "cy", "ada"):
        felt.send(player, Chat(" <b>hi</b>\n"))
    assert felt.table.chat == (
        ChatLine(1, felt.now, "bo", "Bo", "<b>hi</b>"),
        ChatLine(2, felt.now, "cy", "Cy", "<b>hi</b>"),
        ChatLine(3, felt.now, "ada", "Host", "<b>hi</b>"),
    )


@pytest.mark.parametrize("command", [Chat("hi"), React("clap")])
def test_a_watcher_has_no_name_to_talk_under(command):
    with refused("not_seated"):
        Felt().send("bo", command)


def test_only_the_latest_lines_are_kept():
    felt = Felt()
    for _ in range(LINES_KEPT + 5):
        felt.send("ada", Chat("x" * 200))
    assert [line.id for line in felt.table.chat] == list(range(6, LINES_KEPT + 6))


def test_a_full_line_of_hindi_is_accepted_and_such_lines_crowd_out_the_oldest():
    felt, text = Felt(), "स्त्री" * 200
    for _ in range(12):
        felt.send("ada", Chat(text))
    assert [(line.id, line.text) for line in felt.table.chat] == [(n, text) for n in range(3, 13)]


@pytest.mark.parametrize(
    "text", ["", "x" * 201, "\x07", "x" + "\u0301" * 1200], ids=["empty", "long", "bell", "tower"]
)
def test_a_line_is_short_plain_text(text):
    with refused("bad_request", "message"):
        Felt().send("ada", Chat(text))


def test_a_reaction_is_shown_and_not_kept():
    felt = Felt()
    before = felt.table
    felt.send("ada", React("clap"))
    assert (felt.events, felt.table) == ([Reacted("ada", "Ada", "clap")], before)
