"""Bends a level pose to stand on a slope, so that any art has its feet on a flight of stairs.

Below the hips, each column of pixels is stretched or squeezed to end on the slope. The rest of the
figure is left as it was drawn.
"""

import math
from typing import Any, Final

import numpy as np
import pygame
from numpy.typing import NDArray

from prince.render.canvas import Coverage, Picture
from prince.render.shapes import words_of

HIPS_M: Final = 1.0
HIPS_SHARE: Final = 0.65  # of the height of a figure that crouches
MOST_RISE: Final = 0.45  # of the hips' height; any more would fold a leg flat


def sloped(picture: Picture, slope: float, px_per_m: float) -> Picture:
    """The picture on ground that rises by ``slope`` toward its right."""
    (width, height), (pivot_x, pivot_y) = picture.size, picture.pivot
    hips_px = max(1.0, min(HIPS_M * px_per_m, HIPS_SHARE * pivot_y))
    hips_y, most_px = pivot_y - hips_px, MOST_RISE * hips_px
    kept = min(max(0, math.ceil(hips_y)), height)
    size = width, height + math.ceil(max(0.0, height - hips_y) * MOST_RISE)

    def bent(pixels: NDArray[Any]) -> NDArray[Any]:
        rises_px = ((np.arange(width, dtype=np.float32) - pivot_x) * slope).clip(-most_px, most_px)
        below_px = np.arange(kept, size[1], dtype=np.float32)[:, None] + (0.5 - hips_y)
        rows = (hips_y + below_px * (hips_px / (hips_px - rises_px))).astype(np.intp)
        flat = np.zeros(pixels.size + 2, pixels.dtype)  # what is out of range is clipped to an end
        flat[1:-1].reshape(pixels.shape)[:] = pixels
        rows *= width
        rows += np.arange(1, width + 1)
        return np.concatenate([pixels[:kept], flat.take(rows, mode="clip")])

    def surface() -> pygame.Surface:
        words = bent(words_of(picture.pixels()))
        if picture.white:
            words |= 0xFFFFFF
        return pygame.image.frombuffer(words.data, size, "BGRA")

    def coverage() -> Coverage:
        assert picture.coverage
        return bent(picture.coverage())

    covers = coverage if picture.coverage else None
    return Picture(
        size, picture.pivot, surface, picture.crisp, white=picture.white, coverage=covers
    )
