"""Firefox and WebKit read our compressed frames, which point back into earlier ones."""

import secrets

from holecard.vocabulary.identity import new_token
from tests.browser.dealing import plant_table
from tests.browser.friends import Friend, play_round

_LISTEN = """
const [name, path, token] = arguments;
const socket = new WebSocket(location.origin.replace("http", "ws") + path);
const heard = [];
socket.onopen = () => socket.send(JSON.stringify({ type: "hello", protocol: 1, token }));
socket.onmessage = ({ data }) => heard.push(data);
(window.listeners ??= {})[name] = { socket, heard };
"""


class Listener:
    """A socket of the browser's own, with no page behind it."""

    def __init__(self, window, name, path, token=None):
        self._run = lambda code, *values: window.driver.execute_script(
            f"const {{ socket, heard }} = listeners.{name}; {code}", *values
        )
        window.driver.execute_script(_LISTEN, name, path, token)
        window.until(lambda: len(self.heard) >= 2, f"{name} has the table")

    @property
    def heard(self):
        return self._run("return heard")

    @property
    def extensions(self):
        return self._run("return socket.extensions")

    def send(self, **command):
        self._run("socket.send(JSON.stringify(arguments[0]))", command)

    def has_heard(self, words):
        return self._run("return heard.some((one) => one.includes(arguments[0]))", words)

    def since(self, words):
        """What everyone was sent, from the first message with these words."""
        shared = [one for one in self.heard if not one.startswith('{"type":"ok"')]
        return shared[next(n for n, one in enumerate(shared) if words in one) :]


def heavy_line():
    """Nearly 5 KB that hardly compress, so that a few of them outgrow the 32 KiB window."""
    return "".join(
        chr(0x20000 + secrets.randbelow(40_000))
        + "".join(chr(0xE0100 + secrets.randbelow(240)) for _ in range(5))
        for _ in range(200)
    )


def test_compressed_messages_are_the_plain_ones_to_the_letter(window, server):
    host = new_token()
    code = plant_table(server.store, host, "23 789 23")
    window.open(server.url)
    plain = Listener(window, "plain", f"/ws/{code}?compress=0")
    early = Listener(window, "early", f"/ws/{code}", host)
    assert plain.extensions == ""
    assert "permessage-deflate" in early.extensions

    friends = [Friend(server, code, name) for name in ("Bo", "Cy", "Di")]
    play_round(server, code, friends, 5)
    late = Listener(window, "late", f"/ws/{code}")
    # The browser compresses these, and its `ok`s come plain between the compressed frames.
    lines = ["first words", *(heavy_line() for _ in range(9)), "last words"]
    for number, text in enumerate(lines):
        early.send(type="chat", id=str(number), text=text)
        window.until(lambda n=number: early.has_heard(f'"ok","id":"{n}"'), "the line is stored")
    for friend in friends:
        friend.send("leave")
        friend.close()
    early.send(type="sit", id="sit", name="Zelda")
    for listener in (plain, early, late):
        window.until(lambda one=listener: one.has_heard("Zelda"), "all have heard the last")

    assert max(len(one.encode()) for one in plain.heard) > 40_000
    assert plain.has_heard(lines[-2])
    assert plain.has_heard('"type":"settled"')
    assert early.since('"Bo"') == plain.since('"Bo"')
    assert late.since("first words") == plain.since("first words")
