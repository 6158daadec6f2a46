"""The yardstick: aiohttp on uvloop with no game and no store.

For each command it sends one frame to the table's sockets, and an `ok` to the sender.
Run as `python -m holecard.bench.baseline PORT FRAME-BYTES`.
"""

import asyncio
import sys
from collections import Counter, defaultdict

import msgspec
from aiohttp import WSMsgType, web

from holecard.net.process import run_fast


class _Command(msgspec.Struct):
    id: str = ""


async def _serve(port: int, frame_bytes: int) -> None:
    tables: defaultdict[str, list[web.WebSocketResponse]] = defaultdict(list)
    versions: Counter[str] = Counter()
    decode = msgspec.json.Decoder(_Command).decode
    template = b'{"type":"state","version":%d,"padding":"%b"}'
    padding = b"x" * (frame_bytes - len(template))

    async def converse(request: web.Request) -> web.WebSocketResponse:
        code, ws = request.match_info["code"], web.WebSocketResponse(compress=False)
        await ws.prepare(request)
        await ws.receive()
        await ws.send_frame(template % (versions[code], padding), WSMsgType.TEXT)
        tables[code].append(ws)
        async for message in ws:
            id = decode(message.data).id
            versions[code] = version = versions[code] + 1
            state = template % (version, padding)
            for socket in tables[code]:
                await socket.send_frame(state, WSMsgType.TEXT)
            ok = b'{"type":"ok","id":"%b","version":%d}' % (id.encode(), version)
            await ws.send_frame(ok, WSMsgType.TEXT)
        tables[code].remove(ws)
        return ws

    app = web.Application()
    app.router.add_get("/ws/{code}", converse)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port, backlog=2048).start()
    await asyncio.Event().wait()


if __name__ == "__main__":
    run_fast(_serve(int(sys.argv[1]), int(sys.argv[2])))
