"""Draws figures a little apart, where the rules let them share one place.

Each is moved only backward, so whoever is in front is drawn where his touch is.
"""

from collections import defaultdict
from typing import Final

from prince.sim.context import TickContext
from prince.sim.ground.walking import clear_dx
from prince.sim.world import BOSS, GATEKEEPER, PACER, RUSH, WANDER, DrainedState, Figure

APART_M: Final = 0.6
HUNTER_BACK_M: Final = 1.5  # at most
WAVE_BACK_M: Final = 0.8  # less, so that whoever a blow reaches is drawn near the blade
LARGEST_WAVE: Final = 48  # a larger one fills the floor anyway
PACER_BACK_M: Final = 0.45  # less, because light and plates go by its true place
ARMS_M: Final = 0.9  # how much further than the rules allow a hunter is kept from a wall


def set_back_m(ctx: TickContext) -> dict[int, float]:
    """The offset of each figure that needs one, by id."""
    files: defaultdict[tuple[int, int, DrainedState], list[Figure]] = defaultdict(list)
    figures, most_m = ctx.world.figures, WAVE_BACK_M if ctx.world.arena else HUNTER_BACK_M
    for figure in () if ctx.world.arena and len(figures) > LARGEST_WAVE else figures:
        if (figure.state is RUSH or figure.role is PACER) and _jostles(figure, ctx):
            files[figure.floor, figure.facing, figure.state].append(figure)
    offsets = {}
    for (_, way, state), file in files.items():
        hunts, ahead_m = state is RUSH, None
        for figure in sorted(file, key=lambda one: (-one.x * way, one.id)):
            back_m = 0.0 if ahead_m is None else APART_M - (ahead_m - figure.x) * way
            if hunts and figure.watching:
                back_m = max(back_m, ARMS_M - abs(clear_dx(ctx, figure.x, figure.y, way * ARMS_M)))
            back_m = min(max(back_m, 0.0), most_m if hunts else PACER_BACK_M)
            ahead_m = figure.x
            if back_m:
                dx = clear_dx(ctx, figure.x, figure.y, -way * back_m)
                ahead_m = ctx.terrain.walk(figure.floor, figure.x, dx)[1]
                offsets[figure.id] = ahead_m - figure.x
    return offsets


def _jostles(figure: Figure, ctx: TickContext) -> bool:
    if figure.state is WANDER:
        return figure.role is PACER
    if figure.state is not RUSH or figure.role in (GATEKEEPER, BOSS):
        return False
    armed = figure.kind and ctx.rules.behaviour_of(figure) in ("guard", "warden")
    return not (armed or ctx.level.floors[figure.floor].stairs)
