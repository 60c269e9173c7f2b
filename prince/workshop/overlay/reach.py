"""Visibility polygons for the torch and for blasts, ray-cast against the rules' walls."""

import math
from collections.abc import Sequence

from prince.content.levels.level import Wall
from prince.render.canvas import Point
from prince.sim.ground.terrain import crossing, in_sight
from prince.sim.torch import Cone
from prince.view.lighting.shadows import walls_between
from prince.workshop.overlay.pen import arc

GRAZE_DEG = 0.02  # a ray passes this far to each side of a wall's end, so a shadow's edge is sharp
STRAIGHT_M2 = 1e-6


def cone_outline(cone: Cone, walls: tuple[Wall, ...]) -> list[Point]:
    """The closed outline of all that ``Cone.covers``. Empty if it covers nothing."""
    if not in_sight(cone.held_from_x, cone.y, cone.x, cone.y, walls):
        return []
    flame = cone.x, cone.y
    from_deg, to_deg = cone.angle_deg - cone.half_deg, cone.angle_deg + cone.half_deg
    return [flame, *horizon(flame, cone.reach_m, walls, from_deg, to_deg), flame]


def horizon(
    centre: Point, reach_m: float, walls: Sequence[Wall], from_deg: float = 0, to_deg: float = 360
) -> list[Point]:
    """Where rays from a point end: at their reach, or on the first wall."""
    x, y = centre
    near = walls_between(walls, x - reach_m, x + reach_m)
    turns = [_bearing_deg(centre, rim) for rim in arc(centre, reach_m, from_deg, to_deg)[1:-1]]
    for wall in near:
        for corner in _corners(centre, reach_m, wall):
            turns += [_bearing_deg(centre, corner) + side * GRAZE_DEG for side in (-1, 1)]
    within = (from_deg + (turn - from_deg) % 360 for turn in turns)
    ends: list[Point] = []
    for turn in sorted({from_deg, to_deg, *(turn for turn in within if turn < to_deg)}):
        dx, dy = reach_m * math.cos(math.radians(turn)), reach_m * math.sin(math.radians(turn))
        met = (crossing(x, y, x + dx, y + dy, wall) for wall in near)
        share = min((share for share in met if share is not None), default=1.0)
        end = x + dx * share, y + dy * share
        if len(ends) > 1 and _straight(ends[-2], ends[-1], end):
            ends.pop()
        ends.append(end)
    return ends


def _bearing_deg(centre: Point, place: Point) -> float:
    return math.degrees(math.atan2(place[1] - centre[1], place[0] - centre[0]))


def _corners(centre: Point, reach_m: float, wall: Wall) -> list[Point]:
    """The two ends of as much of a wall as is within reach."""
    start, way = complex(wall.x0, wall.y0), complex(wall.x1 - wall.x0, wall.y1 - wall.y0)
    if not way:
        return []
    foot = (complex(*centre) - start) / way
    half_squared = (reach_m / abs(way)) ** 2 - foot.imag**2
    if half_squared <= 0:
        return []
    low, high = foot.real - math.sqrt(half_squared), foot.real + math.sqrt(half_squared)
    ends = (start + way * share for share in (max(low, 0), min(high, 1)) if low < 1 and high > 0)
    return [(end.real, end.imag) for end in ends]


def _straight(a: Point, b: Point, c: Point) -> bool:
    one, other = complex(b[0] - a[0], b[1] - a[1]), complex(c[0] - b[0], c[1] - b[1])
    turn = one.conjugate() * other
    return turn.real > 0 and abs(turn.imag) < STRAIGHT_M2 * turn.real
