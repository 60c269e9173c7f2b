"""Gaps that the prince can jump and lips that he can climb, as extra floors for the route finder.

The Drained never jump, so the rules walk the plain terrain. Bots and level checks use this one.
"""

from math import sqrt

from msgspec import structs

from prince.content.levels.level import Floor, Level, Lip
from prince.sim.ground.switches import ALL_OPEN, Switches
from prince.sim.ground.terrain import Terrain
from prince.tuning import GRAVITY_MPS2, Tuning

MARGIN_M = 0.3
"""A gap counts as one the prince can jump only with this much to spare."""

TAKE_OFF_M = 0.9
REACH_MARGIN_M = 0.05


def leap_m(rise_m: float, tuning: Tuning) -> float:
    """How far a running jump carries the prince before he comes down to this height."""
    jump_m = tuning.prince.jump_m
    if rise_m > jump_m:
        return 0.0
    up_s, down_s = sqrt(2 * jump_m / GRAVITY_MPS2), sqrt(2 * (jump_m - rise_m) / GRAVITY_MPS2)
    return tuning.prince.run_mps * (up_s + down_s)


def leaping_terrain(level: Level, tuning: Tuning, switches: Switches = ALL_OPEN) -> Terrain:
    """The terrain with a floor across each two-way gap and up each lip. Real floors come first."""
    plain = Terrain(level, switches)
    edges = [(x, plain.height(floor, x), way) for floor, x, way in plain.edges()]
    leaps = tuple(
        Floor("a leap", (x0, x1), (y0, y1), stairs=True)
        for x0, y0, way0 in edges
        for x1, y1, way1 in edges
        if way0 > way1 and 0 < x1 - x0 <= leap_m(abs(y1 - y0), tuning) - MARGIN_M
    )
    leaps += tuple(filter(None, (_climb(lip, plain, tuning) for lip in level.lips)))
    return (
        Terrain(structs.replace(level, floors=level.floors + leaps), switches) if leaps else plain
    )


def _climb(lip: Lip, terrain: Terrain, tuning: Tuning) -> Floor | None:
    """A steep floor from the ground under a lip to the lip, if a jump brings it into reach."""
    top_y, foot_x = terrain.height(lip.floor, lip.x), lip.x - lip.way * TAKE_OFF_M
    lowest_y = top_y - tuning.prince.jump_m - tuning.ledge.reach_m + REACH_MARGIN_M
    if (floor := terrain.landing(foot_x, top_y, foot_x, lowest_y)) is None:
        return None
    xs, ys = zip(*sorted([(foot_x, terrain.height(floor, foot_x)), (lip.x, top_y)]), strict=True)
    return Floor("a climb", xs, ys, stairs=True)
