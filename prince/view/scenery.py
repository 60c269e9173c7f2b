"""A level's layers of sky, strips and props, each moving at its own depth."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Final, NamedTuple

import numpy as np

from prince.content.level import Floor, Layer, Level, Prop
from prince.view import palette
from prince.view.brush import Brush, Placed
from prince.view.canvas import HEIGHT_PX, WHITE, WIDTH_PX, Colour
from prince.view.clip_player import Pose, at_time
from prince.view.viewport import FOREGROUND_PX, Viewport

SLICE_PX: Final = 8
SKY_ABOVE_GROUND_PX: Final = HEIGHT_PX / 2 - FOREGROUND_PX


class Depths(NamedTuple):
    """The layers behind the play, sorted by what is drawn between them."""

    far: list[Layer]  # behind the houses
    lit: list[Layer]  # before the houses, and in the torch's light
    road: list[Layer]  # before the back lane's figures


def depths_of(level: Level) -> Depths:
    """Everything before the first strip that follows the floor is far."""
    depths = Depths([], [], [])
    near = False
    for layer in level.behind:
        near = near or any(prop.follows_floor for prop in layer.props)
        (depths.lit if layer.before_light else depths.road if near else depths.far).append(layer)
    return depths


def draw_sky(brush: Brush, level: Level) -> None:
    """Cover the viewport: with the level's sky, and with plain fog wherever that falls short."""
    view = brush.view
    skies = [prop for layer in level.behind for prop in layer.props if prop.kind == "sky"]
    pictures = [brush.art.sheets.picture(brush.playing(sky.clip)) for sky in skies]
    if not any(p.size[0] * HEIGHT_PX == p.size[1] * WIDTH_PX for p in pictures):
        x, y, width, height = view.box
        corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        brush.canvas.polygon(corners, palette.FOG)
    is_inset = view.sky_scale != 1
    y = view.ground_px - SKY_ABOVE_GROUND_PX * view.sky_scale if is_inset else HEIGHT_PX / 2
    for sky, picture in zip(skies, pictures, strict=True):
        if brush.art.sheets.stands_in(brush.art.clip(sky.clip)):
            continue
        width, height = picture.size
        scale = view.sky_scale * max(WIDTH_PX / width, HEIGHT_PX / height)
        brush.canvas.image(
            picture,
            view.middle_px + (picture.pivot[0] - width / 2) * scale,
            y + (picture.pivot[1] - height / 2) * scale,
            scale=scale,
            tint=sky.tint or WHITE,
            alpha=sky.alpha,
        )


def draw_layers(brush: Brush, layers: Iterable[Layer], level: Level) -> None:
    """Draw these layers' strips and props, in order."""
    for layer in layers:
        deep = replace(brush, view=brush.view.at_depth(layer.parallax_x, layer.parallax_y))
        for prop in layer.props:
            if prop.kind == "strip":
                _draw_strip(deep, prop, brush.view, level.floors[0])
            elif prop.kind == "prop" and deep.view.sees(prop.x, 12 * prop.scale):
                # Offsetting by its place keeps two copies of an animated prop out of step.
                pose = at_time(brush.art.clip(prop.clip), brush.time_s + abs(prop.x))
                placed = Placed(pose, prop.x, prop.y, -1 if prop.flip else 1, prop.scale)
                deep.put(placed, tint=_tint(prop, pose), alpha=prop.alpha)


def _tint(prop: Prop, pose: Pose) -> Colour:
    return prop.tint or (palette.INK if pose.clip.mask else WHITE)


def _draw_strip(brush: Brush, strip: Prop, play: Viewport, floor: Floor) -> None:
    view, pose = brush.view, brush.playing(strip.clip)
    picture = brush.art.sheets.picture(pose)
    if brush.art.sheets.stands_in(pose.clip) and not strip.follows_floor:
        return
    scale = strip.scale * view.px_per_m / pose.clip.pixels_per_metre
    x, y = view.to_screen(strip.x + strip.drift_mps * brush.time_s, strip.y)
    # Columns count from the left edge of the copy at x, and run on through the copies beside it.
    origin_px = x - picture.pivot[0] * scale
    first = math.floor((view.box[0] - origin_px) / scale) - 1
    last = math.ceil((view.box[0] + view.box[2] - origin_px) / scale) + 1
    runs: Iterable[tuple[int, int, int]] = [(first, last, 0)]
    if strip.follows_floor:
        runs = _level_runs(first, last, origin_px, scale, play, floor)
    period, tint = pose.frame.size[0], _tint(strip, pose)
    width = picture.size[0]
    period = max(period, width)
    for start, end, rise_px in runs:
        for copy in range(start // period, (end - 1) // period + 1):
            left, right = max(start - copy * period, 0), min(end - copy * period, width)
            if left < right:
                at = x + copy * period * scale, y - rise_px
                brush.canvas.columns(
                    picture, left, right, *at, scale=scale, tint=tint, alpha=strip.alpha
                )


def _level_runs(
    first: int, last: int, origin_px: float, scale: float, play: Viewport, floor: Floor
) -> Iterator[tuple[int, int, int]]:
    """Spans of columns over which the floor keeps one height in whole pixels, and that height.

    The spans are fixed to the strip, so its steps do not crawl as the camera moves.
    """
    edges = np.arange(first // SLICE_PX, last // SLICE_PX + 2) * SLICE_PX
    middles_px = origin_px + (edges[:-1] + SLICE_PX / 2) * scale
    xs_m = play.x_m + (middles_px - play.middle_px) / play.px_per_m
    rises = np.rint(np.interp(xs_m, floor.xs, floor.ys) * play.px_per_m)
    steps = [0, *(np.flatnonzero(np.diff(rises)) + 1).tolist(), len(rises)]
    for start, end in pairwise(steps):
        yield int(edges[start]), int(edges[end]), int(rises[start])
