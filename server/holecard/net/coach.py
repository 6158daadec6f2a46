"""The coach's routes. They need no token: all that they tell follows from public facts."""

from collections.abc import Awaitable
from functools import partial

from aiohttp import web

from holecard.coach.desk import CoachBusy
from holecard.game.refusal import Refusal
from holecard.game.rules import chosen_rules
from holecard.game.table import Table
from holecard.net.limits import PerAddress
from holecard.net.problems import HttpProblem, bad_request, json_answer
from holecard.net.service import Service, query_number
from holecard.protocol.coach import AdviceRequest, EdgeRequest
from holecard.protocol.view import table_view

# Working out a new rule set takes as long as hundreds of other answers.
_NEW_RULES_COST = 20


def coach_routes(service: Service) -> list[web.RouteDef]:
    handlers = _Handlers(service)
    return [
        web.get("/api/tables/{code}/advice", handlers.advice_now),
        web.post("/api/tables/{code}/advice", handlers.advice_for_state),
        web.get("/api/tables/{code}/chart", handlers.chart),
        web.get("/api/tables/{code}/edge", handlers.table_edge),
        web.get("/api/tables/{code}/recap", handlers.recap),
        web.post("/api/edge", handlers.edge),
    ]


class _Handlers:
    def __init__(self, service: Service) -> None:
        self._service, self._coach = service, service.coach
        # Apart, so that trying out rules in the lobby never costs a friend their advice.
        self._advice = PerAddress(service.limits.heavy_requests)
        self._figures = PerAddress(service.limits.heavy_requests)
        self._trials = PerAddress(service.limits.heavy_requests)

    async def advice_now(self, request: web.Request) -> web.Response:
        table = _coached(await self._table(request, self._advice))
        if not request.query.get("seat", "").strip():
            raise bad_request("Name the seat, as in ?seat=0.")
        seat = query_number(request, "seat", 0)
        return await _answer(self._coach.advice(table_view(table), seat))

    async def advice_for_state(self, request: web.Request) -> web.Response:
        """The caller sends the state that it saw, so a quick move cannot outrun its advice."""
        table = _coached(await self._table(request, self._advice))
        asked = await self._service.read_body(request, AdviceRequest)
        if (asked.table.code, asked.table.rules) != (table.code, table.rules):
            message = "That state is from another table, or from before the rules changed."
            raise HttpProblem(409, "stale_decision", message)
        return await _answer(self._coach.advice(asked.table, asked.seat))

    async def chart(self, request: web.Request) -> web.Response:
        table = _coached(await self._table(request, self._figures))
        return await _answer(self._coach.chart(table.rules))

    async def table_edge(self, request: web.Request) -> web.Response:
        return await _answer(self._coach.edge((await self._table(request, self._figures)).rules))

    async def recap(self, request: web.Request) -> web.Response:
        service, code = self._service, (await self._table(request, self._figures)).code

        async def table() -> Table:
            return (await service.find_table(request)).table

        return await _answer(self._coach.recap(code, table, partial(service.store.records, code)))

    async def edge(self, request: web.Request) -> web.Response:
        asked = await self._service.read_body(request, EdgeRequest)
        try:
            rules = chosen_rules(asked.preset, asked.rules)
        except ValueError as error:
            raise bad_request(str(error)) from None
        cost = 1 if self._coach.knows(rules) else _NEW_RULES_COST
        self._service.spend(self._trials, request, "requests for a house edge", cost)
        return await _answer(self._coach.edge(rules))

    async def _table(self, request: web.Request, allowance: PerAddress) -> Table:
        self._service.spend(allowance, request, "requests to the coach")
        return (await self._service.find_table(request)).table


def _coached(table: Table) -> Table:
    if not table.settings.coach:
        raise HttpProblem(403, "coach_off", "The host has turned the coach off at this table.")
    return table


async def _answer(work: Awaitable[object]) -> web.Response:
    try:
        return json_answer(await work)
    except CoachBusy as busy:
        raise HttpProblem(503, "coach_busy", str(busy)) from None
    except Refusal as refusal:
        status = 400 if refusal.code == "bad_request" else 409
        raise HttpProblem(status, refusal.code, str(refusal)) from None
