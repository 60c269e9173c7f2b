"""Changes values in a TOML file and keeps its comments, order and spelling.

The tuning panel, the studio and ``prince import`` all edit their files with these.
"""

import os
from collections.abc import Mapping, MutableMapping, Sequence
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from prince.content.decode import read_text, with_plain_slashes
from prince.content.problems import content_error, shown
from prince.content.table import normalized


class Documents(dict[Path, tomlkit.TOMLDocument]):
    """Files being edited. Each is read when first asked for, and is empty if it does not exist."""

    def __missing__(self, path: Path) -> tomlkit.TOMLDocument:
        try:
            self[path] = tomlkit.parse(with_plain_slashes(read_text(path)) if path.exists() else "")
        except TOMLKitError as error:
            cause = f"cannot be edited ({error})"
            raise content_error(path, cause, f"mend {shown(path)}, and save again") from None
        return self[path]


def spelling(table: Mapping[str, Any], name: str) -> str:
    """A key as the table spells it, or else the name itself."""
    return next((key for key in table if normalized(key) == name), name)


def put(table: MutableMapping[str, Any], key: str, text: str) -> None:
    """A new key goes after the last one, and not after the comment that heads the next table."""
    body = table.value.body if isinstance(table, tomlkit.items.Table) else []
    trailing = []
    while key not in table and body and body[-1][0] is None:
        trailing.append(body.pop())
    table[key] = tomlkit.value(text)
    body += reversed(trailing)


def inline_table(values: Mapping[str, str]) -> str:
    """A table on one line, from values that are TOML already."""
    pairs = (f"{tomlkit.key(key).as_string()} = {text}" for key, text in values.items())
    return f"{{ {', '.join(pairs)} }}"


def array(values: Sequence[str], on_a_line: int) -> str:
    """A list of values that are TOML already, in rows if it is long."""
    rows = [", ".join(values[at : at + on_a_line]) for at in range(0, len(values), on_a_line)]
    if len(rows) <= 1:
        return f"[{''.join(rows)}]"
    return "[\n" + "".join(f"    {row},\n" for row in rows) + "]"


def encoded_like(path: Path, text: str) -> bytes:
    """The new text of a file as UTF-8, with the line endings that the file has now."""
    windows = os.path.exists(path) and b"\r" in path.read_bytes()  # noqa: PTH110 (never raises)
    return text.replace("\n", "\r\n" if windows else "\n").encode()
