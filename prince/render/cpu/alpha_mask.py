"""One-colour pictures, which the CPU canvas scales and caches as alpha masks of a byte a pixel.

A crowd shows thousands of poses. In full colour they would push each other out of the cache, and
each would be scaled again every time that it came round.
"""

from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from prince.render.canvas import Colour, Coverage, Picture
from prince.render.cpu.transform import Shape, scaled, shaped
from prince.render.shapes import coverage_of

CHANNELS: Final = 4
AT_ONCE_PX: Final = 8  # pygame blends this many together, and the rest of a row slowly
KEPT_ROOM_PX: Final = 150_000  # one scratch buffer stays in the processor's cache


class Mask:
    """The alpha channel of a white picture, scaled and flipped to one ``Shape``."""

    __slots__ = ("_coverage", "size")

    def __init__(self, coverage: Coverage) -> None:
        height, width = coverage.shape
        self.size = width, height
        self._coverage = np.zeros((height, width + -width % AT_ONCE_PX), np.uint8)
        self._coverage[:, :width] = coverage

    @classmethod
    def of(cls, picture: Picture, shape: Shape) -> "Mask":
        """A picture's alpha in this shape."""
        if picture.coverage is None or picture.crisp:
            return cls(coverage_of(shaped(picture.pixels(), shape, shape.size, picture.crisp)))
        width, height = shape.size
        coverage = _with_rows(_with_rows(picture.coverage(), height).T, width).T
        return cls(coverage[:, ::-1] if shape.flip else coverage)

    @property
    def weight_px(self) -> tuple[int, int]:
        """The size of a 32-bit image that takes as much memory."""
        return self._coverage.shape[1] // CHANNELS, len(self._coverage)

    def flipped(self) -> "Mask":
        """The same, facing the other way."""
        return Mask(self._coverage[:, self.size[0] - 1 :: -1])

    def coloured(self, tint: Colour, alpha: float) -> Surface:
        """The mask in this colour and alpha, with a clear margin. It lasts until the next call."""
        coverage, count = self._coverage, self._coverage.size
        pixels, from_alpha = _KEPT_ROOM if count <= KEPT_ROOM_PX else _room(count)
        from_alpha[:count] = coverage.ravel()
        pixels[:3] = b"\0\0\0"
        surface = pygame.image.frombuffer(pixels[: CHANNELS * count], coverage.shape[::-1], "BGRA")
        surface.fill(tint, None, pygame.BLEND_RGB_ADD)
        if alpha < 1:
            surface.fill((255, 255, 255, round(alpha * 255)), None, pygame.BLEND_RGBA_MULT)
        return surface


def _room(count: int) -> tuple[memoryview, NDArray[np.uint32]]:
    """Aligned bytes for some pixels, and the same as words that each start at a pixel's alpha.

    A byte stored in such a word needs no shift, and clears the next pixel's colour.
    """
    room = np.empty(CHANNELS * (count + AT_ONCE_PX + 1), np.uint8)
    pixels = room[-room.ctypes.data % (CHANNELS * AT_ONCE_PX) :]
    return pixels.data, pixels[3 : 3 + CHANNELS * count].view(np.uint32)


_KEPT_ROOM: Final = _room(KEPT_ROOM_PX)


def _with_rows(coverage: Coverage, rows: int) -> Coverage:
    """Scale vertically only. Four columns are packed as one pixel's four channels."""
    height, width = coverage.shape
    if rows == height:
        return coverage
    across = -(-width // CHANNELS)
    packed = np.zeros((height, across * CHANNELS), np.uint8)
    packed[:, :width] = coverage
    done = scaled(pygame.image.frombuffer(packed.data, (across, height), "BGRA"), (across, rows))
    return np.asarray(done.get_buffer(), np.uint8).reshape(rows, -1)[:, :width]
