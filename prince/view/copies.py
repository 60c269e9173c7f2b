"""Pictures made ready for the CPU canvas: scaled, flipped, turned and kept in one bounded cache.

Scaling and turning cost ten times what a blit does, so each is done once. Angles and the tints of
big pictures are rounded, which lets nearly equal requests share a copy.
"""

import math
from enum import Enum, auto
from typing import Final, NamedTuple

import numpy as np
import pygame
from pygame import Surface

from prince.view.cache import MEGABYTE, Cache
from prince.view.canvas import WHITE, Colour, Picture, Point

LIMIT_BYTES: Final = 256 * MEGABYTE
TINT_STEP: Final = 3
RUNS_UNDER_SHARE: Final = 0.2  # of translucent pixels, which run-length blits blend slowly


class Finish(Enum):
    """What a copy is for."""

    PLAIN = auto()  # any blit over: sliced, faded or tinted on the way
    SOLID = auto()  # wide, unfaded blits, which skip clear runs and copy opaque ones
    LIGHT = auto()  # colour already multiplied by alpha, for adding


class Shape(NamedTuple):
    """One way of showing a picture. Together with it, this is a copy's key."""

    size: tuple[int, int]
    finish: Finish
    tint: Colour = WHITE
    flip: bool = False
    angle_deg: float = 0.0


class Copy(NamedTuple):
    """Pixels ready to blit, and where the picture's pivot went."""

    surface: Surface
    pivot: Point


def rounded_angle(angle_deg: float, size: tuple[int, int]) -> float:
    """An angle in steps that move a picture's far end by a few pixels at most."""
    longest = max(size)
    step = 0.5 if longest > 240 else 1.0 if longest > 60 else 4.0
    return round(angle_deg / step) * step % 360


def rounded_tint(tint: Colour) -> Colour:
    """A tint in steps too fine to see. Black and white stay exact."""
    red, green, blue = (round(channel / TINT_STEP) * TINT_STEP for channel in tint)
    return red, green, blue


def has_alpha(surface: Surface) -> bool:
    """Whether the pixels themselves carry alpha."""
    return surface.get_masks()[3] != 0


class Copies:
    """Every copy that the canvas has wanted lately."""

    def __init__(self, limit_bytes: int = LIMIT_BYTES) -> None:
        self.cache: Cache[Copy] = Cache(limit_bytes)
        self._clear_format = Surface((1, 1), pygame.SRCALPHA, 32)
        self._opaque_format = Surface((1, 1), 0, 32)

    def of(self, picture: Picture, shape: Shape) -> Copy:
        """The picture in this shape."""
        key = picture, shape
        if copy := self.cache.get(key):
            return copy
        copy = self._turned(picture, shape) if shape.angle_deg else self._upright(picture, shape)
        return self.cache.keep(key, copy, copy.surface.size)

    def _upright(self, picture: Picture, shape: Shape) -> Copy:
        source = picture.pixels()
        surface = source.convert(self._clear_format if has_alpha(source) else self._opaque_format)
        if shape.finish is Finish.LIGHT and has_alpha(surface):
            surface = surface.premul_alpha()
        if shape.size != surface.size:
            surface = pygame.transform.smoothscale(surface, shape.size)
        width, height = shape.size
        x = picture.pivot[0] * width / picture.size[0]
        y = picture.pivot[1] * height / picture.size[1]
        if shape.flip:
            surface, x = pygame.transform.flip(surface, True, False), width - x
        if shape.tint != WHITE:
            surface.fill(shape.tint, special_flags=pygame.BLEND_RGB_MULT)
        if shape.finish is Finish.SOLID and has_alpha(surface):
            surface = self._solid(surface)
        return Copy(surface, (x, y))

    def _solid(self, surface: Surface) -> Surface:
        alpha = pygame.surfarray.array_alpha(surface)
        if alpha.min() >= 253:  # smooth scaling rounds full alpha down by a step or two
            return surface.convert(self._opaque_format)
        sample = alpha[::4, ::4]
        if np.mean((sample > 0) & (sample < 253)) < RUNS_UNDER_SHARE:
            alpha[alpha >= 253] = 255
            pygame.surfarray.pixels_alpha(surface)[:] = alpha
            surface.set_alpha(255, pygame.RLEACCEL)
        return surface

    def _turned(self, picture: Picture, shape: Shape) -> Copy:
        upright, (x, y) = self.of(picture, shape._replace(angle_deg=0.0))
        x, y = x - upright.width / 2, y - upright.height / 2
        if not has_alpha(upright):
            upright = upright.convert(self._clear_format)
        if shape.finish is Finish.LIGHT:
            # Light is soft, so the unfiltered turn, four times as fast, looks the same.
            turned = pygame.transform.rotate(upright, shape.angle_deg)
        else:
            upright.set_alpha(255)
            turned = pygame.transform.rotozoom(upright, shape.angle_deg, 1)
        angle = math.radians(shape.angle_deg)
        cos, sin = math.cos(angle), math.sin(angle)
        x, y = turned.width / 2 + x * cos + y * sin, turned.height / 2 - x * sin + y * cos
        used = turned.get_bounding_rect()
        return Copy(turned.subsurface(used).copy(), (x - used.x, y - used.y))
