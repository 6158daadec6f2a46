"""Reading a saved `{"rounds": [...]}` document."""

import json
from typing import Any

import msgspec

from holecard.fair.record import Record, Rounds


def read_document(data: bytes) -> list[Record]:
    """Takes UTF-8, UTF-16 or UTF-32, with or without a BOM. Raises ValueError, with the cause."""
    try:
        document = json.loads(data, parse_float=_number, object_pairs_hook=_object)
        # JSON can spell half of a surrogate pair, which can be neither hashed nor printed.
        json.dumps(document, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        half = error.object[error.start]
        raise ValueError(f"it has {half!a} in a string, which is not a character.") from None
    except UnicodeError:
        raise ValueError("it is not text in UTF-8 or UTF-16. Save it as UTF-8.") from None
    except json.JSONDecodeError as error:
        where = f"{error.msg}, at line {error.lineno}, column {error.colno}"
        cause = f"it is not valid JSON ({where})." if error.doc.strip() else "it is empty."
        raise ValueError(cause) from None
    except RecursionError:
        raise ValueError("it nests too deeply to be a list of rounds.") from None
    try:
        return list(msgspec.convert(document, Rounds, str_keys=True).rounds)
    except msgspec.ValidationError as error:
        detail = str(error).replace("$.", "")
        raise ValueError(f'it is not a {{"rounds": [...]}} document. {detail}.') from None


def _number(text: str) -> float:
    """JSON has one kind of number, and some tools write 500 as 500.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a field given twice, a person could read one value while the other was checked."""
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields and fields[name] != value:
            raise ValueError(f"the field {name[:40]!r} is given twice, with different values.")
        fields[name] = value
    return fields
