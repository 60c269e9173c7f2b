"""The guard: he blocks the road even asleep, walks up to fight, and his thrust kills or wounds."""

from prince.sim.arena import health
from prince.sim.behaviours import hunter
from prince.sim.context import TickContext
from prince.sim.events import SpearMove
from prince.sim.ground.walking import within_blade
from prince.sim.lights import Light
from prince.sim.states import face_prince, kill, untouchable
from prince.sim.story import gatekeeper
from prince.sim.world import (
    DEAD,
    READY,
    RUSH,
    WANDER,
    AttackPhase,
    Figure,
    PrinceState,
)

HEIGHT_M = 1.8
"""More than a jump and less than a cart."""

IN_RANGE_SHARE = 0.9


def rush(ctx: TickContext, guard: Figure, shining: list[Light]) -> None:
    """Walk into range, then go through the gatekeeper's cycle without turning."""
    prince, tuning = ctx.prince, ctx.tuning.gatekeeper
    if guard.spear is READY:
        if guard.fire or not _reaches(ctx, guard, tuning.reach_m * IN_RANGE_SHARE):
            guard.spear_ticks = 0
            hunter.advance(ctx, guard, shining)
            return
        guard.watching = True
        face_prince(ctx, guard)
    guard.spear_ticks += 1
    if guard.spear_ticks >= gatekeeper.phase_ticks(guard.spear, tuning):
        guard.spear, guard.spear_ticks = guard.spear.following(), 0
        ctx.emit(SpearMove(guard.id, guard.spear))
    lands = guard.spear is AttackPhase.THRUST and (prince.x - guard.x) * guard.facing >= 0
    if not lands or not _reaches(ctx, guard, tuning.reach_m) or untouchable(ctx):
        return
    if ctx.mode.harm == "fatal":
        kill(ctx, guard)
    else:
        health.touch(ctx, ctx.tuning.vigil.guard_damage)


def clear_dx(ctx: TickContext, dx: float) -> float:
    """Limit the prince's move to stop short of each guard. A roll passes one who is awake."""
    prince, way = ctx.prince, 1 if dx > 0 else -1
    matters_m = 2 * (abs(dx) + ctx.tuning.gatekeeper.stop_m)  # no guard further off can stop him
    for guard in ctx.world.figures if dx else ():
        if not guard.kind or not 0 < (gap_m := (guard.x - prince.x) * way) < matters_m:
            continue
        awake = guard.state is RUSH and prince.act is not PrinceState.ROLL
        stands = awake or guard.state is WANDER
        if stands and abs(prince.y - guard.y) < HEIGHT_M and is_guard(ctx, guard):
            dx = way * min(abs(dx), max(gap_m - ctx.tuning.gatekeeper.stop_m, 0.0))
    return dx


def is_guard(ctx: TickContext, figure: Figure) -> bool:
    """Whether a figure has this behaviour."""
    return ctx.rules.behaviour_of(figure) == "guard"


def _reaches(ctx: TickContext, guard: Figure, reach_m: float) -> bool:
    prince = ctx.prince
    near = abs(prince.x - guard.x) <= reach_m
    level = abs(prince.y - guard.y) <= hunter.TOUCH_HEIGHT_M  # no higher than the sword cuts
    return near and level and prince.act is not DEAD and within_blade(ctx, guard)
