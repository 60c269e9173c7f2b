"""A small JSON file that a person may also read: the settings, and the scores."""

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

    def keep(self, value: Stored) -> None:
        """Take a new value, and store it. It stays in force even if storing it raises."""
        self.value = value
        if self._may_write:
            fields = {"format": self._version, **msgspec.to_builtins(value)}
            write_whole(self.path, msgspec.json.format(msgspec.json.encode(fields)) + b"\n")

    def _read(self) -> Stored:
        return read_document(self.path, self._kind, self._version)


def read_fields(path: Path, version: int) -> dict[str, Any]:
    """A file's keys and values, however a text editor may have saved it since."""
    try:
        fields = read_json(path)
    except ContentError as error:
        raise DamagedError(*error.problems) from None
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
