"""The browser's verifier, run under Node. `typescript.mjs` has the jobs."""

import subprocess
from pathlib import Path

import msgspec

from tests.support.processes import program


def run(job, given):
    script = Path(__file__).with_suffix(".mjs")
    # Node 20 has a WebSocket only behind this flag.
    command = [program("node"), "--experimental-websocket", script, job]
    done = subprocess.run(
        command, input=msgspec.json.encode(given), capture_output=True, timeout=150
    )
    assert done.returncode == 0, done.stderr.decode()
    return msgspec.json.decode(done.stdout)
