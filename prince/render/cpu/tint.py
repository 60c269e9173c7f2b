"""Colour and alpha operations on surfaces, for the CPU canvas."""

from typing import Final

import pygame
from pygame import Rect, Surface

from prince.render.alpha import has_alpha
from prince.render.canvas import ADD, BLACK, GAIN, MULTIPLY, OVER, WHITE, Colour, dimmed

FLAGS: Final = {
    OVER: 0,
    ADD: pygame.BLEND_RGB_ADD,
    MULTIPLY: pygame.BLEND_RGB_MULT,
    GAIN: pygame.BLEND_RGB_ADD,  # of the product
}
WITH_ALPHA: Final = Surface((1, 1), pygame.SRCALPHA, 32)


def tinted(surface: Surface, tint: Colour) -> Surface:
    """Multiply a surface by a colour, in place."""
    if tint != WHITE:
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def faded(surface: Surface, tint: Colour, alpha: float) -> Surface:
    """A copy with a tint and an alpha baked in, which blits twice as fast as with ``set_alpha``."""
    copy = surface.convert(WITH_ALPHA)
    copy.set_alpha(255)
    copy.fill((*tint, round(alpha * 255)), None, pygame.BLEND_RGBA_MULT)
    return copy


def unaligned(size: tuple[int, int]) -> Surface:
    """A black surface with no alpha, whose rows do not start on 16-byte boundaries.

    SDL copies aligned rows past the processor's cache, and whatever is then blended onto them
    has to fetch them back.
    """
    width, height = size
    return Surface((width + (width % 4 == 0), height), 0, 32).subsurface((0, 0), size)


def blit_faded(
    target: Surface, source: Surface, at: tuple[int, int] | Rect, area: Rect | None, alpha: float
) -> None:
    """Blit with an alpha, and leave the source as it was."""
    if alpha >= 1:
        target.blit(source, at, area)
        return
    source.set_alpha(min(254, round(alpha * 255)))
    target.blit(source, at, area)
    # SDL blends an opaque surface at alpha 255 fifty times slower than it copies one.
    source.set_alpha(255 if has_alpha(source) else None)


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
