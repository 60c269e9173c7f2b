"""Finds the WAV files in the assets folders. Nothing is decoded here."""

from collections.abc import Sequence
from pathlib import Path

from prince.content.mods.assets import files_in
from prince.content.table import normalized


def sound_files(roots: Sequence[Path]) -> dict[str, Path]:
    """Each sound by its name, from the topmost folder that has it."""
    return {
        normalized(path.stem): path for root in roots for path in files_in(root, "sounds", ".wav")
    }
