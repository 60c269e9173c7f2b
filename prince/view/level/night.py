"""Darkens scenery by its map's ``night`` colour, and leaves the moon bright.

The colour goes into the pixels as a canvas reads them into its cache, so a frame pays nothing.
"""

from collections.abc import Callable
from functools import partial
from typing import Final

import numpy as np
import pygame
from pygame import Surface

from prince.content.levels.level import Level, Prop
from prince.render.canvas import WHITE, Colour, Picture
from prince.view.easing import mix_colour

LANE_NIGHT: Final = 0.8
HORIZON: Final = (0.32, 0.5)  # of a sky's height; what is bright below this is fog
# By a pixel's red, the share of it that escapes the night above the horizon. Clouds keep some of
# their light, to show the roofs and signs against them.
MOONLIT: Final = np.interp(np.arange(256), (70, 210), (0.3, 1.0)).astype(np.float32)

Grade = Callable[[Surface, int], Surface]  # from some rows of a picture, and the first one's index


def multiplied(tint: Colour, night: Colour) -> Colour:
    """A tint under a night's colour."""
    red, green, blue = (round(own * share / 255) for own, share in zip(tint, night, strict=True))
    return red, green, blue


def tint_of(prop: Prop, plain: Colour = WHITE) -> Colour:
    """A prop's own tint, or else the plain one, under its layer's."""
    tint = prop.tint or plain
    return multiplied(tint, prop.layer_tint) if prop.layer_tint else tint


def lane_night(level: Level) -> Colour:
    """The paler night of the houses and the back lane, which shows who stands before them."""
    return mix_colour(WHITE, level.night, LANE_NIGHT)


class Night:
    """One colour of night, and the pictures that have been darkened by it."""

    def __init__(self, colour: Colour = WHITE) -> None:
        self.colour = colour
        self._props: dict[Picture, Picture] = {}
        self._skies: dict[Picture, Picture] = {}

    def over(self, picture: Picture, tint: Colour) -> tuple[Picture, Colour]:
        """The picture and tint that draw a prop in this night."""
        if picture.white or self.colour == WHITE:
            return picture, multiplied(tint, self.colour)
        if picture not in self._props:
            self._props[picture] = _graded(picture, partial(_darken, self.colour))
        return self._props[picture], tint

    def over_sky(self, sky: Picture) -> Picture:
        """A sky in this night."""
        if self.colour == WHITE:
            return sky
        if sky not in self._skies:
            self._skies[sky] = _graded(sky, partial(_darken_sky, self.colour, sky.size[1]))
        return self._skies[sky]


def _graded(picture: Picture, grade: Grade) -> Picture:
    read = picture.part
    part = (lambda area: grade(read(area), area.y)) if read else None
    size, pivot = picture.size, picture.pivot
    return Picture(size, pivot, lambda: grade(picture.pixels(), 0), picture.crisp, part)


def _darken(night: Colour, source: Surface, _top: int = 0) -> Surface:
    surface = source.copy()
    surface.fill(night, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _darken_sky(night: Colour, height: int, source: Surface, top: int) -> Surface:
    surface = _darken(night, source)
    rows = min(source.height, round(HORIZON[1] * height) - top)
    if rows > 0:
        above = np.interp((top + np.arange(rows)) / height, HORIZON, (255, 0)).astype(np.float32)
        moonlit = Surface((source.width, rows), pygame.SRCALPHA)
        moonlit.blit(source)
        moonlit.fill([255 - share for share in night], special_flags=pygame.BLEND_RGB_MULT)
        reds = pygame.surfarray.array_red(source.subsurface(moonlit.get_rect()))
        pygame.surfarray.pixels_alpha(moonlit)[:] = MOONLIT[reds] * above
        surface.blit(moonlit.premul_alpha(), special_flags=pygame.BLEND_RGB_ADD)
    return surface
