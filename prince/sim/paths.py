"""Dotted paths into plain data, such as ``world.figures.*.hits``. A ``*`` means every item."""

from collections.abc import Iterator
from typing import Any


def find(data: Any, path: str) -> Iterator[Any]:
    """Every value at a path. A step that is missing or null leads nowhere."""
    step, _, rest = path.partition(".")
    if not step:
        yield data
    elif step == "*" and isinstance(data, list | dict):
        for item in data.values() if isinstance(data, dict) else data:
            yield from find(item, rest)
    elif isinstance(data, dict) and data.get(step) is not None:
        yield from find(data[step], rest)


def owners(data: Any, path: str) -> Iterator[tuple[dict[str, Any], str]]:
    """Each table that the last step of a path belongs in, with that step."""
    parent, _, key = path.rpartition(".")
    return ((table, key) for table in find(data, parent) if isinstance(table, dict))
