"""Writes edits into manifests, changing nothing else in them.

Each file is read afresh at the moment of saving and only the edited numbers are set, so comments,
order and anything else changed from outside all stay. A shipped clip is overridden by a copy of
its table in the artist's own folder; only a checkout's own manifests are ever written in place.
"""

import json
from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any, Final

import tomlkit

from prince.content.atomic_write import write_atomic
from prince.content.decode import parse_toml
from prince.content.mods.assets import PACKAGE, asset_roots, find
from prince.content.problems import Report, content_error, quoted
from prince.content.sprites.clip import Clip
from prince.content.sprites.formats.readers import EXPORT_SUFFIXES
from prince.content.sprites.manifest import entries_in
from prince.content.sprites.sheet_lookup import ClipEntry
from prince.content.toml_editing import Documents, array, encoded_like, inline_table, put, spelling
from prince.workshop.studio.edits import Key, Places, Value

PLACES_ON_A_LINE: Final = 5

Keys = MutableMapping[str, Any]


def home_of_edits(assets: Path | None) -> Path:
    """The assets folder that a save goes into, or else the reason that there is none."""
    home = assets or asset_roots()[0]
    if home.resolve().is_relative_to(PACKAGE):
        fix = "run `prince new mine`, then `prince studio --assets mine`"
        raise content_error(Path("clips"), "the installed game's own are never changed", fix)
    if home.is_file():
        raise content_error(home, "a zip cannot be saved into", "unpack it, and name that folder")
    return home


def save(edits: Mapping[Key, Value], clips: Mapping[str, Clip], assets: Path | None) -> list[Path]:
    """Write the edits, and return the files written. A refusal comes before any is touched."""
    manifests = _Manifests(home_of_edits(assets))
    for key, value in edits.items():
        _set(manifests.table(clips[key.clip]), key, value)
    return manifests.write()


class _Manifests:
    """One assets folder's manifests, opened as they are needed."""

    def __init__(self, home: Path) -> None:
        report = Report()
        self._home, self._shipped_root = home, asset_roots()[0]
        self._shipped = entries_in(self._shipped_root, 0, report)
        self._files = {name: one.manifest for name, one in entries_in(home, 1, report).items()}
        report.raise_errors()
        self._documents = Documents()
        self._copies: dict[Path, bytes] = {}

    def table(self, clip: Clip) -> Keys:
        """A clip's table in this folder, which is begun if only the shipped one has it."""
        if clip.name not in self._files:
            if clip.name not in self._shipped:
                cause = f"no manifest gives {quoted(clip.name)} any more"
                raise content_error(self._home, cause, "put its table back, or undo its edits")
            self._override(clip.name)
            if clip.image.is_relative_to(self._home):
                self._keep_repainted(self._shipped[clip.name])
        document = self._documents[self._files[clip.name]]
        table: Keys = document[spelling(document, clip.name)]
        return table

    def write(self) -> list[Path]:
        """Swap each file in whole, with the line endings that it had."""
        files = dict(self._copies)
        for path, document in self._documents.items():
            parse_toml(path, document.as_string())  # never swap in what the game would refuse
            files[path] = encoded_like(path, document.as_string())
        for path, data in files.items():
            try:
                write_atomic(path.resolve(), data)
            except OSError as error:
                cause = f"cannot be written ({error.strerror or error})"
                raise content_error(path, cause, "make it writable, and save again") from None
        return list(self._documents)

    def _override(self, name: str) -> None:
        source = self._shipped[name].manifest
        folder = find(self._home, "clips") or self._home / "clips"
        path = self._files[name] = find(folder, source.name) or folder / source.name
        original = Documents()[source]
        table = tomlkit.table()
        table.update(original[spelling(original, name)].value.items())
        self._documents[path][name] = table

    def _keep_repainted(self, entry: ClipEntry) -> None:
        """A sheet stops replacing the shipped one once a manifest beside it names it.

        So every clip on that sheet is named too, and an export goes beside its new picture.
        """
        sheet = entry.table.text("sheet")
        for name, other in self._shipped.items():
            if name not in self._files and other.table.text("sheet") == sheet:
                self._override(name)
        written = f"sprites/{sheet}"
        export = find(self._shipped_root, written)
        if export and export.suffix.lower() in EXPORT_SUFFIXES and not find(self._home, written):
            folder = find(self._home, written.rpartition("/")[0])
            copy = folder / export.name if folder else self._home / written
            self._copies[copy] = export.read_bytes()


def _set(table: Keys, key: Key, value: Value) -> None:
    field = spelling(table, key.field)
    if value is None and key.name:
        points = table.get(field, {})
        points.pop(spelling(points, key.name), None)
    elif value is None:
        table.pop(field, None)
    elif not isinstance(value, tuple):
        put(table, field, json.dumps(value))
    elif key.field == "pivot":
        if not _amend(table.get(field), value):
            put(table, field, _places(value[:1] if len(set(value)) == 1 else value))
    elif not _amend((points := table.get(field, {})).get(spelling(points, key.name)), value):
        text = _places(value, listed=key.field == "frame_points")
        if field in table:
            put(table[field], spelling(table[field], key.name), text)
        else:
            put(table, field, inline_table({key.name: text}))


def _amend(written: object, places: Places) -> bool:
    """Change only what differs in a list of as many places, which keeps its lines and comments."""
    if not (isinstance(written, list) and len(written) == len(places)):
        return False
    if not all(isinstance(pair, list) and len(pair) == 2 for pair in written):
        return False
    for pair, place in zip(written, places, strict=True):
        for axis, number in enumerate(place):
            if pair[axis] != number:
                pair[axis] = tomlkit.value(_number(number))
    return True


def _number(pixel: float) -> str:
    return f"{round(pixel, 3):.10g}"


def _places(places: Places, *, listed: bool = False) -> str:
    pairs = [f"[{_number(x)}, {_number(y)}]" for x, y in places]
    return pairs[0] if len(pairs) == 1 and not listed else array(pairs, PLACES_ON_A_LINE)
