"""The pictures that built places are painted with, scaled and tinted once for all the tiles."""

from typing import Final, NamedTuple

import pygame
from pygame import Surface

from prince.render.cache import MEGABYTE, Cache
from prince.render.canvas import WHITE, Colour
from prince.render.cpu.tint import tinted
from prince.render.cpu.transform import scaled
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose

KEPT_BYTES: Final = 16 * MEGABYTE
LONGEST_SIDE_PX: Final = 4096


class KitPiece(NamedTuple):
    """A picture with alpha, at the size that it is painted."""

    surface: Surface
    pivot: tuple[float, float]


class Kit:
    """An LRU cache of pieces."""

    def __init__(self, art: ClipLibrary) -> None:
        self.art = art
        self._pieces = Cache[KitPiece](KEPT_BYTES)

    def piece(
        self,
        name: str,
        px_per_m: float,
        tint: Colour = WHITE,
        *,
        alpha: float = 1.0,
        flip: bool = False,
        stretch: float = 1.0,
    ) -> KitPiece:
        """A clip's first picture, at this many pixels to one of its metres."""
        key = name, px_per_m, tint, alpha, flip, stretch
        if found := self._pieces.get(key):
            return found
        clip = self.art.clip(name)
        picture, scale = self.art.sheets.picture(Pose(clip)), px_per_m / clip.pixels_per_metre
        wide, tall = picture.size
        width, height = (
            min(max(1, round(side)), LONGEST_SIDE_PX)
            for side in (wide * scale, tall * scale * stretch)
        )
        surface = Surface(picture.size, pygame.SRCALPHA, 32)
        surface.blit(picture.pixels())
        if surface.size != (width, height):
            surface = scaled(surface, (width, height))
        tinted(surface, tint)
        if alpha < 1:
            surface.fill((*WHITE, round(255 * alpha)), special_flags=pygame.BLEND_RGBA_MULT)
        x, y = picture.pivot[0] * width / wide, picture.pivot[1] * height / tall
        if flip != (clip.facing == "left"):
            surface, x = pygame.transform.flip(surface, True, False), width - x
        return self._pieces.keep(key, KitPiece(surface, (x, y)), surface.size)
