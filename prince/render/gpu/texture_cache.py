"""The GPU canvas's textures: each picture is uploaded once, and kept in an LRU cache.

A house is megabytes, so pictures are uploaded in bands, and an upload that is not needed yet can be
spread over several frames.

Only SDL's built-in blend modes are used, since not every driver takes custom ones. Its ``MUL``
gives ``under * (colour + 1 - alpha)``: with premultiplied colour that is our multiply, and with
alpha 0 it is our gain.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Final
from weakref import ref

import pygame
from pygame import Rect
from pygame._sdl2.video import Renderer, Texture

from prince.render.alpha import has_alpha
from prince.render.cache import MEGABYTE, Cache, SharedEntry
from prince.render.canvas import ADD, GAIN, OVER, Blend, Colour, Picture, dimmed
from prince.render.work_queue import WorkQueue

LIMIT_BYTES: Final = 384 * MEGABYTE
BAND_PX: Final = 100_000
MODES: Final = {
    OVER: pygame.BLENDMODE_BLEND,
    ADD: pygame.BLENDMODE_ADD,
    Blend.MULTIPLY: pygame.BLENDMODE_MUL,
    GAIN: pygame.BLENDMODE_MUL,
}


@dataclass(eq=False, slots=True)
class CachedTexture(SharedEntry):
    """A texture and its last tint, alpha and blend, which seldom change between frames."""

    texture: Texture
    tint: Colour | None = None
    alpha: float = -1.0
    blend: Blend | None = None

    def set_look(self, tint: Colour, alpha: float, blend: Blend) -> None:
        """Set the tint, alpha and blend of the next draw."""
        texture = self.texture
        if blend is not self.blend:
            texture.blend_mode, self.tint = MODES[blend], None
        if blend is OVER or blend is ADD:
            if tint != self.tint:
                texture.color = tint
        else:
            texture.color = dimmed(tint, alpha)
        texture.alpha = 0 if blend is GAIN else 255 if alpha >= 1.0 else int(alpha * 255.0 + 0.5)
        self.tint, self.alpha, self.blend = tint, alpha, blend


class TextureCache:
    """Recently used textures, and the queue of uploads."""

    def __init__(self, renderer: Renderer) -> None:
        self.made_px = 0  # uploaded on demand since the canvas last reset it
        self._renderer = renderer
        self._cache: Cache[CachedTexture] = Cache(LIMIT_BYTES)
        self._jobs = WorkQueue()

    def close(self) -> None:
        """Free every texture now, because each keeps the renderer alive."""
        self._jobs.clear()
        self._cache.clear()

    def sweep(self) -> None:
        """Drop the textures of pictures that have been garbage-collected."""
        self._cache.forget(lambda key: isinstance(key[0], ref) and key[0]() is None)

    def ready(self, picture: Picture, blend: Blend, urgent: bool) -> bool:
        """Whether the picture is uploaded. If not, its upload is queued."""
        if (key := _key(picture, blend)) in self._cache:
            return True
        self._jobs.place(key, self._upload_job(picture, blend), urgent=urgent)
        return False

    def work(self, spare_px: int) -> None:
        """Run queued uploads for about this many pixels."""
        self._jobs.work(spare_px)

    def of(self, picture: Picture, blend: Blend) -> CachedTexture:
        """The picture's texture for this blend, uploaded now if need be."""
        key = _key(picture, blend)
        while (cached := self._cache.get(key)) is None:
            self.made_px += sum(self._jobs.take(key) or self._upload_job(picture, blend))
        return cached

    def spare(self, depth: int, size: tuple[int, int]) -> CachedTexture:
        """A render target, shared by all layers of this depth and size."""
        return self._cache.get((depth, size)) or self._cache.keep(
            (depth, size), CachedTexture(Texture(self._renderer, size, target=True)), size
        )

    def _upload_job(self, picture: Picture, blend: Blend) -> Iterator[int]:
        """A job that uploads and caches a texture, yielding the pixel count of each band."""
        yield from picture.prepare()
        width, height = size = picture.size
        texture = Texture(self._renderer, size, scale_quality=0 if picture.crisp else None)
        part, rows = picture.parts(), max(1, BAND_PX // width)
        for top in range(0, height, rows):
            area = Rect(0, top, width, min(rows, height - top))
            band = part(area)
            if MODES[blend] == pygame.BLENDMODE_MUL and has_alpha(band):
                band = band.copy().premul_alpha()  # a copy has no gaps between its rows
            texture.update(band, tuple(area))  # given a Rect, pygame-ce 2.5.8 ignores its corner
            if area.bottom == height:
                self._cache.keep(_key(picture, blend), CachedTexture(texture), size)
            yield area.w * area.h


def _key(picture: Picture, blend: Blend) -> Hashable:
    return ref(picture), MODES[blend] == pygame.BLENDMODE_MUL
