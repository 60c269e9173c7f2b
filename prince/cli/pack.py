"""``prince pack``: an assets folder as one zip, which ``--assets`` takes as it is.

It holds what the game loads from the folder, less copies of shipped files, and the readme and
licence. The folder must pass `prince check`. The zip is loaded before it is given its name, so one
that depends on a file outside itself is refused here, and not on someone else's machine.
"""

import argparse
import filecmp
import io
import os
import re
import zipfile
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from prince.audio.own_sounds import is_played
from prince.cli import UsageError, options
from prince.cli.check import check_folder
from prince.cli.outputs import check_output
from prince.cli.stopping import stops_on_sigterm
from prince.content.atomic_write import write_atomic
from prince.content.levels.map_lookup import maps_in
from prince.content.levels.tiled.map_file import files_behind
from prince.content.load import Content, load_content
from prince.content.mods.archive import packed_entry, scratch_folder
from prince.content.mods.assets import asset_roots, shipped_root
from prince.content.mods.inventory import loaded_files, loaded_sheets
from prince.content.mods.local_paths import (
    shared_export,
    shared_gif,
    shared_png,
    shared_sparrow,
)
from prince.content.mods.shared_maps import shared_map
from prince.content.problems import ContentError, Report, content_error, shown
from prince.content.sounds import sound_files
from prince.content.sprites.formats.aseprite_file import AseFile
from prince.content.sprites.formats.readers import SHEET_SUFFIXES
from prince.content.sprites.manifest import entries_in
from prince.content.sprites.sheet_lookup import sheet_stem

NOTICE = re.compile(r"(?i)(readme|credits|copying|licen[cs]e(-[\w-]+)?)(\.(txt|md|rst))?")
STRIPPED = {
    **dict.fromkeys((".png", ".apng", ".gif"), "its notes"),
    **dict.fromkeys((".aseprite", ".ase"), "its notes and hidden layers"),
    ".xml": "paths and comments",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    add = parser.add_argument
    add("folder", type=options.user_path, metavar="DIR", help="an assets folder")
    add("-o", "--output", type=options.user_path, metavar="FILE", help="the zip (default DIR.zip)")


@stops_on_sigterm()
def run(args: argparse.Namespace) -> int:
    """Check the folder, zip it, and say what went in and what did not."""
    folder = args.folder.resolve()
    output = args.output or folder.parent / f"{folder.name}.zip"
    if output.suffix.lower() != ".zip":
        raise UsageError(f"-o {output}: give a file name that ends in .zip")
    if folder.is_file():
        raise content_error(folder, "this is a file", "name the assets folder")
    check_output("-o" if args.output else "pack", output, "pack", args)
    content = check_folder(folder)
    roots = asset_roots(folder)
    unplayed = {path for name, path in sound_files(roots).items() if not is_played(name)}
    used = map(_plain, set(loaded_files(roots)) - unplayed)
    loaded = {path for path in used if path.is_relative_to(folder)}
    maps, parts = _changed_maps(folder, content)
    spare = {part for path in maps_in(folder).values() for part in (path, *files_behind(path))}
    unchanged = (_unchanged(folder, loaded) | (spare & loaded)) - maps - parts
    unchanged -= _needed_manifests(folder, loaded - unchanged)
    pictures = {_plain(a): _plain(b) for a, b, _ in loaded_sheets(roots) if a != b}
    paths = sorted((loaded - unchanged) | _notices(folder))
    files = {
        path: shared_map(path, parts) if path in maps | parts else _shared(path, pictures)
        for path in paths
    }
    packed = _zipped(folder, files)
    with scratch_folder() as scratch:
        (scratch / output.name).write_bytes(packed)
        _check_loads(scratch / output.name)
    done = "updated" if output.exists() else "wrote"
    write_atomic(output, packed)
    print(f"{done} {shown(output)}, with {_count(files)}")
    for path, data in files.items():
        print(f"  {path.relative_to(folder).as_posix()}{_remark(path, data)}")
    left_out = list(_left_out(folder, folder, loaded | files.keys()))
    if unchanged:
        left_out.append(f"{_count(unchanged)} that the game has already")
    if left_out:
        print("left out", *left_out, sep="\n  ")
    return 0


def _check_loads(packed: Path) -> None:
    if faults := [problem for problem in load_content(packed).warnings if not problem.harmless]:
        raise ContentError(*faults)


def _changed_maps(folder: Path, content: Content) -> tuple[set[Path], set[Path]]:
    """The maps that do not load as a shipped level, and the files that they draw on."""
    own = maps_in(folder)
    shipped = load_content(only_clips=()).levels if own else {}
    maps = {path for name, path in own.items() if content.levels[name] != shipped.get(name)}
    parts = {part: path for path in maps for part in files_behind(path)}
    for part, path in parts.items():
        if not part.is_relative_to(folder):
            cause = f"it uses {shown(part)}, which is outside the assets folder"
            raise content_error(path, cause, "move that inside, and show Tiled where it is")
    return maps, set(parts)


def _plain(path: Path) -> Path:
    """The path with `..` removed, without following symlinks."""
    return Path(os.path.normpath(path))


def _notices(folder: Path) -> set[Path]:
    """The readme and licence files. Symlinks are skipped, since loading never checks these."""
    named = (path for path in folder.iterdir() if NOTICE.fullmatch(path.name))
    return {path for path in named if path.is_file() and not path.is_symlink()}


def _unchanged(folder: Path, paths: Collection[Path]) -> set[Path]:
    """The copies of shipped files. A sheet's files stay together."""

    def is_shipped(path: Path) -> bool:
        original = shipped_root() / path.relative_to(folder)
        return original.is_file() and filecmp.cmp(original, path, shallow=False)

    changed = {path.with_suffix("") for path in paths if not is_shipped(path)}
    return {path for path in paths if path.with_suffix("") not in changed}


def _needed_manifests(folder: Path, changed: Collection[Path]) -> set[Path]:
    """The changed manifests, and those that share a repainted sheet with one.

    A sheet that a packed manifest names serves only the clips of packed manifests.
    """
    repainted = {sheet_stem(path.name) for path in changed if path.suffix.lower() in SHEET_SUFFIXES}
    sheets: dict[Path, set[str]] = {}
    for entry in entries_in(folder, 1, Report()).values():
        named = {sheet_stem(entry.table.text("sheet"))}
        sheets.setdefault(entry.manifest, set()).update(named & repainted)
    needed: set[Path] = set()
    more = sheets.keys() & changed
    while more:
        needed |= more
        claimed = {stem for path in more for stem in sheets[path]}
        more = {path for path in sheets.keys() - needed if sheets[path] & claimed}
    return needed


def _shared(path: Path, pictures: Mapping[Path, Path]) -> bytes:
    picture = os.path.relpath(pictures[path], path.parent) if path in pictures else None
    match path.suffix.lower():
        case ".json":
            return shared_export(path, picture)
        case ".xml":
            return shared_sparrow(path, picture)
        case ".aseprite" | ".ase":
            return AseFile(path).without_extras()
        case ".gif":
            return shared_gif(path)
        case ".png" | ".apng":
            return shared_png(path)
    return path.read_bytes()


def _zipped(folder: Path, files: Mapping[Path, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in files.items():
            archive.writestr(packed_entry(path.relative_to(folder).as_posix()), data)
    return packed.getvalue()


def _remark(path: Path, data: bytes) -> str:
    remarks = [] if path.resolve() == path else [f"from {shown(path.resolve())}"]
    if data != path.read_bytes():
        remarks.append(f"without {STRIPPED.get(path.suffix.lower(), 'paths')}")
    return f" ({', '.join(remarks)})" if remarks else ""


def _left_out(folder: Path, within: Path, used: Collection[Path]) -> Iterator[str]:
    """A folder of which nothing is used is named once, and not opened."""
    holders = {parent for path in used for parent in path.parents}
    for path in sorted(within.iterdir()):
        name = path.relative_to(folder).as_posix()
        if path in holders:
            yield from _left_out(folder, path, used)
        elif path in used:
            continue
        elif path.is_dir():
            yield f"{name}/: the game loads nothing from it"
        elif within == folder and NOTICE.fullmatch(name):
            yield f"{name}: it is a link; put a copy here to share it"
        else:
            yield f"{name}: the game does not load it"


def _count(files: Collection[Path]) -> str:
    return f"{len(files)} file{'s' * (len(files) != 1)}"
