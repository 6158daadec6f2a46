"""The image's health check, run outside Docker against a real server."""

import json
import re
import subprocess
import sys
from pathlib import Path

DOCKERFILE = Path(__file__).parents[2] / "Dockerfile"


def test_the_health_check_asks_the_port_that_the_server_was_given(server):
    command = re.search(r"HEALTHCHECK .*?CMD (\[.*?\])\n", DOCKERFILE.read_text(), re.DOTALL)[1]
    _, *arguments = json.loads(command)
    environment = {"HOLECARD_PORT": str(server.port)}
    subprocess.run([sys.executable, *arguments], env=environment, check=True)
