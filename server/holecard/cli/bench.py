"""`holecard bench`."""

import json
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holecard.cli.exits import BAD_USAGE, INTERRUPTED, fail

if TYPE_CHECKING:
    from holecard.bench.scenarios import Result

_LABELS = {
    "cpu_us_per_action": "Server CPU per action, µs",
    "actions_per_second": "Actions a second",
    "p50_ms": "Latency p50, ms",
    "p99_ms": "Latency p99, ms",
    "bytes_per_update": "Bytes per update, as JSON",
    "wire_bytes_per_action": "Bytes sent a seat per action",
    "idle_cpu_percent": "CPU when idle, %",
    "kb_per_socket": "Memory per socket, KB",
    "advice_p50_ms": "Advice p50, ms",
    "advice_p99_ms": "Advice p99, ms",
    "advice_turned_away": "Advice turned away",
    "charts_served": "Charts served",
    "indices_served": "Index plays served",
    "trainers_turned_away": "Trainers turned away",
    "behind_p50_ms": "Behind the table p50, ms",
    "behind_most_ms": "Behind at most, ms",
    "seating_ms": "Start to all seated, ms",
    "club_bytes_per_second": "Club bytes a second, each",
    "club_message_bytes": "Club message, as JSON",
    "saturated_cpu_us_per_action": "CPU per action saturated, µs",
    "leaderboard_p50_ms": "Round to leaderboard p50, ms",
    "leaderboard_most_ms": "The same at most, ms",
    "memory_mb": "Server memory, MB",
}


class Scenario(StrEnum):
    SATURATED = auto()
    SINGLY = auto()
    PACED = auto()
    WATCHERS = auto()
    SCALE = auto()
    AGE = auto()
    CHURN = auto()
    COACH = auto()
    TRAINING = auto()
    SLOW = auto()
    CLUB = auto()


# The others compare Holecard with itself.
_WITH_BASELINE = (Scenario.SATURATED, Scenario.SINGLY, Scenario.PACED, Scenario.WATCHERS)


class StoreKind(StrEnum):
    SQLITE = auto()
    REDIS = auto()


def bench(
    scenarios: Annotated[
        list[Scenario] | None,
        typer.Argument(show_default="saturated paced", help="What to measure."),
    ] = None,
    store: Annotated[
        StoreKind, typer.Option(help="It starts its own, and touches none of yours.")
    ] = StoreKind.SQLITE,
    processes: Annotated[int, typer.Option(min=1, max=64, help="Servers. Needs Redis.")] = 1,
    spread: Annotated[
        bool, typer.Option("--spread", help="Put each table's seats on different servers.")
    ] = False,
    tables: Annotated[
        int | None, typer.Option(min=1, max=5000, help="Instead of each scenario's own number.")
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(min=0.5, max=3600, help="How long to measure each side.")
    ] = None,
    against: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            dir_okay=False,
            help="Another installation's holecard command, to measure in place of the baseline.",
        ),
    ] = None,
    no_compression: Annotated[
        bool, typer.Option("--no-compression", help="Seat players who take only plain frames.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Measure what an action costs, beside a server that only broadcasts."""
    import gc
    from asyncio import CancelledError

    from rich.console import Console

    from holecard.bench.party import BenchFailed
    from holecard.bench.rig import Setup
    from holecard.bench.scenarios import Plan, measure
    from holecard.client import ClientError
    from holecard.net.process import run_fast

    if processes > 1 and store is StoreKind.SQLITE:
        fail("--processes needs a store that they can share; add --store redis.", BAD_USAGE)
    for option, given in (("--against", against), ("--no-compression", no_compression)):
        if given and not set(scenarios or ()).issubset(_WITH_BASELINE):
            fail(f"{option} works only with {', '.join(_WITH_BASELINE)}.", BAD_USAGE)
    other = against and against.absolute()
    setup = Setup(store is StoreKind.REDIS, processes, spread, other, compress=not no_compression)
    errors = Console(stderr=True)
    results = {}
    # A pause of our own would be counted as the server's latency.
    gc.disable()
    for name in scenarios or [Scenario.SATURATED, Scenario.PACED]:
        with errors.status(name, refresh_per_second=2) as status:

            def progress(doing: str, name: str = name) -> None:
                (status.update if errors.is_terminal else errors.print)(f"{name}: {doing}")

            try:
                result = run_fast(measure(name, Plan(setup, tables, seconds, progress)))
            except CancelledError:
                raise typer.Exit(INTERRUPTED) from None
            except (BenchFailed, ClientError, OSError) as error:
                fail(f"The benchmark stopped. {error}")
        gc.collect()
        results[name] = vars(result)
        if not as_json:
            _print(result)
    if as_json:
        facts = {"store": store, "processes": processes, "spread": spread}
        typer.echo(json.dumps({**facts, "scenarios": results}, indent=1))


def _print(result: "Result") -> None:
    typer.secho(f"\n{result.title}", bold=True)
    typer.echo(f"{'':29}{result.columns[0]:>13}{result.columns[1]:>13}{'ratio':>8}")
    for name, (one, other) in result.figures.items():
        beside = "" if other is None else f"{other:13,.1f}"
        ratio = f"{one / other:8.2f}" if other else ""
        typer.echo(f"{_LABELS[name]:29}{one:13,.1f}{beside}{ratio}")
