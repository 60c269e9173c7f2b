"""Steering for bots, with the route finder that the Drained use."""

from math import inf

from prince.content.levels.level import Lip
from prince.sim import sword
from prince.sim.context import TickContext
from prince.sim.ground.jump_links import TAKE_OFF_M, leap_m
from prince.sim.ground.leaping import LeapingTerrain
from prince.sim.ground.routes import LINK_M
from prince.sim.intent import IDLE, JUMP, USE, Intent
from prince.sim.storm import debris, weather
from prince.sim.trig import clamp, sign
from prince.sim.world import ON_A_LIP
from prince.tuning import TICK_S

FORK_M = 0.3
"""How far before a join a bot starts to hold up or down."""

STEEP = 0.25
NOISE_M = 1e-6
AT_DOOR_M = 0.2
LEE_M = 1.0
"""A bot in a shelter waits for a gust to pass, unless it has less than this far to go."""


def distance_m(ctx: TickContext, floor: int, x: float) -> float:
    """How far the prince would have to go."""
    leg = _terrain(ctx, floor, x).route(ctx.prince.floor, ctx.prince.x, floor, x)
    return leg.total_m if leg else inf


def toward(ctx: TickContext, floor: int, x: float) -> Intent:
    """Head for a place, by stairs, over gaps and up ledges."""
    prince, terrain = ctx.prince, _terrain(ctx, floor, x)
    if prince.act in ON_A_LIP:
        return Intent(move=prince.facing)
    if (
        debris.is_sheltered(ctx)
        and weather.gust_mps(ctx) * (x - prince.x) < 0
        and abs(x - prince.x) > LEE_M
        and not sword.on_guard(ctx.world, ctx.tuning)
    ):
        return IDLE
    if not prince.grounded and not ctx.terrain.covers(prince.floor, prince.x):
        way = 0 if _would_overshoot(ctx, terrain, floor, x) else sign(prince.vx)
        return Intent(move=way, pressed=JUMP if prince.grace_ticks else 0)
    for lip in ctx.level.lips:
        if _must_climb(ctx, lip, floor, x):
            return Intent(move=lip.way, pressed=JUMP if prince.grounded else 0)
    leg = terrain.route(prince.floor, prince.x, floor, x)
    if leg is None:
        return IDLE
    way, climb = sign(leg.to_x - leg.from_x), 0
    turning = leg if leg.floor != prince.floor else None
    if not turning and abs(leg.to_x - leg.from_x) <= FORK_M:
        turning = terrain.route(leg.floor, leg.to_x, floor, x)
    if turning and not terrain.link_of(turning):
        slope = ctx.terrain.slope(turning.floor, turning.from_x, way)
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


def _must_climb(ctx: TickContext, lip: Lip, floor: int, x: float) -> bool:
    """Whether the prince is under a lip, and the shortest way to a place is over it."""
    prince = ctx.prince
    if not 0 < (lip.x - prince.x) * lip.way <= TAKE_OFF_M + FORK_M:
        return False
    below_m = ctx.level.height(lip) - ctx.terrain.height(prince.floor, prince.x)
    most_m = ctx.tuning.prince.jump_m + ctx.tuning.ledge.reach_m
    if not 0 < below_m <= most_m:
        return False
    terrain = _terrain(ctx, floor, x)
    from_top = terrain.route(lip.floor, lip.x, floor, x)
    if from_top is None or not terrain.can_climb(lip):
        return False
    over_m = abs(lip.x - prince.x) + LINK_M + from_top.total_m
    return over_m <= distance_m(ctx, floor, x) + NOISE_M


def _would_overshoot(ctx: TickContext, terrain: LeapingTerrain, floor: int, x: float) -> bool:
    """Whether the prince is in the air over the next floor of his route, and would fly past it."""
    prince, xs = ctx.prince, ctx.level.floors[ctx.prince.floor].xs
    link = terrain.link_of(terrain.route(prince.floor, clamp(prince.x, xs[0], xs[-1]), floor, x))
    if link is None or not ctx.terrain.covers(link.to_floor, prince.x):
        return False
    from_y = ctx.terrain.height(link.floor, link.x)
    rise_m = ctx.terrain.height(link.to_floor, link.to_x) - from_y
    far_x = link.x + sign(link.to_x - link.x) * leap_m(rise_m, ctx.tuning)
    top_y = from_y + ctx.tuning.prince.jump_m
    return ctx.terrain.landing(far_x, top_y, far_x, ctx.terrain.lowest_y) != link.to_floor


def _terrain(ctx: TickContext, floor: int, x: float) -> LeapingTerrain:
    """The terrain as it stands or, if that gives no way to a place, with everything open."""
    terrain = ctx.rules.leaping_terrain(ctx.world)
    if terrain.route(ctx.prince.floor, ctx.prince.x, floor, x):
        return terrain
    return ctx.rules.leaping_terrain(ctx.world, all_open=True)
