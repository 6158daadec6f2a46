"""What a server process counts, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)

SOCKETS = Gauge("holecard_sockets", "Open WebSockets.")
TABLES = Gauge("holecard_tables", "Tables open in this process.")
COMMANDS = Counter("holecard_commands", "Commands answered, by ok or error code.", ["result"])
COMMANDS_OK = COMMANDS.labels("ok")
COMMIT_SECONDS = Histogram("holecard_commit_seconds", "Time to store a commit.", buckets=_SECONDS)
CONFLICTS = Counter("holecard_conflicts", "Commits that lost to another process, and were redone.")
ROLLBACKS = Counter("holecard_rollbacks", "Tables recovered after the store lost commits.")
SLOW_READERS = Counter("holecard_slow_readers", "Sockets dropped because they stopped reading.")
LOOP_LAG_SECONDS = Histogram(
    "holecard_loop_lag_seconds", "How late the event loop runs a timer.", buckets=_SECONDS
)
