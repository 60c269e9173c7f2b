"""Remembers recent requests for sprites, so that drawing one again is a lookup and a blit.

Tinting or fading a sprite as it is painted takes a copy and two more passes. A stamp keeps those
copies instead: at once for a spark or an eye, and for anything larger once it has stopped changing.
"""

from collections.abc import Hashable
from typing import Final

from pygame import Surface

from prince.render.cache import MEGABYTE
from prince.render.canvas import GAIN, MULTIPLY, OVER, WHITE, Blend, Colour, dimmed
from prince.render.cpu.alpha_mask import Mask
from prince.render.cpu.patchwork import Patchwork
from prince.render.cpu.sprite_cache import CachedSprite
from prince.render.cpu.tint import FLAGS, faded, tinted, wash

LEVELS: Final = 64  # of alpha
GENERATION_FRAMES: Final = 45  # a stamp that goes unused for two of these is forgotten
TINY_PX: Final = 4000
STEADY_DRAWS: Final = 6
MOST_BYTES: Final = 6 * MEGABYTE  # of copies, and of evicted sprites, in one generation


class Stamp:
    """A cached sprite, the tint that it still needs, and its ready ``copies`` by alpha level."""

    __slots__ = (
        "blend", "copies", "copy_bytes", "flags", "level", "size", "sprite", "steady", "tint",
    )  # fmt: skip

    def __init__(self, sprite: CachedSprite, tint: Colour, blend: Blend) -> None:
        self.sprite, self.tint, self.blend = sprite, WHITE if sprite.tinted else tint, blend
        pixels, self.flags = sprite.pixels, FLAGS[blend]
        self.size = pixels.bounds.size if isinstance(pixels, Patchwork) else pixels.size
        self.copies: dict[int, Surface] = {}
        self.copy_bytes = self.level = self.steady = 0
        if isinstance(pixels, Surface) and self.tint == WHITE and blend is not GAIN:
            self.copies[LEVELS] = pixels


class Stamps:
    """Two generations of stamps, so that forgetting the unused ones costs the others nothing."""

    def __init__(self) -> None:
        self.recent: dict[Hashable, Stamp] = {}
        self._older: dict[Hashable, Stamp] = {}
        self._frames = self._bytes = self._evicted_bytes = 0

    def next_frame(self, evicted_bytes: int) -> None:
        """Age the stamps, or they would keep alive what the sprite cache has evicted."""
        self._frames += 1
        if self._frames >= GENERATION_FRAMES or evicted_bytes > self._evicted_bytes + MOST_BYTES:
            self._evicted_bytes = evicted_bytes
            self.recent, self._older, self._frames, self._bytes = {}, self.recent, 0, 0

    def revived(self, request: Hashable) -> Stamp | None:
        """The stamp of a request that is not ``recent``, if it was in the last generation."""
        if stamp := self._older.pop(request, None):
            self.recent[request] = stamp
            if self._bytes + stamp.copy_bytes > MOST_BYTES:
                stamp = self.recent[request] = Stamp(stamp.sprite, stamp.tint, stamp.blend)
            self._bytes += stamp.copy_bytes
        return stamp

    def copy_of(self, stamp: Stamp, level: int) -> Surface | None:
        """Make a ready copy at this level of alpha, unless it is unlikely to repay its memory."""
        pixels = stamp.sprite.pixels
        if isinstance(pixels, Patchwork) or stamp.blend is GAIN:
            return None
        stamp.level, stamp.steady = level, stamp.steady + 1 if level == stamp.level else 1
        area_px = stamp.size[0] * stamp.size[1]
        if (area_px > TINY_PX and stamp.steady < STEADY_DRAWS) or self._bytes > MOST_BYTES:
            return None
        copy = stamp.copies[level] = _ready(pixels, stamp.tint, level / LEVELS, stamp.blend)
        stamp.copy_bytes += 4 * area_px
        self._bytes += 4 * area_px
        return copy


def _ready(pixels: Surface | Mask, tint: Colour, alpha: float, blend: Blend) -> Surface:
    if isinstance(pixels, Mask):
        return pixels.coloured(tint, alpha).copy()
    if blend is OVER and alpha < 1:
        return faded(pixels, tint, alpha)
    if blend is MULTIPLY:  # a ``SHADE`` is already tinted
        wash(copy := pixels.copy(), WHITE, 1 - alpha)
        return copy
    return tinted(pixels.copy(), dimmed(tint, alpha))
