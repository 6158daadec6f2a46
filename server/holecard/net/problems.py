"""JSON answers, and errors as JSON answers."""

import logging

from aiohttp import web

from holecard.protocol.api import Problem
from holecard.protocol.messages import encode
from holecard.store.interface import Unavailable, Unreadable
from holecard.tables.room import UNAVAILABLE

log = logging.getLogger(__name__)

# Seconds, where nothing says when a request could succeed.
_USUAL_WAIT = 2


class HttpProblem(Exception):
    def __init__(self, status: int, code: str, message: str, wait: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.problem = Problem(code, message)
        self.wait = wait


def bad_request(message: str) -> HttpProblem:
    return HttpProblem(400, "bad_request", message)


def rate_limited(what: str, wait: int | None = None) -> HttpProblem:
    message = f"Too many {what}. Wait a moment, then try again."
    return HttpProblem(429, "rate_limited", message, wait)


def json_answer(body: object, status: int = 200) -> web.Response:
    headers = {"Cache-Control": "no-store"}
    return web.Response(
        body=encode(body), status=status, content_type="application/json", headers=headers
    )


def problem_answer(error: Exception) -> web.Response:
    known = _as_problem(error)
    answer = json_answer(known.problem, known.status)
    if known.status in (429, 503):
        answer.headers["Retry-After"] = str(known.wait or _USUAL_WAIT)
    if known.status == 401:
        answer.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, web.HTTPMethodNotAllowed):
        answer.headers["Allow"] = error.headers["Allow"]
    return answer


def _as_problem(error: Exception) -> HttpProblem:
    match error:
        case HttpProblem():
            return error
        case Unavailable():
            return HttpProblem(503, "unavailable", UNAVAILABLE)
        case Unreadable():
            return HttpProblem(409, "unreadable_table", str(error))
        case web.HTTPNotFound():
            return HttpProblem(404, "not_found", "There is nothing at this address.")
        case web.HTTPException():
            return HttpProblem(error.status, "bad_request", f"{error.reason}.")
    log.error("A request failed", exc_info=error)
    return HttpProblem(500, "internal", "Something went wrong in the server. It is in the log.")
