"""The Sparrow or Starling XML atlas, as TexturePacker, Adobe Animate and Kenney's packs have it."""

import re
from pathlib import Path
from typing import Annotated
from xml.etree import ElementTree

import msgspec
from msgspec import Meta, Struct

from prince.content.decode import read_text
from prince.content.problems import content_error, quoted
from prince.content.sprites.clip import Frame, Pixel
from prince.content.sprites.formats.atlas import AtlasFrame, AtlasPage, atlas_export
from prince.content.sprites.formats.frame_names import split_name
from prince.content.sprites.sheet import MAX_FRAMES, MAX_SIDE_PX, UNTIMED, Export, check_count

MAX_ELEMENTS = 10 * MAX_FRAMES
# Animate declares UTF-16 for a UTF-8 file, and free-tex-packer puts a comment before this.
DECLARATION = re.compile(r"<\?xml[^>\n]{0,200}\?>")
NOT_NUMBERS = ("name", "rotated", "flipX", "flipY")
AS_SPARROW = "export it as Sparrow / Starling, or as JSON"

Length = Annotated[float, Meta(ge=0, le=MAX_SIDE_PX)]
Shift = Annotated[float, Meta(ge=-MAX_SIDE_PX, le=MAX_SIDE_PX)]


class SubTexture(Struct, rename="camel"):
    """One frame. Its sides are as it lies on the sheet, and ``frame_x`` is minus the trim."""

    name: str
    x: Length
    y: Length
    width: Length
    height: Length
    frame_x: Shift = 0
    frame_y: Shift = 0
    frame_width: Length = 0
    frame_height: Length = 0
    pivot_x: Shift | None = None
    pivot_y: Shift | None = None
    rotated: bool = False
    flip_x: bool = False
    flip_y: bool = False


def atlas_element(path: Path) -> ElementTree.Element:
    """The file's ``TextureAtlas``."""
    text = DECLARATION.sub("", read_text(path))
    if "<!ENTITY" in text:
        raise content_error(path, "declares XML entities, which no atlas needs", AS_SPARROW)
    if text.count("<") > MAX_ELEMENTS:
        raise content_error(path, f"has more than {MAX_ELEMENTS:,} XML tags", "split it up")
    try:
        root = ElementTree.fromstring(text)
    except (ElementTree.ParseError, UnicodeError) as error:
        cause, _, place = str(error).partition(": ")
        raise content_error(path, f"is not valid XML ({cause})", "export it again", place) from None
    if root.tag != "TextureAtlas" or root.find("SubTexture") is None:
        raise content_error(path, "is XML with no `SubTexture` in a `TextureAtlas`", AS_SPARROW)
    return root


def read_sparrow(path: Path) -> Export:
    """An atlas's frames, grouped by name."""
    root = atlas_element(path)
    elements = root.findall("SubTexture")
    check_count(path, len(elements))
    frames, pivots = [], dict[str, Pixel]()
    for at, element in enumerate(elements):
        try:
            attributes = {key: _plain(text, key) for key, text in element.attrib.items()}
            one = msgspec.convert(attributes, SubTexture, strict=False)
        except msgspec.ValidationError as error:
            cause = str(error).replace(" - at `$.", " for `")
            place = f"frame {quoted(element.get('name', at))}"
            raise content_error(path, cause[:1].lower() + cause[1:], AS_SPARROW, place) from None
        stem = split_name(one.name)[0]
        if one.pivot_x is not None and one.pivot_y is not None:
            pivots[stem] = one.pivot_x, one.pivot_y  # Animate gives it on the first frame only
        frames.append(
            AtlasFrame(one.name, _frame(one, pivots.get(stem)), (), one.flip_x, one.flip_y)
        )
    return atlas_export(path, [AtlasPage(path, root.get("imagePath", ""), frames)], {})


def _plain(text: str, key: str) -> object:
    """Numbers are written in more ways than JSON allows, such as ``-0`` and ``.5``."""
    try:
        return text if key in NOT_NUMBERS else float(text)
    except ValueError:
        return text.strip()


def _frame(one: SubTexture, pivot: Pixel | None) -> Frame:
    width, height = int(one.width), int(one.height)
    if one.rotated:
        width, height = height, width
    size = int(one.frame_width) or width or 1, int(one.frame_height) or height or 1
    return Frame(
        box=(int(one.x), int(one.y), width, height),
        offset=(-round(one.frame_x), -round(one.frame_y)),
        size=size,
        pivot=pivot or (size[0] / 2, float(size[1])),
        duration_ms=UNTIMED,
        rotated=one.rotated,
    )
