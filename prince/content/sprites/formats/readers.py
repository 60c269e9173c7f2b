"""Chooses the reader for a sheet, by its ending.

A sheet is a plain PNG, an export whose frames are on a PNG beside it, or one whose reader lays the
frames out and paints them itself. A clip's ``image`` is the PNG, or in the last case the sheet.
"""

import os
from collections.abc import Callable
from pathlib import Path

from prince.content.problems import ContentError, content_error, quoted
from prince.content.sprites.formats.animated import read_apng, read_gif
from prince.content.sprites.formats.aseprite_sheet import read_aseprite
from prince.content.sprites.formats.atlas import picture_beside
from prince.content.sprites.formats.frame_folder import read_frame_folder
from prince.content.sprites.formats.png import has_colour_key, is_animated
from prince.content.sprites.formats.sheet_json import read_sheet_json
from prince.content.sprites.formats.sparrow import read_sparrow
from prince.content.sprites.formats.spr import read_spr
from prince.content.sprites.sheet import Export, Rgba, Size, check_fit, check_whole, png_size

READERS: dict[str, Callable[[Path], Export]] = {
    ".aseprite": read_aseprite,
    ".ase": read_aseprite,
    ".gif": read_gif,
    ".apng": read_apng,
    ".json": read_sheet_json,
    ".xml": read_sparrow,
    ".spr": read_spr,
}
EXPORT_SUFFIXES = tuple(READERS)
SHEET_SUFFIXES = (".png", *READERS)
DESCRIPTIONS = (".json", ".xml")  # of a picture beside them
ANY_SHEET = f"a {', '.join(SHEET_SUFFIXES)} or a folder of PNG frames"


def is_export(path: Path) -> bool:
    """Whether a sheet says where its own frames are, as a plain picture does not."""
    return _reader(path) is not None


def read_export(path: Path) -> Export:
    """The frames and animations of any sheet but a plain picture."""
    reader = _reader(path)
    if reader is None:
        raise content_error(path, "this sort of file lists no frames", f"name {ANY_SHEET}")
    return reader(path)


def image_of(path: Path, export: Export) -> Path | None:
    """What an export's frames are cut from, or None if a picture is missing."""
    if export.size:
        return path if export.paint else None
    return picture_beside(path, export.image)


def missing_picture(path: Path, export: Export) -> tuple[str, str]:
    """The cause and the fix, for an export that has no ``image_of``."""
    written = export.image or f"{path.stem}.png"
    if written.startswith("data:"):
        return f"the picture of {path.name} is embedded", "export it with Base64 off"
    cause = f"there is no picture {quoted(written)} for {path.name}"
    return cause, "export it as a PNG, beside that file"


def image_size(image: Path) -> Size:
    """The size of a clip's ``image``, from its headers."""
    return (read_export(image).size if is_export(image) else None) or png_size(image)


def image_pixels(image: Path) -> "Rgba | None":
    """The pixels of a clip's ``image``, or None for a PNG that SDL reads correctly, and faster."""
    if not is_export(image):
        if not has_colour_key(image):
            return None
        from prince.content.sprites.formats.pillow_frames import png_pixels

        return png_pixels(image)
    export = read_export(image)
    if export.paint is None:
        raise _no_picture(image, export)
    return export.paint()


def check_image(image: Path) -> None:
    """Refuse a clip's ``image`` that is damaged anywhere. Loading reads only its headers."""
    if image.suffix.lower() == ".png" and not os.path.isdir(image):  # noqa: PTH112
        check_whole(image)
    image_pixels(image)


def check_export(path: Path) -> Export:
    """Read an export, and refuse it if its picture is missing, too small or damaged."""
    export = read_export(path)
    image = image_of(path, export)
    if image is None:
        raise _no_picture(path, export)
    check_fit(path, export.frames, image)
    check_image(image)
    return export


def _reader(path: Path) -> Callable[[Path], Export] | None:
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        return read_frame_folder
    if path.suffix.lower() == ".png":
        return read_apng if is_animated(path) else None
    return READERS.get(path.suffix.lower())


def _no_picture(path: Path, export: Export) -> ContentError:
    return content_error(path, *missing_picture(path, export))
