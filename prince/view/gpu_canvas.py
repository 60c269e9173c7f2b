"""The canvas for machines with a GPU: each picture is uploaded once, and SDL does the rest.

Only SDL's built-in blend modes are used, since not every driver takes custom ones. Its ``MUL``
gives ``under * (colour + 1 - alpha)``: with premultiplied colour that is our multiply, and with
alpha 0 it is our gain. The frame is a texture too, so a hidden window can be read back.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Final

import pygame
from pygame import FRect, Rect, Surface
from pygame._sdl2.video import Renderer, Texture

from prince.view.cache import MEGABYTE, Cache
from prince.view.canvas import BLACK, WHITE, Blend, Box, Colour, Picture, Point, dimmed
from prince.view.copies import has_alpha
from prince.view.grid import Grid, letterbox

LIMIT_BYTES: Final = 384 * MEGABYTE
PREMULTIPLIED: Final = (Blend.MULTIPLY, Blend.GAIN)


class GpuCanvas:
    """Draws in a window through an SDL renderer, or raises ``RuntimeError`` if there is none."""

    def __init__(
        self, window: pygame.Window, *, accelerated: bool = False, vsync: bool = False
    ) -> None:
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "1")
        os.environ.setdefault("SDL_RENDER_BATCHING", "1")
        self.textures: Cache[Texture] = Cache(LIMIT_BYTES)
        self._renderer = Renderer(
            window, accelerated=1 if accelerated else -1, vsync=vsync, target_texture=True
        )
        self._depth = 0
        self.begin()

    @property
    def density(self) -> float:
        return Grid.of_frame(self._frame.size).kx

    def begin(self) -> None:
        renderer = self._renderer
        renderer.target = None
        renderer.set_viewport(None)
        self._window_size = renderer.get_viewport().size
        self._frame = letterbox(self._window_size)
        self._grid = Grid.of_frame(self._frame.size)
        self._target = self._whole = renderer.target = self._spare(self._frame.size)
        self._clear(BLACK)

    def image(
        self,
        picture: Picture,
        x: float,
        y: float,
        *,
        scale: float = 1.0,
        stretch: float = 1.0,
        angle_deg: float = 0.0,
        flip: bool = False,
        tint: Colour = WHITE,
        alpha: float = 1.0,
        blend: Blend = Blend.OVER,
    ) -> None:
        if alpha <= 0 or scale <= 0 or stretch <= 0:
            return
        (right, bottom), kx, ky, left, top = self._grid
        x, y = x * kx - left, y * ky - top
        kx, ky = scale * kx, scale * stretch * ky
        width, height = picture.size[0] * kx, picture.size[1] * ky
        across, down = picture.pivot[0] * kx, picture.pivot[1] * ky
        box = x - (width - across if flip else across), y - down, width, height
        if not (angle_deg or (-width < box[0] < right and -height < box[1] < bottom)):
            return
        texture = self._texture(picture, premultiplied=blend in PREMULTIPLIED)
        _dress(texture, tint, alpha, blend)
        if not angle_deg:
            texture.draw(None, box, flip_x=flip)
            return
        place = FRect(box)
        pivot = pygame.Vector2(x, y)
        corners = [place.topleft, place.topright, place.bottomright, place.bottomleft]
        if flip:
            corners = [corners[1], corners[0], corners[3], corners[2]]
        first, second, third, fourth = (
            pivot + (corner - pivot).rotate(-angle_deg) for corner in corners
        )
        # A quad, because the software driver's own turning spoils multiply and gain.
        texture.draw_quad(first, second, third, fourth)

    def columns(
        self,
        picture: Picture,
        left_px: int,
        right_px: int,
        x: float,
        y: float,
        *,
        scale: float = 1.0,
        tint: Colour = WHITE,
        alpha: float = 1.0,
    ) -> None:
        _, place = self._grid.slice(picture, left_px, right_px, x, y, scale)
        if alpha <= 0 or place.w <= 0 or not place.colliderect((0, 0), self._grid.size):
            return
        left_px, right_px = max(0, left_px), min(picture.size[0], right_px)
        texture = self._texture(picture, premultiplied=False)
        _dress(texture, tint, alpha, Blend.OVER)
        texture.draw((left_px, 0, right_px - left_px, picture.size[1]), place)

    def polygon(self, points: Sequence[Point], colour: Colour, alpha: float = 1.0) -> None:
        if alpha <= 0 or len(points) < 3:
            return
        renderer = self._renderer
        renderer.draw_blend_mode = pygame.BLENDMODE_BLEND
        renderer.draw_color = (*colour, _level(alpha))
        hub, *rim = (self._grid.point(*point) for point in points)
        for one, other in pairwise(rim):
            renderer.fill_triangle(hub, one, other)

    @contextmanager
    def layer(
        self,
        box: Box,
        *,
        clear: Colour = BLACK,
        blend: Blend = Blend.OVER,
        alpha: float = 1.0,
        detail: float = 1.0,
    ) -> Iterator[None]:
        outer, outer_grid = self._target, self._grid
        place = outer_grid.rect(box)
        self._depth += 1
        self._grid = outer_grid.within(place, min(detail, 1.0))
        inner = self._target = self._renderer.target = self._spare(self._grid.size)
        self._clear(clear)
        try:
            yield
        finally:
            self._target = self._renderer.target = outer
            self._grid = outer_grid
            self._depth -= 1
        if alpha > 0 and place:
            _dress(inner, WHITE, alpha, blend)
            inner.draw(None, place)

    def present(self) -> None:
        self._renderer.target = None
        self._clear(BLACK)
        self._whole.blend_mode = pygame.BLENDMODE_NONE
        self._whole.draw(None, self._frame)
        self._renderer.present()

    def screenshot(self) -> Surface:
        shot = Surface(self._window_size, 0, 32)
        frame = Surface(self._frame.size, 0, 32)
        shot.blit(self._renderer.to_surface(frame, Rect((0, 0), frame.size)), self._frame)
        return shot

    def close(self) -> None:
        """Free the textures, then the renderer. Call it before the window is destroyed."""
        self._renderer.target = None
        self.textures.clear()
        del self._target, self._whole, self._renderer

    def _clear(self, colour: Colour) -> None:
        self._renderer.draw_color = (*colour, 255)
        self._renderer.clear()

    def _spare(self, size: tuple[int, int]) -> Texture:
        """A texture to draw into, shared by all layers of this size and depth."""
        key = self._depth, size
        return self.textures.get(key) or self.textures.keep(
            key, Texture(self._renderer, size, target=True), size
        )

    def _texture(self, picture: Picture, *, premultiplied: bool) -> Texture:
        key = picture, premultiplied
        if texture := self.textures.get(key):
            return texture
        surface = picture.pixels()
        if premultiplied and has_alpha(surface):
            surface = surface.copy().premul_alpha()  # a copy has no gaps between its rows
        if picture.crisp:
            texture = Texture(self._renderer, surface.size, scale_quality=0)
            texture.update(surface.convert(Surface((1, 1), pygame.SRCALPHA, 32)))
        else:
            texture = Texture.from_surface(self._renderer, surface)
        return self.textures.keep(key, texture, picture.size)


def _level(alpha: float) -> int:
    return min(255, round(alpha * 255))


def _dress(texture: Texture, tint: Colour, alpha: float, blend: Blend) -> None:
    """Set how a texture's next draw blends."""
    if blend is Blend.OVER or blend is Blend.ADD:
        texture.blend_mode = pygame.BLENDMODE_BLEND if blend is Blend.OVER else pygame.BLENDMODE_ADD
        texture.color = tint
    else:
        texture.blend_mode = pygame.BLENDMODE_MUL
        texture.color = dimmed(tint, alpha)
    texture.alpha = 0 if blend is Blend.GAIN else _level(alpha)
