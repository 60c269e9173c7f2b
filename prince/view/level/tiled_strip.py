"""Strips: pictures that repeat sideways, some of them sheared to lie along the floor.

A strip that is fixed to the floor is sheared once, a stretch at a time, into pictures that a
canvas caches. One that slides over the floor, such as fog, is sliced afresh in every frame.
At a step in the ground a strip breaks off, unless it drifts: then it sinks behind the upper floor.

Columns here count from the left edge of the copy at the strip's own x, on through its neighbours.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise
from math import ceil, floor
from typing import Final

import numpy as np
import pygame

from prince.content.levels.level import Floor, Prop
from prince.render.canvas import Colour, Picture, Point, Slice
from prince.view.brush import Brush
from prince.view.level.ground import ramped, steps_of

STRETCH_PX: Final = 480
SLIDING_STEP_PX: Final = 3
SHADED_M: Final = 1.5  # from the foot of a step
SHADED_UNDER_M: Final = (0.45, 0.75)  # the depths at which that shade begins, and is whole
RAGGED_M: Final = 0.35  # this far into an upper floor, its art may have gaps

Terraces = tuple[list[float], list[int]]
"""Each x at which a floor's height in steps changes, and the heights between and beyond."""


class Strip:
    """A level's strip. One that lies on the ``ground`` is sheared once, if ``fixed`` to it."""

    def __init__(self, prop: Prop, tint: Colour, ground: Floor, *, fixed: bool) -> None:
        self._prop, self._tint = prop, tint
        self._fixed = fixed and prop.follows_floor and not prop.drift_mps
        self._fixed &= any(ground.ys)  # on the level there is nothing to shear
        self._stretches: dict[tuple[Picture, int], Picture] = {}
        self._steps = steps_of(ground)
        self._terraces = cache(partial(_terraces, ground))
        self._ramped_terraces = cache(partial(_ramped_terraces, ground))

    def draw(self, brush: Brush, origin: Point, blown_m: float, alpha: float) -> None:
        """Draw the strip across the viewport, for a layer whose 0, 0 is at ``origin``."""
        strip, view, sheets = self._prop, brush.view, brush.art.sheets
        pose = brush.playing(strip.clip)
        picture, stands_in = sheets.picture(pose), sheets.stands_in(pose.clip)
        if stands_in and not strip.follows_floor:
            return
        px_per_m, (left, _, width, _) = view.px_per_m, view.box
        column_m = strip.scale / pose.clip.pixels_per_metre
        scale, period = column_m * px_per_m, max(pose.frame.size[0], picture.size[0])
        moved_m = blown_m + strip.drift_mps * brush.time_s if strip.drift_mps else 0.0
        x, y = origin[0] + (strip.x + moved_m) * px_per_m, origin[1] - strip.y * px_per_m
        if stands_in:  # as plain ground under the floor, where it hides nobody
            y += picture.pivot[1] * scale
        edge = x - picture.pivot[0] * scale
        first, last = floor((left - edge) / scale) - 1, ceil((left + width - edge) / scale) + 1
        slices: list[Slice] = []
        if self._fixed:
            for start in range(first - first % STRETCH_PX, last, STRETCH_PX):
                if (stretch := self._stretches.get((picture, start))) is None:
                    edge_m = strip.x - picture.pivot[0] * column_m
                    terraces = self._terraces(column_m)
                    stretch = _sheared(
                        picture, period, start, edge_m, column_m, terraces, self._steps
                    )
                    self._stretches[picture, start] = stretch
                slices.append((stretch, 0, STRETCH_PX, edge + start * scale, y))
        else:
            runs = [(first, last, 0)]
            if strip.follows_floor:
                step_m, top_m = SLIDING_STEP_PX / px_per_m, strip.y + picture.pivot[1] * column_m
                if strip.drift_mps:
                    terraces = self._ramped_terraces(step_m, top_m)
                else:
                    terraces = self._terraces(step_m)
                runs = _level_runs(first, last, view.to_world(edge, 0)[0], column_m, terraces)
            for start, end, steps in runs:
                for copy in range(start // period, (end - 1) // period + 1):
                    at, up = copy * period, steps * SLIDING_STEP_PX
                    slices.append((picture, start - at, end - at, x + at * scale, y - up))
        brush.canvas.columns(slices, scale, self._tint, strip.alpha * alpha)


def _sheared(
    picture: Picture,
    period: int,
    start: int,
    origin_m: float,
    column_m: float,
    terraces: Terraces,
    steps: list[tuple[float, float, float]],
) -> Picture:
    """One stretch of a strip as it lies on the floor. Its pivot is at height 0, on the left."""
    runs = _level_runs(start, start + STRETCH_PX, origin_m, column_m, terraces)
    lowest, highest = min(run[2] for run in runs), max(run[2] for run in runs)
    width, height = picture.size
    size = STRETCH_PX, height + highest - lowest

    def pixels() -> pygame.Surface:
        surface = pygame.Surface(size, pygame.SRCALPHA)
        part = picture.parts()
        for copy, left, right in _copies(start, start + STRETCH_PX, period, width):
            source = part(pygame.Rect(left, 0, right - left, height))
            begins = copy * period + left
            for first, last, rise in runs:
                area = pygame.Rect(first - begins, 0, last - first, height).clip(source.get_rect())
                if area:
                    surface.blit(source, (begins + area.x - start, highest - rise), area)
        for x_m, left_m, right_m in steps:
            x = (x_m - origin_m) / column_m - start
            y = picture.pivot[1] + highest - min(left_m, right_m) / column_m
            _shade_foot(surface, (round(x), round(y)), left_m < right_m, column_m)
        return surface

    return Picture(size, (0, picture.pivot[1] + highest), pixels, picture.crisp)


def _shade_foot(
    stretch: pygame.Surface, foot: tuple[int, int], leftward: bool, column_m: float
) -> None:
    """Darken the lower floor's depths toward a step, or their mist would end in a straight line."""
    wide, deep = round(SHADED_M / column_m), stretch.height - foot[1]
    box = pygame.Rect(foot[0] - wide * leftward, foot[1], wide, deep)
    if deep > 0 and box.colliderect(stretch.get_rect()):
        near = np.linspace(not leftward, leftward, wide, dtype=np.float32)
        low = np.interp(np.arange(deep) * column_m, SHADED_UNDER_M, (0, 1))
        shade = (255 - 255 * np.outer(near, low)).astype(np.uint8)
        grey = pygame.surfarray.make_surface(np.dstack([shade] * 3))
        stretch.blit(grey, box, None, pygame.BLEND_RGB_MULT)


def _level_runs(
    first: int, last: int, origin_m: float, column_m: float, terraces: Terraces
) -> list[tuple[int, int, int]]:
    """Spans of columns over which the floor keeps one height in steps, and that height."""
    edges_m, rises = terraces
    runs, at = [], bisect_left(edges_m, origin_m + first * column_m)
    while first < last:
        end = min(round((edges_m[at] - origin_m) / column_m), last) if at < len(edges_m) else last
        if end > first:
            runs.append((first, end, rises[at]))
            first = end
        at += 1
    return runs


def _terraces(ground: Floor, step_m: float) -> Terraces:
    edges_m, rises = [], [round(ground.ys[0] / step_m)]
    for (x0, y0), (x1, y1) in pairwise(zip(ground.xs, ground.ys, strict=True)):
        while (to_go := round(y1 / step_m) - rises[-1]) != 0:
            way = 1 if to_go > 0 else -1
            edges_m.append(x0 + (x1 - x0) * ((rises[-1] + way / 2) * step_m - y0) / (y1 - y0))
            rises.append(rises[-1] + way)
    return edges_m, rises


def _ramped_terraces(ground: Floor, step_m: float, top_m: float) -> Terraces:
    """The terraces of the ``ramped`` ground, less those where a strip this tall is out of sight."""
    edges_m, rises = _terraces(ramped(ground), step_m)
    seen = [
        (x_m, rise)
        for x_m, rise in zip(edges_m, rises[1:], strict=True)
        if rise * step_m + top_m + RAGGED_M
        > min(ground.height(x_m - RAGGED_M), ground.height(x_m + RAGGED_M))
    ]
    return [x_m for x_m, _ in seen], [rises[0], *(rise for _, rise in seen)]


def _copies(first: int, last: int, period: int, width: int) -> Iterator[tuple[int, int, int]]:
    """Each copy that a span crosses, with the columns of it that are drawn."""
    for copy in range(first // period, (last - 1) // period + 1):
        left, right = max(first - copy * period, 0), min(last - copy * period, width)
        if left < right:
            yield copy, left, right
