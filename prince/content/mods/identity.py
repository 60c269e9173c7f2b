"""Identifies the mod in use, so that a save can record it and recognise it later."""

import os
from hashlib import sha256
from pathlib import Path, PurePosixPath

from msgspec import Struct

from prince.content.decode import read_text
from prince.content.levels.tiled import MAP_SUFFIXES
from prince.content.mods.assets import asset_roots, files_in
from prince.content.problems import without_home
from prince.content.table import normalized


class Mod(Struct, frozen=True):
    """A mod's path, and a digest of each of its maps, pages and storms, by file name."""

    path: str
    files: dict[str, str]

    @property
    def name(self) -> str:
        """The name of the mod's folder or zip."""
        return normalized(PurePosixPath(self.path).name).removesuffix(".zip")

    def is_same(self, other: "Mod") -> bool:
        """Whether the other is this mod, which may since have been edited, moved or packed."""
        gone = not os.path.exists(os.path.expanduser(self.path))  # noqa: PTH110, PTH111 (no raise)
        succeeds = (gone or self.name == other.name) and self.files.keys() <= other.files.keys()
        return self.path == other.path or self.files == other.files or succeeds

    def has_level(self, name: str) -> bool:
        """Whether the mod has a map for this level."""
        return any(name + suffix in self.files for suffix in MAP_SUFFIXES)


def mod_at(assets: Path | None) -> Mod | None:
    """The mod in an assets folder or zip. Art, sound and tuning alone tie no save to it."""
    files = {
        normalized(path.name): sha256(read_text(path).encode(errors="replace")).hexdigest()[:16]
        for root in asset_roots(assets)[1:]
        for path in files_in(root, "levels", *MAP_SUFFIXES, ".toml")
    }
    if assets is None or not files:
        return None
    path = os.fsencode(assets.resolve().as_posix()).decode(errors="replace")
    return Mod(without_home(path), files)
