"""What a server process counts, for Prometheus.

They are plain numbers, turned into metrics when scraped: prometheus-client's own counters take a
lock each time, which one event loop has no use for.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client.core import (
    REGISTRY,
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector

_BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5)


class _Durations:
    def __init__(self) -> None:
        self._counts = [0] * (len(_BOUNDS) + 1)
        self._sum = 0.0

    def observe(self, seconds: float) -> None:
        self._counts[bisect_left(_BOUNDS, seconds)] += 1
        self._sum += seconds

    def histogram(self, name: str, meaning: str) -> Metric:
        buckets = zip([*map(str, _BOUNDS), "+Inf"], accumulate(self._counts), strict=True)
        return HistogramMetricFamily(name, meaning, list(buckets), self._sum)


class _Metrics(Collector):
    def __init__(self) -> None:
        self.sockets = self.tables = self.conflicts = self.rollbacks = self.slow_readers = 0
        self.commands = defaultdict(int, ok=0)
        self.commits = _Durations()
        self.loop_lag = _Durations()

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily("holecard_sockets", "Open WebSockets.", self.sockets)
        yield GaugeMetricFamily("holecard_tables", "Tables open in this process.", self.tables)
        commands = CounterMetricFamily("holecard_commands", "Answers given.", labels=["result"])
        for result, count in self.commands.items():
            commands.add_metric([result], count)
        yield commands
        yield self.commits.histogram("holecard_commit_seconds", "Time to store a commit.")
        yield self.loop_lag.histogram("holecard_loop_lag_seconds", "How late a timer runs.")
        yield CounterMetricFamily("holecard_conflicts", "Commits redone.", self.conflicts)
        yield CounterMetricFamily("holecard_rollbacks", "Lost commits found.", self.rollbacks)
        yield CounterMetricFamily("holecard_slow_readers", "Sockets dropped.", self.slow_readers)


metrics = _Metrics()
REGISTRY.register(metrics)
