"""Pictures made ready for the CPU canvas: scaled, flipped, turned and kept in bounded caches.

Scaling and turning cost ten times what a blit does, so each is done once. Angles and the tints of
big pictures are rounded, which lets nearly equal requests share a copy. A big one is made a band at
a time, so that one which is not needed yet can be spread over several frames.
"""

import math
from collections.abc import Hashable, Iterator
from enum import IntEnum, auto
from functools import lru_cache
from itertools import pairwise
from typing import Final, NamedTuple
from weakref import WeakSet, ref

import pygame
from pygame import Rect, Surface

from prince.view.cache import Cache, Lent
from prince.view.canvas import WHITE, Colour, Picture, Point
from prince.view.dressing import Stencil
from prince.view.patches import ALPHA_BITS, Patchwork, has_alpha, is_opaque, unaligned

FRAMES_KEPT: Final = 14  # the scenery in view and ahead is about ten frames' worth of pixels
TURNED_FRAMES_KEPT: Final = 1.5  # apart, so that a torch being aimed pushes nothing else out
FEWEST_FRAME_PX: Final = 1280 * 900
TINT_STEP: Final = 3
BIG_SHARE: Final = 1 / 16  # of the frame: a larger copy is blitted in patches
SMALLEST_BIG_PX: Final = 30_000
FLEETING_OVER_PX: Final = 15_000
BAND_ROWS: Final = 96
BAND_LEEWAY_ROWS: Final = 24
SLIGHTLY: Final = 1.1  # a band that is enlarged less might come out no taller than it went in
STALE_SHARE: Final = 0.8
MOST_ORDERS: Final = 64
CLEAR_MASKS: Final = (0xFF0000, 0xFF00, 0xFF, ALPHA_BITS)


class Finish(IntEnum):
    """What a copy is for."""

    PLAIN = auto()  # any blit over: sliced, faded or tinted on the way
    STENCIL = auto()  # a small white picture, blitted over in any one colour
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


class Copy(Lent):
    """Pixels ready to blit, where the picture's pivot went, and whether they carry its tint."""

    __slots__ = ("pivot", "pixels", "tinted")

    def __init__(self, pixels: Surface | Stencil | Patchwork, pivot: Point, tinted: bool) -> None:
        super().__init__()
        self.pixels, self.pivot, self.tinted = pixels, pivot, tinted


def rounded_angle(angle_deg: float, size: tuple[int, int]) -> float:
    """An angle in steps that move a picture's far end by a few pixels at most."""
    longest = max(size)
    step = 0.5 if longest > 480 else 1.0 if longest > 60 else 4.0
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


class Copies:
    """Every copy that the canvas has wanted lately, for a frame of one size."""

    def __init__(self, frame_size: tuple[int, int]) -> None:
        frame_px = frame_size[0] * frame_size[1]
        frame_bytes = 4 * max(frame_px, FEWEST_FRAME_PX)
        self.caches = self._main, self._turned = [
            Cache[Copy](round(frames * frame_bytes)) for frames in (FRAMES_KEPT, TURNED_FRAMES_KEPT)
        ]
        self.big_px = max(SMALLEST_BIG_PX, BIG_SHARE * frame_px)
        self.made_px = 0  # of what could not wait, since the canvas last looked
        self._pictures: WeakSet[Picture] = WeakSet()
        self._most_pictures = 0
        self._orders: dict[Hashable, Iterator[int]] = {}

    def close(self) -> None:
        """Let go of everything now. Orders refer back to it, so it would wait for a collection."""
        self._orders.clear()
        for cache in self.caches:
            cache.clear()

    @property
    def stale(self) -> bool:
        """Whether many of its pictures are gone, as a level's are when he leaves it."""
        return len(self._pictures) < STALE_SHARE * self._most_pictures

    def sweep(self) -> None:
        """Forget the copies of pictures that are gone."""
        self._orders.clear()
        self._most_pictures = len(self._pictures)
        for cache in self.caches:
            cache.forget(lambda key: key[0]() is None)

    def ready(self, picture: Picture, shape: Shape) -> bool:
        """Whether it is made, or would only need turning. If not, it is put on order."""
        shape = _unturned(shape) if shape.angle_deg else shape
        key = ref(picture), shape
        if key in self._cache_for(shape):
            return True
        if key not in self._orders and len(self._orders) < MOST_ORDERS:
            self._orders[key] = self._making(picture, shape)
        return False

    def work(self, spare_px: int) -> None:
        """Go on with the oldest orders, for about so many pixels."""
        while self._orders and spare_px > 0:
            key, making = next(iter(self._orders.items()))
            if (done_px := next(making, None)) is None:
                del self._orders[key]
            else:
                spare_px -= done_px

    def of(self, picture: Picture, shape: Shape) -> Copy:
        """The picture in this shape, now."""
        key, cache = (ref(picture), shape), self._cache_for(shape)
        while (copy := cache.get(key)) is None:
            making = self._orders.pop(key, None) or self._making(picture, shape)
            self.made_px += sum(making)
        return copy

    def is_fleeting(self, shape: Shape) -> bool:
        """Whether it is a large turned copy, of which only the last few are kept."""
        return bool(shape.angle_deg) and shape.size[0] * shape.size[1] > FLEETING_OVER_PX

    def _cache_for(self, shape: Shape) -> Cache[Copy]:
        return self._turned if self.is_fleeting(shape) else self._main

    def _making(self, picture: Picture, shape: Shape) -> Iterator[int]:
        """Makes a copy and keeps it, stopping on the way to say how many pixels it has handled."""
        self._pictures.add(picture)
        self._most_pictures = max(self._most_pictures, len(self._pictures))
        pixels: Surface | Patchwork
        if shape.angle_deg:
            surface, pivot = _turned(self, picture, shape)
            if surface.width * surface.height <= 2 * self.big_px:  # it may never be wanted again
                pixels = surface
            else:
                pixels = Patchwork()
                _add_band(pixels, surface, shape.finish)
        elif shape.whole or shape.size[0] * shape.size[1] <= self.big_px:
            source, pivot = picture.pixels(), _pivot(picture, shape)
            pixels = _shaped(source, shape, shape.size, picture.crisp)
            pixels = unaligned(pixels) if pixels is source or pixels.width % 4 == 0 else pixels
            _tinted(pixels, WHITE if shape.finish is Finish.SHADE else shape.tint)
        else:
            pixels, pivot = Patchwork(), _pivot(picture, shape)
            for source, rows in _bands(picture, shape.size[1]):
                band = _shaped(source, shape, (shape.size[0], rows), picture.crisp)
                before = len(pixels.pieces)
                _add_band(pixels, band, shape.finish)
                for piece in pixels.pieces[before:] if shape.finish is not Finish.SHADE else ():
                    _tinted(piece, shape.tint)
                yield max(source.width * source.height, band.width * band.height)
            pixels.find_solids(shape.size[0])
        weight = pixels.size if isinstance(pixels, Surface) else (pixels.area_px, 1)
        is_stencil = shape.finish is Finish.STENCIL
        kept = Stencil(pixels) if isinstance(pixels, Surface) and is_stencil else pixels
        self._cache_for(shape).keep(
            (ref(picture), shape), Copy(kept, pivot, shape.tint != WHITE), weight
        )
        if isinstance(pixels, Surface):
            yield picture.size[0] * picture.size[1]


def _unturned(shape: Shape) -> Shape:
    return shape._replace(angle_deg=0.0, whole=True)


def _pivot(picture: Picture, shape: Shape) -> Point:
    width, height = shape.size
    x = picture.pivot[0] * width / picture.size[0]
    return width - x if shape.flip else x, picture.pivot[1] * height / picture.size[1]


def _bands(picture: Picture, height_px: int) -> Iterator[tuple[Surface, int]]:
    """A picture in bands, with the rows that each has once the whole is this tall.

    Shrinking leaves no seam where a band ends on a whole row of both. Enlarged bands share a row.
    """
    (width, rows), part = picture.size, picture.parts()
    if height_px > rows:
        step = max(2, BAND_ROWS * rows // height_px)
        if picture.crisp or height_px < SLIGHTLY * rows or rows < 2 * step:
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


def _shaped(source: Surface, shape: Shape, size: tuple[int, int], crisp: bool) -> Surface:
    """Finished, scaled and flipped. It is the source itself if there was nothing to do."""
    surface = in_blitting_order(source)
    if crisp and size[0] > surface.width:
        surface = pygame.transform.scale(surface, size)
    if shape.finish is Finish.LIGHT and has_alpha(surface) and not is_opaque(surface):
        surface = surface.copy().premul_alpha()  # a copy has no gaps between its rows
    if shape.finish is Finish.SHADE:
        surface = _on_white(_tinted(surface.copy(), shape.tint))
    if size != surface.size:
        surface = _scaled(surface, size)
    return pygame.transform.flip(surface, True, False) if shape.flip else surface


def _turned(copies: Copies, picture: Picture, shape: Shape) -> tuple[Surface, Point]:
    unturned = copies.of(picture, _unturned(shape))
    upright, (x, y) = unturned.pixels, unturned.pivot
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


def _add_band(big: Patchwork, band: Surface, finish: Finish) -> None:
    if finish is Finish.PLAIN:
        big.add_plain(band)
    else:
        big.add_light(band, blank_is_white=finish is Finish.SHADE)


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
