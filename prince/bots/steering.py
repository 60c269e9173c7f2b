"""Steering for bots, with the route finder that the Drained use."""

from math import inf

from prince.sim.context import TickContext
from prince.sim.ground.terrain import Terrain
from prince.sim.intent import IDLE, JUMP, USE, Intent
from prince.sim.trig import sign
from prince.tuning import TICK_S

FORK_M = 0.3
"""How far before a join a bot starts to hold up or down."""

STEEP = 0.25
AT_DOOR_M = 0.2


def distance_m(ctx: TickContext, floor: int, x: float) -> float:
    """How far the prince would have to go."""
    leg = _terrain(ctx).route(ctx.prince.floor, ctx.prince.x, floor, x)
    return leg.total_m if leg else inf


def toward(ctx: TickContext, floor: int, x: float) -> Intent:
    """Head for a place, by stairs and over gaps."""
    prince, terrain = ctx.prince, _terrain(ctx)
    if not prince.grounded and not terrain.covers(prince.floor, prince.x):
        return Intent(move=sign(prince.vx), pressed=JUMP if prince.grace_ticks else 0)
    leg = terrain.route(prince.floor, prince.x, floor, x)
    if leg is None:
        return IDLE
    way, climb = sign(leg.to_x - leg.from_x), 0
    turning = leg if leg.floor != prince.floor else None
    if not turning and abs(leg.to_x - leg.from_x) <= FORK_M:
        turning = terrain.route(leg.floor, leg.to_x, floor, x)
    if turning and turning.floor < len(ctx.level.floors):
        slope = terrain.slope(turning.floor, turning.from_x, way)
        climb = sign(slope) if abs(slope) > STEEP else 0
    return Intent(move=way, climb=climb)


def outdoors(ctx: TickContext) -> Intent | None:
    """Leave the house that the prince is in, if he is in one."""
    entrance = ctx.level.entrance(ctx.prince.inside)
    if entrance is None:
        return None
    return stop_at(ctx, entrance.floor, entrance.x, AT_DOOR_M) or Intent(pressed=USE)


def stop_at(ctx: TickContext, floor: int, x: float, within_m: float) -> Intent | None:
    """Head for a place and brake in time. Returns None once the prince is standing there."""
    prince = ctx.prince
    speed_mps = abs(prince.vx)
    left_m = distance_m(ctx, floor, x)
    if left_m <= within_m:
        return None if speed_mps == 0 and prince.grounded else IDLE
    braking_m = speed_mps * (speed_mps / (2 * ctx.tuning.prince.pickup_mps2) + TICK_S)
    return IDLE if left_m <= braking_m else toward(ctx, floor, x)


def _terrain(ctx: TickContext) -> Terrain:
    return ctx.rules.leaping_terrains[ctx.world.level]
