from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from holecard.net.config import Config
from holecard.net.limits import Limits
from holecard.net.listening import listen
from holecard.net.server import running


@pytest.fixture
async def serve(tmp_path, caplog):
    """A server in this process, on a real socket, for tests that set its limits or look inside."""
    async with AsyncExitStack() as stack:

        async def start(config=None, **limits):
            listener = listen("127.0.0.1", 0)
            port = listener.getsockname()[1]
            store = str(tmp_path / f"{port}.sqlite3")
            config = Config(store=store, limits=Limits(**limits), **(config or {}))
            service = await stack.enter_async_context(running(config, listener))
            return SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port, service=service)

        yield start
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelname == "ERROR"] == []
