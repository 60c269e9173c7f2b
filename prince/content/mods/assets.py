"""Where the game's files are: the shipped folder, and a player's own folder or zip laid over it.

A checkout keeps sprites/, clips/ and levels/ beside the package and a wheel keeps them inside it.
The checkout wins, because an editable install holds stale copies. Names match in either letter
case and with either slash, so that a folder made on Windows works everywhere.
"""

import os
from pathlib import Path

from prince.content.mods.archive import leaves_its_zip, unpacked
from prince.content.problems import content_error
from prince.content.table import normalized

PACKAGE = Path(__file__).resolve().parents[2]
NEEDED_FOLDERS = ("sprites", "clips", "levels")
FOLDERS = (*NEEDED_FOLDERS, "sounds")
TUNING_FILE = "tuning.toml"


def shipped_root(package: Path = PACKAGE) -> Path:
    """The folder that holds the game's own sprites/, clips/ and levels/."""
    checkout = package.parent
    if (checkout / "pyproject.toml").is_file() and any(find(checkout, name) for name in FOLDERS):
        return checkout
    return package / "assets"


def asset_roots(assets: Path | None = None) -> tuple[Path, ...]:
    """The folders in force, each laid over the one before. An index here is a clip's layer."""
    shipped = shipped_root()
    for folder in NEEDED_FOLDERS:
        if not find(shipped, folder):
            cause = "this folder is missing"
            raise content_error(shipped / folder, cause, "install the game again")
    if assets is None:
        return (shipped,)
    holds = f"{', '.join(f'{folder}/' for folder in FOLDERS)} or {TUNING_FILE}"
    if assets.suffix.lower() == ".zip" and not os.path.isdir(assets):  # noqa: PTH112
        assets = unpacked(assets, (*FOLDERS, TUNING_FILE))
    if not os.path.isdir(assets):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise content_error(assets, "there is no such folder", f"name one that holds {holds}")
    if normalized(assets.name) in FOLDERS and not any(find(assets, name) for name in FOLDERS):
        cause = "this is a part of an assets folder"
        raise content_error(assets, cause, "name the folder above it")
    if _entries(assets) and not any(find(assets, name) for name in (*FOLDERS, TUNING_FILE)):
        raise content_error(assets, "nothing here is for the game", f"put your files in {holds}")
    return shipped, assets


def check_not_shipped(path: Path) -> None:
    """Refuse to write among the game's own files."""
    shipped, place = shipped_root().resolve(), Path(os.path.realpath(path))
    ours = (PACKAGE, *(shipped / folder for folder in FOLDERS))
    if place == shipped or any(map(place.is_relative_to, ours)):
        cause = "this is a part of the installed game"
        raise content_error(path, cause, "name a folder of your own")


def find(folder: Path, written: str) -> Path | None:
    """The file or folder that a written path means from a folder, and never out of a zip."""
    found = _followed(folder, written)
    return None if found and leaves_its_zip(folder, found) else found


def _followed(folder: Path, written: str) -> Path | None:
    written = written.replace("\\", "/")
    if os.path.exists(folder / written):  # noqa: PTH110 (Path.exists raises on a bad name)
        return folder / written
    for part in written.split("/"):
        if part in ("", ".", ".."):
            folder /= part
            continue
        wanted = normalized(part)
        matches = [entry for entry in _entries(folder) if normalized(entry.name) == wanted]
        if not matches:
            return None
        folder = next((entry for entry in matches if entry.name == part), matches[0])
    return folder


def files_in(root: Path, folder: str, *suffixes: str) -> list[Path]:
    """The files of some kinds in one folder of a root, by name, without editors' hidden ones."""
    found = find(root, folder)
    return [
        entry
        for entry in (_entries(found) if found else [])
        if entry.suffix.lower() in suffixes and not entry.name.startswith((".", "~"))
    ]


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir(), key=lambda entry: (normalized(entry.name), entry.name))
    except (OSError, ValueError):
        return []
