"""The benchmark's baseline: a canvas that draws in the usual pygame way, with no caches.

Each picture is loaded once, with alpha, as any game would. After that nothing is kept: it is
scaled, flipped, tinted and turned for every blit, and every layer is made anew at full size.
A strip of scenery is an alpha layer as tall as the frame, as it would come from a painting program.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import Rect, Surface, Vector2

from prince.render.canvas import (
    BLACK,
    HEIGHT_PX,
    WHITE,
    Blend,
    Box,
    Canvas,
    Colour,
    Picture,
    Point,
    Slice,
    Sprite,
    dimmed,
)
from prince.render.pixel_grid import PixelGrid
from prince.view.level.tiled_strip import STRETCH_PX


class PlainCanvas(Canvas):
    """Draws the same frames as the game's canvases, on a surface of its own."""

    density = 1.0

    def __init__(self, size: tuple[int, int]) -> None:
        self._screen = self._target = Surface(size, 0, 32)
        self._grid = PixelGrid.of_frame(size)
        self.density = self._grid.kx
        self._format = Surface((1, 1), pygame.SRCALPHA, 32)
        self._loaded: dict[Picture, Surface] = {}
        self._layers: dict[tuple[Picture, float, Colour], Picture] = {}
        self._prewarming = False

    def begin(self) -> None:
        self._screen.fill(BLACK)

    def images(self, sprites: Iterable[Sprite], x: float, y: float, zoom: float) -> None:
        grid = self._grid
        for picture, across, up, scale, stretch, angle_deg, flip, tint, alpha, blend in sprites:
            if alpha <= 0 or scale <= 0 or stretch <= 0 or self._prewarming:
                continue
            times = Vector2(grid.kx, grid.ky * stretch) * scale * zoom
            size = times.elementwise() * Vector2(picture.size)
            to_middle = size / 2 - times.elementwise() * Vector2(picture.pivot)
            at = Vector2(grid.point(x + across * zoom, y - up * zoom))
            if flip:
                to_middle.x = -to_middle.x
            middle = at + to_middle.rotate(-angle_deg)
            if not (angle_deg or self._target.get_rect().colliderect(middle - size / 2, size)):
                continue
            surface = _scaled(self._load(picture), (max(1, round(size.x)), max(1, round(size.y))))
            if flip:
                surface = pygame.transform.flip(surface, True, False)
            if angle_deg:
                surface = pygame.transform.rotozoom(surface, angle_deg, 1)
            place = surface.get_rect(topleft=round(middle - Vector2(surface.size) / 2))
            self._blit(surface, place, tint, alpha, blend)

    def columns(
        self, slices: Iterable[Slice], scale: float = 1.0, tint: Colour = WHITE, alpha: float = 1.0
    ) -> None:
        for picture, first, last, x, y in () if self._prewarming or alpha <= 0 else slices:
            layer, ink = picture, tint
            if picture.size[0] >= STRETCH_PX:
                layer, ink = self._full_height(picture, y, scale, tint), WHITE
            for _, left, right, _, place in self._grid.sliced([(layer, first, last, x, y)], scale):
                if place.colliderect(self._target.get_rect()):
                    part = self._load(layer).subsurface(left, 0, right - left, layer.size[1])
                    self._blit(_scaled(part, place.size), place, ink, alpha, Blend.OVER)

    def polygon(self, points: Sequence[Point], colour: Colour, alpha: float = 1.0) -> None:
        if alpha <= 0 or len(points) < 3 or self._prewarming:
            return
        corners = [self._grid.point(*point) for point in points]
        box = Rect(corners[0], (1, 1)).unionall([Rect(corner, (1, 1)) for corner in corners])
        box = box.clip(self._target.get_rect())
        scratch = Surface(box.size, pygame.SRCALPHA, 32)
        pygame.draw.polygon(scratch, colour, [(x - box.x, y - box.y) for x, y in corners])
        self._blit(scratch, box, WHITE, alpha, Blend.OVER)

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
        outer, place = (self._target, self._grid), self._grid.rect(box)
        self._grid = self._grid.within(place, 1.0)
        inner = self._target = Surface(self._grid.size, 0, 32)
        inner.fill(clear)
        try:
            yield
        finally:
            self._target, self._grid = outer
        self._blit(inner.convert(self._format), place, WHITE, alpha, blend)

    @contextmanager
    def enlarged(self, part: Box, whole: Box) -> Iterator[None]:
        place = self._grid.rect(whole)
        with self.layer(whole):
            self._grid = self._grid.enlarging(part, place)
            yield

    @contextmanager
    def prewarm(self, *, urgent: bool = False) -> Iterator[None]:
        self._prewarming = True  # there is no cache to fill, so drawing is skipped
        try:
            yield
        finally:
            self._prewarming = False

    def mark_static_background(self) -> None:
        """No-op: nothing is cached."""

    def begin_ui(self) -> None:
        """No-op: it always draws at full resolution."""

    def present(self) -> None:
        """No-op: there is no window."""

    def screenshot(self) -> Surface:
        return self._screen.copy()

    def _full_height(self, strip: Picture, y: float, scale: float, tint: Colour) -> Picture:
        """A strip, tinted once, on a clear layer that covers the frame where it is first seen."""
        key = strip, scale, tint
        if key not in self._layers:
            (width, height), (across, down) = strip.size, strip.pivot
            above = max(0, round(y / scale - down))
            size = width, max(above + height, round(HEIGHT_PX / scale))
            layer = Surface(size, pygame.SRCALPHA, 32)
            layer.blit(strip.pixels(), (0, above))
            layer.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
            self._layers[key] = Picture(size, (across, down + above), lambda: layer)
        return self._layers[key]

    def _load(self, picture: Picture) -> Surface:
        if picture not in self._loaded:
            self._loaded[picture] = picture.pixels().convert(self._format)
        return self._loaded[picture]

    def _blit(self, source: Surface, place: Rect, tint: Colour, alpha: float, blend: Blend) -> None:
        if tint == WHITE and blend is Blend.OVER:
            source = source.subsurface(source.get_rect())
            source.set_alpha(dimmed(WHITE, alpha)[0])
        elif tint != WHITE or alpha < 1:
            source = source.copy()
            source.fill((*tint, dimmed(WHITE, alpha)[0]), special_flags=pygame.BLEND_RGBA_MULT)
        if blend is Blend.OVER:
            self._target.blit(source, place)
        elif blend is Blend.MULTIPLY:
            shade = Surface(source.size, 0, 32)
            shade.fill(WHITE)
            shade.blit(source)
            self._target.blit(shade, place, special_flags=pygame.BLEND_RGB_MULT)
        else:
            light = source.premul_alpha()
            if blend is Blend.GAIN:
                light.blit(self._target, (-place.x, -place.y), special_flags=pygame.BLEND_RGB_MULT)
            self._target.blit(light, place, special_flags=pygame.BLEND_RGB_ADD)


def _scaled(surface: Surface, size: tuple[int, int]) -> Surface:
    return surface if surface.size == size else pygame.transform.smoothscale(surface, size)
