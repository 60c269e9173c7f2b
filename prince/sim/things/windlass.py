"""The windlass: a damped hinge with a load, turned by his grip and locked by a pawl."""

from prince.sim.context import Moment
from prince.sim.events import Move, Pawl
from prince.sim.ground.walking import stride
from prince.sim.rules import Rules
from prince.sim.states import begin_act
from prince.sim.things.gate import travel_rad
from prince.sim.trig import clamp
from prince.sim.world import Act, Windlass, World
from prince.tuning import TICK_S, WindlassTuning, ticks

STAND_M = 0.6
"""He works it from this far to its left."""


def in_reach(world: World, rules: Rules) -> Windlass | None:
    """The windlass, if he could grip it."""
    spot, prince = rules.levels[world.level].windlass, world.prince
    if spot is None or world.windlass is None or world.windlass.locked:
        return None
    near = spot.floor == prince.floor and abs(spot.x - prince.x) <= rules.tuning.windlass.reach_m
    return world.windlass if near else None


def load(angle: float, tuning: WindlassTuning) -> float:
    """The torque that it pulls back with, in newton metres."""
    third = min(int(3 * angle / travel_rad(tuning)), 2)
    return (tuning.first_load, tuning.second_load, tuning.third_load)[third]


def grip_n(now: Moment) -> float:
    """His push on the handle. It builds, and is gone the moment he lets go."""
    if now.prince.act is not Act.GRIP:
        return 0.0
    tuning = now.tuning.windlass
    return tuning.grip_n * min(now.prince.ticks / ticks(tuning.grip_s), 1.0)


def update(now: Moment, windlass: Windlass, holding: bool) -> None:
    """One tick of gripping and turning."""
    _grip(now, holding and in_reach(now.world, now.rules) is not None)
    if windlass.locked:
        return
    tuning = now.tuning.windlass
    stop = travel_rad(tuning)
    torque = grip_n(now) * tuning.crank_m - load(windlass.angle, tuning)
    # Damping is taken at the end of the tick, which is stable for any inertia.
    per_torque = TICK_S / tuning.inertia
    windlass.speed = (windlass.speed + torque * per_torque) / (1 + tuning.damping * per_torque)
    windlass.angle = clamp(windlass.angle + windlass.speed * TICK_S, 0.0, stop)
    if (stop - windlass.angle) * tuning.crank_m <= tuning.pawl_m:
        windlass.angle, windlass.locked = stop, True
        now.tell(Pawl())
    if windlass.angle in (0.0, stop):
        windlass.speed = 0.0


def _grip(now: Moment, gripping: bool) -> None:
    prince, spot = now.prince, now.level.windlass
    if gripping and prince.act is Act.FREE and prince.grounded:
        begin_act(prince, Act.GRIP)
        prince.vx, prince.facing = 0.0, 1
        now.tell(Move("grip"))
    elif prince.act is Act.GRIP and not gripping:
        begin_act(prince, Act.FREE)
    elif prince.act is Act.GRIP and spot:
        step_m = now.tuning.prince.run_mps * TICK_S
        stride(now, prince, clamp(spot.x - STAND_M - prince.x, -step_m, step_m))
