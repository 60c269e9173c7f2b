"""Works out a file's type (level, manifest, tuning and so on) from its name and contents.

TOML and JSON each serve several purposes. The file's name or folder decides where it can, and its
keys otherwise, so that a fault is reported in the terms of what its author was writing.
"""

import os
from enum import IntEnum, auto
from pathlib import Path

from prince.content.decode import parse_toml, read_json, read_text
from prince.content.levels.figures_file import FIGURES_FILE
from prince.content.levels.pages_file import PAGES_FILE
from prince.content.levels.people_file import PEOPLE_FILE
from prince.content.levels.storms_file import STORMS_FILE
from prince.content.levels.tiled import MAP_SUFFIXES, PART_SUFFIXES
from prince.content.levels.waves_file import RELICS_FILE, WAVES_FILE
from prince.content.mods.assets import TUNING_FILE
from prince.content.problems import content_error, typed
from prince.content.sounds import SOUND_SUFFIXES
from prince.content.sprites.formats.frame_folder import frame_files
from prince.content.sprites.formats.readers import EXPORT_SUFFIXES
from prince.content.table import normalized
from prince.tuning import Tuning


class FileType(IntEnum):
    """The sorts of file, ordered so that each comes after those it may refer to."""

    TUNING = auto()
    PAGES = auto()
    PEOPLE = auto()
    FIGURES = auto()
    STORMS = auto()
    WAVES = auto()
    RELICS = auto()
    PICTURE = auto()
    EXPORT = auto()
    MANIFEST = auto()
    LEVEL = auto()
    SCRIPT = auto()
    SOUND = auto()


BY_SUFFIX = {
    **dict.fromkeys(MAP_SUFFIXES, FileType.LEVEL),
    ".png": FileType.PICTURE,
    **{suffix: FileType.EXPORT for suffix in EXPORT_SUFFIXES if suffix != ".json"},
    ".txt": FileType.SCRIPT,
    ".script": FileType.SCRIPT,
}
BY_NAME = {
    TUNING_FILE: FileType.TUNING,
    PAGES_FILE: FileType.PAGES,
    PEOPLE_FILE: FileType.PEOPLE,
    FIGURES_FILE: FileType.FIGURES,
    STORMS_FILE: FileType.STORMS,
    WAVES_FILE: FileType.WAVES,
    RELICS_FILE: FileType.RELICS,
}


def file_type_of(path: Path) -> FileType:
    """What a file is, or a ``ContentError`` if it is nothing that the game reads."""
    suffix = path.suffix.lower()
    as_assets = f"check it with `--assets {typed(str(path))}`"
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        if frame_files(path):
            return FileType.EXPORT
        raise content_error(path, "this is a folder", as_assets)
    if suffix == ".zip":
        raise content_error(path, "this is a packed mod", as_assets)
    if suffix in PART_SUFFIXES:
        raise content_error(path, "this is a part of a Tiled map", "check a map that uses it")
    if suffix in SOUND_SUFFIXES:
        return FileType.SOUND
    if suffix in BY_SUFFIX:
        return BY_SUFFIX[suffix]
    if suffix == ".json":
        return _json_type(path)
    if suffix == ".toml":
        return toml_type(path)
    fix = f"name a file that ends in {', '.join(BY_SUFFIX)}, .json or .toml"
    raise content_error(path, "the game reads no such files", fix)


def _json_type(path: Path) -> FileType:
    keys = {normalized(key).partition(".")[0] for key in read_json(path)}
    if "layers" in keys and "frames" not in keys:
        return FileType.LEVEL
    return FileType.EXPORT if keys.isdisjoint(Tuning.__struct_fields__) else FileType.TUNING


def toml_type(path: Path) -> FileType:
    """What a file that holds TOML is for, whatever its ending."""
    if normalized(path.absolute().parent.name) == "clips":
        return FileType.MANIFEST
    data = parse_toml(path, read_text(path))
    keys = {normalized(key) for table in data.values() if isinstance(table, dict) for key in table}
    if not keys.isdisjoint(("sheet", "tag", "cell", "fps", "pivot")):
        return FileType.MANIFEST
    if (
        not keys.isdisjoint(("waves", "scoring", "newcomers"))
        or normalized(path.name) == WAVES_FILE
    ):
        return FileType.WAVES
    if not keys.isdisjoint(("set", "times", "plus")) or normalized(path.name) == RELICS_FILE:
        return FileType.RELICS
    if not keys.isdisjoint(("title", "description", "pages")):
        return FileType.PAGES
    if not keys.isdisjoint(("name", "line", "dyes")):
        return FileType.PEOPLE
    if not keys.isdisjoint(("behaviour", "like", "clips")):
        return FileType.FIGURES
    if not keys.isdisjoint(("wind", "blows", "gust_mps", "debris")):
        return FileType.STORMS
    return BY_NAME.get(normalized(path.name), FileType.TUNING)
