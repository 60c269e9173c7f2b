"""Strips: pictures that repeat sideways, some of them sheared to lie along the floor.

A strip that is fixed to the floor is sheared once, a stretch at a time, into pictures that a
canvas keeps. One that slides over the floor, such as fog, is sliced afresh in every frame.

Columns here count from the left edge of the copy at the strip's own x, on through its neighbours.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Final

import pygame

from prince.content.level import Floor, Prop
from prince.view.brush import Brush
from prince.view.canvas import Colour, Picture
from prince.view.viewport import Viewport

STRETCH_PX: Final = 480
SLIDING_STEP_PX: Final = 3


def draw_strip(
    brush: Brush,
    strip: Prop,
    moved_m: float,
    look: tuple[Colour, float],
    play: Viewport,
    floor: Floor,
) -> None:
    """Draw a strip across the brush's viewport, in a tint and an alpha.

    ``play`` is the same view at the floor's depth.
    """
    view, pose = brush.view, brush.playing(strip.clip)
    picture = brush.art.sheets.picture(pose)
    stands_in = brush.art.sheets.stands_in(pose.clip)
    if stands_in and not strip.follows_floor:
        return
    column_m = strip.scale / pose.clip.pixels_per_metre
    scale, period = column_m * view.px_per_m, max(pose.frame.size[0], picture.size[0])
    x, y = view.to_screen(strip.x + moved_m, strip.y)
    if stands_in:  # as plain ground under the floor, where it hides nobody
        y += picture.pivot[1] * scale
    origin_px = x - picture.pivot[0] * scale
    first = math.floor((view.box[0] - origin_px) / scale) - 1
    last = math.ceil((view.box[0] + view.box[2] - origin_px) / scale) + 1

    put, (tint, alpha) = brush.canvas.columns, look
    if strip.follows_floor and view == play and not strip.drift_mps:
        origin_m = strip.x - picture.pivot[0] * column_m
        for start in range(first - first % STRETCH_PX, last, STRETCH_PX):
            stretch = _sheared(picture, period, start, origin_m, column_m, floor)
            put(
                stretch,
                0,
                STRETCH_PX,
                origin_px + start * scale,
                y,
                scale=scale,
                tint=tint,
                alpha=alpha,
            )
        return
    runs = [(first, last, 0)]
    if strip.follows_floor:
        origin_m = play.to_world(origin_px, 0)[0]
        step_m = SLIDING_STEP_PX / view.px_per_m
        runs = _level_runs(first, last, origin_m, column_m, step_m, floor)
    for start, end, steps in runs:
        for copy, left, right in _copies(start, end, period, picture.size[0]):
            at_x, at_y = x + copy * period * scale, y - steps * SLIDING_STEP_PX
            put(picture, left, right, at_x, at_y, scale=scale, tint=tint, alpha=alpha)


@lru_cache(maxsize=128)
def _sheared(
    picture: Picture, period: int, start: int, origin_m: float, column_m: float, floor: Floor
) -> Picture:
    """One stretch of a strip as it lies on the floor. Its pivot is at height 0, on the left."""
    runs = _level_runs(start, start + STRETCH_PX, origin_m, column_m, column_m, floor)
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
        return surface

    return Picture(size, (0, picture.pivot[1] + highest), pixels, picture.crisp)


def _level_runs(
    first: int, last: int, origin_m: float, column_m: float, step_m: float, floor: Floor
) -> list[tuple[int, int, int]]:
    """Spans of columns over which the floor keeps one height in steps, and that height."""
    edges_m, rises = _terraces(floor, step_m)
    runs, at = [], bisect_left(edges_m, origin_m + first * column_m)
    while first < last:
        end = min(round((edges_m[at] - origin_m) / column_m), last) if at < len(edges_m) else last
        if end > first:
            runs.append((first, end, rises[at]))
            first = end
        at += 1
    return runs


@lru_cache(maxsize=16)
def _terraces(floor: Floor, step_m: float) -> tuple[list[float], list[int]]:
    """Each x at which the floor's height in steps changes, and the heights between and beyond."""
    edges_m, rises = [], [round(floor.ys[0] / step_m)]
    for (x0, y0), (x1, y1) in pairwise(zip(floor.xs, floor.ys, strict=True)):
        while (to_go := round(y1 / step_m) - rises[-1]) != 0:
            way = 1 if to_go > 0 else -1
            edges_m.append(x0 + (x1 - x0) * ((rises[-1] + way / 2) * step_m - y0) / (y1 - y0))
            rises.append(rises[-1] + way)
    return edges_m, rises


def _copies(first: int, last: int, period: int, width: int) -> Iterator[tuple[int, int, int]]:
    """Each copy that a span crosses, with the columns of it that are drawn."""
    for copy in range(first // period, (last - 1) // period + 1):
        left, right = max(first - copy * period, 0), min(last - copy * period, width)
        if left < right:
            yield copy, left, right
