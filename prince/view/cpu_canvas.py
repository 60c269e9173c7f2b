"""The canvas for machines with no GPU: plain blits, at the window's own size.

Whatever is slow (scaling, turning) comes ready-made from ``Copies``. Whatever changes from frame
to frame (alpha, the colour of light, the tint of anything small) never enters that cache: a small
picture is dressed and remembered for a few frames, and a big one is dressed a patch at a time on
its way to the frame. With a ``Governor``, a canvas that falls behind draws coarser.
"""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final
from weakref import WeakSet

import pygame
from pygame import Rect, Surface

from prince.view.canvas import BLACK, WHITE, Blend, Box, Colour, Picture, Point
from prince.view.copies import (
    BIG_PX,
    Copies,
    Copy,
    Finish,
    Shape,
    rounded_angle,
    rounded_tint,
)
from prince.view.dressing import dressed, enlarged, fade, needs_dressing, wash
from prince.view.governor import FINEST, Governor
from prince.view.grid import Grid, letterbox, snap

WIDE_PX: Final = 200  # a narrower slice is not worth cutting into patches
LIGHT_STEP: Final = 1.01  # between the sizes of light that flickers
LIGHT_LEVELS: Final = 64
DRESSED_WHOLE_PX: Final = 250_000
REMEMBERED_FRAMES: Final = 20
REMEMBERED_PX: Final = 4_000_000
FAINT: Final = 0.4  # in a layer under this alpha, a big picture may come a few frames late
FAINT_FRAME_PX: Final = 1_000_000  # of pictures that may then be made ready in one frame
FLAGS: Final = {
    Blend.OVER: 0,
    Blend.ADD: pygame.BLEND_RGB_ADD,
    Blend.MULTIPLY: pygame.BLEND_RGB_MULT,
}


class CpuCanvas:
    """Draws on the surface that ``screen`` returns, and calls ``show`` to present it."""

    def __init__(
        self,
        screen: Callable[[], Surface],
        show: Callable[[], None],
        governor: Governor | None = None,
    ) -> None:
        self._screen = screen
        self._show = show
        self._governor = governor
        self._spares: dict[str, Surface] = {}
        self._depth = 0
        self._size = 0, 0
        self._recent: dict[Hashable, Copy] = {}
        self._recent_frames = self._recent_px = 0
        self._met: WeakSet[Picture] = WeakSet()  # big pictures already drawn in a layer
        self.begin()

    @property
    def density(self) -> float:
        return Grid.of_frame(self._size).kx

    def begin(self) -> None:
        screen = self._screen()
        frame = letterbox(screen.size)
        self._quality = self._governor.begin(frame.h) if self._governor else FINEST
        size = max(1, frame.w // self._quality.shrink), max(1, frame.h // self._quality.shrink)
        self._recent_frames += 1
        self._faint, self._made_px = False, 0
        if size != self._size or self._recent_frames > REMEMBERED_FRAMES:
            self._forget()
        if size != self._size:
            self.copies, self._size = Copies(size), size
            self._spares.clear()
        width, height = screen.size
        screen.fill(BLACK, (0, 0, frame.left, height))
        screen.fill(BLACK, (frame.right, 0, width, height))
        screen.fill(BLACK, (0, 0, width, frame.top))
        screen.fill(BLACK, (0, frame.bottom, width, height))
        self._shown = screen.subsurface(frame)
        self._target = self._shown if size == frame.size else self._spare("frame", size)
        self._grid = Grid.of_frame(size)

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
        level = LIGHT_LEVELS if blend is Blend.OVER or alpha >= 1 else round(alpha * LIGHT_LEVELS)
        request = picture, scale * kx, scale * stretch * ky, angle_deg, flip, tint, blend, level
        copy = self._recent.get(request)
        if copy is None:
            if blend is Blend.ADD or blend is Blend.GAIN:
                scale = LIGHT_STEP ** round(math.log(scale, LIGHT_STEP))
            width = max(1, round(picture.size[0] * scale * kx))
            height = max(1, round(picture.size[1] * scale * stretch * ky))
            if not (
                (0 < x < right and 0 < y < bottom) or self._may_show(picture, x, y, width, height)
            ):
                return
            if self._must_wait(picture):
                return
            copy, tint = self._copy(picture, (width, height), angle_deg, flip, tint, blend)
            if blend is not Blend.OVER:
                alpha = level / LIGHT_LEVELS
            if needs_dressing(tint, alpha, blend):
                if width * height > DRESSED_WHOLE_PX and copy.patches is not None:
                    self._blend_patches(copy, x, y, tint, alpha, blend)
                    return
                copy = Copy(dressed(copy.surface.copy(), tint, alpha, blend), *copy[1:])
                self._recent_px += width * height
                if self._recent_px > REMEMBERED_PX:
                    self._forget()
            self._recent[request] = copy
        surface, (across, down), patches = copy
        if patches is not None:
            self._blend_patches(copy, x, y, WHITE, alpha if blend is Blend.OVER else 1.0, blend)
        elif blend is Blend.OVER:
            if alpha < 1 or surface.get_alpha() != 255:
                fade(surface, alpha)
            self._target.blit(surface, (snap(x - across), snap(y - down)))
        else:
            source = surface.copy() if blend is Blend.GAIN else surface
            self._blend(source, snap(x - across), snap(y - down), blend)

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
        request = picture, width, place.h, tint
        copy = self._recent.get(request)
        if copy is None:
            if self._must_wait(picture):
                return
            shape = Shape((width, place.h), Finish.PLAIN, rounded_tint(tint))
            copy = self._recent[request] = self.copies.of(picture, shape)
        surface, _, patches = copy
        fade(surface, alpha)
        x, y = max(edge, place.right - width), place.y
        if patches is None or place.w <= WIDE_PX:
            self._target.blit(surface, place, place.move(-x, -y))
            return
        seen = place.clip((0, 0), grid.size).move(-x, -y)
        parts = [patches[index].clip(seen) for index in seen.collidelistall(patches)]
        self._target.blits([(surface, part.move(x, y), part) for part in parts], False)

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
            wash(under, colour, alpha)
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
        grid = outer_grid.within(place, detail * self._quality.light if detail < 1 else 1.0)
        in_place = blend is Blend.OVER and alpha >= 1 and grid.size == place.size
        self._depth += 1
        if in_place:
            inner = outer.subsurface(place)
        else:
            inner = self._spare(f"layer {self._depth}", grid.size)
        inner.fill(clear)
        self._target, self._grid = inner, grid
        was_faint, self._faint = self._faint, self._faint or (blend is Blend.OVER and alpha < FAINT)
        try:
            yield
        finally:
            self._target, self._grid, self._faint = outer, outer_grid, was_faint
            self._depth -= 1
        if in_place or alpha <= 0 or not place:
            return
        if blend is not Blend.OVER and alpha < 1:
            # Fading toward the blend's neutral colour is cheapest before the layer is enlarged.
            wash(inner, WHITE if blend is Blend.MULTIPLY else BLACK, 1 - alpha)
            alpha = 1.0
        for band, top in enlarged(inner, place.size):
            if blend is Blend.OVER:
                fade(band, alpha)
            self._blend(band, place.x, place.y + top, blend)

    def present(self) -> None:
        self._fill_window()
        self._show()
        if self._governor:
            self._governor.end()

    def screenshot(self) -> Surface:
        self._fill_window()
        return self._screen().copy()

    def _fill_window(self) -> None:
        if self._target is not self._shown:
            for band, top in enlarged(self._target, self._shown.size):
                self._shown.blit(band, (0, top))

    def _forget(self) -> None:
        """Asking ``copies`` afresh tells it what is still in use."""
        self._recent.clear()
        self._recent_frames = self._recent_px = 0

    def _must_wait(self, picture: Picture) -> bool:
        """An inset shrinks the whole scenery anew. That is spread over the start of its fade."""
        pixels = picture.size[0] * picture.size[1]
        if not self._depth or pixels < BIG_PX or picture in self._met:
            return False
        if self._faint and self._made_px >= FAINT_FRAME_PX:
            return True
        self._made_px += pixels
        self._met.add(picture)
        return False

    def _copy(
        self,
        picture: Picture,
        size: tuple[int, int],
        angle_deg: float,
        flip: bool,
        tint: Colour,
        blend: Blend,
    ) -> tuple[Copy, Colour]:
        """The nearest copy that is worth keeping, and the tint that it still lacks."""
        angle_deg = rounded_angle(angle_deg, size) if angle_deg else 0.0
        finish, kept_tint = Finish.PLAIN if blend is Blend.OVER else Finish.LIGHT, WHITE
        if blend is Blend.MULTIPLY:
            finish, kept_tint, tint = Finish.SHADE, rounded_tint(tint), WHITE
        elif blend is Blend.OVER and size[0] * size[1] > BIG_PX:
            kept_tint, tint = rounded_tint(tint), WHITE
        return self.copies.of(picture, Shape(size, finish, kept_tint, flip, angle_deg)), tint

    def _may_show(self, picture: Picture, x: float, y: float, width: int, height: int) -> bool:
        """Whether any of it could be in view, however it is turned. Saves making its copy."""
        across, down = picture.pivot[0] / picture.size[0], picture.pivot[1] / picture.size[1]
        reach = math.hypot(width * max(across, 1 - across), height * max(down, 1 - down))
        right, bottom = self._grid.size
        return -reach < x < right + reach and -reach < y < bottom + reach

    def _blend_patches(
        self, copy: Copy, x: float, y: float, tint: Colour, alpha: float, blend: Blend
    ) -> None:
        surface, (across, down), patches = copy
        assert patches is not None
        x, y = snap(x - across), snap(y - down)
        seen = Rect((-x, -y), self._grid.size)
        parts = [patches[index] for index in seen.collidelistall(patches)]
        if blend is Blend.OVER:
            fade(surface, alpha)
        if blend is not Blend.GAIN and not needs_dressing(tint, alpha, blend):
            flags = FLAGS[blend]
            self._target.blits([(surface, part.move(x, y), part, flags) for part in parts], False)
            return
        for part in map(seen.clip, parts):
            patch = dressed(surface.subsurface(part).copy(), tint, alpha, blend)
            self._blend(patch, x + part.x, y + part.y, blend)

    def _blend(self, source: Surface, x: int, y: int, blend: Blend) -> None:
        """Blit. A gain uses up its source."""
        if blend is Blend.GAIN:
            source.blit(self._target, (-x, -y), None, pygame.BLEND_RGB_MULT)
            blend = Blend.ADD
        self._target.blit(source, (x, y), None, FLAGS[blend])

    def _spare(self, name: str, size: tuple[int, int], flags: int = 0) -> Surface:
        """A scratch surface with stale contents: fresh memory costs more than the blit does."""
        spare = self._spares.get(name)
        if spare is None or spare.width < size[0] or spare.height < size[1]:
            room = spare.get_rect().union((0, 0), size).size if spare else size
            spare = self._spares[name] = Surface(room, flags, 32)
        return spare.subsurface((0, 0), size)
