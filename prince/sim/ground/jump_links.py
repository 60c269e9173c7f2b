"""The gaps that the prince can jump, as extra floors for the route finder.

The Drained never jump, so the rules walk the plain terrain. Bots and level checks use this one.
"""

from math import sqrt

from msgspec import structs

from prince.content.levels.level import Floor, Level
from prince.sim.ground.terrain import Terrain
from prince.tuning import GRAVITY_MPS2, Tuning

MARGIN_M = 0.3
"""A gap counts as one the prince can jump only with this much to spare."""


def leap_m(rise_m: float, tuning: Tuning) -> float:
    """How far a running jump carries the prince before he comes down to this height."""
    jump_m = tuning.prince.jump_m
    if rise_m > jump_m:
        return 0.0
    up_s, down_s = sqrt(2 * jump_m / GRAVITY_MPS2), sqrt(2 * (jump_m - rise_m) / GRAVITY_MPS2)
    return tuning.prince.run_mps * (up_s + down_s)


def leaping_terrain(level: Level, tuning: Tuning) -> Terrain:
    """The terrain with a floor across each gap jumpable both ways. Real floors come first."""
    plain = Terrain(level)
    edges = [(x, plain.height(floor, x), way) for floor, x, way in plain.edges()]
    leaps = tuple(
        Floor("a leap", (x0, x1), (y0, y1), stairs=True)
        for x0, y0, way0 in edges
        for x1, y1, way1 in edges
        if way0 > way1 and 0 < x1 - x0 <= leap_m(abs(y1 - y0), tuning) - MARGIN_M
    )
    return Terrain(structs.replace(level, floors=level.floors + leaps)) if leaps else plain
