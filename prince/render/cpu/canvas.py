"""The canvas for machines with no GPU: plain blits, at the window's own size.

Scaled and rotated images come from ``SpriteCache``. What changes from frame to frame (alpha, the
colour of light, the tint of anything small) never enters that cache. It is kept in ``Stamps``, or
applied by the ``DrawQueue`` as it paints. With ``AdaptiveQuality``, a canvas that falls behind
draws coarser.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from math import floor
from operator import itemgetter
from typing import Final
from weakref import ref

import pygame
from pygame import FRect, Rect, Surface

from prince.render.canvas import (
    ADD,
    BLACK,
    GAIN,
    MULTIPLY,
    OVER,
    WHITE,
    Blend,
    Box,
    Canvas,
    Colour,
    Look,
    Picture,
    Point,
    Size,
    Slice,
    Sprite,
)
from prince.render.cpu.adaptive_quality import FINEST, AdaptiveQuality
from prince.render.cpu.draw_queue import DrawQueue
from prince.render.cpu.laid_tiles import LaidTiles
from prince.render.cpu.occlusion import uncovered
from prince.render.cpu.patchwork import Patchwork
from prince.render.cpu.second_core import SecondCore
from prince.render.cpu.spare_time import SpareTime
from prince.render.cpu.sprite_cache import CachedSprite, SpriteCache
from prince.render.cpu.stamps import LEVELS, Stamp, Stamps
from prince.render.cpu.surface_pool import SurfacePool
from prince.render.cpu.transform import PixelFormat, Shape, rounded_angle, rounded_tint
from prince.render.cpu.upscale import Upscale, block_px
from prince.render.pixel_grid import HALF, Cut, PixelGrid, letterbox, snap, within_rows
from prince.render.tiled_zoom import Enlargement, TiledZoom, is_close_up

LIGHT_STEP: Final = 1.01  # between the sizes of light that flickers
NUDGE_PX: Final = 0.0123  # keeps a tile off the half pixel, where rounding errors would decide
FAINT: Final = 0.5  # in a layer under this alpha, a big picture may come a few frames late
FINE_ROWS: Final = 900  # a frame with fewer has large pixels
MOST_SHARP_ROWS: Final = 1440  # on a larger frame, coarse words still have pixels enough
HEAVY_PX: Final = 60_000  # building a larger sprite causes a visible hitch
QUEUED_PX: Final = 10_000  # as does a batch of these, when a whole room is prewarmed
SPARE_PX: Final = 120_000  # budget per frame for building sprites before they are needed
LIGHT_MAP_PX: Final = 400_000  # a smaller one is not worth handing to the second core

# What decides a ``Shape``. The reference is weak, or a finished level's sheets would outlive it.
Request = tuple[ref[Picture], float, float, float, bool, Colour, Blend]


class CpuCanvas(Canvas):
    """Draws on the surface that ``screen`` returns, and calls ``show`` to present it.

    Without ``spare_time`` it builds ahead after every frame, and so draws the same on every run.
    """

    density = 1.0

    def __init__(
        self,
        screen: Callable[[], Surface],
        show: Callable[[], None],
        adaptive: AdaptiveQuality | None = None,
        spare_time: SpareTime | None = None,
    ) -> None:
        self._screen = screen
        self._show = show
        self._adaptive, self._spare_time = adaptive, spare_time
        self._size = 0, 0
        self.sprites = SpriteCache(self._size)
        self._close_ups, self._core = TiledZoom(), SecondCore()
        self._laid = LaidTiles()
        self._prewarming = self._urgent = False
        self._in_motion = False  # frames are being shown, so there will be a later one
        self.begin()

    def begin(self) -> None:
        self._core.wait()
        if self._spare_time:
            self._spare_time.begin()
        screen = self._screen()
        frame = letterbox(screen.size)
        self._quality = self._adaptive.begin(frame.h) if self._adaptive else FINEST
        size = max(1, frame.w // self._quality.shrink), max(1, frame.h // self._quality.shrink)
        self._can_wait = self._has_light_map = False
        if size != self._size:
            self.sprites.close()
            self.sprites, self._size, self._pool = SpriteCache(size), size, SurfacePool()
            self._coarse: Surface | None = None
            self._world, self._stamps = DrawQueue(size, self._pool), Stamps()
            self._world.reserve()
        self._stamps.next_frame(self.sprites.evicted_bytes)
        if self.sprites.stale:
            self._stamps = Stamps()
            self.sprites.sweep()
        self._queue = self._world
        self._queue.wipe()
        for bar in uncovered(screen.get_rect(), [frame]):
            screen.fill(BLACK, bar)
        self._shown = screen.subsurface(frame)
        self._grid = PixelGrid.of_frame(size)
        self.density = self._grid.kx

    def images(self, sprites: Iterable[Sprite], x: float, y: float, zoom: float) -> None:
        _, kx, ky, left, top = self._grid
        from_x, from_y, kx, ky = x * kx - left + HALF, y * ky - top + HALF, kx * zoom, ky * zoom
        queue, recent = self._queue, self._stamps.recent
        for picture, x, y, scale, stretch, angle_deg, flip, tint, alpha, blend in sprites:
            if alpha <= 0.0 or scale <= 0.0 or stretch <= 0.0:
                continue
            x, y = from_x + x * kx, from_y - y * ky
            request = ref(picture), scale * kx, stretch, angle_deg, flip, tint, blend
            stamp = recent.get(request) or self._requested(picture, request, x, y, alpha)
            if stamp is None:
                continue
            copy, level = stamp.sprite, LEVELS if alpha >= 1.0 else round(alpha * LEVELS)
            (across, down), copy.used = copy.pivot, True
            at = floor(x - across), floor(y - down)
            if ready := stamp.copies.get(level):
                queue.blit(ready, at, stamp.flags)
            elif not (level and queue.box.colliderect(at, stamp.size)):
                continue
            elif ready := self._stamps.copy_of(stamp, level):
                queue.blit(ready, at, stamp.flags)
            elif isinstance(copy.pixels, Surface):
                queue.sprite(copy.pixels, at, stamp.tint, alpha, blend)
            elif isinstance(copy.pixels, Patchwork):
                queue.patches(copy.pixels, [(*at, queue.box)], (stamp.tint, alpha, blend))
            else:
                queue.mask(copy.pixels, at, stamp.tint, alpha)

    def tiles(self, sprites: Sequence[Sprite], x: float, y: float, zoom: float) -> None:
        _, kx, ky, left, top = self._grid
        # On whole pixels, they keep their places against each other however the camera moves.
        across, down = snap(x * kx - left), snap(y * ky - top)
        origin, x, y = (across, down), (across + left + NUDGE_PX) / kx, (down + top + NUDGE_PX) / ky
        queue = self._queue
        queue.is_covered |= not (queue or self._can_wait)
        if queue or queue is not self._world or self._size != self._shown.size:
            self.images(sprites, x, y, zoom)
            return
        needed = self._laid.needed(sprites, zoom * kx, origin, queue.exposed_at(origin))
        self.images(needed, x, y, zoom)
        self._core.wait()
        queue.slide_background(origin, needed is sprites, self._shown, self._core)

    def columns(
        self, slices: Iterable[Slice], scale: float = 1.0, tint: Colour = WHITE, alpha: float = 1.0
    ) -> None:
        cuts = self._grid.sliced(slices, scale) if alpha > 0 else []
        for picture, its_cuts in groupby(cuts, itemgetter(0)):
            self._columns_of(picture, list(its_cuts), scale * self._grid.kx, (tint, alpha, OVER))

    def polygon(self, points: Sequence[Point], colour: Colour, alpha: float = 1.0) -> None:
        if alpha <= 0 or len(points) < 3:
            return
        (columns, rows), kx, ky, left, top = self._grid
        left, top = left - HALF, top - HALF
        points = [(x * kx - left, y * ky - top) for x, y in points]
        xs, ys = zip(*points, strict=True)
        low, high = min(ys), max(ys)
        if high < 0 or low >= rows or max(xs) < 0 or min(xs) >= columns:
            return
        # pygame scans every row of a polygon, even far off the surface, and a shadow is long.
        if low < -1 or high > rows + 2:
            points = within_rows(points, HALF - 1, HALF + rows + 1)
        corners = [(floor(x), floor(y)) for x, y in points]
        if len(corners) < 3:
            return
        xs, ys = zip(*corners, strict=True)
        x, y = min(xs), min(ys)
        box = self._queue.box.clip(x, y, max(xs) - x, max(ys) - y)
        if box and len(set(xs)) == len(set(ys)) == 2 and len(set(corners)) == 4:
            self._queue.rectangle(box, colour, alpha)
        elif box:
            self._queue.polygon(corners, box, colour, alpha)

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
        outer = queue, grid, could_wait = self._queue, self._grid, self._can_wait
        place = grid.rect(box)
        shrink = round(1 / (detail * self._quality.light)) if detail < 1 else 1
        is_light_map = shrink > 1 and self._claims_light_map(place, (clear, alpha, blend))
        is_coarse = self._quality.shrink > 1 or self._size[1] < FINE_ROWS
        block = 1 if is_light_map else block_px(shrink, blend, is_coarse)
        upscale = Upscale(shrink, block)
        self._grid = grid.coarser(place, *upscale)
        inner = self._queue = DrawQueue(self._grid.size, self._pool, queue.depth + 1)
        # A zoomed view scales the whole scenery anew. That is spread over its fade.
        self._can_wait = could_wait or (self._in_motion and blend is OVER and alpha < FAINT)
        try:
            yield
        finally:
            self._queue, self._grid, self._can_wait = outer
        if alpha <= 0 or not place or self._prewarming:
            inner.wipe()
        elif is_light_map and inner:
            queue.light_map(inner, place, shrink, clear, self._core)
        else:
            queue.layer(inner, place, upscale, (clear, alpha, blend))

    @contextmanager
    def enlarged(self, part: Box, whole: Box) -> Iterator[None]:
        outer = queue, grid = self._queue, self._grid
        self._grid = grid.coarser(grid.rect(part), 1, 1)
        inner = self._queue = DrawQueue(self._grid.size, self._pool, queue.depth + 1)
        try:
            yield
        finally:
            self._queue, self._grid = outer
        queue.enlarged(inner, grid.rect(whole))

    def early(self, draw: Callable[[], None]) -> Callable[[], None]:
        queue = self._queue
        held = self._queue = DrawQueue(self._grid.size, self._pool, queue.depth + 1)
        try:
            draw()
        finally:
            self._queue = queue
        return partial(queue.nested, held)

    @contextmanager
    def prewarm(self, *, urgent: bool = False) -> Iterator[None]:
        outer = self._queue, self._can_wait, self._prewarming
        unseen = self._queue = DrawQueue(self._size, self._pool)
        self._can_wait, self._prewarming, self._urgent = True, True, urgent
        try:
            yield
        finally:
            self._queue, self._can_wait, self._prewarming = outer
            self._urgent = False
            unseen.wipe()

    def mark_static_background(self) -> None:
        self._queue.mark_static_background()
        if self._queue is self._world and self._size == self._shown.size:
            self._core.wait()
            self._queue.start_background(self._shown, self._core)

    def expect_crowd(self, expected: bool) -> None:
        self.sprites.expect_crowd(expected)

    def begin_ui(self) -> None:
        size = self._shown.size
        if self._queue is self._world and size != self._size and size[1] <= MOST_SHARP_ROWS:
            self._paint()
            self._queue, self._grid = DrawQueue(size, self._pool), PixelGrid.of_frame(size)
            self.density = self._grid.kx

    def present(self) -> None:
        self._paint()
        self._show()
        self._in_motion = True
        if self._spare_time is None or self._spare_time.is_left(urgent=self.sprites.is_urgent):
            self.sprites.work(SPARE_PX - self.sprites.made_px)
        self.sprites.made_px = 0
        if self._adaptive:
            self._adaptive.end()

    def screenshot(self) -> Surface:
        self._paint()
        return self._screen().copy()

    def close(self) -> None:
        """Stop writing to the screen, which is about to go."""
        self._core.wait()

    def _columns_of(self, picture: Picture, cuts: list[Cut], wide: float, look: Look) -> None:
        """Draw slices of one picture, at ``wide`` pixels to a column."""
        (tint, alpha, _), queue, height = look, self._queue, cuts[0][4].h
        # Rounded up, since snapping both edges can ask for a pixel more than the true width.
        width = math.ceil(picture.size[0] * wide - 1e-6)
        showings = [
            (max(floor(edge), place.right - width), place.y, seen)
            for _, _, _, edge, place in cuts
            if (seen := place.clip(queue.box))
        ]
        if not (showings or self._prewarming):
            return
        request = ref(picture), width, height, tint
        stamp = self._stamps.recent.get(request) or self._stamps.revived(request)
        if stamp is None and is_close_up(width, height, False, self._size):
            tall = height / picture.size[1]
            for _, _, _, edge, place in cuts:
                at = edge + picture.pivot[0] * wide, place.y + picture.pivot[1] * tall
                self._close_up(picture, Enlargement(wide, tall), at, place.clip(queue.box), look)
            return
        if stamp is None:
            shape = Shape((width, height), PixelFormat.PLAIN, rounded_tint(tint))
            if (copy := self._copy(picture, shape)) is None:
                return
            stamp = self._stamps.recent[request] = Stamp(copy, WHITE, OVER)
        pixels, stamp.sprite.used = stamp.sprite.pixels, True
        if isinstance(pixels, Surface):
            for x, y, seen in showings:
                queue.slice(pixels, seen, seen.move(-x, -y), alpha)
        elif isinstance(pixels, Patchwork) and showings:
            queue.patches(pixels, showings, (WHITE, alpha, OVER))

    def _claims_light_map(self, place: Rect, look: Look) -> bool:
        """Whether a layer is the frame's first large one that darkens all that is under it."""
        clear, alpha, blend = look
        darkens = blend is MULTIPLY and alpha >= 1 and clear != WHITE
        if self._has_light_map or self._prewarming or not darkens:
            return False
        self._has_light_map = place.w * place.h >= LIGHT_MAP_PX
        return self._has_light_map

    def _paint(self) -> None:
        if self._queue.box.size == self._shown.size:
            self._queue.paint(self._shown)
            return
        if self._coarse is None:  # scaling needs both in one format
            self._coarse = Surface(self._size, 0, self._shown)
        self._queue.paint(self._coarse)
        # Smoothing would cost most of what was saved, and only blur it.
        pygame.transform.scale(self._coarse, self._shown.size, self._shown)

    def _requested(
        self, picture: Picture, request: Request, x: float, y: float, alpha: float
    ) -> Stamp | None:
        """The stamp for a request, or None if it is off screen, queued or tiled."""
        if stamp := self._stamps.revived(request):
            return stamp
        _, zoom, stretch, angle_deg, flip, tint, blend = request
        kx, ky = self._grid[1:3]
        scale = zoom / kx
        if blend is ADD or blend is GAIN:
            scale = LIGHT_STEP ** round(math.log(scale, LIGHT_STEP))
        width = round(picture.size[0] * scale * kx) or 1
        height = round(picture.size[1] * scale * stretch * ky) or 1
        box = _reach(picture, (x, y), (width, height), flip, bool(angle_deg))
        if not (self._prewarming or box.colliderect(self._queue.box)):
            return None
        if is_close_up(width, height, bool(angle_deg), self._size):
            enlargement = Enlargement(scale * kx, scale * stretch * ky, flip, angle_deg)
            self._close_up(picture, enlargement, (x, y), self._queue.box, (tint, alpha, blend))
            return None
        shape = self._shape(picture, (width, height), angle_deg, flip, tint, blend)
        if (copy := self._copy(picture, shape)) is None:
            return None
        stamp = Stamp(copy, tint, blend)
        if not self.sprites.is_fleeting(shape):
            self._stamps.recent[request] = stamp
        return stamp

    def _close_up(
        self, picture: Picture, enlargement: Enlargement, pivot_at: Point, seen: Rect, look: Look
    ) -> None:
        """Draw only the tiles in ``seen`` of a greatly enlarged picture."""
        if self._prewarming:
            return
        tint, alpha, blend = look
        for tile, place, area in self._close_ups.tiles(picture, enlargement, pivot_at, seen):
            copy = self.sprites.of(tile, self._shape(tile, tile.size, 0.0, False, tint, blend))
            look = WHITE if copy.tinted else tint, alpha, blend
            if isinstance(copy.pixels, Patchwork):
                self._queue.patches(
                    copy.pixels, [(place.x - area.x, place.y - area.y, place)], look
                )
            elif isinstance(copy.pixels, Surface):
                self._queue.sprite(copy.pixels.subsurface(area), place.topleft, *look)

    def _shape(
        self, picture: Picture, size: Size, angle_deg: float, flip: bool, tint: Colour, blend: Blend
    ) -> Shape:
        """The cache key for a request, rounded so that similar requests share a sprite."""
        angle_deg = rounded_angle(angle_deg, size) if angle_deg else 0.0
        if blend is OVER:
            if size[0] * size[1] > self.sprites.big_px:
                return Shape(size, PixelFormat.PLAIN, rounded_tint(tint), flip, angle_deg)
            if angle_deg or not picture.white:
                return Shape(size, PixelFormat.PLAIN, WHITE, flip, angle_deg)
            return Shape(size, PixelFormat.MASK, WHITE, flip)
        if blend is MULTIPLY:
            return Shape(size, PixelFormat.SHADE, rounded_tint(tint), flip, angle_deg)
        return Shape(size, PixelFormat.LIGHT, WHITE, flip, angle_deg)

    def _copy(self, picture: Picture, shape: Shape) -> CachedSprite | None:
        """The cached sprite, or None if it is large, may wait, and is still queued."""
        area_px = max(picture.size[0] * picture.size[1], shape.size[0] * shape.size[1])
        heavy = area_px > (QUEUED_PX if self._prewarming else HEAVY_PX)
        if heavy and self._can_wait and not self.sprites.ready(picture, shape, self._urgent):
            return None
        return self.sprites.of(picture, shape)


def _reach(picture: Picture, pivot_at: Point, size: Size, flip: bool, turned: bool) -> FRect:
    """A box round a picture of this size, or round every rotation of one that is ``turned``."""
    (x, y), (width, height) = pivot_at, size
    across, down = picture.pivot[0] / picture.size[0], picture.pivot[1] / picture.size[1]
    if turned:
        reach = math.hypot(width * max(across, 1 - across), height * max(down, 1 - down))
        return FRect(x - reach, y - reach, 2 * reach, 2 * reach)
    return FRect(x - width * (1 - across if flip else across), y - height * down, width, height)
