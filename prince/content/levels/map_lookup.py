"""Finds the maps in the assets folders. One is read only if another has its name."""

from pathlib import Path

from prince.content.levels.level_file import load_level
from prince.content.levels.tiled import MAP_SUFFIXES
from prince.content.mods.rivals import Rivals
from prince.content.table import normalized

MAPS = Rivals("levels", MAP_SUFFIXES, lambda one, other: load_level(one) == load_level(other))


def is_map(name: str) -> bool:
    """Whether a command's LEVEL is a map's file, and not a level's name."""
    return normalized(name).endswith(MAP_SUFFIXES)


def maps_in(root: Path, folder: str = "levels") -> dict[str, Path]:
    """One folder's maps, by their levels' names."""
    return MAPS.winners(root, folder)
