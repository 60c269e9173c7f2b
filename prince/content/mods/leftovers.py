"""Removes temporary files that a killed process left in the folders about to be read."""

from collections.abc import Sequence
from pathlib import Path

from prince.content.atomic_write import clear_stale_drafts
from prince.content.mods.archive import clear_stale_unpacked
from prince.content.mods.assets import FOLDERS, find


def clear_leftovers(roots: Sequence[Path], tuning_file: Path | None) -> None:
    """Remove abandoned drafts and unpacked zips. Those of a running copy stay."""
    clear_stale_unpacked()
    folders = [*roots, *(find(root, name) for root in roots for name in FOLDERS)]
    for folder in filter(None, [*folders, tuning_file and tuning_file.parent]):
        clear_stale_drafts(folder)
