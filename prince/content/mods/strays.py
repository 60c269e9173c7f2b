"""Names the files in a mod that look meant for the game, and lie where it does not read them."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from prince.content.decode import parse_toml, read_text
from prince.content.file_types import BY_NAME, FileType, file_type_of, toml_type
from prince.content.levels.map_lookup import is_map
from prince.content.mods.archive import MAX_ENTRIES
from prince.content.mods.assets import FOLDERS, TUNING_FILE, find
from prince.content.mods.inventory import loaded_files
from prince.content.problems import ContentError, Problem, shown
from prince.content.sounds import SOUND_SUFFIXES
from prince.content.sprites.importer import SOURCES_FILE
from prince.content.table import normalized
from prince.tuning import Tuning

UNREAD_SOUNDS = (".m4a", ".aac", ".wma", ".mp4", ".webm", ".mid")
OTHER_TOOLS_FILES = ("pyproject.toml", "ruff.toml")


def strays(
    roots: Sequence[Path],
    is_played: Callable[[str], bool],
    loads_as: Callable[[Path, FileType], bool],
) -> Iterator[Problem]:
    """Each, with where it belongs. A mod may keep drafts, so none of them fails a check."""
    loaded = {Path(os.path.normpath(path)) for path in loaded_files(roots)}
    root, sheets = roots[-1], roots[0] / "sprites"
    replaceable = {
        normalized(path.name): path.relative_to(roots[0]) for path in sheets.rglob("*.*")
    }
    for path in islice(_files_under(root), MAX_ENTRIES):
        if Path(os.path.normpath(path)) in loaded or normalized(path.name) == SOURCES_FILE:
            continue
        name, suffix = normalized(path.name), path.suffix.lower()
        home: str | None = None
        if suffix in UNREAD_SOUNDS and is_played(normalized(path.stem)):
            export = "export it as WAV, OGG, MP3 or FLAC, into sounds/"
            yield Problem(shown(path), "", "this sort of sound is not read", export, harmless=True)
        elif suffix in SOUND_SUFFIXES:
            home = f"sounds/{path.name}" if is_played(normalized(path.stem)) else None
        elif name in replaceable and not (roots[0] / path.relative_to(root)).exists():
            home = replaceable[name].as_posix()
        else:
            with suppress(ContentError):
                home = _home_of(path)
        if home and (fix := _fix(root, path, home, loaded)):
            with suppress(ContentError):
                if not loads_as(path, _type_at(home, path)):
                    fix = f"it would not load as {home} either, so leave it if it is a draft"
            yield Problem(shown(path), "", "this file is not read", fix, harmless=True)


def _files_under(root: Path) -> Iterator[Path]:
    """Hidden files and Python environments are passed over."""
    for top in (root, *(one for name in FOLDERS if (one := root / name).is_symlink())):
        for folder, inner, files in os.walk(top):
            if "pyvenv.cfg" in files:
                inner[:] = files = []
            inner[:] = sorted(name for name in inner if name[0] != ".")
            yield from (Path(folder, name) for name in sorted(files) if name[0] not in ".~")


def _home_of(path: Path) -> str | None:
    """Where a map or a table is read from. Notepad adds .txt to a name, and hides it."""
    plain = path.with_suffix("") if path.suffix.lower() == ".txt" else path
    if is_map(plain.name):
        return f"levels/{plain.name}"
    if path.suffix.lower() == ".json" and path.is_file():
        return f"levels/{path.stem}.tmj" if file_type_of(path) is FileType.LEVEL else None
    if plain.suffix.lower() != ".toml" or plain.name in OTHER_TOOLS_FILES or not path.is_file():
        return None
    sort = BY_NAME.get(normalized(plain.name)) or toml_type(path)
    if sort is FileType.TUNING and not _looks_like_tuning(path, plain.name):
        return None
    if sort is FileType.MANIFEST:
        return f"clips/{plain.name}"
    name = next(name for name, its_sort in BY_NAME.items() if its_sort is sort)
    return name if name == TUNING_FILE else f"levels/{name}"


def _looks_like_tuning(path: Path, name: str) -> bool:
    """Tuning is what any unknown TOML is taken for, so here it must show some sign."""
    keys = {normalized(key).partition(".")[0] for key in parse_toml(path, read_text(path))}
    return normalized(name) == TUNING_FILE or not keys.isdisjoint(Tuning.__struct_fields__)


def _type_at(home: str, path: Path) -> FileType:
    """What a file would be read as, once it was moved."""
    folder, _, name = home.rpartition("/")
    if folder == "clips":
        return FileType.MANIFEST
    return BY_NAME.get(name) or (FileType.LEVEL if folder == "levels" else file_type_of(path))


def _fix(root: Path, path: Path, home: str, loaded: set[Path]) -> str | None:
    folder = home.rpartition("/")[0]
    if (there := find(root, home)) == path:  # loading names one that loses to a rival
        return None
    if folder in ("levels", "sounds") and not home.endswith(".toml"):
        beside = Path(os.path.normpath(find(root, folder) or root / folder))
        rivals = (one for one in loaded if one.parent == beside and one.suffix != ".toml")
        if rival := next((one for one in rivals if _stem(one) == _stem(Path(home))), None):
            return f"{folder}/{rival.name} is read in its place, so keep one of them"
    return f"put what it holds into {home}" if there else f"move it to {home}"


def _stem(path: Path) -> str:
    return normalized(path.stem)
