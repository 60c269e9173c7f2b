"""The canvas for machines with no GPU: plain blits, at the window's own size.

Whatever is slow (scaling, turning) comes ready-made from ``Copies``. Whatever changes from frame
to frame (alpha, the colour of light, the tint of anything small) is applied on the way, through
scratch surfaces, so flicker and fades never churn the cache.
"""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final

import pygame
from pygame import Rect, Surface

from prince.view.canvas import BLACK, WHITE, Blend, Box, Colour, Picture, Point, dimmed
from prince.view.copies import Copies, Finish, Shape, has_alpha, rounded_angle, rounded_tint
from prince.view.grid import Grid, letterbox, snap

BIG_PX: Final = 160_000  # a picture of more pixels keeps its tint in its copy
WIDE_PX: Final = 200  # a narrower slice would spend its time skipping runs
LIGHT_STEP: Final = 1.01  # between the sizes of light that flickers


class CpuCanvas:
    """Draws on the surface that ``screen`` returns, and calls ``show`` to present it."""

    def __init__(self, screen: Callable[[], Surface], show: Callable[[], None]) -> None:
        self._screen = screen
        self._show = show
        self._spares: dict[str, Surface] = {}
        self._depth = 0
        self._frame = Rect()
        self._strip: tuple[Hashable, Surface] | None = None
        self.begin()

    @property
    def density(self) -> float:
        return Grid.of_frame(self._frame.size).kx

    def begin(self) -> None:
        screen = self._screen()
        frame = letterbox(screen.size)
        if frame.size != self._frame.size:
            self.copies = Copies(frame.size)
            self._spares.clear()
        self._frame = frame
        width, height = screen.size
        screen.fill(BLACK, (0, 0, frame.left, height))
        screen.fill(BLACK, (frame.right, 0, width, height))
        screen.fill(BLACK, (0, 0, width, frame.top))
        screen.fill(BLACK, (0, frame.bottom, width, height))
        self._target = screen.subsurface(frame)
        self._grid = Grid.of_frame(frame.size)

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
        grid = self._grid
        is_light = blend is Blend.ADD or blend is Blend.GAIN
        if is_light:
            scale = LIGHT_STEP ** round(math.log(scale, LIGHT_STEP))
        width = max(1, round(picture.size[0] * scale * grid.kx))
        height = max(1, round(picture.size[1] * scale * stretch * grid.ky))
        x, y = grid.point(x, y)
        if not self._may_show(picture, x, y, width, height):
            return
        angle_deg = rounded_angle(angle_deg, (width, height)) if angle_deg else 0.0
        finish, kept_tint = Finish.LIGHT if is_light else Finish.PLAIN, WHITE
        if blend is Blend.MULTIPLY:
            finish, kept_tint, tint = Finish.SHADE, rounded_tint(tint), WHITE
        elif not is_light and width * height > BIG_PX:
            kept_tint, tint = rounded_tint(tint), WHITE
            if alpha >= 1 and not angle_deg:
                finish = Finish.SOLID
        shape = Shape((width, height), finish, kept_tint, flip, angle_deg)
        surface, pivot = self.copies.of(picture, shape)
        place = surface.get_rect(topleft=(snap(x - pivot[0]), snap(y - pivot[1])))
        self._blend(surface, place, tint, alpha, blend)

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
        grid = self._grid
        edge, place = grid.slice(picture, left_px, right_px, x, y, scale)
        if alpha <= 0 or place.w <= 0 or place.right <= 0 or place.x >= grid.size[0]:
            return
        # Rounded up, since snapping both edges can ask for a pixel more than the true width.
        width = math.ceil(picture.size[0] * scale * grid.kx - 1e-6)
        wide = place.w > WIDE_PX
        # Slices come in long runs from one strip, so the last one's copy is tried first.
        request = picture, width, place.h, wide, tint, alpha
        if self._strip is None or self._strip[0] != request:
            finish = Finish.SOLID if alpha >= 1 and wide else Finish.PLAIN
            shape = Shape((width, place.h), finish, rounded_tint(tint))
            self._strip = request, self.copies.of(picture, shape).surface
        surface = self._strip[1]
        _fade(surface, alpha)
        self._target.blit(surface, place, (min(place.x - edge, width - place.w), 0, *place.size))

    def polygon(self, points: Sequence[Point], colour: Colour, alpha: float = 1.0) -> None:
        if alpha <= 0 or len(points) < 3:
            return
        corners = [(snap(x), snap(y)) for x, y in (self._grid.point(*point) for point in points)]
        xs, ys = {x for x, _ in corners}, {y for _, y in corners}
        box = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        box = box.clip(self._target.get_rect())
        if not box:
            return
        under = self._target.subsurface(box)
        inside = [(x - box.x, y - box.y) for x, y in corners]
        if len(xs) == len(ys) == 2 and len(set(corners)) == 4:
            _wash(under, colour, alpha)
        elif alpha >= 1:
            pygame.draw.polygon(under, colour, inside)
        else:
            film = self._spare("clear", box.size, pygame.SRCALPHA)
            film.fill((0, 0, 0, 0))
            pygame.draw.polygon(film, (*colour, round(alpha * 255)), inside)
            under.blit(film)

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
        grid = outer_grid.within(place, min(detail, 1.0))
        in_place = blend is Blend.OVER and alpha >= 1 and grid.size == place.size
        self._depth += 1
        if in_place:
            inner = outer.subsurface(place)
        else:
            inner = self._spare(f"layer {self._depth}", grid.size)
        inner.fill(clear)
        self._target, self._grid = inner, grid
        try:
            yield
        finally:
            self._target, self._grid = outer, outer_grid
            self._depth -= 1
        if in_place or alpha <= 0 or not place:
            return
        if blend is not Blend.OVER and alpha < 1:
            # Fading toward the blend's neutral colour is cheapest before the layer is enlarged.
            _wash(inner, WHITE if blend is Blend.MULTIPLY else BLACK, 1 - alpha)
            alpha = 1.0
        if inner.size != place.size:
            enlarged = self._spare("enlarged", place.size, exact=True)
            inner = pygame.transform.smoothscale(inner, place.size, enlarged)
        self._blend(inner, place, WHITE, alpha, blend)

    def present(self) -> None:
        self._show()

    def screenshot(self) -> Surface:
        return self._screen().copy()

    def _may_show(self, picture: Picture, x: float, y: float, width: int, height: int) -> bool:
        """Whether any of it could be in view, however it is turned. Saves making its copy."""
        across, down = picture.pivot[0] / picture.size[0], picture.pivot[1] / picture.size[1]
        reach = math.hypot(width * max(across, 1 - across), height * max(down, 1 - down))
        right, bottom = self._grid.size
        return -reach < x < right + reach and -reach < y < bottom + reach

    def _blend(
        self, source: Surface, place: Rect, tint: Colour, alpha: float, blend: Blend
    ) -> None:
        target = self._target
        seen = place.clip((0, 0), self._grid.size)
        if not seen:
            return
        part = seen.move(-place.x, -place.y)
        if blend is Blend.ADD or blend is Blend.GAIN:
            tint, alpha = dimmed(tint, alpha), 1.0
        if tint != WHITE or blend is Blend.GAIN or (blend is Blend.MULTIPLY and alpha < 1):
            source, part = source.subsurface(part).copy(), Rect((0, 0), seen.size)
            if tint != WHITE:
                source.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
        if blend is Blend.OVER:
            _fade(source, alpha)
            target.blit(source, seen, part)
        elif blend is Blend.MULTIPLY:
            if alpha < 1:
                _wash(source, WHITE, 1 - alpha)
            target.blit(source, seen, part, pygame.BLEND_RGB_MULT)
        else:
            if blend is Blend.GAIN:
                source.blit(target, (0, 0), seen, pygame.BLEND_RGB_MULT)
            target.blit(source, seen, part, pygame.BLEND_RGB_ADD)

    def _spare(
        self, name: str, size: tuple[int, int], flags: int = 0, *, exact: bool = False
    ) -> Surface:
        """A scratch surface with stale contents: fresh memory costs more than the blit does."""
        spare = self._spares.get(name)
        if spare is None or (exact and spare.size != size):
            spare = Surface(size if exact else self._frame.size, flags, 32)
            self._spares[name] = spare
        return spare if exact else spare.subsurface((0, 0), size)


def _fade(surface: Surface, alpha: float) -> None:
    """Set the alpha of the next blit. Setting it needlessly would undo run-length packing."""
    level: int | None = min(255, round(alpha * 255))
    if level == 255 and not has_alpha(surface):
        level = None  # SDL blends an opaque surface at alpha 255 fifty times slower than it copies
    if surface.get_alpha() != level:
        surface.set_alpha(level)


def _wash(surface: Surface, colour: Colour, alpha: float) -> None:
    """Cover a surface with a colour. Two fills take half the time of one blended blit."""
    if alpha >= 1:
        surface.fill(colour)
        return
    surface.fill(dimmed(WHITE, 1 - alpha), special_flags=pygame.BLEND_RGB_MULT)
    if colour != BLACK:
        surface.fill(dimmed(colour, alpha), special_flags=pygame.BLEND_RGB_ADD)
