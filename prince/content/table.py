"""One typed reader for every table that people write, whatever file it came from.

Keys match in either letter case and numbers may be quoted. A bad value is noted in the report and
read as the default, so callers need no error paths of their own. A table remembers which keys
were asked for, and ``close`` refuses the rest with the nearest of those as the fix.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from prince.content.decode import parse_toml, read_text, repeated_keys
from prince.content.problems import Problem, Report, quoted, shown, suggestion

Default = TypeVar("Default")
Value = TypeVar("Value")
Word = TypeVar("Word", bound=str)
Keys = tuple[str, ...]

LARGEST = 1e7
FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
NUMBER = re.compile(r"[-+]?(\d++\.?\d*+|\.\d++)([eE][-+]?\d++)?")
TOML_HEADER = re.compile(r"\s*+(\[\[?)([^\[\]]++)\]\]?\s*+(#.*)?$")


@lru_cache(4096)  # the same few keys come thousands of times
def normalized(name: str) -> str:
    """A name as it is compared: one spelling for each accent, and no letter case."""
    return unicodedata.normalize("NFC", name).strip().lower()


class BadValueError(Exception):
    """A value of the wrong type or range. Its arguments are what is wrong with it, and the fix."""


def as_number(value: object, low: float = -LARGEST, high: float = LARGEST) -> float:
    """A finite number within a range, written bare or in quotes."""
    if (type(value) is int or type(value) is float) and low <= value <= high:
        return float(value)
    wanted = "a number" if (low, high) == (-LARGEST, LARGEST) else f"{low:g} to {high:g}"
    if isinstance(value, str):
        if re.fullmatch(r"[-+]?[\d.]++,[\d.]++", value.strip()):
            raise BadValueError(f"is {quoted(value)}", "write decimals with a point, as in 0.7")
        if NUMBER.fullmatch(value.strip()):
            value = float(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise BadValueError(f"is {quoted(value)}, which is not a number", f"use {wanted}")
    if isinstance(value, float) and not math.isfinite(value):
        raise BadValueError(f"is {quoted(value)}, which is not a finite number", f"use {wanted}")
    if not low <= value <= high:
        raise BadValueError(f"is {quoted(value)}, out of range", f"use {low:g} to {high:g}")
    return float(value)


def as_whole(value: object, low: float = -LARGEST, high: float = LARGEST) -> int:
    """A number with no fraction."""
    number = as_number(value, low, high)
    if not number.is_integer():
        raise BadValueError(f"is {quoted(value)}", "use a whole number")
    return int(number)


def as_pair(value: object) -> tuple[float, float]:
    """Two numbers in brackets."""
    if not isinstance(value, list) or len(value) != 2:
        raise BadValueError(f"is {quoted(value)}", "write two numbers, as in [256, 488]")
    return as_number(value[0]), as_number(value[1])


def as_text(value: object) -> str:
    """Text. A bare whole number, such as a tag called 2, counts as its digits."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        with suppress(BadValueError):
            return str(as_whole(value))
    if not isinstance(value, str):
        raise BadValueError(f"is {quoted(value)}, which is not text", "put it in double quotes")
    return unicodedata.normalize("NFC", value).strip()


def as_flag(value: object) -> bool:
    """True or false, however it is spelled."""
    if isinstance(value, str) and normalized(value) in FLAGS:
        return FLAGS[normalized(value)]
    if isinstance(value, int) and value in (0, 1):
        return bool(value)
    raise BadValueError(f"is {quoted(value)}", "write true or false")


def as_colour(value: object) -> tuple[int, int, int]:
    """Red, green and blue from ``#RRGGBB``. Tiled's leading alpha is passed over."""
    digits = re.fullmatch("#?(?:[0-9a-f]{2})?([0-9a-f]{6})", normalized(as_text(value)))
    if not digits:
        raise BadValueError(f"is {quoted(value)}", "pick a colour in Tiled, or write #RRGGBB")
    red, green, blue = bytes.fromhex(digits[1])
    return red, green, blue


def as_choice(value: object, choices: Sequence[Word]) -> Word:
    """One of a few words."""
    word = normalized(as_text(value))
    for choice in choices:
        if choice == word:
            return choice
    raise BadValueError(f"cannot be {quoted(value)}", suggestion(word, choices))


class SourceFile:
    """A file being read, and the report that its problems go to."""

    def __init__(self, name: str, report: Report, toml: str = "") -> None:
        self.name = name
        self.report = report
        self._toml = toml

    def line(self, keys: Keys) -> int | None:
        """The line that gives these keys, or else the table around them. Known for TOML only."""
        around = (keys[:length] for length in range(len(keys), 0, -1))
        return next((self._lines[part] for part in around if part in self._lines), None)

    @cached_property
    def _lines(self) -> dict[Keys, int]:
        lines: dict[Keys, int] = {}
        entries: dict[Keys, int] = {}
        table: Keys = ()
        for number, line in enumerate(self._toml.split("\n"), 1):
            if header := TOML_HEADER.match(line):
                keys = table = _dotted(header[2])
                if header[1] == "[[":
                    entries[table] = entries.get(table, 0) + 1
                    keys = table = (*table, str(entries[table]))
            elif "=" in line:
                keys = (*table, *_dotted(line.partition("=")[0]))
            else:
                continue
            lines[keys] = number
            lines.setdefault(keys[:-1], number)
        return lines


def _dotted(keys: str) -> Keys:
    return tuple(normalized(key.strip(" \t\"'")) for key in keys.split("."))


class Table:
    """Keys and their values. ``label`` names it in messages; ``keys`` lead to it in its file."""

    def __init__(
        self, data: Mapping[str, Any], source: SourceFile, label: str = "", keys: Keys = ()
    ) -> None:
        self.source = source
        self.label = label
        self._keys = keys
        self._asked: dict[str, None] = {}
        self._data = dict(zip(map(normalized, data), data.values(), strict=True))
        if len(self._data) < len(data):  # some differ only in letter case
            self._data = {}
            for key, value in data.items():
                self.add(key, value)
        for key in repeated_keys(data):
            self.add(key, data[key])

    def add(self, key: str, value: object) -> None:
        """Put in a key, which must be new."""
        if (name := normalized(key)) in self._data:
            self.refuse(name, f"{quoted(key)} is given twice", "keep one of them")
        self._data[name] = value

    def emptied(self) -> "Table":
        """A table with no keys, whose problems are placed where this one is."""
        return Table({}, self.source, self.label, self._keys)

    def names(self) -> list[str]:
        """Its keys, for a table whose author chooses them."""
        return list(self._data)

    def says_the_same_as(self, other: "Table") -> bool:
        """Whether two tables have equal keys and values."""
        return self._data == other._data

    def raw(self, key: str) -> Any:
        """The value as it was parsed, or None."""
        self._asked[key] = None
        return self._data.get(key)

    def problem(self, key: str, cause: str, fix: str) -> Problem:
        """A problem placed at one key, or at the table itself if the key is empty."""
        line = self.source.line((*self._keys, *_dotted(key)))
        place = ", ".join(filter(None, (f"line {line}" if line else "", self.label)))
        return Problem(self.source.name, place, cause, fix)

    def refuse(self, key: str, cause: str, fix: str) -> None:
        """Note an error."""
        self.source.report.errors.append(self.problem(key, cause, fix))

    def require(self, *keys: str) -> bool:
        """Whether all these keys have values. Each that has none is an error."""
        missing = [key for key in keys if _blank(self.raw(key))]
        for key in missing:
            self.refuse(key, f"`{key}` is missing", "give it a value")
        return not missing

    def read(self, key: str, convert: Callable[[Any], Value], default: Default) -> Value | Default:
        """A value through one of the ``as_`` functions. Empty text counts as no value."""
        value = self.raw(key)
        if _blank(value):
            return default
        try:
            return convert(value)
        except BadValueError as bad:
            self.refuse(key, f"{quoted(key)} {bad.args[0]}", bad.args[1])
            return default

    def number(
        self, key: str, default: Default, low: float = -LARGEST, high: float = LARGEST
    ) -> float | Default:
        """A number within a range."""
        return self.read(key, lambda value: as_number(value, low, high), default)

    def whole(self, key: str, default: Default, low: float, high: float) -> int | Default:
        """A whole number within a range."""
        return self.read(key, lambda value: as_whole(value, low, high), default)

    def text(self, key: str, default: str = "") -> str:
        """Text, without the space around it."""
        return self.read(key, as_text, default)

    def flag(self, key: str, default: Default) -> bool | Default:
        """True or false."""
        return self.read(key, as_flag, default)

    def choice(self, key: str, choices: Sequence[Word], default: Default) -> Word | Default:
        """One of a few words."""
        return self.read(key, lambda value: as_choice(value, choices), default)

    def table(self, key: str) -> "Table":
        """A table inside this one; empty if it is not there."""
        data: dict[str, Any] = self.read(key, _as_table, {})
        return Table(data, self.source, self.label or f"[{key}]", (*self._keys, key))

    def tables(self, key: str) -> list["Table"]:
        """A list of tables inside this one."""
        entries: list[dict[str, Any]] = self.read(key, _as_tables, [])
        return [
            Table(data, self.source, self.label, (*self._keys, key, str(number)))
            for number, data in enumerate(entries, 1)
        ]

    def close(self, noun: str = "key") -> None:
        """Refuse every key that nobody asked for."""
        for key in self._data:
            if key not in self._asked and not self.source.report.full:
                self.refuse(key, f"unknown {noun} {quoted(key)}", suggestion(key, self._asked))


def toml_table(path: Path, report: Report) -> Table:
    """The top table of a TOML file."""
    text = read_text(path)
    return Table(parse_toml(path, text), SourceFile(shown(path), report, text))


def _blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _as_table(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        fix = "write its keys under a heading in [brackets], or between { and }"
        raise BadValueError(f"is {quoted(value)}, where a table belongs", fix)
    return value


def _as_tables(value: object) -> list[dict[str, Any]]:
    if not isinstance(value, list) or not all(isinstance(entry, dict) for entry in value):
        fix = "give each entry a [[heading]] in TOML, or its own { } in JSON"
        raise BadValueError(f"is {quoted(value)}, where a list of tables belongs", fix)
    return value
