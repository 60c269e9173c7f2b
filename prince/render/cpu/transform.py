"""The slow steps that the CPU canvas does once per sprite: convert, scale, flip and rotate."""

import math
from collections.abc import Iterator
from enum import IntEnum, auto
from functools import lru_cache
from itertools import pairwise
from typing import Final, NamedTuple

import pygame
from pygame import Rect, Surface

from prince.render.alpha import ALPHA_BITS, has_alpha, is_opaque
from prince.render.canvas import WHITE, Colour, Picture, Point
from prince.render.cpu.tint import WITH_ALPHA, tinted

TINT_STEP: Final = 3
BAND_ROWS: Final = 96
BAND_LEEWAY_ROWS: Final = 24
LEAST_GAIN_ROWS: Final = 4  # an enlarged band that gains fewer might come out no taller
MOST_SHRINK: Final = 128  # in one go. Past 256, the sums in pygame's smoothscale overflow.
CLEAR_MASKS: Final = (0xFF0000, 0xFF00, 0xFF, ALPHA_BITS)


class PixelFormat(IntEnum):
    """How a cached sprite's pixels are stored, which depends on how they will be blended."""

    PLAIN = auto()  # any blit over: sliced, faded or tinted on the way
    MASK = auto()  # a white picture, blitted over in any one colour
    LIGHT = auto()  # colour already multiplied by alpha, for adding
    SHADE = auto()  # laid on white, for multiplying


class Shape(NamedTuple):
    """How a picture is transformed. With the picture, this is the key of a cached sprite."""

    size: tuple[int, int]
    pixel_format: PixelFormat
    tint: Colour = WHITE
    flip: bool = False
    angle_deg: float = 0.0
    whole: bool = False  # never cut into patches, since it is there to be turned

    def pivot_of(self, picture: Picture) -> Point:
        """Where a picture's pivot is in this shape, before any rotation."""
        width, height = self.size
        x = picture.pivot[0] * width / picture.size[0]
        return width - x if self.flip else x, picture.pivot[1] * height / picture.size[1]


def rounded_angle(angle_deg: float, size: tuple[int, int]) -> float:
    """An angle in steps that move a picture's far end by a few pixels at most.

    Each step divides a right angle. A thin picture gets fine ones, or a rope's tiles would zigzag.
    """
    longest = max(size)
    step = 0.5 if longest > 480 else 1.0 if longest > min(60, 2 * min(size)) else 3.75
    return round(angle_deg / step) * step % 360


def rounded_tint(tint: Colour) -> Colour:
    """A tint in steps too fine to see. Black and white stay exact."""
    red, green, blue = (round(channel / TINT_STEP) * TINT_STEP for channel in tint)
    return red, green, blue


def in_blitting_order(surface: Surface) -> Surface:
    """The surface, or a copy if its channels are not in the one order that blits quickly."""
    masks = tuple(mask & 0xFFFFFFFF for mask in surface.get_masks())
    if surface.get_bitsize() == 32 and masks[:3] == CLEAR_MASKS[:3]:
        return surface
    ordered = Surface(surface.size, pygame.SRCALPHA if masks[3] else 0, 32)
    ordered.blit(surface)  # onto clear pixels, a blit copies
    return ordered


def bands_of(picture: Picture, height_px: int) -> Iterator[tuple[Surface, int]]:
    """A picture in bands, with the rows that each has once the whole is this tall.

    Shrinking leaves no seam where a band ends on a whole row of both. Enlarged bands share a row,
    unless the whole gains only a few.
    """
    (width, rows), part = picture.size, picture.parts()
    is_slight = rows > 2 * BAND_ROWS and height_px < rows + 2 * LEAST_GAIN_ROWS
    if height_px > rows and (picture.crisp or not is_slight):
        step = max(2, BAND_ROWS * rows // height_px, LEAST_GAIN_ROWS * rows // (height_px - rows))
        if picture.crisp or rows < 2 * step:
            yield part(Rect(0, 0, width, rows)), height_px
            return
        for upper, lower in pairwise([*range(0, rows - step, step), rows - 1]):
            top, bottom = (round(row * height_px / (rows - 1)) for row in (upper, lower))
            yield part(Rect(0, upper, width, lower - upper + 1)), bottom - top
        return
    cuts = [
        min(
            range(cut, cut + BAND_LEEWAY_ROWS),
            key=lambda y: abs(math.remainder(y * height_px, rows)),
        )
        for cut in range(BAND_ROWS, rows - BAND_ROWS // 2, BAND_ROWS)
    ]
    for top, bottom in pairwise([0, *cuts, rows]):
        if tall_px := round(bottom * height_px / rows) - round(top * height_px / rows):
            yield part(Rect(0, top, width, bottom - top)), tall_px


def shaped(source: Surface, shape: Shape, size: tuple[int, int], crisp: bool) -> Surface:
    """Convert, scale and flip. Returns ``source`` itself if there was nothing to do."""
    surface = in_blitting_order(source)
    if crisp and size[0] > surface.width:
        surface = pygame.transform.scale(surface, size)
    if shape.pixel_format is PixelFormat.LIGHT and has_alpha(surface) and not is_opaque(surface):
        surface = surface.copy().premul_alpha()  # a copy has no gaps between its rows
    if shape.pixel_format is PixelFormat.SHADE:
        colour, surface = tinted(surface.copy(), shape.tint), Surface(surface.size, 0, 32)
        surface.fill(WHITE)
        surface.blit(colour)
    if size != surface.size:
        surface = scaled(surface, size)
    return pygame.transform.flip(surface, True, False) if shape.flip else surface


def turned_about(upright: Surface, pivot: Point, shape: Shape) -> tuple[Surface, Point]:
    """Rotate a converted surface to a shape's angle, and return it with its new pivot."""
    x, y = pivot[0] - upright.width / 2, pivot[1] - upright.height / 2
    if shape.pixel_format is PixelFormat.PLAIN:
        upright = upright.convert(WITH_ALPHA)
        upright.set_alpha(255)  # or an opaque picture would stay unblended
        turned = pygame.transform.rotozoom(upright, shape.angle_deg, 1)
    else:
        # Light is soft, so the unfiltered turn, four times as fast, looks the same. With no alpha
        # it pads the corners with the colour of its first pixel.
        upright = upright.copy()
        upright.set_at((0, 0), WHITE if shape.pixel_format is PixelFormat.SHADE else (0, 0, 0, 0))
        turned = pygame.transform.rotate(upright, shape.angle_deg)
    angle = math.radians(shape.angle_deg)
    cos, sin = math.cos(angle), math.sin(angle)
    return turned, (turned.width / 2 + x * cos + y * sin, turned.height / 2 - x * sin + y * cos)


def scaled(surface: Surface, size: tuple[int, int]) -> Surface:
    """``smoothscale``, corrected for rounding down, which greys white and lowers full alpha."""
    least = math.ceil(surface.width / MOST_SHRINK), math.ceil(surface.height / MOST_SHRINK)
    if size[0] < least[0] or size[1] < least[1]:
        return scaled(scaled(surface, (max(size[0], least[0]), max(size[1], least[1]))), size)
    done = pygame.transform.smoothscale(surface, size)
    if levels := _levels_lost(surface.width, size[0]) + _levels_lost(surface.height, size[1]):
        lost = done.copy()
        lost.fill((levels,) * 4, special_flags=pygame.BLEND_RGBA_MULT)
        done.blit(lost, special_flags=pygame.BLEND_RGBA_ADD)
    return done


@lru_cache(maxsize=4096)
def _levels_lost(before_px: int, after_px: int) -> int:
    """How far below white a white row comes out, scaled from one length to another."""
    if after_px >= before_px:
        return 0
    row = Surface((before_px, 1), 0, 32)
    row.fill(WHITE)
    row = pygame.transform.smoothscale(row, (after_px, 1))
    return 255 - int(pygame.surfarray.pixels_red(row).min())
