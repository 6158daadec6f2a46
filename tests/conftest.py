import os

import pytest

from holecard.odds.threads import use_one_thread
from tests.support.processes import Redis, Server

# Before any test imports NumPy: on a busy machine its spinning threads slow the odds thirtyfold.
use_one_thread()
pytest.register_assert_rewrite("tests.fair.stories")

# `make quick` runs every test but these, and those that are marked `slow`.
SLOW_FIXTURES = {"server", "start_server", "redis", "terminal"}
SLOW_PATHS = (
    # They start programs.
    "tests/cli/test_bench.py",
    "tests/cli/test_serve.py",
    "tests/cli/test_transfer.py",
    "tests/coach/test_service.py",
    "tests/store/test_contract.py",
    "tests/test_install.py",
    # They try thousands of random cases.
    "tests/clubs/test_simulation.py",
    "tests/fair/test_auditors.py",
    "tests/net/test_fuzz.py",
    "tests/tables/test_simulation.py",
)


def pytest_configure():
    """The coach gives way to all else, so other tests would starve it.

    Here all are nearly as low: one step is left, so that a test can see the coach take it.
    """
    os.nice(max(0, 18 - os.nice(0)))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW_PATHS) or SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")
    # Tests that ask for more time start first, so that none is left running alone at the end.
    items.sort(key=lambda item: item.get_closest_marker("timeout") is None)


@pytest.fixture
def start_server(tmp_path):
    """`start_server(*options, store=...)`. A traceback in its log fails the test."""
    servers = []

    def start(*options, **settings):
        servers.append(Server(tmp_path, *options, **settings))
        return servers[-1].start()

    yield start
    for server in servers:
        server.kill()
    for server in servers:
        server.assert_no_traceback()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server on SQLite, without rate limits, for the tests that only play on it."""
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limits") as shared:
        yield shared
    shared.assert_no_traceback()


@pytest.fixture
def redis(tmp_path):
    with Redis(tmp_path) as process:
        yield process
