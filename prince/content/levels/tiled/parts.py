"""The templates and tilesets that a map draws on. Each is read once, and only if it is used."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from prince.content.levels.tiled.documents import read_document
from prince.content.levels.tiled.project import object_types_file, projects_of
from prince.content.mods.assets import find
from prince.content.problems import ContentError, Report, quoted, shown
from prince.content.table import SourceFile, Table

MAX_PARTS = 500
MAX_PARTS_BYTES = 16 * 1024 * 1024
LAST_GID = 2**32 - 1
FLIPPED, UPTURNED, TILE_BITS = 1 << 31, 3 << 29, (1 << 28) - 1


class Tileset:
    """A tileset, whose tiles are indexed when first asked for."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @cached_property
    def tiles(self) -> dict[int, Table]:
        """Those that have anything of their own, by their ids."""
        return {tile.whole("id", -1, 0, TILE_BITS): tile for tile in self.table.tables("tiles")}


class PlacedTile(NamedTuple):
    """The tile that an object shows. ``flags`` are the high bits of its ``gid``."""

    tileset: Table
    tile: Table
    flags: int


class Holder(NamedTuple):
    """A map or a template: its file, and its tilesets by their first ``gid``, highest first."""

    path: Path
    top: Table
    tilesets: list[tuple[int, Table]]


def holder_of(path: Path, top: Table) -> Holder:
    """A map lists its tilesets, and a template has one at most."""
    entries = [top.table("tileset")] if top.raw("tileset") else top.tables("tilesets")
    firsts = [(entry.whole("firstgid", 1, 1, TILE_BITS), entry) for entry in entries]
    return Holder(path, top, sorted(firsts, key=lambda pair: -pair[0]))


class MapParts:
    """``asked`` lists every file that was looked for, whether or not it is there."""

    def __init__(self, report: Report) -> None:
        self.asked: list[Path] = []
        self._report = report
        self._bytes = 0
        self._found: dict[tuple[Path, str], Holder | None] = {}
        self._tilesets: dict[Table, Tileset] = {}

    def template(self, entry: Table, holder: Holder) -> Holder | None:
        """The template that an object names, or None with the cause noted."""
        found = self._file(entry, "template", "template", holder)
        if found and not isinstance(found.top.raw("object"), dict):
            cause = f"{quoted(entry.text('template'))} is not a template"
            entry.refuse("", cause, "save it again from Tiled")
            return None
        return found

    def tile(self, entry: Table, holder: Holder) -> PlacedTile | None:
        """The tile that an object's ``gid`` names, or None with the cause noted."""
        gid = entry.whole("gid", 0, 0, LAST_GID)
        number = gid & TILE_BITS
        if listed := next((pair for pair in holder.tilesets if pair[0] <= number), None):
            first, table = listed
            if table.raw("source"):
                table.label = table.label or entry.label
                if not (found := self._file(table, "source", "tileset", holder)):
                    return None
                table = found.top
            tileset = self._tilesets.setdefault(table, Tileset(table))
            if tile := tileset.tiles.get(number - first):
                return PlacedTile(table, tile, gid - number)
            if table.raw("imagewidth") or table.raw("image"):
                return PlacedTile(table, Table({}, table.source), gid - number)
        entry.refuse("", "its tile is in none of the tilesets", "give it another, or delete it")
        return None

    def _file(self, entry: Table, key: str, noun: str, holder: Holder) -> Holder | None:
        folder, written = holder.path.parent, entry.text(key)
        if (folder, written) in self._found:
            return self._found[folder, written]
        self._found[folder, written] = None
        if len(self._found) > MAX_PARTS or self._bytes > MAX_PARTS_BYTES:
            limits = f"{MAX_PARTS} files and {MAX_PARTS_BYTES >> 20} MB"
            entry.refuse("", "the map has too many templates and tilesets", f"keep to {limits}")
            return None
        path = find(folder, written)
        self.asked.append(path or folder / written)
        if path is None or not os.path.isfile(path):  # noqa: PTH113 (no raise on a bad name)
            fix = "put it in the assets folder, and show Tiled where it is"
            entry.refuse("", f"its {noun} {quoted(written)} is missing", fix)
            return None
        self._bytes += path.stat().st_size
        with self._report.catching():
            source = SourceFile(shown(Path(os.path.normpath(path))), self._report)
            self._found[folder, written] = holder_of(path, Table(read_document(path), source))
        return self._found[folder, written]


def project_files(level_file: Path) -> Iterator[Path]:
    """The project that a map is read under, and its object types."""
    for project in projects_of(level_file)[:1]:
        yield project
        with suppress(ContentError):
            top = Table(read_document(project), SourceFile("", Report()))
            yield from filter(None, [object_types_file(project, top)])
