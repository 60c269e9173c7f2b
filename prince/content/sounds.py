"""Finds the sound files in the assets folders. Nothing is decoded here."""

from collections.abc import Sequence
from pathlib import Path

from prince.content.mods.assets import files_in
from prince.content.table import normalized

SOUND_SUFFIXES = (".wav", ".flac", ".aiff", ".aif", ".ogg", ".oga", ".opus", ".mp3")
"""Of two files with one name in one folder, the earlier ending wins."""


def sound_files(roots: Sequence[Path]) -> dict[str, Path]:
    """Each sound by its name, from the topmost folder that has it."""
    found: dict[str, Path] = {}
    for root in roots:
        paths = files_in(root, "sounds", *SOUND_SUFFIXES)
        paths.sort(key=lambda path: -SOUND_SUFFIXES.index(path.suffix.lower()))
        found |= {normalized(path.stem): path for path in paths}
    return found
