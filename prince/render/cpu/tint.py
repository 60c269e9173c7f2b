"""In-place colour and alpha operations on surfaces, for the CPU canvas."""

import pygame
from pygame import Surface

from prince.render.alpha import has_alpha
from prince.render.canvas import BLACK, WHITE, Colour, dimmed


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
