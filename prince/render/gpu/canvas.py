"""The canvas for machines with a GPU: each picture is uploaded once, and SDL does the rest."""

import cmath
import math
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Renderer, Texture

from prince.render import sdl
from prince.render.canvas import (
    ADD,
    BLACK,
    OVER,
    WHITE,
    WIDTH_PX,
    Blend,
    Box,
    Canvas,
    Colour,
    Look,
    Picture,
    Point,
    Slice,
    Sprite,
)
from prince.render.gpu.texture_cache import CachedTexture, TextureCache
from prince.render.pixel_grid import PixelGrid, letterbox
from prince.render.tiled_zoom import WHOLE_PX, Enlargement, TiledZoom, is_close_up

REMEMBERED_FRAMES: Final = 30
SPARE_STEP_PX: Final = 256  # layers of nearly one size share a texture
SHORT_PX: Final = math.sqrt(WHOLE_PX)  # a picture with no longer side is never a close-up
SPARE_PX: Final = 200_000  # budget per frame for uploading pictures before they are needed
# What SDL's Direct3D 9 and 11 drivers say while their device is lost, as under a locked screen.
DEVICE_LOST: Final = re.compile(
    r"not currently available|DEVICELOST|DEVICENOTRESET|Reset\(\)|BeginScene\(\)|ID3D11|IDXGI"
)


class GpuCanvas(Canvas):
    """Draws in a window through an SDL renderer, or raises ``RuntimeError`` if there is none.

    A hidden window may have no pixels to read back. If ``readable``, the frame is a texture first.
    """

    def __init__(
        self,
        window: pygame.Window,
        *,
        accelerated: bool = False,
        vsync: bool = False,
        readable: bool = True,
    ) -> None:
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "1")
        os.environ.setdefault("SDL_RENDER_BATCHING", "1")
        self._recent: dict[Blend, dict[Picture, CachedTexture]] = {blend: {} for blend in Blend}
        self._recent_frames = 0
        self._close_ups = TiledZoom()
        self._prewarming = self._urgent = False
        self._renderer = Renderer(
            window, accelerated=1 if accelerated else -1, vsync=vsync, target_texture=True
        )
        self._present = sdl.presenter(window)
        self.textures = TextureCache(self._renderer)
        self._depth, self._readable = 0, readable
        self.begin()

    @property
    def density(self) -> float:
        return self._frame.w / WIDTH_PX

    def begin(self) -> None:
        renderer = self._renderer
        renderer.target = None
        renderer.set_viewport(None)
        self._window_size = renderer.get_viewport().size
        self._frame = letterbox(self._window_size)
        self._grid = PixelGrid.of_frame(self._frame.size)
        self._whole = self.textures.spare(0, self._frame.size).texture if self._readable else None
        self._set_target(self._whole)
        self._recent_frames += 1
        if self._recent_frames > REMEMBERED_FRAMES:
            self._forget()
        self._clear(BLACK)

    def images(self, sprites: Iterable[Sprite], x: float, y: float, zoom: float) -> None:
        if self._prewarming:
            for sprite in sprites:
                self._prewarm(sprite[0], sprite[-1])
            return
        (right, bottom), kx, ky, left, top = self._grid
        from_x, from_y, kx, ky = x * kx - left, y * ky - top, kx * zoom, ky * zoom
        recent, frame = self._recent, self._frame.size
        right_px, bottom_px = float(right), float(bottom)  # like compares faster with like
        for picture, x, y, scale, stretch, angle_deg, flip, tint, alpha, blend in sprites:
            if alpha <= 0.0 or scale <= 0.0 or stretch <= 0.0:
                continue
            (width, height), (across, down) = picture.size, picture.pivot
            wide, tall = scale * kx, scale * stretch * ky
            across, down = (width - across if flip else across) * wide, down * tall
            wide, tall = width * wide, height * tall
            left, top = from_x + x * kx - across, from_y - y * ky - down
            if not (angle_deg or (-wide < left < right_px and -tall < top < bottom_px)):
                continue
            if wide + tall > SHORT_PX and is_close_up(wide, tall, bool(angle_deg), frame):
                enlargement = Enlargement(scale * kx, scale * stretch * ky, flip, angle_deg)
                at, seen = (left + across, top + down), Rect(0, 0, right, bottom)
                self._close_up(picture, enlargement, at, seen, (tint, alpha, blend))
                continue
            cached = recent[blend].get(picture) or self._texture(picture, blend)
            cached.used = True
            if alpha != cached.alpha or tint != cached.tint or blend is not cached.blend:
                cached.set_look(tint, alpha, blend)
            place = left, top, wide, tall
            if not (angle_deg or flip):
                cached.texture.draw(None, place)
            elif not angle_deg or blend is OVER or blend is ADD:
                # The stub asks for a whole origin, but a fraction is honoured.
                cached.texture.draw(None, place, -angle_deg, (across, down), flip)  # type: ignore[arg-type]
            else:  # the software driver's own turning spoils multiply and gain
                cached.texture.draw_quad(*_corners(place, (across, down), angle_deg, flip))

    def columns(
        self, slices: Iterable[Slice], scale: float = 1.0, tint: Colour = WHITE, alpha: float = 1.0
    ) -> None:
        if self._prewarming:
            for part in slices:
                self._prewarm(part[0], OVER)
            return
        box, recent = Rect((0, 0), self._grid.size), self._recent[OVER]
        cuts = self._grid.sliced(slices, scale) if alpha > 0 else ()
        for picture, first, last, edge, place in cuts:
            if place.w + place.h > SHORT_PX and is_close_up(*place.size, False, self._frame.size):
                wide, tall = scale * self._grid.kx, place.h / picture.size[1]
                at = edge + picture.pivot[0] * wide, place.y + picture.pivot[1] * tall
                look = tint, alpha, OVER
                self._close_up(picture, Enlargement(wide, tall), at, place.clip(box), look)
            elif place.colliderect(box):
                cached = recent.get(picture) or self._texture(picture, OVER)
                cached.used = True
                if alpha != cached.alpha or tint != cached.tint or cached.blend is not OVER:
                    cached.set_look(tint, alpha, OVER)
                cached.texture.draw((first, 0, last - first, picture.size[1]), place)

    def polygon(self, points: Sequence[Point], colour: Colour, alpha: float = 1.0) -> None:
        if alpha <= 0 or len(points) < 3 or self._prewarming:
            return
        renderer = self._renderer
        renderer.draw_blend_mode = pygame.BLENDMODE_BLEND
        renderer.draw_color = (*colour, round(min(alpha, 1) * 255))
        _, kx, ky, left, top = self._grid
        hub, *rim = [(x * kx - left, y * ky - top) for x, y in points]
        while len(rim) > 2:
            renderer.fill_quad(hub, rim[0], rim[1], rim[2])
            del rim[:2]
        if len(rim) == 2:
            renderer.fill_triangle(hub, rim[0], rim[1])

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
        if self._prewarming:
            yield
            return
        outer, outer_grid = self._target, self._grid
        place = outer_grid.rect(box)
        self._depth += 1
        self._grid = outer_grid.within(place, min(detail, 1.0))
        width, height = size = self._grid.size
        # A texture with room to spare would show a line of its clear colour at the frame's edge.
        step = 1 if place.size == outer_grid.size else min(SPARE_STEP_PX, self._frame.w)
        inner = self.textures.spare(self._depth, (width - width % -step, height - height % -step))
        self._set_target(inner.texture)
        self._clear(clear)
        try:
            yield
        finally:
            self._set_target(outer)
            self._grid = outer_grid
            self._depth -= 1
        if alpha > 0 and place:
            inner.set_look(WHITE, alpha, blend)
            if blend is Blend.OVER and alpha >= 1:
                # SDL's software blending wears a target's alpha down, so an opaque layer is copied.
                inner.texture.blend_mode, inner.blend = pygame.BLENDMODE_NONE, None
            inner.texture.draw(((0, 0), size), place)

    @contextmanager
    def enlarged(self, part: Box, whole: Box) -> Iterator[None]:
        place = self._grid.rect(whole)
        with self.layer(whole):
            self._grid = self._grid.enlarging(part, place)
            yield

    @contextmanager
    def prewarm(self, *, urgent: bool = False) -> Iterator[None]:
        was_prewarming, self._prewarming = self._prewarming, True
        self._urgent = urgent
        try:
            yield
        finally:
            self._prewarming = was_prewarming

    def mark_static_background(self) -> None:
        """No-op: the GPU redraws the background faster than it could be cached."""

    def begin_ui(self) -> None:
        """No-op: the GPU always draws at full resolution."""

    def present(self) -> None:
        if self._whole is not None:
            self._renderer.target = None
            self._clear(BLACK)
            self._whole.blend_mode = pygame.BLENDMODE_NONE
            self._whole.draw(None, self._frame)
        self._present()
        self.textures.work(SPARE_PX - self.textures.made_px)
        self.textures.made_px = 0

    def screenshot(self) -> Surface:
        shot = Surface(self._window_size, 0, 32)
        if self._whole is None:
            self._renderer.set_viewport(None)
            self._renderer.to_surface(shot)
            self._set_target(None)
            return shot
        frame = Surface(self._frame.size, 0, 32)
        shot.blit(self._renderer.to_surface(frame, Rect((0, 0), frame.size)), self._frame)
        return shot

    def drop_textures(self) -> None:
        """Start afresh after a lost device. Each picture is uploaded again when it is drawn."""
        self._forget()
        self.textures.close()
        self._depth = 0
        self._present()  # only here does SDL ask Direct3D 9 whether the device is back

    def close(self) -> None:
        """Free the textures, then the renderer. Call it before the window is destroyed."""
        self._renderer.target = None
        self._forget()
        self.textures.close()
        del self._target, self._whole, self.textures, self._present, self._renderer

    def _close_up(
        self, picture: Picture, enlargement: Enlargement, pivot_at: Point, seen: Rect, look: Look
    ) -> None:
        """Draw only the tiles in ``seen``. SDL's software driver would scale the whole picture."""
        for tile, place, area in self._close_ups.tiles(picture, enlargement, pivot_at, seen):
            cached = self.textures.of(tile, look[2])
            cached.set_look(*look)
            cached.texture.draw(area, place)

    def _set_target(self, target: Texture | None) -> None:
        """Set the render target: a texture, or with None the window between its bars."""
        self._target = self._renderer.target = target
        if target is None:
            self._renderer.set_viewport(self._frame)

    def _clear(self, colour: Colour) -> None:
        self._renderer.draw_color = (*colour, 255)
        self._renderer.clear()

    def _forget(self) -> None:
        """Drop references to evicted textures, and the textures of collected pictures."""
        self._recent_frames = 0
        for recent in self._recent.values():
            recent.clear()
        self.textures.sweep()

    def _prewarm(self, picture: Picture, blend: Blend) -> None:
        if picture not in self._recent[blend] and self.textures.ready(picture, blend, self._urgent):
            self._texture(picture, blend)

    def _texture(self, picture: Picture, blend: Blend) -> CachedTexture:
        cached = self._recent[blend][picture] = self.textures.of(picture, blend)
        return cached


def _corners(
    place: Box, pivot: Point, angle_deg: float, flip: bool
) -> tuple[Point, Point, Point, Point]:
    """Where a picture's corners go, clockwise from its first pixel, as it turns about a pivot."""
    left, top, width, height = place
    axle, turn = complex(*pivot), cmath.rect(1, -math.radians(angle_deg))

    def corner(across: float, down: float) -> Point:
        at = axle + (complex(width - across if flip else across, down) - axle) * turn
        return left + at.real, top + at.imag

    return corner(0, 0), corner(width, 0), corner(width, height), corner(0, height)
