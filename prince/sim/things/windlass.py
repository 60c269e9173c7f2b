"""The windlass: a damped hinge with a load, turned by the prince's grip and locked by a pawl."""

from prince.content.levels.level import Level
from prince.sim.context import TickContext
from prince.sim.events import Move, Pawl
from prince.sim.ground.switches import travel_rad
from prince.sim.ground.walking import stride
from prince.sim.intent import Intent
from prince.sim.rules import Rules
from prince.sim.states import begin_act
from prince.sim.things.state import Windlass
from prince.sim.things.thing import Handle, Thing
from prince.sim.trig import clamp
from prince.sim.world import PrinceState, World
from prince.tuning import TICK_S, WindlassTuning, ticks

STAND_M = 0.6
"""The prince works it from this far to its left."""


def in_reach(world: World, rules: Rules) -> Handle | None:
    """The windlass, if the prince could grip it."""
    spot, prince = rules.levels[world.level].windlass, world.prince
    if spot is None or world.windlass is None or world.windlass.locked:
        return None
    near = spot.floor == prince.floor and abs(spot.x - prince.x) <= rules.tuning.windlass.reach_m
    return Handle("windlass", 0, spot.x, "Hold to turn the windlass") if near else None


def load(angle: float, tuning: WindlassTuning) -> float:
    """The load's opposing torque, in newton metres."""
    third = min(int(3 * angle / travel_rad(tuning)), 2)
    return (tuning.first_load, tuning.second_load, tuning.third_load)[third]


def grip_n(ctx: TickContext) -> float:
    """The prince's push on the handle. It builds, and is gone the moment he lets go."""
    if ctx.prince.act is not PrinceState.GRIP:
        return 0.0
    tuning = ctx.tuning.windlass
    return tuning.grip_n * min(ctx.prince.ticks / ticks(tuning.grip_s), 1.0)


def _deal(world: World, level: Level) -> None:
    world.windlass = Windlass()


def _hold(ctx: TickContext, intent: Intent, handle: Handle | None) -> None:
    """One tick of gripping and turning."""
    _grip(ctx, handle is not None)
    windlass = ctx.world.windlass
    if windlass is None or windlass.locked:
        return
    if turn(windlass, grip_n(ctx), ctx.tuning.windlass):
        ctx.emit(Pawl())


def turn(windlass: Windlass, push_n: float, tuning: WindlassTuning) -> bool:
    """One tick of the drum under a push on its handle. Return whether it is locked."""
    stop = travel_rad(tuning)
    torque = push_n * tuning.crank_m - load(windlass.angle, tuning)
    # Damping is taken at the end of the tick, which is stable for any inertia.
    per_torque = TICK_S / tuning.inertia
    windlass.speed = (windlass.speed + torque * per_torque) / (1 + tuning.damping * per_torque)
    windlass.angle = clamp(windlass.angle + windlass.speed * TICK_S, 0.0, stop)
    if (stop - windlass.angle) * tuning.crank_m <= tuning.pawl_m:
        windlass.angle, windlass.locked = stop, True
    if windlass.angle in (0.0, stop):
        windlass.speed = 0.0
    return windlass.locked


def _grip(ctx: TickContext, gripping: bool) -> None:
    prince, spot = ctx.prince, ctx.level.windlass
    if gripping and prince.act is PrinceState.FREE and prince.grounded:
        begin_act(prince, PrinceState.GRIP)
        prince.vx, prince.facing = 0.0, 1
        ctx.emit(Move("grip"))
    elif prince.act is PrinceState.GRIP and not gripping:
        begin_act(prince, PrinceState.FREE)
    elif prince.act is PrinceState.GRIP and spot:
        step_m = ctx.tuning.prince.run_mps * TICK_S
        stride(ctx, prince, clamp(spot.x - STAND_M - prince.x, -step_m, step_m))


WINDLASS = Thing("windlass", "windlass", _deal, reach=in_reach, hold=_hold)
