"""The JSON that Aseprite, LibreSprite, TexturePacker and free-tex-packer write beside a sheet.

All four describe frames alike, and that part is read here. They differ in how frames make up
animations: tags and slices are in ``aseprite.py``, and the packers' lists of names are below.
Programs write these files, thousands of frames at a time, so msgspec checks them, not ``Table``.
"""

from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from prince.content.decode import read_json, repeated_keys
from prince.content.mods.assets import find
from prince.content.problems import content_error, quoted
from prince.content.sprites import aseprite
from prince.content.sprites.clip import Frame
from prince.content.sprites.sheet import MAX_FRAMES, MAX_SIDE_PX, UNTIMED, WHOLE_SHEET, Export, Take
from prince.content.sprites.spr import SPR_SUFFIX, read_spr

EXPORT_SUFFIXES = (".json", SPR_SUFFIX)

Form = TypeVar("Form")
Corner = Annotated[int, Meta(ge=0, le=MAX_SIDE_PX)]
Offset = Annotated[int, Meta(ge=-MAX_SIDE_PX, le=MAX_SIDE_PX)]
Side = Annotated[int, Meta(ge=1, le=MAX_SIDE_PX)]
Fraction = Annotated[float, Meta(ge=-100, le=100)]


class Box(Struct):
    """Where a frame is on the sheet. Its sides are those of the upright picture."""

    x: Corner
    y: Corner
    w: Side
    h: Side


class Trim(Struct):
    """Where the trimmed pixels sit on the canvas."""

    x: Offset = 0
    y: Offset = 0


class SourceSize(Struct):
    """The size of a frame before trimming."""

    w: Side
    h: Side


class Anchor(Struct):
    """A packer's pivot, as a fraction of the canvas."""

    x: Fraction
    y: Fraction


class FrameEntry(Struct, rename="camel"):
    """One frame, as all four programs write it."""

    frame: Box
    filename: str = ""
    rotated: bool = False
    sprite_source_size: Trim | None = None
    source_size: SourceSize | None = None
    duration: Annotated[float, Meta(gt=0, le=3_600_000)] = UNTIMED
    pivot: Anchor | None = None
    anchor: Anchor | None = None


class About(Struct, rename="camel"):
    """The export's ``meta``."""

    image: str | None = None
    frame_tags: list[aseprite.Tag] | None = None
    slices: list[aseprite.Slice] | None = None


def read_export(path: Path) -> Export:
    """The frames and animations of one export, or of a Half-Life sprite."""
    if path.suffix.lower() == SPR_SUFFIX:
        return read_spr(path)
    data = read_json(path)
    entries = _entries(path, data)
    about = _checked(path, data.get("meta") or {}, About, "meta")
    names = [entry.filename for entry in entries]
    frames = tuple(map(_frame, entries))
    image = about.image or ""
    if about.frame_tags or about.slices or frames[0].duration_ms != UNTIMED:
        takes = aseprite.takes(path, names, frames, about.frame_tags or [], about.slices or [])
        return Export(image, frames, takes)
    animations = _checked(path, data.get("animations") or {}, dict[str, list[str]], "animations")
    by_name = dict(zip(names, frames, strict=True))
    takes = {name: _animation(path, name, steps, by_name) for name, steps in animations.items()}
    return Export(image, frames, takes or {WHOLE_SHEET: Take(frames)}, _groups(names, frames))


def image_of(path: Path, export: Export) -> Path | None:
    """An export's picture. The name it gives may be stale, or from another machine."""
    if path.suffix.lower() == SPR_SUFFIX:
        return path
    written = export.image.replace("\\", "/")
    beside = written.rpartition("/")[2]
    # A name from another folder means the artist's original, and a copy beside the JSON wins.
    afar = written.startswith(("/", "../")) or ":" in written
    tries = (*((beside, written) if afar else (written, beside)), f"{path.stem}.png")
    found = (find(path.parent, name) for name in tries if name.lower().endswith(".png"))
    return next(filter(None, found), None)


def _entries(path: Path, data: dict[str, Any]) -> list[FrameEntry]:
    if "pixelorama_version" in data:
        fix = "name its PNG as the `sheet` in a manifest, with a `cell` size"
        raise content_error(path, "is a Pixelorama project, which has no frame rectangles", fix)
    if "textures" in data:
        fix = "export it as JSON (Array) or JSON (Hash)"
        raise content_error(path, "is a Phaser multi-atlas", fix)
    listed = data.get("frames")
    if not listed or not isinstance(listed, list | dict):
        fix = "export it from Aseprite or TexturePacker as JSON"
        raise content_error(path, "lists no frames", fix)
    if len(listed) > MAX_FRAMES:
        fix = f"split it into sheets of at most {MAX_FRAMES:,}"
        raise content_error(path, f"has {len(listed):,} frames", fix)
    if isinstance(listed, list):
        return _checked(path, listed, list[FrameEntry], "frames")
    if repeated := repeated_keys(listed):
        fix = "export it as an array, or put {frame} in the item filename"
        raise content_error(path, f"several frames are named {quoted(repeated[0])}", fix)
    entries = _checked(path, list(listed.values()), list[FrameEntry], "frames")
    for name, entry in zip(listed, entries, strict=True):
        entry.filename = name
    return entries


def _checked(path: Path, data: object, form: type[Form], key: str) -> Form:
    try:
        return msgspec.convert(data, form, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause, _, at = str(error).partition(" - at `$")
        place = key + at.rstrip("`")
        raise content_error(path, cause[:1].lower() + cause[1:], "export it again", place) from None


def _frame(entry: FrameEntry) -> Frame:
    box, trim = entry.frame, entry.sprite_source_size or Trim()
    canvas = entry.source_size or box
    anchor = entry.pivot or entry.anchor or Anchor(0.5, 1.0)
    return Frame(
        box=(box.x, box.y, box.w, box.h),
        offset=(trim.x, trim.y),
        size=(canvas.w, canvas.h),
        pivot=(anchor.x * canvas.w, anchor.y * canvas.h),
        duration_ms=entry.duration,
        rotated=entry.rotated,
    )


def _animation(path: Path, name: str, steps: list[str], frames: dict[str, Frame]) -> Take:
    place = f"animation {quoted(name)}"
    if not 0 < len(steps) <= MAX_FRAMES:
        cause = f"it has {len(steps):,} frames"
        raise content_error(path, cause, f"give it 1 to {MAX_FRAMES:,}", place)
    for step in steps:
        if step not in frames:
            fix = "turn Multipack off, so that an animation stays on one sheet"
            raise content_error(path, f"its frame {quoted(step)} is not in this file", fix, place)
    return Take(tuple(frames[step] for step in steps))


def _groups(names: list[str], frames: tuple[Frame, ...]) -> dict[str, Take]:
    """A packer's order is not playing order: run_2.png comes before run_10.png, in ``run``."""
    groups: dict[str, list[tuple[int, Frame]]] = {}
    for name, frame in zip(names, frames, strict=True):
        stem, number = aseprite.split_name(name)
        groups.setdefault(stem, []).append((number or 0, frame))
    return {
        stem: Take(tuple(frame for _, frame in sorted(group, key=lambda step: step[0])))
        for stem, group in groups.items()
    }
