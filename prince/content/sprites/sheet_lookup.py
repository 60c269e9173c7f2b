"""Resolves a manifest's sheet name to a file, through the layered assets folders."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from prince.content.mods.assets import files_in, find
from prince.content.problems import suggestion
from prince.content.sprites.formats.readers import SHEET_SUFFIXES, image_of, read_export
from prince.content.sprites.sheet import Export, check_fit
from prince.content.table import Table, normalized


class ClipEntry(NamedTuple):
    """One clip's table, before its sheet is opened."""

    table: Table
    layer: int
    manifest: Path


class SheetLookup:
    """Finds sheets through the assets folders, and reads each export once.

    A file replaces the one of the same name in the folders beneath, unless a manifest of its own
    folder names it. Then it is there for those clips alone, and the rest keep their art.
    """

    def __init__(self, roots: Sequence[Path], entries: Collection[ClipEntry]) -> None:
        self._roots = roots
        self._claimed = {(entry.layer, sheet_stem(entry.table.text("sheet"))) for entry in entries}
        self._found: dict[tuple[str, int], Path | None] = {}
        self._exports: dict[tuple[Path, int], tuple[Export, Path | None] | None] = {}

    def locate(self, written: str, entry: ClipEntry) -> Path | None:
        """The file that a clip means by a name."""
        key = (written, entry.layer)
        if key not in self._found:
            self._found[key] = self._replacement(written, entry.layer) or self._own(written, entry)
        return self._found[key]

    def export(self, path: Path, entry: ClipEntry) -> tuple[Export, Path | None] | None:
        """An export and its picture, or None if an earlier clip has already found it faulty."""
        key = (path, entry.layer)
        if key not in self._exports:
            self._exports[key] = None
            export = read_export(path)
            entry.table.source.report.warnings += export.notes
            image = image_of(path, export)
            sprites = self._roots[entry.layer] / "sprites"
            if image and image != path and image.is_relative_to(sprites):
                written = image.relative_to(sprites).as_posix()
                image = self._replacement(written, entry.layer) or image
            if image:
                check_fit(path, export.frames, image)
            self._exports[key] = export, image
        return self._exports[key]

    def nearest(self, written: str) -> str:
        """The fix for a sheet that is not there."""
        folder, _, name = written.replace("\\", "/").rpartition("/")
        sheets = (files_in(root, f"sprites/{folder}", *SHEET_SUFFIXES) for root in self._roots)
        fix = suggestion(name, (sheet.name for found in sheets for sheet in found))
        return fix if fix.endswith("?") else "put it under sprites/"

    def _replacement(self, written: str, layer: int) -> Path | None:
        for above in range(len(self._roots) - 1, layer, -1):
            found = find(self._roots[above], f"sprites/{written}")
            if found and (above, sheet_stem(written)) not in self._claimed:
                return found
        return None

    def _own(self, written: str, entry: ClipEntry) -> Path | None:
        root = self._roots[entry.layer]
        beneath = reversed(self._roots[: entry.layer])
        places = [(root, f"sprites/{written}"), (root, written), (entry.manifest.parent, written)]
        places += [(other, f"sprites/{written}") for other in beneath]
        return next(filter(None, (find(folder, name) for folder, name in places)), None)


@lru_cache(1024)  # many clips name each sheet
def sheet_stem(written: str) -> str:
    """What an export and its picture have in common."""
    return normalized(PurePosixPath(written.replace("\\", "/")).stem)
