"""What the CPU canvas does to a surface on its way to the frame: tint, fade, wash, enlarge."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

import pygame
from pygame import Surface

from prince.view.canvas import BLACK, WHITE, Blend, Colour, dimmed
from prince.view.copies import has_alpha

BAND_PX: Final = 100_000  # enlarged at a time, so that they are blended from the processor's cache


def enlarged(source: Surface, size: tuple[int, int]) -> Iterator[tuple[Surface, int]]:
    """A surface smoothly enlarged, as bands and their tops. Neighbours share a row of it."""
    (width, height), last = size, source.height - 1
    if source.size == size or not 0 < last < height // 2 + 1:
        yield source if source.size == size else pygame.transform.smoothscale(source, size), 0
        return
    rows = max(2, BAND_PX * last // (width * height))
    for upper, lower in pairwise([*range(0, max(1, last - 1), rows), last]):
        top, bottom = upper * height // last, lower * height // last
        band = source.subsurface(0, upper, source.width, lower - upper + 1)
        yield pygame.transform.smoothscale(band, (width, bottom - top)), top


def needs_dressing(tint: Colour, alpha: float, blend: Blend) -> bool:
    """Whether a blit alone cannot give this look."""
    return tint != WHITE or (alpha < 1 and blend is not Blend.OVER)


def dressed(surface: Surface, tint: Colour, alpha: float, blend: Blend) -> Surface:
    """Tint a surface, and fade it unless its blit can."""
    if blend is Blend.MULTIPLY:
        wash(surface, WHITE, 1 - alpha)
    elif needs_dressing(tint, alpha, blend):
        colour = tint if blend is Blend.OVER else dimmed(tint, alpha)
        surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def fade(surface: Surface, alpha: float) -> None:
    """Set the alpha of the next blit."""
    if alpha < 1:
        surface.set_alpha(min(254, round(alpha * 255)))
    elif surface.get_alpha() != 255:
        # SDL blends an opaque surface at alpha 255 fifty times slower than it copies one.
        surface.set_alpha(255 if has_alpha(surface) else None)


def wash(surface: Surface, colour: Colour, alpha: float) -> None:
    """Cover a surface with a colour. Two fills take half the time of one blended blit."""
    if alpha >= 1:
        surface.fill(colour)
        return
    surface.fill(dimmed(WHITE, 1 - alpha), special_flags=pygame.BLEND_RGB_MULT)
    if colour != BLACK:
        surface.fill(dimmed(colour, alpha), special_flags=pygame.BLEND_RGB_ADD)
