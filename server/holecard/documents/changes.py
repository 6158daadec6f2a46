"""What differs between two versions of a document, as values that can be put back in place.

Documents are immutable, so a part is unchanged if it is the same object as before. This looks at
their fields, and one level into each: a player, a box, or the round's shoe is changed as a whole.
"""

from functools import cache
from itertools import compress, count
from operator import is_not
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

# For each field that changed, by position: its new parts, or a list of one, its whole new value.
Changes: TypeAlias = dict[int, dict[Any, Any] | list[Any]]


@cache
def is_positional(kind: type) -> bool:
    """Whether it is stored as a list of exactly its fields."""
    if not issubclass(kind, Struct):
        return False
    config = kind.__struct_config__
    return config.array_like and not config.omit_defaults and config.tag is None


def changes(before: Any, after: Any) -> Changes:
    """Both are of one type, which `is_positional`."""
    olds, news = astuple(before), astuple(after)
    found: Changes = {}
    for index in compress(count(), map(is_not, olds, news)):
        old, new = olds[index], news[index]
        kind = new.__class__
        if kind is not old.__class__:
            found[index] = [new]
        elif kind is tuple and len(old) == len(new):
            found[index] = dict(compress(enumerate(new), map(is_not, old, new)))
        elif kind is dict and [*old] == [*new]:
            found[index] = dict(compress(new.items(), map(is_not, old.values(), new.values())))
        elif is_positional(kind):
            old, new = astuple(old), astuple(new)
            found[index] = dict(compress(enumerate(new), map(is_not, old, new)))
        else:
            found[index] = [new]
    return found


def put_back(fields: list[Any], found: Changes) -> None:
    """`fields` is the earlier document, decoded as plain lists and dictionaries."""
    for index, change in found.items():
        if isinstance(change, list):
            (fields[index],) = change
        else:
            for key, part in change.items():
                fields[index][key] = part
