"""Lists the files that the game reads from a set of assets folders."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from prince.content.file_types import BY_NAME
from prince.content.levels.map_lookup import maps_in
from prince.content.levels.tiled.map_file import files_behind
from prince.content.mods.assets import TUNING_FILE, files_in, find
from prince.content.problems import Report
from prince.content.sounds import sound_files
from prince.content.sprites.formats.readers import is_export
from prince.content.sprites.manifest import entries_in_force
from prince.content.sprites.sheet_lookup import SheetLookup


class LoadedSheet(NamedTuple):
    """A sheet, its picture if that is another file, and the other files that it is made from."""

    sheet: Path
    picture: Path
    parts: tuple[Path, ...] = ()


def loaded_files(roots: Sequence[Path]) -> Iterator[Path]:
    """Every file that loading reads, faulty or not. The sheets, which are slow to find, come last.

    `prince pack` packs only these, and no output may replace one, so a new reader adds its files.
    """
    for root in roots:
        named = (name if name == TUNING_FILE else f"levels/{name}" for name in BY_NAME)
        yield from filter(None, (find(root, name) for name in named))
        for level_file in maps_in(root).values():
            yield level_file
            yield from filter(os.path.isfile, files_behind(level_file) if root != roots[0] else ())
        yield from files_in(root, "clips", ".toml")
    yield from sound_files(roots).values()
    for sheet, picture, parts in dict.fromkeys(loaded_sheets(roots)):
        yield from (file for file in (sheet, picture, *parts) if not file.is_dir())


def loaded_sheets(roots: Sequence[Path]) -> Iterator[LoadedSheet]:
    """The files of each clip's sheet."""
    report = Report()
    entries = entries_in_force(roots, report).values()
    lookup = SheetLookup(roots, entries)
    for entry in entries:
        written = entry.table.text("sheet")
        if sheet := written and lookup.locate(written, entry):
            opened = None
            if is_export(sheet):
                with report.catching():
                    opened = lookup.export(sheet, entry)
            yield (
                LoadedSheet(sheet, opened[1] or sheet, opened[0].parts)
                if opened
                else LoadedSheet(sheet, sheet)
            )
