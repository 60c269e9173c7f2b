"""GIF and APNG. The frames' timing is read from their headers, and Pillow decodes the pixels."""

import struct
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from prince.content.decode import read_bytes
from prince.content.problems import content_error
from prince.content.sprites.formats.layout import Shelves
from prince.content.sprites.formats.png import chunks
from prince.content.sprites.sheet import (
    UNTIMED,
    WHOLE_SHEET,
    Export,
    Rgba,
    Size,
    Take,
    check_count,
    check_size,
    png_size,
    standing_frame,
)

NO_DELAY_MS = 100.0  # what browsers make of a delay of zero
GIF_HEADER_BYTES = 13
MAX_GIF_BYTES = 64 * 1024 * 1024
MAX_GIF_BLOCKS = 1_000_000
IMAGE, EXTENSION, TRAILER = b",", b"!", b";"
CONTROL = b"!\xf9"
LOOPING = (b"!\xff\x0bNETSCAPE2.0\x03\x01", b"!\xff\x0bANIMEXTS1.0\x03\x01")
AGAIN = "export it again"


class GifBlocks(NamedTuple):
    """A GIF's header with its palette, and its images and extensions, each as it is stored."""

    header: bytes
    blocks: list[bytes]


def read_apng(path: Path) -> Export:
    """An APNG as one take."""
    size, plays, count, delays_ms = png_size(path), 0, 1, []
    try:
        for kind, chunk in chunks(path, read_bytes(path)):
            if kind == b"acTL":
                count, plays = struct.unpack_from(">II", chunk, 8)
                check_count(path, count)
            elif kind == b"fcTL":
                numerator, denominator = struct.unpack_from(">HH", chunk, 28)
                delays_ms.append(1000 * numerator / (denominator or 100) or NO_DELAY_MS)
    except struct.error:
        raise content_error(path, "is damaged", AGAIN) from None
    if len(delays_ms or [UNTIMED]) != count:
        raise content_error(path, f"has {len(delays_ms)} of its {count} frames", AGAIN)

    def frames() -> Iterator[Rgba]:
        from prince.content.sprites.formats.pillow_frames import png_frames

        return png_frames(path)

    return _export(path, size, delays_ms or [UNTIMED], not plays, frames)


def read_gif(path: Path) -> Export:
    """A GIF as one take."""
    header, blocks = gif_blocks(path)
    width, height = struct.unpack_from("<HH", header, 6)
    delays_ms, delay_ms, loop = [], 0.0, False
    for block in blocks:
        if block.startswith(CONTROL):
            delay_ms = 10.0 * int.from_bytes(block[4:6], "little")
        elif block.startswith(LOOPING):
            loop = block[16:18] == bytes(2)
        elif block.startswith(IMAGE):
            x, y, across, down = struct.unpack_from("<4H", block, 1)
            width, height = max(width, x + across), max(height, y + down)
            delays_ms.append(delay_ms or NO_DELAY_MS)
            delay_ms = 0.0
    check_size(path, (width, height))
    check_count(path, len(delays_ms))

    def frames() -> Iterator[Rgba]:
        from prince.content.sprites.formats.pillow_frames import gif_frames

        return gif_frames(path, b"".join((header, *blocks, TRAILER)), len(delays_ms))

    return _export(path, (width, height), delays_ms, loop, frames)


def gif_blocks(path: Path) -> GifBlocks:
    """Split a GIF into its blocks, without comments and other editors' notes."""
    data = read_bytes(path, MAX_GIF_BYTES)
    if not data.startswith((b"GIF87a", b"GIF89a")):
        raise content_error(path, "is not a GIF" if data else "is empty", AGAIN)
    blocks, steps = [], 0
    try:
        at = first = GIF_HEADER_BYTES + _palette_bytes(data[10])
        while (sort := data[at : at + 1]) != TRAILER:
            if sort not in (IMAGE, EXTENSION, b"\0"):  # some programs leave zeros between blocks
                raise content_error(path, "is damaged" if sort else "is cut short", AGAIN)
            start = at
            if sort != b"\0":
                at += 2 if sort == EXTENSION else 11 + _palette_bytes(data[at + 9])
            while (steps := steps + 1) <= MAX_GIF_BLOCKS and data[at]:
                at += data[at] + 1
            if steps > MAX_GIF_BLOCKS:
                raise content_error(path, f"has more than {MAX_GIF_BLOCKS:,} blocks", AGAIN)
            at += 1
            if data.startswith((IMAGE, CONTROL, *LOOPING), start):
                blocks.append(data[start:at])
    except IndexError:
        raise content_error(path, "is cut short", AGAIN) from None
    return GifBlocks(data[:first], blocks)


def _palette_bytes(flags: int) -> int:
    return 3 << ((flags & 7) + 1) if flags & 0x80 else 0


def _export(
    path: Path, size: Size, delays_ms: list[float], loop: bool, decode: Callable[[], Iterator[Rgba]]
) -> Export:
    shelves = Shelves(path, [size] * len(delays_ms))
    frames = tuple(map(standing_frame, shelves.boxes, delays_ms))

    def paint() -> Rgba:
        return shelves.filled(zip(range(len(frames)), decode(), strict=False))

    return Export("", frames, {WHOLE_SHEET: Take(frames, loop)}, size=shelves.size, paint=paint)
