"""Pictures made ready for the GPU canvas: uploaded once, and kept in a bounded cache.

A house is megabytes, so each goes up a band at a time, and one which is not needed yet can be
spread over several frames.

Only SDL's built-in blend modes are used, since not every driver takes custom ones. Its ``MUL``
gives ``under * (colour + 1 - alpha)``: with premultiplied colour that is our multiply, and with
alpha 0 it is our gain.
"""

from collections.abc import Hashable, Iterator
from typing import Final
from weakref import ref

import pygame
from pygame import Rect
from pygame._sdl2.video import Renderer, Texture

from prince.render.alpha import has_alpha
from prince.render.cache import MEGABYTE, Cache, Lent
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


class Dressed(Lent):
    """A texture and the look it was last given. Most keep theirs from frame to frame."""

    __slots__ = ("alpha", "blend", "texture", "tint")

    def __init__(self, texture: Texture) -> None:
        super().__init__()
        self.texture = texture
        self.tint: Colour | None = None
        self.alpha = -1.0
        self.blend: Blend | None = None

    def dress(self, tint: Colour, alpha: float, blend: Blend) -> None:
        """Set how its next draw blends."""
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
    """Every texture that the canvas has wanted lately."""

    def __init__(self, renderer: Renderer) -> None:
        self.made_px = 0  # of what could not wait, since the canvas last looked
        self._renderer = renderer
        self._cache: Cache[Dressed] = Cache(LIMIT_BYTES)
        self._orders = WorkQueue()

    def close(self) -> None:
        """Let go of everything now. Each texture keeps the renderer alive."""
        self._orders.clear()
        self._cache.clear()

    def sweep(self) -> None:
        """Forget the textures of pictures that are gone."""
        self._cache.forget(lambda key: isinstance(key[0], ref) and key[0]() is None)

    def ready(self, picture: Picture, blend: Blend) -> bool:
        """Whether it is uploaded. If not, it is put on order."""
        if (key := _key(picture, blend)) in self._cache:
            return True
        self._orders.place(key, self._uploading(picture, blend))
        return False

    def work(self, spare_px: int) -> None:
        """Go on with the oldest orders, for about so many pixels."""
        self._orders.work(spare_px)

    def of(self, picture: Picture, blend: Blend) -> Dressed:
        """The picture's texture for this blend, now."""
        key = _key(picture, blend)
        while (dressed := self._cache.get(key)) is None:
            self.made_px += sum(self._orders.take(key) or self._uploading(picture, blend))
        return dressed

    def spare(self, depth: int, size: tuple[int, int]) -> Dressed:
        """A texture to draw into, shared by all layers of this depth and size."""
        return self._cache.get((depth, size)) or self._cache.keep(
            (depth, size), Dressed(Texture(self._renderer, size, target=True)), size
        )

    def _uploading(self, picture: Picture, blend: Blend) -> Iterator[int]:
        """Makes a texture and keeps it, stopping on the way to say how many pixels have gone up."""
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
                self._cache.keep(_key(picture, blend), Dressed(texture), size)
            yield area.w * area.h


def _key(picture: Picture, blend: Blend) -> Hashable:
    return ref(picture), MODES[blend] == pygame.BLENDMODE_MUL
