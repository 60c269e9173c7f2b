"""Cuts an atlas's frames from its pages, upright and without their neighbours' pixels."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from prince.content.sprites.formats.atlas import AtlasRegion
from prince.content.sprites.formats.pillow_frames import png_pixels
from prince.content.sprites.sheet import Rgba


def cut_out(pictures: Sequence[Path], regions: Sequence[AtlasRegion]) -> Iterator[tuple[int, Rgba]]:
    """Each region's index and pixels, a page at a time."""
    for page, pixels in enumerate(map(png_pixels, pictures)):
        yield from ((at, _cut(pixels, one)) for at, one in enumerate(regions) if one.page == page)


def _cut(page: Rgba, region: AtlasRegion) -> Rgba:
    x, y, width, height = region.box
    if region.rotated:
        width, height = height, width
    pixels = page[y : y + height, x : x + width]
    if region.triangles:
        inside = np.zeros(pixels.shape[:2], bool)
        for triangle in region.triangles:
            _fill(inside, np.subtract(triangle, (x, y)))
        pixels = pixels * inside[..., None]
    pixels = np.rot90(pixels) if region.rotated else pixels
    return pixels[:: -1 if region.flip_y else 1, :: -1 if region.flip_x else 1]


def _fill(mask: NDArray[np.bool_], corners: NDArray[np.float64]) -> None:
    """Set each pixel whose middle is inside a triangle, as a graphics card would."""
    left, top = np.clip(corners.min(axis=0), 0, mask.shape[::-1]).astype(int)
    right, bottom = np.clip(np.ceil(corners.max(axis=0)), 0, mask.shape[::-1]).astype(int)
    ys, xs = np.arange(top, bottom)[:, None] + 0.5, np.arange(left, right) + 0.5
    sides = np.array(
        [
            (x2 - x1) * (ys - y1) - (y2 - y1) * (xs - x1)
            for (x1, y1), (x2, y2) in zip(corners, np.roll(corners, 1, axis=0), strict=True)
        ]
    )
    mask[top:bottom, left:right] |= (sides >= 0).all(axis=0) | (sides <= 0).all(axis=0)
