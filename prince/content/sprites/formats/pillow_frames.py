"""Decodes with Pillow the GIFs and PNGs that are not handed straight to SDL."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image

from prince.content.decode import read_bytes
from prince.content.problems import content_error
from prince.content.sprites.formats.png import DEPTH_AT, GREY, RGB, chunks
from prince.content.sprites.sheet import PNG_END, PNG_SIGNATURE_BYTES, Rgba, png_size

PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"acTL", b"fcTL", b"fdAT", PNG_END)


@contextmanager
def _opened(path: Path, data: bytes) -> Iterator[Image.Image]:
    """Open a PNG or a GIF, and turn whatever Pillow raises in the block into a ``ContentError``."""
    damage = (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, struct.error)
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "GIF")) as image:
            yield image
    except (*damage, Image.DecompressionBombError):
        raise content_error(path, "is damaged", "export it again") from None


def png_frames(path: Path) -> Iterator[Rgba]:
    """A PNG's picture, or each frame of an APNG."""
    png_size(path)
    data = read_bytes(path)
    # Pillow would also parse the metadata, and refuse some that the game ignores.
    kept = (chunk for kind, chunk in chunks(path, data) if kind in PIXEL_CHUNKS)
    with _opened(path, b"".join((data[:PNG_SIGNATURE_BYTES], *kept))) as image:
        # An APNG may begin with a picture that is only for programs that cannot play it.
        for at in range(bool(image.info.get("default_image")), getattr(image, "n_frames", 1)):
            image.seek(at)
            yield _rgba(image, data[DEPTH_AT], data[DEPTH_AT + 1])


def png_pixels(path: Path) -> Rgba:
    """A PNG's picture, or the first frame of an APNG."""
    for frame in png_frames(path):
        return frame
    raise content_error(path, "is damaged", "export it again")


def gif_frames(path: Path, data: bytes, count: int) -> Iterator[Rgba]:
    """Each frame of a GIF, drawn over what the frames before it left."""
    with _opened(path, data) as image:
        for at in range(count):
            image.seek(at)
            yield np.asarray(image.convert("RGBA"))


def _rgba(image: Image.Image, depth: int, colour_type: int) -> Rgba:
    """Pillow clips 16-bit grey, and compares a colour key with samples that it has rescaled."""
    if colour_type not in (GREY, RGB):
        return np.asarray(image.convert("RGBA"))
    key = image.info.get("transparency")
    samples = np.atleast_3d(np.asarray(image.convert("L") if depth == 1 else image))
    pixels = np.full((*samples.shape[:2], 4), 255, np.uint8)
    pixels[..., :3] = samples >> 8 if depth == 16 and colour_type == GREY else samples
    if key is not None:
        if depth == 16 and colour_type == RGB:
            key = np.right_shift(key, 8)
        elif depth < 8:
            key = min(key, 2**depth - 1) * (255 // (2**depth - 1))
        pixels[(samples == key).all(axis=2)] = 0
    return pixels
