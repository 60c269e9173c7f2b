"""Continuous collision detection: a moving circle swept against the level's segments.

A sweep finds the first touch along the whole path, so a fast body cannot tunnel through a wall. The
broad phase is a grid of columns, then a bounding-box test. Stairs stand behind the road, so bodies
pass them.
"""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from prince.content.levels.level import Wall

COLUMN_M = 2.0


class Segment(NamedTuple):
    """A box, a start, a unit direction and a length. ``thick_m`` rounds it into a capsule."""

    left: float
    right: float
    bottom: float
    top: float
    x: float
    y: float
    along_x: float
    along_y: float
    length_m: float
    thick_m: float
    material: str


Touch = tuple[float, float, float, str]
"""The share of the path covered, the normal's x and y, and the material met."""


def segment(
    x0: float, y0: float, x1: float, y1: float, material: str, thick_m: float = 0.0
) -> Segment:
    """A segment between two points. With no length and some thickness it is a circle."""
    dx, dy = x1 - x0, y1 - y0
    length_m = sqrt(dx * dx + dy * dy)
    along = (dx / length_m, dy / length_m) if length_m else (1.0, 0.0)
    left, right = min(x0, x1) - thick_m, max(x0, x1) + thick_m
    bottom, top = min(y0, y1) - thick_m, max(y0, y1) + thick_m
    return Segment(left, right, bottom, top, x0, y0, *along, length_m, thick_m, material)


class Solids:
    """A level's walls and floors."""

    def __init__(self, walls: Iterable[Wall], ground: Iterable[Wall]) -> None:
        self._columns: dict[float, list[Segment]] = {}
        made_of = [(wall, str(wall.material)) for wall in walls] + [(w, "ground") for w in ground]
        for wall, material in made_of:
            solid = segment(wall.x0, wall.y0, wall.x1, wall.y1, material)
            for column in range(int(solid.left // COLUMN_M), int(solid.right // COLUMN_M) + 1):
                self._columns.setdefault(column, []).append(solid)

    def first_touch(
        self, x: float, y: float, dx: float, dy: float, radius_m: float
    ) -> Touch | None:
        """The first thing that a circle moving by dx, dy touches."""
        span_m = abs(dx) + radius_m
        column, last = (x - span_m) // COLUMN_M, (x + span_m) // COLUMN_M
        near = self._columns.get(column, [])
        while column < last:
            column += 1
            near = near + [s for s in self._columns.get(column, ()) if s not in near]
        return first_touch(x, y, dx, dy, radius_m, near)


def first_touch(
    x: float, y: float, dx: float, dy: float, radius_m: float, segments: Iterable[Segment]
) -> Touch | None:
    """The first of some segments that a moving circle touches. Moving away is never a touch."""
    span_x, span_y = abs(dx) + radius_m, abs(dy) + radius_m
    first: Touch | None = None
    for solid in segments:
        if y - span_y > solid[3] or y + span_y < solid[2]:
            continue
        if x - span_x > solid[1] or x + span_x < solid[0]:
            continue
        touch = _touch(x, y, dx, dy, radius_m, solid)
        if touch and (first is None or touch[0] < first[0]):
            first = touch
    return first


def _touch(
    x: float, y: float, dx: float, dy: float, radius_m: float, solid: Segment
) -> Touch | None:
    """Try the flat side that faces the circle, then the round end that it would pass."""
    _, _, _, _, start_x, start_y, along_x, along_y, length_m, thick_m, material = solid
    radius_m += thick_m
    x, y = x - start_x, y - start_y
    normal_x, normal_y = -along_y, along_x
    off_m = x * normal_x + y * normal_y
    if off_m < 0:
        normal_x, normal_y, off_m = along_y, -along_x, -off_m
    closing_m = -(dx * normal_x + dy * normal_y)
    share = 0.0
    if off_m > radius_m:
        if closing_m < off_m - radius_m:
            return None
        share = (off_m - radius_m) / closing_m
    at_m = (x + dx * share) * along_x + (y + dy * share) * along_y
    if 0 <= at_m <= length_m:
        return (share, normal_x, normal_y, material) if closing_m > 1e-12 else None
    if at_m > 0:
        x, y = x - along_x * length_m, y - along_y * length_m
    toward = -(x * dx + y * dy)
    travel = dx * dx + dy * dy
    room = toward * toward - travel * (x * x + y * y - radius_m * radius_m)
    if toward <= 1e-12 or room < 0:
        return None
    share = max((toward - sqrt(room)) / travel, 0.0)
    if share > 1:
        return None
    x, y = x + dx * share, y + dy * share
    apart_m = sqrt(x * x + y * y)
    return share, x / apart_m, y / apart_m, material
