"""Whether a command may write a file: never over an input, or over a file of another kind.

A kind is known by what the file holds, so an earlier output can be replaced under any name.
"""

import argparse
import os
import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from prince.cli import UsageError
from prince.cli.options import user_path
from prince.content.atomic_write import is_stream
from prince.content.file_types import FileType, file_type_of
from prince.content.levels.map_lookup import is_map
from prince.content.levels.tiled.map_file import files_behind
from prince.content.mods.archive import DAMAGE, is_packed_entry
from prince.content.mods.assets import asset_roots, check_not_shipped
from prince.content.mods.inventory import loaded_files
from prince.content.problems import ContentError, content_error
from prince.content.table import normalized
from prince.store.disk import home

INPUT_FLAGS = ("assets", "tuning", "script", "file", "save", "replay")
PLAYERS_FILES = ("night.save", "night.before.save", "settings.json", "scores.json")
HEAD_BYTES = 256
PLOT_MAKER = "The Drained sweep"

# A shot has no transparency and no metadata, which tells it from most drawings and photographs.
SHOT_PNG = rb"\x89PNG\r\n\x1a\n.{4}IHDR.{8}\x08\x02.{11}IDAT"
SHOT_JPEG = rb"\xff\xd8\xff\xe0\x00\x10JFIF.{10}\xff\xdb"
SHOT_GIF = rb"GIF8[79]a"


def check_output(flag: str, path: Path | None, kind: str, args: argparse.Namespace) -> None:
    """Refuse a file that a command must not write, before any work is done.

    ``kind`` is one of ``KINDS``. The inputs are found from whichever flags ``args`` has.
    """
    if path is None:
        return
    is_of_kind, own_name = KINDS[kind], "give it a name of its own"
    if path.is_dir():
        raise UsageError(f"{flag} {path}: that is a folder; give a file's name")
    if is_stream(path):  # nothing is replaced
        return
    trace, record = getattr(args, "trace", None), getattr(args, "record", None)
    if trace and record and _is_same(trace, record):
        raise UsageError(f"--record would overwrite {record}, which is the --trace; {own_name}")
    check_not_shipped(path)
    shelved = path.exists() and path.resolve().is_relative_to(home().resolve() / "replays")
    if shelved or any(_is_same(path, home() / name) for name in PLAYERS_FILES):
        raise UsageError(f"{flag} would overwrite {path}, where your progress is kept; {own_name}")
    if not path.exists():
        if kind not in MAKE_THEIR_FOLDER and not path.parent.is_dir():
            error = content_error(path, f"there is no folder {path.parent}", "make it first")
            raise error if kind == "trace" else UsageError(f"{flag} {error}")
        return
    filled = path.stat().st_size > 0
    if any(_is_same(path, other) for other in _inputs(path, kind, args, filled=filled)):
        raise UsageError(f"{flag} would overwrite {path}, which the game reads; {own_name}")
    if filled and not is_of_kind(path):
        cause = f"which is not an earlier {kind}"
        raise UsageError(f"{flag} would overwrite {path}, {cause}; {own_name}, or delete that file")


def _inputs(path: Path, kind: str, args: argparse.Namespace, *, filled: bool) -> Iterator[Path]:
    yield from filter(None, (getattr(args, flag, None) for flag in INPUT_FLAGS))
    yield from getattr(args, "compare", ())
    if is_map(level := getattr(args, "level", None) or ""):
        yield user_path(level)
        yield from files_behind(user_path(level))
    if filled and kind in NEVER_ASSETS:
        return
    folders = [getattr(args, "assets", None)]
    if kind == "shot":  # a mod's art is spared even when the mod is not in force
        folders += [up.parent for up in path.resolve().parents if normalized(up.name) == "sprites"]
    for folder in folders:
        with suppress(ContentError):  # loading says what is wrong with it
            yield from loaded_files(asset_roots(folder))


def _is_same(one: Path, other: Path) -> bool:
    """Through links of both sorts, and whether or not the file is there yet."""
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


def _starts_with(*patterns: bytes) -> Callable[[Path], bool]:
    def matches(path: Path) -> bool:
        with path.open("rb") as file:
            return re.match(b"|".join(patterns), file.read(HEAD_BYTES), re.DOTALL) is not None

    return matches


def _is_pack(path: Path) -> bool:
    with suppress(*DAMAGE), zipfile.ZipFile(path) as archive:
        return all(map(is_packed_entry, archive.infolist()))
    return False


def _is_manifest(path: Path) -> bool:
    with suppress(ContentError):
        return file_type_of(path) is FileType.MANIFEST
    return False


KINDS: dict[str, Callable[[Path], bool]] = {
    "trace": _starts_with(rb'\{"t": [-+.\de]+, "event": "'),
    "replay": _starts_with(rb"The Drained replay, format \d+\n"),
    "shot": _starts_with(SHOT_PNG, SHOT_JPEG, SHOT_GIF),
    "table": _starts_with(rb"\xef\xbb\xbfvariant,part,runs,passed,"),
    "plot": _starts_with(rb"\x89PNG.*Software\x00" + PLOT_MAKER.encode()),
    "pack": _is_pack,
    "sheet": _starts_with(rb"\x89PNG"),
    "manifest": _is_manifest,
}
NEVER_ASSETS = ("trace", "replay", "pack", "table")  # so their kind alone spares every asset
MAKE_THEIR_FOLDER = ("replay", "pack", "sheet", "manifest")
