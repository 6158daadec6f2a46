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
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212]")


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
    """The code that was meant, whatever its case, spaces and dashes. None if it is not one."""
    code = _SEPARATORS.sub("", unicodedata.normalize("NFKC", typed)).upper()
    return code if _CODE.fullmatch(code) else None
