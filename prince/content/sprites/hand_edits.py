"""Detects the hand-edited keys of an imported clip, and reapplies them to a new import.

An import records a short hash (a mark) of each value that it wrote. A key whose value no longer has
that hash was changed, added or removed by hand. Each named point counts as a key of its own.
"""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from prince.content.table import normalized

POINT_TABLES = ("points", "frame_points")
CUT_KEYS = ("sheet", "tag", "cell", "count", "gutter", "margin")
MARK_DIGITS = 12

Keys = dict[str, Any]


def digest(value: object) -> str:
    """The SHA-256 of a value from a manifest."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()


def marks_of(keys: Keys) -> dict[str, str]:
    """The short hash of each value in a table."""
    return {key: digest(value)[:MARK_DIGITS] for key, value in _flat(keys).items()}


def edits_in(keys: Keys, marks: Mapping[str, str] | None) -> Keys:
    """The values set by hand, with None for a key that was removed.

    With no marks to go by, every key counts but those that say where the frames are.
    """
    flat, now = _flat(keys), marks_of(keys)
    if marks is None:
        return {key: value for key, value in flat.items() if key not in CUT_KEYS}
    edited = (key for key in now | dict(marks) if now.get(key) != marks.get(key))
    return {key: flat.get(key) for key in edited if key != "sheet"}


def with_edits(keys: Keys, edits: Keys) -> Keys:
    """A table with these edits made to it."""
    edited: Keys = {}
    for key, value in (_flat(keys) | edits).items():
        table, _, point = key.partition(".")
        if value is not None and point and table in POINT_TABLES:
            edited.setdefault(table, {})[point] = value
        elif value is not None:
            edited[key] = value
    return edited


def _flat(keys: Keys) -> Keys:
    flat: Keys = {}
    for key, value in keys.items():
        if normalized(key) in POINT_TABLES and isinstance(value, dict):
            flat |= {f"{normalized(key)}.{normalized(name)}": one for name, one in value.items()}
        else:
            flat[normalized(key)] = value
    return flat
