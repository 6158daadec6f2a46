import pytest

from tests.share.internet import SharedServer


@pytest.fixture
def shared(tmp_path):
    """`shared(*options)` is a server, not yet started, whose tunnel programs are stand-ins."""
    servers = []

    def prepare(*options, **settings):
        servers.append(SharedServer(tmp_path, *options, **settings))
        return servers[-1]

    yield prepare
    for server in servers:
        server.kill()
        server.assert_no_traceback()
