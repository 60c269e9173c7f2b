"""What the CPU canvas does to a surface on its way to the frame: tint, fade, wash."""

import pygame
from pygame import Surface

from prince.render.alpha import has_alpha
from prince.render.canvas import BLACK, WHITE, Blend, Colour, dimmed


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
