"""Half-Life's ``.spr``, version 2: a header, one palette, and frames of palette indexes.

The file is treated as a sheet with its frames in a grid, so the rest of the game needs no second
way to cut one. Reading it seeks from header to header, and no pixel is loaded until it is drawn.
"""

import math
import os
import struct
from pathlib import Path
from typing import BinaryIO, NamedTuple

from prince.content.decode import unreadable
from prince.content.problems import content_error
from prince.content.sprites.clip import Frame
from prince.content.sprites.sheet import (
    UNTIMED,
    WHOLE_SHEET,
    Export,
    Rgba,
    Size,
    Take,
    check_count,
    check_size,
)

MAGIC = b"IDSP"
VERSION = 2
NORMAL, ADDITIVE, INDEX_ALPHA, ALPHA_TEST = range(4)
COLOURS = 256
AGAIN = "save it again as a Half-Life sprite"


class Cel(NamedTuple):
    """One frame. Its corner is in pixels from the sprite's origin, y down."""

    left: int
    top: int
    width: int
    height: int
    at_byte: int


class SprFile(NamedTuple):
    """A file's contents, without its pixels."""

    texture: int
    palette: bytes
    cels: list[Cel]
    frames: tuple[Frame, ...]
    sheet: Size


def read_spr(path: Path) -> Export:
    """A sprite as one untimed take."""
    sprite = _sprite(path)

    def paint() -> Rgba:
        import numpy as np

        pixels, (width, height) = spr_pixels(path)
        return np.frombuffer(pixels, np.uint8).reshape(height, width, 4)

    takes, additive = {WHOLE_SHEET: Take(sprite.frames)}, sprite.texture == ADDITIVE
    return Export("", sprite.frames, takes, additive=additive, size=sprite.sheet, paint=paint)


def spr_pixels(path: Path) -> tuple[bytearray, Size]:
    """The sheet as RGBA. Additive colours stay opaque and as they are, since black adds nothing."""
    sprite = _sprite(path)
    width, height = sprite.sheet
    channels = _channels(sprite)
    pixels = bytearray(4 * width * height)
    with path.open("rb") as file:
        for cel, frame in zip(sprite.cels, sprite.frames, strict=True):
            file.seek(cel.at_byte)
            for row in range(cel.height):
                indexes = file.read(cel.width).ljust(cel.width, b"\0")
                start = 4 * ((frame.box[1] + row) * width + frame.box[0])
                for offset, table in enumerate(channels):
                    pixels[start + offset : start + 4 * cel.width : 4] = indexes.translate(table)
    return pixels, sprite.sheet


def _channels(sprite: SprFile) -> list[bytes]:
    """What each index gives for red, green, blue and alpha."""
    if sprite.texture == INDEX_ALPHA:
        return [*(bytes([level]) * COLOURS for level in sprite.palette[-3:]), bytes(range(COLOURS))]
    palette = sprite.palette.ljust(3 * COLOURS, b"\0")
    if sprite.texture == ALPHA_TEST:  # the last colour is a key, and would show as a blue fringe
        palette = palette[:-3] + bytes(3)
    alpha = b"\xff" * (COLOURS - 1) + (b"\0" if sprite.texture == ALPHA_TEST else b"\xff")
    return [palette[0::3], palette[1::3], palette[2::3], alpha]


def _sprite(path: Path) -> SprFile:
    try:
        with path.open("rb") as file:
            return _parsed(path, file)
    except struct.error:
        raise content_error(path, "is cut short", AGAIN) from None
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None


def _parsed(path: Path, file: BinaryIO) -> SprFile:
    if file.read(len(MAGIC)) != MAGIC:
        raise content_error(path, "is not a Half-Life sprite", "check that it is the right file")
    (version,) = _numbers(file, "<i")
    if version != VERSION:
        fix = "only Half-Life's version 2 is read; export its frames as a PNG"
        raise content_error(path, f"is a version {version} sprite", fix)
    texture, count, colours = _numbers(file, "<4xi12xi8xH")
    if not NORMAL <= texture <= ALPHA_TEST:
        raise content_error(path, f"its texture format, {texture}, is unknown", AGAIN)
    if not 0 < colours <= COLOURS:
        raise content_error(path, f"its palette has {colours} colours", AGAIN)
    palette = bytes(_numbers(file, f"{3 * colours}B"))
    check_count(path, count)
    cels: list[Cel] = []
    for _ in range(count):
        (grouped,) = _numbers(file, "<i")
        (members,) = _numbers(file, "<i") if grouped else (1,)
        check_count(path, len(cels) + members if members > 0 else members)
        file.seek(4 * members if grouped else 0, os.SEEK_CUR)  # intervals, which the engine ignores
        cels += [_cel(path, file) for _ in range(members)]
    if file.tell() > file.seek(0, os.SEEK_END):
        raise content_error(path, "is cut short", AGAIN)
    return SprFile(texture, palette, cels, *_laid_out(path, cels))


def _numbers(file: BinaryIO, layout: str) -> tuple[int, ...]:
    return struct.unpack(layout, file.read(struct.calcsize(layout)))


def _cel(path: Path, file: BinaryIO) -> Cel:
    left, up, width, height = _numbers(file, "<4i")
    check_size(path, (width, height))
    cel = Cel(left, -up, width, height, file.tell())
    file.seek(width * height, os.SEEK_CUR)
    return cel


def _laid_out(path: Path, cels: list[Cel]) -> tuple[tuple[Frame, ...], Size]:
    """The canvas is whatever holds every frame about their common origin, which is the pivot."""
    left, top = min(cel.left for cel in cels), min(cel.top for cel in cels)
    width = max(cel.left + cel.width for cel in cels) - left
    height = max(cel.top + cel.height for cel in cels) - top
    columns = min(len(cels), math.ceil(math.sqrt(len(cels) * height / width)))
    sheet = columns * width, math.ceil(len(cels) / columns) * height
    check_size(path, sheet)
    frames = tuple(
        Frame(
            box=(at % columns * width, at // columns * height, cel.width, cel.height),
            offset=(cel.left - left, cel.top - top),
            size=(width, height),
            pivot=(float(-left), float(-top)),
            duration_ms=UNTIMED,
        )
        for at, cel in enumerate(cels)
    )
    return frames, sheet
