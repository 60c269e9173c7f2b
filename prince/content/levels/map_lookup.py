"""Finds the maps in the assets folders. Nothing is read here."""

from pathlib import Path

from prince.content.levels.tiled import MAP_SUFFIXES
from prince.content.mods.assets import files_in
from prince.content.table import normalized


def is_map(name: str) -> bool:
    """Whether a command's LEVEL is a map's file, and not a level's name."""
    return normalized(name).endswith(MAP_SUFFIXES)


def maps_in(root: Path, folder: str = "levels") -> dict[str, Path]:
    """One folder's maps, by their levels' names."""
    paths = (path for suffix in reversed(MAP_SUFFIXES) for path in files_in(root, folder, suffix))
    return dict(sorted({normalized(path.stem): path for path in paths}.items()))
