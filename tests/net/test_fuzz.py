"""Arbitrary frames and requests: never a traceback, a 500 or a changed table."""

import asyncio
import json
import socket
from functools import reduce
from operator import getitem
from typing import get_args
from urllib.parse import quote

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from websockets.sync.client import connect

from holecard.client import new_token
from holecard.game.cards import DECK
from holecard.game.commands import PlayerCommand
from holecard.game.settings import Settings
from holecard.protocol.coach import AdviceRequest
from holecard.protocol.messages import encode
from holecard.protocol.view import table_view
from holecard.vocabulary.rules import Rules
from tests.game.felt import Felt
from tests.support.processes import Server
from tests.support.wire import get, new_table, request

seeded = settings(max_examples=250, derandomize=True, deadline=None, database=None)

TOKEN = new_token()
TYPES = [command.__struct_config__.tag for command in get_args(PlayerCommand)]
FIELDS = sorted({name for kind in get_args(PlayerCommand) for name in kind.__struct_fields__})
OPTIONS = [*Rules.__struct_fields__, *Settings.__struct_fields__]

text = st.text(st.characters(), max_size=30)
scalars = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | text
    | st.sampled_from([0, 1, 500, 2**63, 10**40, "hit", "wow", "simple", "a" * 64, "\ud800"])
)
values = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(OPTIONS) | text, inner, max_size=3)
    ),
    max_leaves=5,
)
plausible = {
    "name": text,
    "text": text,
    "player": text,
    "action": text,
    "rules": st.dictionaries(st.sampled_from(OPTIONS), scalars, max_size=2),
    "settings": st.dictionaries(st.sampled_from(OPTIONS), scalars, max_size=2),
}


def shaped_like(kind):
    fields = {name: plausible.get(name, st.integers()) | values for name in kind.__struct_fields__}
    tag = st.just(kind.__struct_config__.tag)
    return st.fixed_dictionaries({"type": tag, "id": st.uuids().map(lambda u: u.hex), **fields})


frames = (
    st.binary(max_size=60)
    | st.text(max_size=60)
    | values.map(json.dumps)
    | st.dictionaries(
        st.sampled_from(["type", "id", *FIELDS]), st.sampled_from(TYPES) | values
    ).map(json.dumps)
    | st.sampled_from(get_args(PlayerCommand)).flatmap(shaped_like).map(json.dumps)
)


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fuzz"), "--no-rate-limits") as server:
        server.code = asyncio.run(new_table(server))
        yield server


def assert_unharmed(server):
    assert asyncio.run(get(server, f"/api/tables/{server.code}"))["version"] == 1
    server.assert_no_traceback()
    assert " error " not in server.log
    assert TOKEN not in server.log


def exchange(server, raw):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(raw)
        return connection.recv(4096)


def test_any_frame_from_a_host_is_answered_and_only_an_ok_changes_the_table(target):
    code = asyncio.run(new_table(target, TOKEN, bet_seconds=600, turn_seconds=600))
    answers = []

    @seeded
    @given(frames)
    def send(frame):
        nonlocal version
        ws.send(frame)
        while (answer := json.loads(ws.recv(30)))["type"] in ("state", "chat"):
            pass
        answers.append(answer.get("code", answer["type"]))
        if answer["type"] == "ok":
            version = answer["version"]
        elif len(answers) % 5 == 0:
            assert asyncio.run(get(target, f"/api/tables/{code}"))["version"] == version

    with connect(f"ws://127.0.0.1:{target.port}/ws/{code}", proxy=None) as ws:
        ws.send(json.dumps({"type": "hello", "protocol": 1, "token": TOKEN}))
        assert json.loads(ws.recv(30))["type"] == "welcome"
        version = json.loads(ws.recv(30))["version"]
        send()
    assert {"ok", "bad_request", "not_seated"} <= set(answers)
    assert_unharmed(target)


def test_any_bytes_on_a_socket(target):
    upgrade = (
        f"GET /ws/{target.code} HTTP/1.1\r\nHost: x\r\n"
        "Connection: Upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    ).encode()
    hello = b'{"type": "hello", "protocol": 1}'
    masked_hello = bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello

    @seeded
    @given(st.sampled_from([b"", upgrade, upgrade + masked_hello]), st.binary(max_size=80))
    def send(start, noise):
        with socket.create_connection(("127.0.0.1", target.port), timeout=30) as connection:
            connection.sendall(start + noise)
            connection.shutdown(socket.SHUT_WR)
            assert b" 500 " not in connection.recv(20)

    send()
    assert_unharmed(target)


@pytest.mark.thorough
def test_any_request(target):
    table = f"/api/tables/{target.code}"
    starts = [
        "/",
        "/t/",
        "/ws/",
        "/assets/",
        "/api/tables",
        "/api/tables/",
        "/api/edge",
        table,
    ]
    starts += [f"{table}/{rest}" for rest in ("rounds", "rounds.csv", "standings", "advice")]
    names = ["Host", "Origin", "X-Forwarded-For", "Content-Encoding", "If-None-Match", "Upgrade"]
    names += ["Authorization", "Content-Type", "Accept-Encoding", "Cookie", "Sec-WebSocket-Key"]
    line = st.binary(max_size=20).filter(lambda data: b"\n" not in data and b"\r" not in data)
    statuses = set()

    @settings(seeded, max_examples=400)
    @given(
        st.sampled_from(["GET", "GET", "POST", "HEAD", "PUT", "OPTIONS"]),
        st.sampled_from(starts),
        st.just("") | line.map(quote),
        st.dictionaries(
            st.sampled_from(["after", "limit", "offset", "decision", "seat"]),
            line.map(quote) | st.integers().map(str),
            max_size=2,
        ),
        st.dictionaries(st.sampled_from(names), line | st.just(b"gzip"), max_size=2),
        st.binary(max_size=40)
        | st.fixed_dictionaries({}, optional={**plausible, "preset": values}).map(
            lambda body: json.dumps(body).encode()
        ),
    )
    def send(method, start, rest, query, headers, body):
        headers = {"Host": b"x", "Authorization": f"Bearer {TOKEN}".encode(), **headers}
        headers["Content-Length"] = b"%d" % len(body)
        path = f"{start}{rest}?{'&'.join(map('='.join, query.items()))}"
        head = b"".join(b"%b: %b\r\n" % (name.encode(), value) for name, value in headers.items())
        raw = f"{method} {path} HTTP/1.1\r\n".encode() + head + b"\r\n" + body
        statuses.add(status := int(exchange(target, raw).split()[1]))
        assert status < 500

    send()
    assert {200, 400, 404, 405} <= statuses
    assert_unharmed(target)


def places(value, path=()):
    """The path to every part of a JSON value, but for most of a long list's entries."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 4)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize(("hand", "dealer"), [("9 9", "T 7"), ("T 6", "A 7")])
def test_any_change_to_a_real_request_for_advice(target, hand, dealer):
    felt = Felt("ada bo")
    felt.deal(ada=hand, bo="5 4", dealer=dealer)
    code = asyncio.run(new_table(target, preset="vegas"))
    view = replace(table_view(felt.table), code=code)
    real = encode(msgspec.convert({"seat": 0, "table": view}, AdviceRequest, from_attributes=True))
    cards = st.sampled_from([*DECK, "", "Xx"])
    likely = st.integers(-1, 7) | cards | st.lists(cards, max_size=12)
    answers = set()

    @seeded
    @given(st.sampled_from(list(places(json.loads(real)))), likely | scalars)
    def send(path, value):
        asked = json.loads(real)
        reduce(getitem, path[:-1], asked)[path[-1]] = value
        status, answer, _ = asyncio.run(
            request(target, "POST", f"/api/tables/{code}/advice", json=asked)
        )
        assert status in (200, 400, 409)
        answers.add((status, answer.get("reason") == "impossible_state"))

    send()
    assert answers == {(200, False), (400, False), (400, True), (409, False)}
    assert_unharmed(target)


def test_any_new_table(target):
    statuses = set()

    @seeded
    @given(
        st.fixed_dictionaries({}, optional={k: plausible[k] for k in ("name", "rules", "settings")})
    )
    def send(body):
        body = json.dumps(body)
        head = f"Host: x\r\nAuthorization: Bearer {TOKEN}\r\nContent-Length: {len(body)}\r\n"
        raw = f"POST /api/tables HTTP/1.1\r\n{head}\r\n{body}"
        statuses.add(int(exchange(target, raw.encode()).split()[1]))

    send()
    assert statuses == {201, 400}
    assert_unharmed(target)


def test_a_malformed_request_does_not_put_its_token_in_the_log(target):
    raw = f"POST /api/tables HTTP/1.1\r\nHost: x\r\nAuthorization : Bearer {TOKEN}\x01\r\n\r\n"
    assert b" 400 " in exchange(target, raw.encode())
    assert_unharmed(target)
