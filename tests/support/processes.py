"""Real servers and real Redis, as processes on loopback."""

import itertools
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path

import psutil
import redis

ROOT = Path(__file__).parents[2]
START_SECONDS = 60
# What Python prints for a coach's process whose server was killed in the instant of starting it.
_ORPHANED = re.compile(
    r'Traceback .*\n  File "<string>".*\n.*multiprocessing.spawn\.py.*\n(  .*\n)+EOFError: .*\n'
)

# Below the range that the system hands out, so that a port stays ours through a restart.
_ports = itertools.count(os.getpid() * 211)


def free_port():
    while True:
        port = 10_000 + next(_ports) % 22_000
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def program(name):
    # Debian leaves /usr/sbin, where nginx is, off an ordinary user's PATH.
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    assert path, f"{name} is not installed; make test installs it"
    return path


def wait_until(condition, what, seconds=START_SECONDS):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.03)
    return result


def has_ended(pid):
    """An orphan stays a zombie where nothing reaps it, as in some containers."""
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def http_status(url):
    try:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(url, timeout=10) as answer:
            return answer.status
    except urllib.error.HTTPError as error:
        return error.code
    except OSError:
        return None


class Process:
    """`start()` also starts it again after `kill()` or `stop()`, on the same port and files."""

    def __init__(self, folder, name, port=None):
        self.port = port or free_port()
        self.folder = Path(folder)
        self.log_path = self.folder / f"{name}-{self.port}.log"
        self.command = []
        self.env = {}
        self.popen = None

    def start(self, wait=True):
        self.folder.mkdir(parents=True, exist_ok=True)
        env = {name: value for name, value in os.environ.items() if "HOLECARD_" not in name}
        with self.log_path.open("ab") as log:
            self.popen = subprocess.Popen(
                [str(part) for part in self.command],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env={**env, **self.env},
            )
        if wait:
            self.wait_ready()
        return self

    def wait_ready(self):
        def ready():
            assert self.running, f"{self.command[0]} ended:\n{self.log}"
            return self.is_ready()

        try:
            wait_until(ready, f"port {self.port} answers")
        except BaseException:
            self.kill()
            raise

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    @property
    def running(self):
        return self.popen is not None and self.popen.poll() is None

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def assert_no_traceback(self):
        assert "Traceback" not in _ORPHANED.sub("", self.log), self.log

    def kill(self):
        if self.running:
            self.popen.kill()
            self.popen.wait()

    def stop(self):
        self.popen.terminate()
        return self.popen.wait(START_SECONDS)

    def pause(self):
        self.popen.send_signal(signal.SIGSTOP)

    def resume(self):
        self.popen.send_signal(signal.SIGCONT)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class Server(Process):
    """`holecard serve`. `launcher` is a script or `-m` module that wraps the real command."""

    def __init__(
        self, folder, *options, store=None, port=None, launcher=("-m", "holecard"), env=None
    ):
        super().__init__(folder, "server", port)
        self.store = str(store or self.folder / f"tables-{self.port}.sqlite3")
        self.url = f"http://127.0.0.1:{self.port}"
        paths = filter(None, [str(ROOT), os.environ.get("PYTHONPATH")])
        self.env = {"PYTHONPATH": os.pathsep.join(paths), **(env or {})}
        self.command = [sys.executable, *launcher, "serve", "--host", "127.0.0.1"]
        self.command += ["--port", self.port, "--store", self.store, *options]

    def is_ready(self):
        return http_status(f"{self.url}/healthz") == 200

    def link(self, code):
        return f"{self.url}/t/{code}"


class Redis(Process):
    """A redis-server that syncs every write, as the docs ask."""

    def __init__(self, folder, *options, port=None, password=None):
        super().__init__(folder, "redis", port)
        self.password = password
        self.url = f"redis://{f':{password}@' if password else ''}127.0.0.1:{self.port}/0"
        self.data = self.folder / f"redis-{self.port}"
        self.data.mkdir(parents=True, exist_ok=True)
        self.command = [program("redis-server"), "--port", self.port, "--bind", "127.0.0.1"]
        self.command += ["--dir", self.data, "--save", "", "--appendonly", "yes"]
        self.command += ["--appendfsync", "always", *options]
        if password:
            self.command += ["--requirepass", password, "--masterauth", password]
        self.client_options = {}

    def call(self, *command):
        options = {"password": self.password, "protocol": 2, **self.client_options}
        with redis.Redis("127.0.0.1", self.port, retry=None, **options) as client:
            client.response_callbacks.clear()
            return client.execute_command(*command)

    def is_ready(self):
        try:
            return super().is_ready() and self.call("PING") == b"PONG"
        except redis.RedisError:
            return False


def holecard(*arguments, status=0):
    """Run a command to its end."""
    command = [sys.executable, "-m", "holecard", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, "Traceback" in done.stderr) == (status, False), done.stderr
    return done
