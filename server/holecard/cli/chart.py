"""`holecard chart`: basic strategy for any rules."""

import json
from typing import Annotated

import msgspec
import typer

from holecard.cli.rule_options import describe, with_rules
from holecard.game.rules import Rules
from holecard.odds.chart import LEGEND, UP_CARDS, edges, printed_rows
from holecard.odds.ranks import NAMES
from holecard.odds.threads import use_one_thread

_COLOURS = {"H": None, "S": "yellow", "D": "green", "P": "cyan", "R": "red"}


@with_rules
def chart(
    *,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    rules: Rules,
) -> None:
    """Print basic strategy and the house edge for a set of rules."""
    use_one_thread()
    from holecard.odds.study import columns

    found = columns(rules)
    printed, (house_edge, basic_edge) = printed_rows(found), edges(found)
    up_cards = [NAMES[up] for up in UP_CARDS]
    used = {code for rows in printed.values() for codes in rows.values() for code in codes}
    legend = {code: words for code, words in LEGEND.items() if code in used}
    if as_json:
        answer: dict[str, object] = {
            "rules": msgspec.to_builtins(rules),
            "house_edge": house_edge,
            "basic_edge": basic_edge,
            "up_cards": up_cards,
            "legend": legend,
        }
        answer.update(printed.items())
        typer.echo(json.dumps(answer))
        return

    typer.echo(f"Basic strategy for {describe(rules)}")
    for section, rows in printed.items():
        if rows:
            typer.secho(f"\n{section.title():<7}{'   '.join(up_cards)}", bold=True)
        for row, codes in rows.items():
            label = f"{row},{row}" if section == "pairs" else row
            cells = [typer.style(c, fg=_COLOURS[c[0]]) + " " * (4 - len(c)) for c in codes]
            typer.echo(f"{label:<7}{''.join(cells)}".rstrip())
    typer.echo()
    for code, words in legend.items():
        typer.echo(f"{code:<4}{words}")
    typer.echo(
        f"\nHouse edge: {house_edge:.3%} with the best play, {basic_edge:.3%} by this chart."
    )
    if house_edge < 0:
        typer.echo("An edge below zero means that these rules favour the player.")
