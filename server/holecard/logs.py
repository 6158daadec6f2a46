"""Structured logs on standard error: a line for each event, with its facts as fields."""

import json
import logging
from datetime import UTC, datetime
from enum import StrEnum


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


_STANDARD = {*vars(logging.makeLogRecord({})), "message", "taskName"}


class _Formatter(logging.Formatter):
    def __init__(self, log_format: LogFormat) -> None:
        super().__init__()
        self._format = log_format

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        level, message = record.levelname.lower(), record.getMessage()
        facts = {name: value for name, value in vars(record).items() if name not in _STANDARD}
        if record.exc_info:
            facts["error"] = self.formatException(record.exc_info)
        # Values are written as JSON in both formats, so nothing in one can start a line.
        if self._format is LogFormat.JSON:
            head = {"time": time, "level": level, "pid": record.process, "message": message}
            return json.dumps({**head, **facts}, default=str)
        fields = [f"{name}={json.dumps(value, default=str)}" for name, value in facts.items()]
        return " ".join([time, level, json.dumps(message)[1:-1], *fields])


def start_logging(log_format: LogFormat) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(log_format))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("holecard").setLevel(logging.INFO)
    # It warns of clients' mistakes, in the clients' own words.
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)
