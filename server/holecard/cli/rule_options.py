"""`--preset` and an option for each rule, for any command that takes `rules: Rules`."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, get_args

import typer

from holecard.game.fields import override
from holecard.game.rules import (
    PRESETS,
    BlackjackPays,
    DealerRule,
    DoubleOn,
    Rules,
    Ties,
    preset_name,
    preset_rules,
)

_PANEL = "Rules (each overrides the preset)"
_OPTIONS: dict[str, tuple[type, str]] = {
    "decks": (int, "From 1 to 8."),
    "penetration": (float, "The share of the shoe dealt before a shuffle, up to 0.85."),
    "dealer": (str, f"When the dealer stands: {', '.join(get_args(DealerRule))}."),
    "peek": (bool, "A dealer blackjack ends the round before any play."),
    "blackjack_pays": (str, f"{', '.join(get_args(BlackjackPays))}."),
    "ties": (str, f"Who takes a tie: {', '.join(get_args(Ties))}."),
    "twenty_one_wins": (bool, "Any 21 wins, whatever the dealer holds."),
    "double_on": (str, f"The hands that may double: {', '.join(get_args(DoubleOn))}."),
    "double_after_split": (bool, "A split hand may double."),
    "max_hands": (int, "From 1 (no splitting) to 4."),
    "resplit_aces": (bool, "Split aces may be split again."),
    "surrender": (bool, "Late surrender."),
    "insurance": (bool, "Insurance is offered under an ace."),
}


def with_rules(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the rule options in place of its `rules` parameter."""

    @wraps(command)
    def run(*, preset: str, **given: Any) -> None:
        changes = {field: given.pop(field) for field in _OPTIONS}
        command(rules=_rules(preset, changes), **given)

    own = inspect.signature(command).parameters.values()
    parameters = [parameter for parameter in own if parameter.name != "rules"]
    parameters.append(_option("preset", str, "vegas", help=f"{', '.join(PRESETS)}."))
    for field, (kind, words) in _OPTIONS.items():
        parameters.append(
            _option(
                field, kind | None, None, help=words, rich_help_panel=_PANEL, show_default=False
            )
        )
    # Typer builds the command line from these two.
    run.__dict__["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def describe(rules: Rules) -> str:
    """The rules as the nearest preset and what differs from it."""
    if name := preset_name(rules):
        return f"{name} rules"

    def changes(name: str) -> list[str]:
        return [
            f"{field} {_shown(getattr(rules, field))}"
            for field in _OPTIONS
            if getattr(rules, field) != getattr(PRESETS[name], field)
        ]

    nearest = min(PRESETS, key=lambda name: len(changes(name)))
    return f"{nearest} rules with {', '.join(changes(nearest))}"


def _shown(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def _option(name: str, kind: object, default: object, **details: Any) -> inspect.Parameter:
    annotation = Annotated[kind, typer.Option(**details)]  # type: ignore[valid-type]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation
    )


def _rules(preset: str, given: dict[str, object]) -> Rules:
    changes = {
        field: value.strip().lower() if isinstance(value, str) else value
        for field, value in given.items()
        if value is not None
    }
    # Turning a rule off takes with it the preset's rules that cannot do without it.
    if changes.get("blackjack_pays") == "none":
        changes = {"peek": False, "insurance": False} | changes
    if changes.get("peek") is False:
        changes = {"surrender": False} | changes
    try:
        return override(preset_rules(preset.strip().lower()), changes)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
