"""The JSON that Aseprite, LibreSprite, TexturePacker and free-tex-packer write beside a sheet.

All four describe frames alike, and that part is read here. They differ in how frames make up
animations: tags and slices are in ``aseprite_tags.py``, and the packers' names in ``atlas.py``.
Programs write these files, thousands of frames at a time, so msgspec checks them, not ``Table``.
"""

from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct, field, structs

from prince.content.decode import read_json, repeated_keys
from prince.content.problems import content_error, quoted
from prince.content.sprites.clip import Frame
from prince.content.sprites.formats import aseprite_tags
from prince.content.sprites.formats.atlas import (
    AtlasFrame,
    AtlasPage,
    atlas_export,
    check_page_count,
    file_beside,
)
from prince.content.sprites.formats.frame_names import natural_order
from prince.content.sprites.sheet import MAX_FRAMES, MAX_SIDE_PX, UNTIMED, Export, check_count, note

PACKERS_DEFAULT_PIVOT = 0.5, 0.5

Form = TypeVar("Form")
# A packer that scales a sheet scales its rectangles too, and leaves them fractional.
Corner = Annotated[float, Meta(ge=0, le=MAX_SIDE_PX)]
Offset = Annotated[float, Meta(ge=-MAX_SIDE_PX, le=MAX_SIDE_PX)]
Side = Annotated[float, Meta(gt=0, le=MAX_SIDE_PX)]
Fraction = Annotated[float, Meta(ge=-100, le=100)]
Scale = Annotated[float, Meta(ge=0.01, le=100)]
Index = Annotated[int, Meta(ge=0)]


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
    w: Offset = 0
    h: Offset = 0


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
    vertices: list[tuple[Offset, Offset]] | None = field(name="verticesUV", default=None)
    triangles: list[tuple[Index, Index, Index]] | None = None


class LayerEntry(Struct):
    """A layer that an Aseprite export lists."""

    name: str = ""


class About(Struct, rename="camel"):
    """The export's ``meta``, or one of a Phaser 3 atlas's ``textures``."""

    image: str | None = None
    scale: Scale | None = None
    frame_tags: list[aseprite_tags.Tag] | None = None
    slices: list[aseprite_tags.Slice] | None = None
    layers: list[LayerEntry] | None = None
    related: list[str] | None = field(name="related_multi_packs", default=None)


def read_sheet_json(path: Path) -> Export:
    """The frames and animations of an export, and of the other files of its multi-pack."""
    data = read_json(path)
    about = _about(path, data)
    pages = _pages(path, data, about)
    first = pages[0].frames
    if about.frame_tags or about.slices or first[0].frame.duration_ms != UNTIMED:
        return _aseprite_export(path, pages[0], about)
    check_page_count(path, len(about.related or ()) + 1)
    animations, notes = _animations(path, data), []
    for written in about.related or ():
        file = file_beside(path, written)
        if file is None:
            cause = f"the frames of {quoted(written)}, which it was packed with, are missing"
            notes.append(note(path, cause, "put that file and its picture beside it"))
        elif not any(file.samefile(page.file) for page in pages):
            more = read_json(file)
            pages += _pages(file, more, _about(file, more))
            for name, steps in _animations(file, more).items():
                known = animations.get(name, [])
                animations[name] = _merged(known, steps) if known else steps
            check_page_count(path, len(pages))
            check_count(path, sum(len(page.frames) for page in pages))
    return structs.replace(atlas_export(path, pages, animations), notes=tuple(notes))


def _aseprite_export(path: Path, page: AtlasPage, about: About) -> Export:
    names = [one.name for one in page.frames]
    frames = tuple(one.frame for one in page.frames)
    tags, layers = about.frame_tags or [], [layer.name for layer in about.layers or ()]
    aseprite_tags.check_not_split(path, names, frames, tags, layers)
    takes = aseprite_tags.takes(path, names, frames, tags, about.slices or [])
    notes = aseprite_tags.repeated_tag_notes(path, tags)
    return Export(page.image, frames, takes, scale=page.scale, notes=notes)


def _about(path: Path, data: dict[str, Any]) -> About:
    if "pixelorama_version" in data:
        fix = "name its PNG as the `sheet` in a manifest, with a `cell` size"
        raise content_error(path, "is a Pixelorama project, which has no frame rectangles", fix)
    return _checked(path, data.get("meta") or {}, About, "meta")


def _animations(path: Path, data: dict[str, Any]) -> dict[str, list[str]]:
    return _checked(path, data.get("animations") or {}, dict[str, list[str]], "animations")


def _merged(steps: list[str], more: list[str]) -> list[str]:
    """Each file of a multi-pack may list the whole animation, or only the part that it holds."""
    return steps if set(more) <= set(steps) else sorted({*steps, *more}, key=natural_order)


def _pages(path: Path, data: dict[str, Any], about: About) -> list[AtlasPage]:
    if not data.get("textures"):
        return [_page(path, data.get("frames"), about, "frames")]
    textures = _checked(path, data["textures"], list[dict[str, Any]], "textures")
    check_page_count(path, len(textures))
    return [
        _page(path, one.get("frames"), _checked(path, one, About, key), f"{key}.frames")
        for at, one in enumerate(textures)
        for key in [f"textures[{at}]"]
    ]


def _page(path: Path, listed: object, about: About, key: str) -> AtlasPage:
    frames = [_atlas_frame(path, entry) for entry in _entries(path, listed, key)]
    return AtlasPage(path, about.image or "", frames, about.scale or 1.0)


def _entries(path: Path, listed: object, key: str) -> list[FrameEntry]:
    if not listed or not isinstance(listed, list | dict):
        fix = "export it from Aseprite or TexturePacker as JSON"
        raise content_error(path, "lists no frames", fix)
    if len(listed) > MAX_FRAMES:
        fix = f"split it into sheets of at most {MAX_FRAMES:,}"
        raise content_error(path, f"has {len(listed):,} frames", fix)
    if isinstance(listed, list):
        return _checked(path, listed, list[FrameEntry], key)
    if repeated := repeated_keys(listed):
        fix = "export it as an array, or put {frame} in the item filename"
        raise content_error(path, f"several frames are named {quoted(repeated[0])}", fix)
    entries = _checked(path, list(listed.values()), list[FrameEntry], key)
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


def _atlas_frame(path: Path, entry: FrameEntry) -> AtlasFrame:
    if not (entry.triangles and entry.vertices):
        return AtlasFrame(entry.filename, _frame(entry))
    corners = entry.vertices
    if max(map(max, entry.triangles)) >= len(corners):
        cause = "a triangle of its polygon has no such vertex"
        raise content_error(path, cause, "export it again", f"frame {quoted(entry.filename)}")
    triangles = tuple((corners[a], corners[b], corners[c]) for a, b, c in entry.triangles)
    return AtlasFrame(entry.filename, _frame(entry), triangles)


def _frame(entry: FrameEntry) -> Frame:
    box, trim = entry.frame, entry.sprite_source_size or Trim()
    canvas = entry.source_size or box
    # Aseprite's Inner Padding is counted in the rectangle, but is no part of the frame.
    padded = trim.w > 0 and box.w - trim.w == box.h - trim.h > 0 and trim.h > 0
    pad = (box.w - trim.w) // 2 if padded else 0
    anchor = entry.pivot or entry.anchor
    if anchor is None or (anchor.x, anchor.y) == PACKERS_DEFAULT_PIVOT:
        anchor = Anchor(0.5, 1.0)
    width, height = int(canvas.w) or 1, int(canvas.h) or 1
    return Frame(
        # Rounding down keeps a fractional rectangle on its picture.
        box=(
            int(box.x + pad),
            int(box.y + pad),
            int(box.w - 2 * pad) or 1,
            int(box.h - 2 * pad) or 1,
        ),
        offset=(round(trim.x), round(trim.y)),
        size=(width, height),
        pivot=(anchor.x * width, anchor.y * height),
        duration_ms=entry.duration,
        rotated=entry.rotated,
    )
