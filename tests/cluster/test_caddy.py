"""The Caddyfile that Compose uses, with two real servers behind it."""

from pathlib import Path

from holecard.client import connect, new_token
from tests.support.processes import Process, free_port, http_status, program
from tests.support.wire import get, join, new_table, post_table, request

CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"


class Caddy(Process):
    def __init__(self, folder, servers):
        super().__init__(folder, "caddy")
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [program("caddy"), "run", "--config", CADDYFILE]
        self.env = {
            "HOLECARD_SITE": f":{self.port}",
            "HOLECARD_SERVERS": " ".join(f"127.0.0.1:{server.port}" for server in servers),
            "CADDY_OPTIONS": "auto_https off\ndefault_bind 127.0.0.1",
            "XDG_DATA_HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder),
        }

    def is_ready(self):
        return http_status(f"{self.url}/readyz") == 200


class Metrics:
    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    async def has_sockets(self, count):
        return f"holecard_sockets {count}.0".encode() in await get(self, "/metrics")


async def test_a_table_shares_a_server_and_outlives_it(tmp_path, redis, start_server):
    metrics = [Metrics(), Metrics()]
    options = ("--trusted-proxy", "127.0.0.1", "--metrics-port")
    servers = [start_server(*options, one.port, store=redis.url) for one in metrics]
    with Caddy(tmp_path, servers) as caddy:
        assert b"<html" in (await request(caddy, "GET", "/"))[1]
        _, created, _ = await post_table(caddy, headers={"X-Forwarded-Host": "evil.example"})
        assert created["url"] == f"{caddy.url}/t/{created['code']}"

        code = await new_table(caddy)
        async with (
            connect(f"{caddy.url}/t/{code}", new_token()) as ada,
            join(caddy, code, origin=caddy.url),
            join(caddy, code),
        ):
            await ada.sit("Ada")
            busy = [await one.has_sockets(3) for one in metrics]
            servers[busy.index(True)].kill()
            await ada.bet(500)
            assert await metrics[busy.index(False)].has_sockets(1)
