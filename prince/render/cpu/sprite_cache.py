"""Pictures made ready for the CPU canvas: scaled, flipped, turned and kept in bounded caches.

Scaling and turning cost ten times what a blit does, so each is done once. Angles and the tints of
big pictures are rounded, which lets nearly equal requests share a copy. A big one is made a band at
a time, so that one which is not needed yet can be spread over several frames.
"""

from collections.abc import Iterator
from typing import Final
from weakref import WeakSet, ref

from pygame import Surface

from prince.render.cache import Cache, Lent
from prince.render.canvas import WHITE, Picture, Point
from prince.render.cpu.alpha_mask import Mask, Stencil
from prince.render.cpu.occlusion import Patchwork, unaligned
from prince.render.cpu.transform import (
    PixelFormat,
    Shape,
    bands_of,
    pivot_of,
    shaped,
    tinted,
    turned_about,
)
from prince.render.work_queue import WorkQueue

FRAMES_KEPT: Final = 13  # the scenery in view and ahead is about ten frames' worth of pixels
TURNED_FRAMES_KEPT: Final = 1.5  # apart, so that a torch being aimed pushes nothing else out
FEWEST_FRAME_PX: Final = 1280 * 900
FULL_HD_PX: Final = 1920 * 1080
LARGE_SHARE: Final = 0.7
BIG_SHARE: Final = 1 / 16  # of the frame: a larger copy is blitted in patches
SMALLEST_BIG_PX: Final = 30_000
FLEETING_OVER_PX: Final = 15_000
STALE_SHARE: Final = 0.8

Pixels = Surface | Stencil | Mask | Patchwork


class CachedSprite(Lent):
    """Pixels ready to blit, where the picture's pivot went, and whether they carry its tint."""

    __slots__ = ("pivot", "pixels", "tinted")

    def __init__(self, pixels: Pixels, pivot: Point, tinted: bool) -> None:
        super().__init__()
        self.pixels, self.pivot, self.tinted = pixels, pivot, tinted


class SpriteCache:
    """Every copy that the canvas has wanted lately, for a frame of one size."""

    def __init__(self, frame_size: tuple[int, int]) -> None:
        frame_px = frame_size[0] * frame_size[1]
        # A larger frame keeps fewer, or the game would outgrow a small machine.
        weighed_px = max(FEWEST_FRAME_PX, min(frame_px, FULL_HD_PX), LARGE_SHARE * frame_px)
        frame_bytes = 4 * weighed_px
        self.caches = self._main, self._turned = [
            Cache[CachedSprite](round(frames * frame_bytes))
            for frames in (FRAMES_KEPT, TURNED_FRAMES_KEPT)
        ]
        self.big_px = max(SMALLEST_BIG_PX, BIG_SHARE * frame_px)
        self.made_px = 0  # of what could not wait, since the canvas last looked
        self._pictures: WeakSet[Picture] = WeakSet()
        self._most_pictures = 0
        self._orders = WorkQueue()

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
        if self._cache_for(shape).get(key):  # which keeps it, though only its turns are drawn
            return True
        self._orders.place(key, self._making(picture, shape))
        return False

    def work(self, spare_px: int) -> None:
        """Go on with the oldest orders, for about so many pixels."""
        self._orders.work(spare_px)

    def of(self, picture: Picture, shape: Shape) -> CachedSprite:
        """The picture in this shape, now."""
        key, cache = (ref(picture), shape), self._cache_for(shape)
        while (copy := cache.get(key)) is None:
            making = self._orders.take(key) or self._making(picture, shape)
            self.made_px += sum(making)
        return copy

    def is_fleeting(self, shape: Shape) -> bool:
        """Whether it is a large turned copy, of which only the last few are kept."""
        return bool(shape.angle_deg) and shape.size[0] * shape.size[1] > FLEETING_OVER_PX

    def _cache_for(self, shape: Shape) -> Cache[CachedSprite]:
        return self._turned if self.is_fleeting(shape) else self._main

    def _making(self, picture: Picture, shape: Shape) -> Iterator[int]:
        """Makes a copy and keeps it, stopping on the way to say how many pixels it has handled."""
        self._pictures.add(picture)
        self._most_pictures = max(self._most_pictures, len(self._pictures))
        if shape.finish is PixelFormat.MASK:
            copy = CachedSprite(Mask(picture, shape), pivot_of(picture, shape), False)
            self._main.keep((ref(picture), shape), copy, (shape.size[0] // 4 + 1, shape.size[1]))
            yield picture.size[0] * picture.size[1] // 2
            return
        pixels: Surface | Patchwork
        if shape.angle_deg:
            upright = self.of(picture, _unturned(shape))
            assert isinstance(upright.pixels, Surface)
            surface, pivot = turned_about(upright.pixels, upright.pivot, shape)
            if surface.width * surface.height <= 2 * self.big_px:  # it may never be wanted again
                pixels = surface
            else:
                pixels = Patchwork()
                _add_band(pixels, surface, shape.finish)
        elif shape.whole or shape.size[0] * shape.size[1] <= self.big_px:
            source, pivot = picture.pixels(), pivot_of(picture, shape)
            pixels = shaped(source, shape, shape.size, picture.crisp)
            pixels = unaligned(pixels) if pixels is source or pixels.width % 4 == 0 else pixels
            tinted(pixels, WHITE if shape.finish is PixelFormat.SHADE else shape.tint)
        else:
            pixels, pivot = Patchwork(), pivot_of(picture, shape)
            for source, rows in bands_of(picture, shape.size[1]):
                band = shaped(source, shape, (shape.size[0], rows), picture.crisp)
                before = len(pixels.pieces)
                _add_band(pixels, band, shape.finish)
                for piece in (
                    pixels.pieces[before:] if shape.finish is not PixelFormat.SHADE else ()
                ):
                    tinted(piece, shape.tint)
                yield max(source.width * source.height, band.width * band.height)
            pixels.find_solids(shape.size[0])
        weight = pixels.size if isinstance(pixels, Surface) else (pixels.area_px, 1)
        is_stencil = shape.finish is PixelFormat.STENCIL
        kept = Stencil(pixels) if isinstance(pixels, Surface) and is_stencil else pixels
        self._cache_for(shape).keep(
            (ref(picture), shape), CachedSprite(kept, pivot, shape.tint != WHITE), weight
        )
        if isinstance(pixels, Surface):
            yield picture.size[0] * picture.size[1]


def _unturned(shape: Shape) -> Shape:
    return shape._replace(angle_deg=0.0, whole=True)


def _add_band(big: Patchwork, band: Surface, finish: PixelFormat) -> None:
    if finish is PixelFormat.PLAIN:
        big.add_plain(band)
    else:
        big.add_light(band, blank_is_white=finish is PixelFormat.SHADE)
