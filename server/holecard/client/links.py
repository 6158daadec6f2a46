"""Links to servers and tables, as people paste them."""

import re
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from holecard.protocol.identity import parse_code

_TABLE_PATH = re.compile(r"(.*://.+)/(?:t|ws|api/tables)/([^/]+)(?:/tv|/rounds)?")
_SCHEMES = {"http": "http", "https": "https", "ws": "http", "wss": "https"}


class Link(NamedTuple):
    server: str
    code: str

    @property
    def socket(self) -> str:
        return f"ws{self.server.removeprefix('http')}/ws/{self.code}"


def parse_server(typed: str) -> str:
    """The address with a scheme and no final slash. Raises ValueError."""
    text = typed.strip().strip("<>")
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        scheme, port, host = _SCHEMES[parts.scheme], parts.port, parts.hostname or ""
        host.encode("idna")
    except (KeyError, ValueError):
        host = ""
    if not host or re.search(r"\s", host):
        raise ValueError(f"{typed!r} is not a web address.")
    host = f"[{host}]" if ":" in host else host
    if port not in (None, 443 if scheme == "https" else 80):
        host = f"{host}:{port}"
    return f"{scheme}://{host}{parts.path.rstrip('/')}"


def parse_link(typed: str) -> Link:
    """Raises ValueError."""
    try:
        match = _TABLE_PATH.fullmatch(parse_server(typed))
    except ValueError:
        match = None
    # A link at the end of a sentence is often copied with its full stop.
    code = parse_code(unquote(match[2]).rstrip(".,")) if match else None
    if match is None or code is None:
        raise ValueError(
            f"{typed!r} is not a table's link. One looks like http://example.com:8021/t/K7M2QX9D."
        )
    return Link(match[1], code)
