import pytest

from holecard.client import create_table, new_token
from tests.client.players import QUICK


@pytest.fixture
def token():
    return new_token()


@pytest.fixture
async def code(server, token):
    """A quick table on the shared server, whose host is `token`."""
    return (await create_table(server.url, token=token, settings=QUICK)).code
