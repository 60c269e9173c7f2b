"""A small JSON file that a person may also read: the settings, and the scores.

A write changes only what the game has changed. Whatever else the file holds stays: a later
version's keys, a value that could not be used, and an edit made while the game runs.
"""

import os
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from prince.content.problems import ContentError
from prince.content.text import read_json
from prince.store.disk import DamagedError, TooNewError, set_aside, write_whole

Stored = TypeVar("Stored", bound=msgspec.Struct)


class Document(Generic[Stored]):
    """``value`` is what the file holds, or the defaults. ``notice`` says why, if it is not."""

    def __init__(self, path: Path, kind: type[Stored], version: int) -> None:
        self.path, self._kind, self._version = path, kind, version
        self.value, self.notice = kind(), ""
        self._may_write = True
        try:
            if path.exists():
                self.value = self._read()
        except DamagedError as error:
            aside = set_aside(path)
            self._may_write = aside is not None
            self.notice = f"{error}. It is kept as {(aside or path).name}; the defaults are in use."
        except (ContentError, OSError) as error:
            self._may_write = False
            self.notice = f"{error}. It is left as it is, and changes will not be kept."
        self._written = self.value

    def keep(self, value: Stored) -> None:
        """Take a new value, and store it. It stays in force even if storing it raises."""
        self.value = value
        if self._may_write:
            was, now = msgspec.to_builtins(self._written), msgspec.to_builtins(value)
            heading = {"format": self._version}
            fields = heading | _merged(self._on_disk(), was, now) | heading
            write_whole(self.path, msgspec.json.format(msgspec.json.encode(fields)) + b"\n")
            self._written = value

    def _on_disk(self) -> dict[str, Any]:
        """What the file holds now. One that has been damaged since the start is set aside."""
        try:
            if os.path.isfile(self.path):  # noqa: PTH113 (Path.is_file can raise)
                return read_fields(self.path, self._version)
        except DamagedError:
            if set_aside(self.path) is None:
                raise
        return {}

    def _read(self) -> Stored:
        return read_document(self.path, self._kind, self._version)


def _merged(stored: dict[str, Any], was: dict[str, Any], now: dict[str, Any]) -> dict[str, Any]:
    """The stored fields, changed only as ``now`` differs from ``was``, and with none missing."""
    merged = now | {name: stored[name] for name in stored if name in now or name not in was}
    for name, value in now.items():
        if value != was.get(name):
            sides = stored.get(name), was.get(name), value
            tables = [side for side in sides if isinstance(side, dict)]
            merged[name] = _merged(*tables) if len(tables) == len(sides) else value
    return merged


def read_fields(path: Path, version: int) -> dict[str, Any]:
    """A file's keys and values, however a text editor may have saved it since."""
    try:
        fields = read_json(path)
    except ContentError as error:
        fix = "mend it, or do without it"  # the reader's own cures are for an artist's export
        problems = (msgspec.structs.replace(one, fix=fix) for one in error.problems)
        raise DamagedError(*problems) from None
    found = fields.get("format")
    if type(found) is not int:
        raise DamagedError.of(path, "has no `format` number", f'add "format": {version}')
    if found > version:
        raise TooNewError.of(path, found, version)
    return fields


def read_document(path: Path, kind: type[Stored], version: int) -> Stored:
    """What a file holds, if all of it is sound."""
    fields = read_fields(path, version)
    try:
        return msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError as error:
        raise DamagedError.of(path, f"has a bad value ({error})", "mend or remove it") from None
