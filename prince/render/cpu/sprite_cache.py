"""LRU caches of scaled, flipped and rotated copies of pictures, for the CPU canvas.

Scaling and turning cost ten times what a blit does, so each is done once. Angles and the tints of
big pictures are rounded, which lets nearly equal requests share a copy. A big one is made a band at
a time, so that one which is not needed yet can be spread over several frames.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final
from weakref import WeakSet, ref

from pygame import BLEND_RGB_ADD, Surface, transform

from prince.render.alpha import has_alpha
from prince.render.cache import MEGABYTE, Cache, SharedEntry
from prince.render.canvas import WHITE, Picture, Point
from prince.render.cpu.alpha_mask import Mask
from prince.render.cpu.patch_cutter import PatchCutter
from prince.render.cpu.patchwork import Patchwork
from prince.render.cpu.tint import tinted, unaligned
from prince.render.cpu.transform import PixelFormat, Shape, bands_of, shaped, turned_about
from prince.render.work_queue import WorkQueue

FRAMES_KEPT: Final = 11.5  # the scenery in view and ahead is about ten frames' worth of pixels
CROWD_BYTES: Final = 64 * MEGABYTE  # more in an arena, which holds fewer sheets than the night
TURNED_FRAMES_KEPT: Final = 0.75  # apart, so that a torch being aimed pushes nothing else out
FEWEST_FRAME_PX: Final = 1280 * 900
FULL_HD_PX: Final = 1920 * 1080
LARGE_SHARE: Final = 0.7
BIG_SHARE: Final = 1 / 16  # of the frame: a larger copy is blitted in patches
SMALLEST_BIG_PX: Final = 30_000
BIG_SOURCE_PX: Final = 500_000
FLEETING_OVER_PX: Final = 15_000
STALE_SHARE: Final = 0.8
MASK_SHARE: Final = 5  # this many of a mask's pixels are scaled in the time of one coloured pixel

Pixels = Surface | Mask | Patchwork


@dataclass(eq=False, slots=True)
class CachedSprite(SharedEntry):
    """Pixels ready to blit, where the picture's pivot went, and whether they carry its tint."""

    pixels: Pixels
    pivot: Point
    tinted: bool


class SpriteCache:
    """Recently used sprites for a frame of one size, and the queue of those being built."""

    def __init__(self, frame_size: tuple[int, int]) -> None:
        frame_px = frame_size[0] * frame_size[1]
        # A larger frame keeps fewer, or the game would outgrow a small machine.
        weighed_px = max(FEWEST_FRAME_PX, min(frame_px, FULL_HD_PX), LARGE_SHARE * frame_px)
        self._usual_bytes = round(FRAMES_KEPT * 4 * weighed_px)
        self._main = Cache[CachedSprite](self._usual_bytes)
        self._turned = Cache[CachedSprite](round(TURNED_FRAMES_KEPT * 4 * weighed_px))
        self.caches = self._main, self._turned
        self.big_px = max(SMALLEST_BIG_PX, BIG_SHARE * frame_px)
        self.made_px = 0  # built on demand since the canvas last reset it
        self._pictures: WeakSet[Picture] = WeakSet()
        self._most_pictures = 0
        self._jobs = WorkQueue()

    def close(self) -> None:
        """Free everything now. Queued jobs refer back to the cache, which would delay that."""
        self._jobs.clear()
        for cache in self.caches:
            cache.clear()

    @property
    def stale(self) -> bool:
        """Whether many cached pictures have been garbage-collected, as after a level ends."""
        return len(self._pictures) < STALE_SHARE * self._most_pictures

    @property
    def evicted_bytes(self) -> int:
        """How much has been evicted so far, of what is not fleeting."""
        return self._main.evicted_bytes

    @property
    def is_urgent(self) -> bool:
        """Whether the queued sprites cannot wait for a quick frame."""
        return self._jobs.is_urgent

    def expect_crowd(self, expected: bool) -> None:
        """Keep more, or go back to the usual limit."""
        self._main.limit_bytes = self._usual_bytes + CROWD_BYTES * expected

    def sweep(self) -> None:
        """Drop the sprites of pictures that have been garbage-collected."""
        self._jobs.clear()
        self._most_pictures = len(self._pictures)
        for cache in self.caches:
            cache.forget(lambda key: key[0]() is None)

    def ready(self, picture: Picture, shape: Shape, urgent: bool = False) -> bool:
        """Whether the sprite is cached, or only needs rotating. If not, its build is queued."""
        shape = _unturned(shape) if shape.angle_deg else shape
        key = ref(picture), shape
        if self._cache_for(shape).get(key):  # keeps it cached while only rotations are drawn
            return True
        self._jobs.place(key, self._build_job(picture, shape), urgent=urgent)
        return False

    def work(self, spare_px: int) -> None:
        """Run queued builds for about this many pixels."""
        self._jobs.work(spare_px)

    def of(self, picture: Picture, shape: Shape) -> CachedSprite:
        """The picture in this shape, built now if need be."""
        key, cache = (ref(picture), shape), self._cache_for(shape)
        while (copy := cache.get(key)) is None:
            self.made_px += sum(self._jobs.take(key) or self._build_job(picture, shape))
        return copy

    def is_fleeting(self, shape: Shape) -> bool:
        """Whether the shape is large and rotated. Only the last few of those are cached."""
        return bool(shape.angle_deg) and shape.size[0] * shape.size[1] > FLEETING_OVER_PX

    def _is_big(self, picture: Picture, shape: Shape) -> bool:
        """Whether to build in bands. A strip of scenery may be large only before it is scaled."""
        is_plain = shape.pixel_format is PixelFormat.PLAIN
        is_shrunk = is_plain and picture.size[0] * picture.size[1] > BIG_SOURCE_PX
        return is_shrunk or shape.size[0] * shape.size[1] > self.big_px

    def _cache_for(self, shape: Shape) -> Cache[CachedSprite]:
        return self._turned if self.is_fleeting(shape) else self._main

    def _build_job(self, picture: Picture, shape: Shape) -> Iterator[int]:
        """A job that builds and caches a sprite, yielding the pixel count of each step."""
        self._pictures.add(picture)
        self._most_pictures = max(self._most_pictures, len(self._pictures))
        yield from picture.prepare()
        key = ref(picture), shape
        mirrored = self._main.get((key[0], Shape(*shape[:3], not shape.flip, *shape[4:])))
        mirror = mirrored.pixels if mirrored else None
        if shape.pixel_format is PixelFormat.MASK:
            mask = mirror.flipped() if isinstance(mirror, Mask) else Mask.of(picture, shape)
            copy = CachedSprite(mask, shape.pivot_of(picture), False)
            self._main.keep(key, copy, mask.weight_px)
            yield picture.size[0] * picture.size[1] // MASK_SHARE
            return
        pixels: Surface | Patchwork
        tint = (
            WHITE if shape.pixel_format is PixelFormat.SHADE else shape.tint
        )  # ``shaped`` tints those
        if shape.angle_deg:
            upright = self.of(picture, _unturned(shape))
            assert isinstance(upright.pixels, Surface)
            surface, pivot = turned_about(upright.pixels, upright.pivot, shape)
            if surface.width * surface.height <= 2 * self.big_px:  # it may never be wanted again
                pixels = surface
            else:
                (cutter := PatchCutter(shape.pixel_format, WHITE)).add(surface)
                yield from cutter.finish()
                pixels = cutter.patchwork
        elif isinstance(mirror, Surface) and has_alpha(mirror):
            pixels, pivot = transform.flip(mirror, True, False), shape.pivot_of(picture)
        elif shape.whole or not self._is_big(picture, shape):
            source, pivot = picture.pixels(), shape.pivot_of(picture)
            pixels = shaped(source, shape, shape.size, picture.crisp)
            is_light = shape.pixel_format is PixelFormat.LIGHT
            is_aligned = pixels.get_pitch() % 16 == 0 and not has_alpha(pixels)
            if is_light or is_aligned:
                pixels, aligned = unaligned(pixels.size), pixels
                pixels.blit(aligned, (0, 0), None, BLEND_RGB_ADD)
            elif pixels is source and tint != WHITE:
                pixels = pixels.copy()
            tinted(pixels, tint)
        else:
            cutter = PatchCutter(shape.pixel_format, tint)
            if (area_px := shape.size[0] * shape.size[1]) > FULL_HD_PX:
                self._main.make_room(4 * area_px)  # or a sky would raise the peak by its size
            for source, rows in bands_of(picture, shape.size[1]):
                band = shaped(source, shape, (shape.size[0], rows), picture.crisp)
                cutter.add(band)
                yield max(source.width * source.height, band.width * band.height)
            yield from cutter.finish()
            pixels, pivot = cutter.patchwork, shape.pivot_of(picture)
        weight = pixels.size if isinstance(pixels, Surface) else (pixels.area_px, 1)
        self._cache_for(shape).keep(key, CachedSprite(pixels, pivot, shape.tint != WHITE), weight)
        if isinstance(pixels, Surface):
            yield picture.size[0] * picture.size[1]


def _unturned(shape: Shape) -> Shape:
    return shape._replace(angle_deg=0.0, whole=True)
