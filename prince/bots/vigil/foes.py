"""Those who are awake, as a bot sees them: on a line through the prince, with a time to harm."""

from math import inf
from typing import NamedTuple

from prince.bots import duel
from prince.sim import drained
from prince.sim.arena import crowd
from prince.sim.behaviours import guard
from prince.sim.behaviours.hunter import TOUCH_HEIGHT_M
from prince.sim.context import TickContext
from prince.sim.ground.walking import clear_dx
from prince.sim.trig import clamp, sign
from prince.sim.world import DrainedState, Figure

BESIDE_M = 2.0
"""One this near, on stairs that pass the prince, is as good as on his floor."""

LOOK_M = 8.0


class Foe(NamedTuple):
    """A figure that comes from ``side`` at ``mps``, after ``idle_s``. One at a fire stands."""

    figure: Figure
    side: int
    gap_m: float
    mps: float
    idle_s: float
    is_guard: bool
    harm_s: float  # until it is near enough to hurt a prince who stands still

    def gap_after_m(self, seconds: float) -> float:
        """How far off it will be."""
        return self.gap_m - self.mps * max(seconds - self.idle_s, 0.0)


def foes_of(ctx: TickContext) -> list[Foe]:
    """Everyone awake and not yet beaten, the soonest to harm first."""
    awake = (one for one in ctx.world.figures if one.health and drained.hunting(one))
    return sorted((_foe(ctx, one) for one in awake), key=lambda foe: (foe.harm_s, foe.gap_m))


def room_m(ctx: TickContext, way: int) -> float:
    """How far the prince can run this way before a wall or a sleeping guard, up to ``LOOK_M``.

    A drop costs oil, since the hunters go round by the stairs, so he takes one only when hurt.
    """
    prince = ctx.prince
    clear_m = abs(clear_dx(ctx, prince.x, prince.y, way * LOOK_M))
    if prince.health > ctx.tuning.arena.health / 2 and prince.grounded:
        clear_m -= ctx.terrain.walk(prince.floor, prince.x, way * clear_m)[2]
    for figure in ctx.world.figures:
        if figure.kind and figure.state is DrainedState.WANDER and guard.is_guard(ctx, figure):
            gap_m = (figure.x - prince.x) * way
            if gap_m > 0 and abs(figure.y - prince.y) < guard.HEIGHT_M:
                clear_m = min(clear_m, max(gap_m - ctx.tuning.gatekeeper.stop_m, 0.0))
    return clear_m


def _foe(ctx: TickContext, figure: Figure) -> Foe:
    prince, tuning = ctx.prince, ctx.tuning
    side, gap_m = sign(figure.x - prince.x) or prince.facing, abs(figure.x - prince.x)
    beside = gap_m <= BESIDE_M and abs(figure.y - prince.y) <= TOUCH_HEIGHT_M
    if figure.floor != prince.floor and not beside:
        xs = ctx.level.floors[prince.floor].xs
        x = clamp(prince.x, xs[0], xs[-1])
        leg = ctx.terrain.route(prince.floor, x, figure.floor, figure.x)
        side, gap_m = (sign(leg.to_x - leg.from_x) or side, leg.total_m) if leg else (side, inf)
    idle_s = duel.idle_s(ctx, figure)
    if figure.state is DrainedState.STAGGER:
        share = idle_s / tuning.drained.stagger_s
        gap_m += figure.blow * side * tuning.drained.stagger_m * share * share
    mps = crowd.top_mps(figure.breed, tuning) * ctx.rules.kind_of(figure).speed
    is_guard = bool(figure.kind) and guard.is_guard(ctx, figure)
    if figure.fire and (figure.watching or figure.facing == side or idle_s):
        return Foe(figure, side, gap_m, 0.0, idle_s, is_guard, inf)
    reach_m = tuning.gatekeeper.reach_m if is_guard else tuning.drained.touch_m
    return Foe(figure, side, gap_m, mps, idle_s, is_guard, idle_s + max(gap_m - reach_m, 0) / mps)
