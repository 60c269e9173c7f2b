"""Writes edits into manifests, changing nothing else in them.

Each file is read afresh at the moment of saving and only the edited numbers are set, so comments,
order and anything else changed from outside all stay. A shipped clip is overridden by a copy of
its table in the artist's own folder; only a checkout's own manifests are ever written in place.
"""

from collections.abc import Mapping
from pathlib import Path

import tomlkit

from prince.content.atomic_write import write_atomic
from prince.content.decode import parse_toml
from prince.content.mods.assets import PACKAGE, asset_roots, find
from prince.content.problems import Report, content_error, quoted
from prince.content.sprites.clip import Clip
from prince.content.sprites.formats.readers import EXPORT_SUFFIXES
from prince.content.sprites.manifest import entries_in, looks_like_pixel_art
from prince.content.sprites.sheet_lookup import ClipEntry
from prince.content.toml_editing import Documents, encoded_like, put, spelling
from prince.workshop.studio.table_writing import Keys, set_value
from prince.workshop.studio.values import Key, Value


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
        clip = clips[key.clip]
        set_value(table := manifests.table(clip), key, value)
        # A new scale must not change the game's guess at whether to smooth the art.
        guessed = key.field == "pixels_per_metre" and spelling(table, "pixel_art") not in table
        if guessed and looks_like_pixel_art(clip) != clip.pixel_art:
            put(table, "pixel_art", tomlkit.item(clip.pixel_art).as_string())
    return manifests.write()


class _Manifests:
    """One assets folder's manifests, opened as they are needed."""

    def __init__(self, home: Path) -> None:
        report = Report()
        self._home, self._shipped_root = home, asset_roots()[0]
        self._shipped = entries_in(self._shipped_root, 0, report)
        self._files = {name: one.manifest for name, one in entries_in(home, 1, report).items()}
        report.raise_errors()
        self._documents, self._originals = Documents(), Documents()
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
        original = self._originals[source]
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
