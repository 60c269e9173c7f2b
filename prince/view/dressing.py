"""What the CPU canvas does to a surface on its way to the frame: tint, fade, wash, enlarge."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from prince.view.canvas import BLACK, WHITE, Blend, Colour, dimmed
from prince.view.patches import has_alpha

BAND_ROWS: Final = 64
BAND_PX: Final = 100_000  # enlarged at a time, so that they are blended from the processor's cache


class Stencil:
    """A small shape of one colour. It is recoloured in place, and mostly keeps its last colour."""

    __slots__ = ("_tint", "surface")

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._tint: Colour | None = None

    def inked(self, tint: Colour) -> Surface:
        """Its pixels in this colour, until it is next asked."""
        if tint != self._tint:
            blank(self.surface, tint)
            self._tint = tint
        return self.surface


def enlarged(
    source: Surface, times: int, used: NDArray[np.bool_] | None = None
) -> Iterator[tuple[Surface, tuple[int, int]]]:
    """A ``Grid.coarser`` layer at full size, as bands and their corners.

    Given which of its pixels are ``used``, by row and column, each band is cropped to those.
    """
    if times == 1:
        yield source, (0, 0)
        return
    last_row, last_column = source.height - 1, source.width - 1
    for upper, lower in pairwise([*range(0, last_row, max(1, BAND_ROWS // times)), last_row]):
        left, right = 0, last_column
        if used is not None:
            columns = np.flatnonzero(used[upper : lower + 1].any(axis=0))
            if not len(columns):
                continue
            left, right = max(0, int(columns[0]) - 1), min(right, int(columns[-1]) + 1)
        band = source.subsurface(left, upper, right - left + 1, lower - upper + 1)
        size = (right - left) * times, (lower - upper) * times
        yield pygame.transform.smoothscale(band, size), (left * times, upper * times)


def stretched(source: Surface, size: tuple[int, int]) -> Iterator[tuple[Surface, int]]:
    """A surface smoothly enlarged to any size, as bands and their tops."""
    (width, height), last = size, source.height - 1
    if not 0 < last < height // 2 + 1:
        yield pygame.transform.smoothscale(source, size), 0
        return
    rows = max(2, BAND_PX * last // (width * height))
    for upper, lower in pairwise([*range(0, max(1, last - 1), rows), last]):
        top, bottom = upper * height // last, lower * height // last
        band = source.subsurface(0, upper, source.width, lower - upper + 1)
        yield pygame.transform.smoothscale(band, (width, bottom - top)), top


def dressed(surface: Surface, tint: Colour, alpha: float, blend: Blend) -> Surface:
    """Tint and fade a surface that is to be added or multiplied. A shade has its tint already."""
    if blend is Blend.MULTIPLY:
        wash(surface, WHITE, 1 - alpha)
    elif alpha < 1 or tint != WHITE:
        surface.fill(dimmed(tint, alpha), None, pygame.BLEND_RGB_MULT)
    return surface


def fade(surface: Surface, alpha: float) -> None:
    """Set the alpha of the next blit."""
    if alpha < 1:
        surface.set_alpha(min(254, round(alpha * 255)))
    elif surface.get_alpha() != 255:
        # SDL blends an opaque surface at alpha 255 fifty times slower than it copies one.
        surface.set_alpha(255 if has_alpha(surface) else None)


def blank(surface: Surface, colour: Colour) -> None:
    """Fill a surface's colour and leave its alpha. A plain fill would also bypass the cache."""
    if colour != WHITE:
        surface.fill(BLACK, None, pygame.BLEND_RGB_MIN)
    if colour != BLACK:
        surface.fill(colour, None, pygame.BLEND_RGB_MAX)


def wash(surface: Surface, colour: Colour, alpha: float) -> None:
    """Cover a surface with a colour. Two fills take half the time of one blended blit."""
    if alpha >= 1:
        surface.fill(colour)
        return
    surface.fill(dimmed(WHITE, 1 - alpha), special_flags=pygame.BLEND_RGB_MULT)
    if colour != BLACK:
        surface.fill(dimmed(colour, alpha), special_flags=pygame.BLEND_RGB_ADD)
