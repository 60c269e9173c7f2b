"""2D occlusion: the shadow polygons that walls and floors cast, and lights masked by them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from prince.content.levels.level import Wall
from prince.render.canvas import BLACK, WHITE, Blend, Box, Point
from prince.sim.ground.terrain import crossing
from prince.view.brush import Brush
from prince.view.easing import clamp, mix

SHORT_OF_WALL_M: Final = 0.05
MOST_SOAK: Final = 0.3  # of the way to a wall, or grazing light would run far along inside it

Patch = list[Point]


def shadow_of(wall: Wall, flame: Point, reach_m: float, soak_m: float = 0.0) -> Patch:
    """The convex patch that a wall hides; empty if the light cannot reach the wall.

    It starts ``soak_m`` inside the wall, so that the edge of a floor can catch the light. Light
    never soaks upward, where it would show on the storey above.
    """
    apex = complex(*flame)
    start, end = complex(wall.x0, wall.y0) - apex, complex(wall.x1, wall.y1) - apex
    along, spanned = end - start, abs((start * end.conjugate()).imag)
    if not along or spanned < 1e-9 or abs(start + along * clamp(-(start / along).real)) > reach_m:
        return []
    if soak_m and not (start.imag > 0 and end.imag > 0):
        deeper = 1 + min(soak_m * abs(along) / spanned, MOST_SOAK)
    else:
        deeper = 1.0
    start_m, end_m = abs(start), abs(end)
    far_m, first, last = 2 * max(start_m, end_m, 2 * reach_m), start / start_m, end / end_m
    middle = last + first or along * 1j
    corners = (
        start * deeper,
        end * deeper,
        last * far_m,
        middle / abs(middle) * far_m,
        first * far_m,
    )
    x_m, y_m = flame
    return [(x_m + corner.real, y_m + corner.imag) for corner in corners]


def cast(
    brush: Brush, walls: Iterable[Wall], flame: Point, reach_m: float, soak_m: float = 0.0
) -> list[Patch]:
    """The shadows of these walls, on the screen."""
    return [
        brush.view.all_to_screen(patch)
        for wall in walls_round(walls, flame, reach_m)
        if (patch := shadow_of(wall, flame, reach_m, soak_m))
    ]


def on_bearer_side(flame: Point, bearer_x_m: float, walls: Iterable[Wall]) -> Point:
    """Where a flame shines from. Held through a wall, it still lights the bearer's room."""
    x_m, y_m = flame
    near = walls_round(walls, flame, abs(x_m - bearer_x_m))
    shares = [s for wall in near if (s := crossing(bearer_x_m, y_m, x_m, y_m, wall)) is not None]
    if not shares:
        return flame
    return mix(bearer_x_m, x_m, min(shares) - SHORT_OF_WALL_M / abs(x_m - bearer_x_m)), y_m


def walls_between(walls: Iterable[Wall], left_m: float, right_m: float) -> list[Wall]:
    """The walls that overlap a range of x. Most of a level's walls are in other houses."""
    return [
        wall
        for wall in walls
        if (wall.x0 >= left_m or wall.x1 >= left_m) and (wall.x0 <= right_m or wall.x1 <= right_m)
    ]


def walls_round(walls: Iterable[Wall], at: Point, reach_m: float) -> list[Wall]:
    """The walls that overlap the square round a light. Many are on other storeys."""
    left_m, right_m = at[0] - reach_m, at[0] + reach_m
    low_m, high_m = at[1] - reach_m, at[1] + reach_m
    return [
        wall
        for wall in walls
        if (wall.y0 >= low_m or wall.y1 >= low_m)
        and (wall.y0 <= high_m or wall.y1 <= high_m)
        and (wall.x0 >= left_m or wall.x1 >= left_m)
        and (wall.x0 <= right_m or wall.x1 <= right_m)
    ]


@contextmanager
def cut_light(
    brush: Brush, box: Box, shadows: Sequence[Patch], blend: Blend, alpha: float, detail: float
) -> Iterator[None]:
    """Blend what is drawn inside onto the frame, everywhere but in the shadows."""
    unlit = WHITE if blend is Blend.MULTIPLY else BLACK
    with brush.canvas.layer(box, clear=unlit, blend=blend, alpha=alpha, detail=detail):
        yield
        for patch in shadows:
            brush.canvas.polygon(patch, unlit)


def box_round(brush: Brush, at: Point, radius_m: float) -> Box:
    """The part of the screen within this distance of a place."""
    x, y = brush.view.to_screen(*at)
    radius_px = round(radius_m * brush.view.px_per_m)
    return round(x) - radius_px, round(y) - radius_px, 2 * radius_px, 2 * radius_px


def bounds(points: Sequence[Point]) -> Box:
    """A box round these points of the screen, with a margin."""
    xs, ys = zip(*points, strict=True)
    left, top = math.floor(min(xs)) - 8, math.floor(min(ys)) - 8
    return left, top, math.ceil(max(xs)) + 8 - left, math.ceil(max(ys)) + 8 - top
