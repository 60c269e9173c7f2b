"""Pictures made ready for the CPU canvas: scaled, flipped, turned and kept in one bounded cache.

Scaling and turning cost ten times what a blit does, so each is done once. Angles and the tints of
big pictures are rounded, which lets nearly equal requests share a copy.
"""

import math
from enum import IntEnum, auto
from functools import lru_cache
from typing import Final, NamedTuple

import pygame
from pygame import Surface

from prince.view.cache import MEGABYTE, Cache
from prince.view.canvas import WHITE, Colour, Picture, Point
from prince.view.patches import (
    ALPHA_BITS,
    COLOUR_BITS,
    Patchwork,
    is_opaque,
    patches_of,
    solids_of,
)

FEWEST_BYTES: Final = 96 * MEGABYTE
FRAMES_KEPT: Final = 16  # a view's scenery alone is about ten frames' worth of pixels
TINT_STEP: Final = 3
BIG_SHARE: Final = 1 / 16  # of the frame: a larger copy is blitted in patches
SMALLEST_BIG_PX: Final = 30_000
CLEAR_MASKS: Final = (0xFF0000, 0xFF00, 0xFF, ALPHA_BITS)


class Finish(IntEnum):
    """What a copy is for."""

    PLAIN = auto()  # any blit over: sliced, faded or tinted on the way
    LIGHT = auto()  # colour already multiplied by alpha, for adding
    SHADE = auto()  # laid on white, for multiplying


class Shape(NamedTuple):
    """One way of showing a picture. Together with it, this is a copy's key."""

    size: tuple[int, int]
    finish: Finish
    tint: Colour = WHITE
    flip: bool = False
    angle_deg: float = 0.0
    whole: bool = False  # never cut into patches, since it is there to be turned


class Copy(NamedTuple):
    """Pixels ready to blit, where the picture's pivot went, and whether they carry its tint."""

    pixels: Surface | Patchwork
    pivot: Point
    tinted: bool


def rounded_angle(angle_deg: float, size: tuple[int, int]) -> float:
    """An angle in steps that move a picture's far end by a few pixels at most."""
    longest = max(size)
    step = 0.5 if longest > 480 else 1.0 if longest > 60 else 4.0
    return round(angle_deg / step) * step % 360


def rounded_tint(tint: Colour) -> Colour:
    """A tint in steps too fine to see. Black and white stay exact."""
    red, green, blue = (round(channel / TINT_STEP) * TINT_STEP for channel in tint)
    return red, green, blue


def has_alpha(surface: Surface) -> bool:
    """Whether the pixels themselves carry alpha."""
    return surface.get_masks()[3] != 0


def in_blitting_order(surface: Surface) -> Surface:
    """The surface, or a copy if its channels are not in the one order that blits quickly."""
    masks = tuple(mask & 0xFFFFFFFF for mask in surface.get_masks())
    if surface.get_bitsize() == 32 and masks[:3] == CLEAR_MASKS[:3]:
        return surface
    ordered = Surface(surface.size, pygame.SRCALPHA if masks[3] else 0, 32)
    ordered.blit(surface)  # onto clear pixels, a blit copies
    return ordered


class Copies:
    """Every copy that the canvas has wanted lately, for a frame of one size."""

    def __init__(self, frame_size: tuple[int, int]) -> None:
        frame_px = frame_size[0] * frame_size[1]
        self.cache: Cache[Copy] = Cache(max(FEWEST_BYTES, FRAMES_KEPT * 4 * frame_px))
        self.big_px = max(SMALLEST_BIG_PX, BIG_SHARE * frame_px)

    def has(self, picture: Picture, shape: Shape) -> bool:
        """Whether it is ready, or would only need turning."""
        return (picture, _unturned(shape) if shape.angle_deg else shape) in self.cache

    def of(self, picture: Picture, shape: Shape) -> Copy:
        """The picture in this shape."""
        key = picture, shape
        if copy := self.cache.get(key):
            return copy
        if shape.angle_deg:
            source, (surface, pivot) = None, _turned(self, picture, shape)
        else:
            surface, pivot = _upright(source := picture.pixels(), picture, shape)
        tinted = shape.tint != WHITE
        if shape.whole or surface.width * surface.height <= self.big_px:
            surface = surface.copy() if surface is source else surface
            return self.cache.keep(key, Copy(surface, pivot, tinted), surface.size)
        big = _patched(surface, shape.finish)
        return self.cache.keep(key, Copy(big, pivot, tinted), (big.area_px, 1))


def _unturned(shape: Shape) -> Shape:
    return shape._replace(angle_deg=0.0, whole=True)


def _upright(source: Surface, picture: Picture, shape: Shape) -> tuple[Surface, Point]:
    surface = in_blitting_order(source)
    if picture.crisp and shape.size[0] > surface.width:
        surface = pygame.transform.scale(surface, shape.size)
    if shape.finish is Finish.LIGHT and has_alpha(surface):
        surface = surface.copy().premul_alpha()  # a copy has no gaps between its rows
    if shape.finish is Finish.SHADE:
        surface = _on_white(_tinted(surface.copy(), shape.tint))
    if shape.size != surface.size:
        surface = _scaled(surface, shape.size)
    width, height = shape.size
    x = picture.pivot[0] * width / picture.size[0]
    y = picture.pivot[1] * height / picture.size[1]
    if shape.flip:
        surface, x = pygame.transform.flip(surface, True, False), width - x
    if surface is source and shape.tint != WHITE:
        surface = source.copy()
    return surface if shape.finish is Finish.SHADE else _tinted(surface, shape.tint), (x, y)


def _turned(copies: Copies, picture: Picture, shape: Shape) -> tuple[Surface, Point]:
    upright, (x, y), _ = copies.of(picture, _unturned(shape))
    assert isinstance(upright, Surface)
    x, y = x - upright.width / 2, y - upright.height / 2
    if shape.finish is Finish.PLAIN:
        clear = Surface((1, 1), pygame.SRCALPHA, 32)
        upright = upright.convert(clear)
        upright.set_alpha(255)  # it may have been left faded by its last blit
        turned = pygame.transform.rotozoom(upright, shape.angle_deg, 1)
    else:
        # Light is soft, so the unfiltered turn, four times as fast, looks the same. With no alpha
        # it pads the corners with the colour of its first pixel.
        upright = upright.copy()
        upright.set_at((0, 0), WHITE if shape.finish is Finish.SHADE else (0, 0, 0, 0))
        turned = pygame.transform.rotate(upright, shape.angle_deg)
    angle = math.radians(shape.angle_deg)
    cos, sin = math.cos(angle), math.sin(angle)
    return turned, (turned.width / 2 + x * cos + y * sin, turned.height / 2 - x * sin + y * cos)


def _patched(surface: Surface, finish: Finish) -> Patchwork:
    if finish is not Finish.PLAIN:
        patches = patches_of(surface, COLOUR_BITS, blank_is_white=finish is Finish.SHADE)
        return Patchwork(surface, patches, [])
    if has_alpha(surface) and not is_opaque(surface):
        return Patchwork(surface, patches_of(surface, ALPHA_BITS), solids_of(surface))
    if has_alpha(surface):
        surface = surface.convert(Surface((1, 1), 0, 32))
    return Patchwork(surface, [surface.get_rect()], [surface.get_rect()])


def _tinted(surface: Surface, tint: Colour) -> Surface:
    if tint != WHITE:
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _scaled(surface: Surface, size: tuple[int, int]) -> Surface:
    """Smoothly scaled. Shrinking rounds down, by enough to show through ink and to dirty white."""
    scaled = pygame.transform.smoothscale(surface, size)
    if levels := _levels_lost(surface.width, size[0]) + _levels_lost(surface.height, size[1]):
        lost = scaled.copy()
        lost.fill((levels,) * 4, special_flags=pygame.BLEND_RGBA_MULT)
        scaled.blit(lost, special_flags=pygame.BLEND_RGBA_ADD)
    return scaled


@lru_cache(maxsize=4096)
def _levels_lost(before_px: int, after_px: int) -> int:
    """How far below white a white row comes out, scaled from one length to another."""
    if after_px >= before_px:
        return 0
    row = Surface((before_px, 1), 0, 32)
    row.fill(WHITE)
    row = pygame.transform.smoothscale(row, (after_px, 1))
    return 255 - int(pygame.surfarray.pixels_red(row).min())


def _on_white(surface: Surface) -> Surface:
    flat = Surface(surface.size, 0, 32)
    flat.fill(WHITE)
    flat.blit(surface)
    return flat
