"""Short runs of the real game against the exact figures; `scripts/odds_simulations.py` is long."""

import pytest
from msgspec.structs import replace

from holecard import Rules
from holecard.game.rules import PRESETS
from holecard.odds import house_edge
from holecard.odds.simulation import by_chart, by_own_cards, simulate
from holecard.odds.study import columns

ROUNDS = 12_000


def chart(rules):
    return by_chart([column.cells for column in columns(rules)])


def test_the_chart_lands_on_its_published_value():
    result = simulate(Rules(penetration=0), chart(Rules()), ROUNDS, seed=1)
    # From Eric Farmer's analyzer. A round's standard deviation is known to be about 1.14 bets.
    assert abs(result.mean + 0.003332155595) < 3 * result.standard_error
    assert result.standard_error * ROUNDS**0.5 == pytest.approx(1.14, abs=0.03)


@pytest.mark.parametrize("preset", ["european", "simple", "showdown"])
def test_the_best_play_lands_on_the_computed_edge(preset):
    rules = replace(PRESETS[preset], penetration=0)
    result = simulate(rules, by_own_cards(rules), ROUNDS // 3, seed=1)
    assert abs(result.mean + house_edge(rules)) < 3 * result.standard_error


def test_a_seed_fixes_the_cards_and_progress_is_reported():
    rules, reported = PRESETS["simple"], []
    result = simulate(rules, chart(rules), 1200, 7, reported.append)
    assert reported == [1000, 1200]
    assert result == simulate(rules, chart(rules), 1200, 7)
    assert result != simulate(rules, chart(rules), 1200, 8)


def test_one_round_has_no_standard_error():
    with pytest.raises(ValueError, match="from 2"):
        simulate(Rules(), by_own_cards(Rules()), 1, seed=1)
