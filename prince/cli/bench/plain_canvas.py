"""The baseline: a canvas that draws the usual way.

Each picture is loaded once, with alpha, as any game would. After that nothing is kept: it is
scaled, flipped, tinted and turned for every blit, and every layer is made anew at full size.
A strip of scenery is an alpha layer as tall as the frame, as it would come from a painting program.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import Rect, Surface, Vector2

from prince.view.canvas import BLACK, HEIGHT_PX, WHITE, Blend, Box, Colour, Picture, Point, dimmed
from prince.view.grid import Grid
from prince.view.strips import STRETCH_PX


class PlainCanvas:
    """Draws the same frames as the game's canvases, on a surface of its own."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._screen = self._target = Surface(size, 0, 32)
        self._grid = Grid.of_frame(size)
        self._format = Surface((1, 1), pygame.SRCALPHA, 32)
        self._loaded: dict[Picture, Surface] = {}
        self._layers: dict[tuple[Picture, float, Colour], Picture] = {}
        self._rehearsing = False

    @property
    def density(self) -> float:
        return Grid.of_frame(self._screen.size).kx

    def begin(self) -> None:
        self._screen.fill(BLACK)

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
        if alpha <= 0 or scale <= 0 or stretch <= 0 or self._rehearsing:
            return
        zoom = Vector2(self._grid.kx, self._grid.ky * stretch) * scale
        size = zoom.elementwise() * Vector2(picture.size)
        to_middle = size / 2 - zoom.elementwise() * Vector2(picture.pivot)
        surface = _scaled(self._load(picture), (max(1, round(size.x)), max(1, round(size.y))))
        if flip:
            surface, to_middle.x = pygame.transform.flip(surface, True, False), -to_middle.x
        if angle_deg:
            surface = pygame.transform.rotozoom(surface, angle_deg, 1)
        middle = self._grid.point(x, y) + to_middle.rotate(-angle_deg)
        place = surface.get_rect(topleft=round(middle - Vector2(surface.size) / 2))
        self._blit(surface, place, tint, alpha, blend)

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
        if self._rehearsing:
            return
        if picture.size[0] >= STRETCH_PX:
            picture, tint = self._full_height(picture, y, scale, tint), WHITE
        _, place = self._grid.slice(picture, left_px, right_px, x, y, scale)
        if alpha > 0 and place.w > 0 and place.colliderect(self._target.get_rect()):
            whole = self._load(picture)
            part = whole.get_rect().clip(left_px, 0, right_px - left_px, whole.height)
            self._blit(_scaled(whole.subsurface(part), place.size), place, tint, alpha, Blend.OVER)

    def polygon(self, points: Sequence[Point], colour: Colour, alpha: float = 1.0) -> None:
        if alpha <= 0 or len(points) < 3 or self._rehearsing:
            return
        corners = [self._grid.point(*point) for point in points]
        box = Rect(corners[0], (1, 1)).unionall([Rect(corner, (1, 1)) for corner in corners])
        box = box.clip(self._target.get_rect())
        film = Surface(box.size, pygame.SRCALPHA, 32)
        pygame.draw.polygon(film, colour, [(x - box.x, y - box.y) for x, y in corners])
        self._blit(film, box, WHITE, alpha, Blend.OVER)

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
        if self._rehearsing:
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
    def rehearsal(self) -> Iterator[None]:
        self._rehearsing = True  # it keeps nothing, so it has nothing to get ready
        try:
            yield
        finally:
            self._rehearsing = False

    def sharpen(self) -> None:
        """It is never anything else."""

    def present(self) -> None:
        """There is nowhere to show it."""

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
