"""Finds the sound files in the assets folders. Nothing is decoded here."""

import re
from collections.abc import Sequence
from pathlib import Path

from prince.content.mods.assets import shipped_root
from prince.content.mods.rivals import Rivals, same_bytes

SOUND_SUFFIXES = (".wav", ".flac", ".aiff", ".aif", ".ogg", ".oga", ".opus", ".mp3")
SOUNDS = Rivals("sounds", SOUND_SUFFIXES, same_bytes)


def sound_files(roots: Sequence[Path]) -> dict[str, Path]:
    """Each sound by its name, from the topmost folder that has it."""
    shipped = SOUNDS.winners(shipped_root())
    found: dict[str, Path] = {}
    for root in roots:
        found |= shipped if root == shipped_root() else _with_takes(SOUNDS.winners(root), shipped)
    return found


def _with_takes(own: dict[str, Path], shipped: dict[str, Path]) -> dict[str, Path]:
    """A file such as ``swing.ogg`` is every take of that sound which the artist has not made."""
    takes = {
        take: name
        for take in shipped
        if (name := re.sub(r"_\d+$", "", take)) in own and name not in shipped
        if take not in own or SOUNDS.is_copy(own[take])
    }
    rest = {name: path for name, path in own.items() if name not in takes.values()}
    return rest | {take: own[name] for take, name in takes.items()}
