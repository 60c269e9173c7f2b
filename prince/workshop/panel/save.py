"""Writing values into a tuning file, leaving everything else in it as its author wrote it."""

import json
import os
from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any, Final, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError

from prince.content.decode import read_json, read_text
from prince.content.mods.assets import PACKAGE, TUNING_FILE, find, shipped_root
from prince.content.problems import ContentError, Report, content_error, shown, typed
from prince.content.toml_editing import encoded_like, spelling
from prince.content.tuning_file import read_tuning
from prince.store.disk import write_stored

OPENING: Final = "# Changes to the game's tuning. `prince tuning` lists every value.\n"


class SavePlace(NamedTuple):
    """The file that the panel saves to, and the flag that loads it, if it needs one."""

    path: Path
    flag: str

    @property
    def advice(self) -> str:
        """How to play with it again."""
        return f"Load it with {self.flag}" if self.flag else "This checkout loads it by itself."


def save_place(assets: Path | None, tuning_file: Path | None) -> SavePlace:
    """The ``--tuning`` file, else the ``--assets`` folder's own, else one in the current folder."""
    if tuning_file:
        return SavePlace(tuning_file, f"--tuning {typed(shown(tuning_file))}")
    if assets and assets.is_dir():
        path = find(assets, TUNING_FILE) or assets / TUNING_FILE
        return SavePlace(path, f"--assets {typed(shown(assets))}")
    in_checkout = Path.cwd() == shipped_root()
    return SavePlace(Path.cwd() / TUNING_FILE, "" if in_checkout else f"--tuning {TUNING_FILE}")


def values_in(path: Path) -> dict[str, float]:
    """What a tuning file gives at this moment. One that cannot be read gives nothing."""
    report = Report()
    with report.catching():
        return read_tuning(path, report)
    return {}


def save_tuning(path: Path, changes: Mapping[str, float]) -> None:
    """Put values into a file, whole or not at all. One that has a fault is left alone."""
    real = path.resolve()
    if real.is_relative_to(PACKAGE):
        raise content_error(path, "is inside the installed game", "start it with --tuning FILE")
    exists = os.path.exists(real)  # noqa: PTH110 (Path.exists raises on a bad name)
    if exists:
        report = Report()
        read_tuning(path, report)
        report.raise_errors()
    if not changes:
        return
    if path.suffix.lower() == ".json":
        data = read_json(path) if exists else {}
        for key, value in changes.items():
            if not _replace(data, key, value):
                data[key] = value
        text = json.dumps(data, indent=2) + "\n"
    else:
        text = _with_values(path, read_text(path) if exists else OPENING, changes)
    try:
        write_stored(real, encoded_like(real, text))
    except ContentError as error:
        fix = "make room, or start the game with --tuning and a file that you can write to"
        raise content_error(path, error.problems[0].cause, fix) from None


def _with_values(path: Path, text: str, changes: Mapping[str, float]) -> str:
    try:
        for key, value in changes.items():
            document = tomlkit.parse(text if text.endswith("\n") else text + "\n")
            if not _replace(document, key, value):
                group, _, name = key.partition(".")
                document.setdefault(spelling(document, group), {})[name] = value
            text = document.as_string()
        tomlkit.parse(text)
    except TOMLKitError as error:
        fix = "put each value under its [group] heading"
        raise content_error(path, f"cannot be added to ({error})", fix) from None
    return text


def _replace(top: MutableMapping[str, Any], key: str, value: float) -> bool:
    """Change a value where the file already gives it, under a heading or by its whole key."""
    group, _, name = key.partition(".")
    for table, wanted in ((top, key), (top.get(spelling(top, group), {}), name)):
        if (spelt := spelling(table, wanted)) in table:
            table[spelt] = value
            return True
    return False
