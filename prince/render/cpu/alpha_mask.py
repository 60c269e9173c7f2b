"""One-colour pictures, which the CPU canvas scales and caches as alpha masks of a byte a pixel.

A crowd shows thousands of poses. In full colour they would push each other out of the cache, and
each would be scaled again every time that it came round.
"""

from typing import Final

import numpy as np
import pygame
from pygame import Surface

from prince.render.canvas import WHITE, Colour, Coverage, Picture
from prince.render.cpu.transform import Shape, scaled, shaped
from prince.render.shapes import coverage_of

CHANNELS: Final = 4


class Mask:
    """The alpha channel of a white picture, scaled and flipped to one ``Shape``."""

    __slots__ = ("_coverage", "size")

    def __init__(self, coverage: Coverage) -> None:
        self._coverage = coverage.copy()
        self.size = coverage.shape[1], len(coverage)

    @classmethod
    def of(cls, picture: Picture, shape: Shape) -> "Mask":
        """A picture's alpha in this shape."""
        if picture.coverage is None or picture.crisp:
            return cls(coverage_of(shaped(picture.pixels(), shape, shape.size, picture.crisp)))
        width, height = shape.size
        coverage = _with_rows(_with_rows(picture.coverage(), height).T, width).T
        return cls(coverage[:, ::-1] if shape.flip else coverage)

    def flipped(self) -> "Mask":
        """The same, facing the other way."""
        return Mask(self._coverage[:, ::-1])

    def coloured(self, tint: Colour, alpha: float) -> Surface:
        """A new surface of the mask in this colour and alpha."""
        words = np.empty(self._coverage.size + 1, np.uint32)
        words[0], words[1:] = 0, self._coverage.ravel()
        # Read from the second byte on, each word's low byte is a pixel's alpha, so none is shifted.
        surface = pygame.image.frombuffer(words.view(np.uint8)[1:-3].data, self.size, "BGRA")
        surface.fill(tint, None, pygame.BLEND_RGB_ADD)
        if alpha < 1:
            surface.fill((*WHITE, round(alpha * 255)), None, pygame.BLEND_RGBA_MULT)
        return surface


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
