import os
import sys
from pathlib import Path

import pytest

import holecard
from tests.support.processes import Server

pytest.register_assert_rewrite("tests.compat.night")


@pytest.fixture(scope="session", autouse=True)
def release():
    """The folder of the release that is being tried."""
    folder = Path(sys.prefix).parent
    ours = folder.parent.name == ".releases" and Path(holecard.__file__).is_relative_to(folder)
    assert ours, "These tests run in a release's own Python: use make compat."
    return folder


@pytest.fixture
def start_today(tmp_path):
    """As `start_server`, which here starts the release's."""
    servers = []

    def start(**settings):
        servers.append(Server(tmp_path, "--no-rate-limits", **settings))
        servers[-1].command[0] = os.environ["TODAYS_PYTHON"]
        return servers[-1].start()

    yield start
    for server in servers:
        server.kill()
    for server in servers:
        server.assert_no_traceback()


@pytest.fixture
def today(start_today):
    return start_today()
