"""A small JSON file that a person may also read: the settings, and the scores.

A write changes only what the game has changed. Whatever else the file holds stays: a later
version's keys, a value that could not be used, and an edit made while the game runs,
by a person or by another copy of the game.
"""

import os
from pathlib import Path
from typing import Final, Generic, TypeVar

import msgspec

from prince.content.decode import read_json
from prince.content.problems import ContentError
from prince.content.table import BadValueError, as_whole
from prince.store.binary_file import decoding
from prince.store.disk import (
    DamagedError,
    TooNewError,
    cannot,
    lock_beside,
    set_aside,
    write_stored,
)
from prince.store.edits import History, Places, Plain, edits_since, migrate
from prince.store.migrations import newest_format

Stored = TypeVar("Stored", bound=msgspec.Struct)
PLACES: Final[Places] = {"settings": [""], "scores": [""], "draft": [""]}


class JsonFile(Generic[Stored]):
    """``value`` is what the file holds, or the defaults. ``notice`` says why, if it is not."""

    def __init__(self, path: Path, kind: type[Stored], history: History) -> None:
        self.path, self._kind, self._history = path, kind, history
        self.value, self.notice = kind(), ""
        self._may_write = True
        try:
            if path.exists():
                self.value, self.notice = self._decoded(read_fields(path, history))
        except DamagedError as error:
            aside = set_aside(path)
            self._may_write = aside is not None
            self.notice = f"{error}. It is kept as {(aside or path).name}; the defaults are in use."
        except (ContentError, OSError) as error:
            self._may_write = False
            self.notice = f"{error}. It is left as it is, and changes will not be kept."
        self._written = self.value

    def keep(self, value: Stored) -> None:
        """Set the value and write it. The new value stays in force even if writing raises."""
        self.value = value
        if not self._may_write:
            return
        try:
            with lock_beside(self.path):
                stored = self._on_disk()
                self.value = self._joined(value, stored)
                was, now = msgspec.to_builtins(self._written), msgspec.to_builtins(self.value)
                heading = {"format": newest_format(self._history)}
                fields = heading | _merged(stored, was, now) | heading
                write_stored(self.path, msgspec.json.format(msgspec.json.encode(fields)) + b"\n")
        except OSError as error:
            raise cannot("written", self.path, error) from None
        self._written = self.value

    def _joined(self, value: Stored, stored: Plain) -> Stored:
        """Hook for subclasses: merge in what another running copy has stored."""
        return value

    def _on_disk(self) -> Plain:
        """What the file holds now. One that has been damaged since the start is set aside."""
        try:
            if os.path.isfile(self.path):  # noqa: PTH113 (Path.is_file can raise)
                fields = read_fields(self.path, self._history)
                self._decoded(fields)
                return fields
        except DamagedError:
            if set_aside(self.path) is None:
                raise
        return {}

    def _decoded(self, fields: Plain) -> tuple[Stored, str]:
        """The value of a file's fields, and a notice of any that were ignored."""
        return decoded(self.path, fields, self._kind), ""


def _merged(stored: Plain, was: Plain, now: Plain) -> Plain:
    """Three-way merge: ``stored`` with the changes from ``was`` to ``now``, and no key missing."""
    merged = now | {name: stored[name] for name in stored if name in now or name not in was}
    for name, value in now.items():
        if value != was.get(name):
            sides = stored.get(name), was.get(name), value
            tables = [side for side in sides if isinstance(side, dict)]
            merged[name] = _merged(*tables) if len(tables) == len(sides) else value
    return merged


def read_fields(path: Path, history: History) -> Plain:
    """A file's keys and values in today's format, however a text editor may have saved it."""
    try:
        fields = read_json(path)
    except ContentError as error:
        fix = "mend it and rename it back, or do without it"  # the reader's are for exports
        problems = (msgspec.structs.replace(one, fix=fix) for one in error.problems)
        raise DamagedError(*problems) from None
    newest = newest_format(history)
    try:
        found = as_whole(fields.get("format"))
    except BadValueError:
        raise DamagedError.of(path, "has no `format` number", f'add "format": {newest}') from None
    if found > newest:
        raise TooNewError.of(path, found, newest)
    with decoding(path):
        migrate(fields, edits_since(history, found), PLACES)
    return fields


def decoded(path: Path, fields: Plain, kind: type[Stored]) -> Stored:
    """A file's fields as a struct, if all of them are valid."""
    try:
        return msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError as error:
        raise DamagedError.of(path, f"has a bad value ({error})", "mend or remove it") from None
