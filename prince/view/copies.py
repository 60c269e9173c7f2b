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

FEWEST_BYTES: Final = 128 * MEGABYTE
FRAMES_KEPT: Final = 32  # a view's scenery alone is about ten frames' worth of pixels
TINT_STEP: Final = 3
RUNS_UNDER_SHARE: Final = 0.2  # of translucent pixels, which run-length blits blend slowly


class Finish(Enum):
    """What a copy is for."""

    PLAIN = auto()  # any blit over: sliced, faded or tinted on the way
    SOLID = auto()  # wide, unfaded blits, which skip clear runs and copy opaque ones
    LIGHT = auto()  # colour already multiplied by alpha, for adding
    SHADE = auto()  # laid on white, for multiplying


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
    """Every copy that the canvas has wanted lately, for a frame of one size."""

    def __init__(self, frame_size: tuple[int, int]) -> None:
        limit_bytes = max(FEWEST_BYTES, FRAMES_KEPT * 4 * frame_size[0] * frame_size[1])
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
        if picture.crisp and shape.size[0] > surface.width:
            surface = pygame.transform.scale(surface, shape.size)
        elif shape.size != surface.size:
            surface = _scaled(surface, shape.size)
        width, height = shape.size
        x = picture.pivot[0] * width / picture.size[0]
        y = picture.pivot[1] * height / picture.size[1]
        if shape.flip:
            surface, x = pygame.transform.flip(surface, True, False), width - x
        if shape.tint != WHITE:
            surface.fill(shape.tint, special_flags=pygame.BLEND_RGB_MULT)
        if shape.finish is Finish.SOLID and has_alpha(surface):
            surface = self._solid(surface)
        elif shape.finish is Finish.SHADE:
            surface = _on_white(surface)
        return Copy(surface, (x, y))

    def _solid(self, surface: Surface) -> Surface:
        sample = pygame.surfarray.pixels_alpha(surface)[::4, ::4].copy()
        if sample.min() == 255 and pygame.surfarray.array_alpha(surface).min() == 255:
            return surface.convert(self._opaque_format)
        if np.mean((sample > 0) & (sample < 255)) < RUNS_UNDER_SHARE:
            surface.set_alpha(255, pygame.RLEACCEL)
        return surface

    def _turned(self, picture: Picture, shape: Shape) -> Copy:
        finish = Finish.LIGHT if shape.finish is Finish.LIGHT else Finish.PLAIN
        upright, (x, y) = self.of(picture, shape._replace(finish=finish, angle_deg=0.0))
        x, y = x - upright.width / 2, y - upright.height / 2
        if not has_alpha(upright):
            upright = upright.convert(self._clear_format)
        upright.set_alpha(255)  # it may have been left faded by its last blit
        if shape.finish in (Finish.LIGHT, Finish.SHADE):
            # Light is soft, so the unfiltered turn, four times as fast, looks the same.
            turned = pygame.transform.rotate(upright, shape.angle_deg)
        else:
            turned = pygame.transform.rotozoom(upright, shape.angle_deg, 1)
        angle = math.radians(shape.angle_deg)
        cos, sin = math.cos(angle), math.sin(angle)
        x, y = turned.width / 2 + x * cos + y * sin, turned.height / 2 - x * sin + y * cos
        used = turned.get_bounding_rect()
        turned = turned.subsurface(used)
        turned = _on_white(turned) if shape.finish is Finish.SHADE else turned.copy()
        return Copy(turned, (x - used.x, y - used.y))


def _scaled(surface: Surface, size: tuple[int, int]) -> Surface:
    """Smoothly scaled. Shrinking rounds down, by enough to show through ink and to dirty white."""
    scaled = pygame.transform.smoothscale(surface, size)
    if levels := _levels_lost(surface.width, size[0]) + _levels_lost(surface.height, size[1]):
        lost = scaled.copy()
        lost.fill((levels,) * 4, special_flags=pygame.BLEND_RGBA_MULT)
        scaled.blit(lost, special_flags=pygame.BLEND_RGBA_ADD)
    return scaled


def _levels_lost(before_px: int, after_px: int) -> int:
    """How far below white a white row comes out, scaled from one length to another."""
    row = Surface((before_px, 1), 0, 32)
    row.fill(WHITE)
    row = pygame.transform.smoothscale(row, (after_px, 1))
    return 255 - int(pygame.surfarray.pixels_red(row).min())


def _on_white(surface: Surface) -> Surface:
    flat = Surface(surface.size, 0, 32)
    flat.fill(WHITE)
    flat.blit(surface)
    return flat
