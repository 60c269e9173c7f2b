"""A folder of numbered PNG frames. Its subfolders, or the names in it, are its tags."""

import os
from contextlib import suppress
from pathlib import Path

from prince.content.mods.assets import FOLDERS, files_in, find
from prince.content.problems import content_error, quoted, shown, typed
from prince.content.sprites.formats.frame_names import DIGITS, groups, natural_order, split_name
from prince.content.sprites.formats.layout import Shelves
from prince.content.sprites.formats.png import is_animated
from prince.content.sprites.sheet import (
    WHOLE_SHEET,
    Export,
    Rgba,
    Take,
    check_count,
    png_size,
    standing_frame,
)

OTHER_PICTURES = (".gif", ".jpg", ".jpeg", ".webp", ".bmp", ".tga", ".tif", ".tiff", ".exr")


def frame_files(folder: Path, suffixes: tuple[str, ...] = (".png",)) -> list[Path]:
    """The PNGs in a folder and in those directly under it, in playing order."""
    inner: list[str] = []
    with suppress(OSError, ValueError), os.scandir(folder) as entries:
        inner = [one.name for one in entries if one.is_dir()]
    shown_inner = (name for name in inner if not name.startswith((".", "~", "__MACOSX")))
    files = (file for name in (".", *shown_inner) for file in files_in(folder, name, *suffixes))
    return sorted(files, key=lambda file: natural_order(file.relative_to(folder).as_posix()))


def read_frame_folder(folder: Path) -> Export:
    """All the frames as one take, and a group for each animation among them."""
    if any(find(folder, name) for name in FOLDERS):
        fix = f"give it as `--assets {typed(shown(folder))}`"
        raise content_error(folder, "this is an assets folder, and not one of frames", fix)
    files = frame_files(folder)
    if not files:
        fix = "put numbered PNG frames in it, or name a sheet"
        if others := frame_files(folder, OTHER_PICTURES):
            fix = f"save {quoted(others[0].name)} and the rest as PNG, or name one GIF"
        raise content_error(folder, "this folder holds no PNG frames", fix)
    check_count(folder, len(files))
    shelves = Shelves(folder, list(map(png_size, files)))
    if animated := next(filter(is_animated, files), None):
        fix = "name it as a sheet of its own, outside the folder of frames"
        raise content_error(animated, "is an animation, and not one frame", fix)
    frames = tuple(map(standing_frame, shelves.boxes))
    found = groups(_names(folder, files), frames)
    found = {} if found.keys() == {""} else found

    def paint() -> Rgba:
        from prince.content.sprites.formats.pillow_frames import png_pixels

        return shelves.filled(enumerate(map(png_pixels, files)))

    takes = {WHOLE_SHEET: Take(frames)}
    return Export("", frames, takes, found, size=shelves.size, paint=paint, parts=tuple(files))


def _names(folder: Path, files: list[Path]) -> list[str]:
    """A name to group each file by. A subfolder that holds one animation gives it its name."""
    by_folder: dict[Path, list[str]] = {}
    for file in files:
        by_folder.setdefault(file.parent, []).append(file.name)
    stems = {parent: _only_stem(names) for parent, names in by_folder.items()}
    names = []
    for at, file in enumerate(files):
        inner, stem = "" if file.parent == folder else file.parent.name, stems[file.parent]
        names.append(
            f"{inner}/{file.name}".lstrip("/") if stem is None else f"{inner or stem}/{at}"
        )
    return names


def _only_stem(names: list[str]) -> str | None:
    """What the files are called, if they are all one animation.

    The number need not come last: a GIF splitter writes ``frame_07_delay-0.1s.png``.
    """
    stems, numbers = zip(*map(split_name, names), strict=True)
    if len(set(stems)) == 1:
        return str(stems[0])
    alike = len({DIGITS.sub("", name) for name in names}) == 1
    return "" if alike and set(numbers) == {None} else None
