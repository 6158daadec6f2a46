"""The strategy chart as it is served and printed."""

from collections.abc import Sequence

from holecard.odds.chart import LEGEND, UP_CARDS, Column, printed_rows
from holecard.odds.ranks import NAMES
from holecard.protocol.coach import ChartRow, StrategyChart


def strategy_chart(columns: Sequence[Column]) -> StrategyChart:
    """From the columns A to T."""
    printed = printed_rows(columns)
    used = {code for rows in printed.values() for codes in rows.values() for code in codes}
    return StrategyChart(
        tuple(NAMES[up] for up in UP_CARDS),
        {code: words for code, words in LEGEND.items() if code in used},
        *(tuple(ChartRow(*row) for row in rows.items()) for rows in printed.values()),
    )
