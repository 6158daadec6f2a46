"""Tokens, the player ids made from them, and table codes."""

import base64
import hashlib
import re
import secrets
import unicodedata

TOKEN_RULE = "A token is 22 to 128 characters of A-Z, a-z, 0-9, _ and -."
_TOKEN = re.compile(r"[A-Za-z0-9_-]{22,128}")

# No 0, O, 1, I or L, which are taken for each other.
_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_CODE_LENGTH = 8
_CODE = re.compile(f"[{_CODE_ALPHABET}]{{{_CODE_LENGTH}}}")
# Spaces, dashes of any length, and the unseen marks that come along when text is pasted.
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_LINK = re.compile(r"/t/([^/?#]+)(?:/tv)?/?(?:[?#]|$)")


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def player_id(token: str) -> str:
    """The public name of a token: the first 128 bits of its SHA-256, in base64url."""
    digest = hashlib.sha256(token.encode()).digest()
    return base64.urlsafe_b64encode(digest[:16]).decode().rstrip("=")


def new_code() -> str:
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH))


def parse_code(typed: str) -> str | None:
    """The code that was meant, alone or in a link, whatever its case, spaces and dashes."""
    text = _SEPARATORS.sub("", unicodedata.normalize("NFKC", typed))
    link = _LINK.search(text)
    code = (link[1] if link else text).upper()
    return code if _CODE.fullmatch(code) else None
