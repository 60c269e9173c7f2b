"""Draws the pale edge that marks every lip, and keeps the torch's pool clear of it."""

from typing import Final

from prince.content.levels.level import Level
from prince.render.canvas import Colour
from prince.sim.ground.terrain import JOIN_M, STEP_UP_M, Terrain
from prince.view.brush import Brush, Placed
from prince.view.easing import ease

MOONLIT: Final[Colour] = (176, 208, 220)
LIP_ALPHA: Final = 0.74  # the stone's own cracks show through
NO_POOL_M: Final = 0.7
WHOLE_POOL_M: Final = 2.0


def draw_lips(brush: Brush, level: Level) -> None:
    """Draw the level's lips. Call it after the light map, so that they show in the dark."""
    if not level.lips:
        return
    x_m, reach_m = brush.view.x_m, brush.view.half_width_m + brush.art.reach_m("lip")
    for lip in level.lips:
        if abs(lip.x - x_m) <= reach_m:
            placed = Placed(brush.playing("lip"), lip.x, level.height(lip), lip.way)
            brush.put(placed, tint=MOONLIT, alpha=LIP_ALPHA)


def pool_room(level: Level, terrain: Terrain, floor: int, x_m: float) -> float:
    """How much of the torch's pool to draw, from 0 to 1.

    Past a step, and under a ledge that has a lip, there is only fog, which it would burn white.
    """
    xs = level.floors[floor].xs
    under_m = terrain.height(floor, x_m) - STEP_UP_M
    is_lipped = any(lip.floor == floor for lip in level.lips)
    if is_lipped and terrain.landing(x_m, under_m, x_m, terrain.lowest_y) is not None:
        return 0.0
    ends = [end for end in (xs[0], xs[-1]) if any(abs(lip.x - end) <= JOIN_M for lip in level.lips)]
    room_m = min((x_m - end if end == xs[0] else end - x_m for end in ends), default=WHOLE_POOL_M)
    return ease(NO_POOL_M, WHOLE_POOL_M, room_m)
