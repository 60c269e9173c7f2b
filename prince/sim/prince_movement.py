"""The prince's movement: walking, jumping, falling and landing."""

from math import sqrt

from prince.sim.context import TickContext
from prince.sim.events import Move
from prince.sim.ground import probes, walking
from prince.sim.ground.terrain import HEADROOM_M, crossing
from prince.sim.states import die
from prince.sim.story import gatekeeper
from prince.sim.world import OUT_OF_PLAY
from prince.tuning import GRAVITY_MPS2, TICK_S, ticks

LOST_BELOW_M = 3.0
"""A fall this far under the lowest floor will never land."""

GRAZE_M = 1e-6
"""The prince stops this far under a ceiling, so that rounding never puts him over it."""


def can_jump(ctx: TickContext) -> bool:
    """Whether the prince is on a floor, or has only just run off one."""
    return ctx.prince.grounded or ctx.prince.grace_ticks > 0


def jump(ctx: TickContext) -> None:
    """Leave the ground just fast enough to reach the tuned height."""
    ctx.prince.vy = sqrt(2 * GRAVITY_MPS2 * ctx.tuning.prince.jump_m)
    ctx.prince.grounded, ctx.prince.grace_ticks = False, 0
    ctx.emit(Move("jump"))


def move(ctx: TickContext, climb: int) -> None:
    """Move the prince for one tick at his current speed."""
    prince = ctx.prince
    from_x, wanted_dx = prince.x, prince.vx * TICK_S
    dx = gatekeeper.clear_dx(ctx, prince.floor, prince.x, wanted_dx)
    if not prince.grounded:
        _fly(ctx, dx)
    elif dx and (past_edge_m := walking.stride(ctx, prince, dx, climb)):
        prince.x += past_edge_m if dx > 0 else -past_edge_m
        prince.grounded, prince.vy = False, 0.0
        prince.grace_ticks = ticks(ctx.tuning.prince.jump_grace_s)
        probes.edge(ctx)
    if ctx.probes:
        probes.sideways(ctx, from_x, wanted_dx, by_keeper=dx != wanted_dx)
    if prince.x == from_x:
        prince.vx = 0.0


def _fly(ctx: TickContext, dx: float) -> None:
    prince, terrain = ctx.prince, ctx.terrain
    prince.grace_ticks = max(prince.grace_ticks - 1, 0)
    x = prince.x + walking.clear_dx(ctx, prince.x, prince.y, dx, step_up_m=0.0)
    y = prince.y + (prince.vy - GRAVITY_MPS2 * TICK_S / 2) * TICK_S
    prince.vy -= GRAVITY_MPS2 * TICK_S
    if (clear_y := _under_ceilings(ctx, x, y)) < y:
        probes.ceiling(ctx, y - clear_y)
        y, prince.vy = clear_y, min(prince.vy, 0.0)
    floor = terrain.landing(prince.x, prince.y, x, y)
    prince.x, prince.y = x, y
    if floor is not None:
        prince.floor, prince.y = floor, terrain.height(floor, x)
        prince.grounded, prince.vy, prince.grace_ticks = True, 0.0, 0
        prince.let_go = False
        ctx.emit(Move("land"))
    elif y < terrain.lowest_y - LOST_BELOW_M and prince.act not in OUT_OF_PLAY:
        die(ctx)


def _under_ceilings(ctx: TickContext, x: float, y: float) -> float:
    """The height of the feet after a move, limited by ceilings. A slope can be met sideways."""
    from_x, from_y, to_y = ctx.prince.x, ctx.prince.y + HEADROOM_M, y + HEADROOM_M
    for roof in ctx.terrain.ceilings:
        if crossing(from_x, from_y, x, to_y, roof) is not None:
            slope = (roof.y1 - roof.y0) / (roof.x1 - roof.x0)
            clear_y = roof.y0 + slope * (x - roof.x0) - HEADROOM_M - GRAZE_M
            if clear_y < y and from_y <= roof.y0 + slope * (from_x - roof.x0):
                return _under_ceilings(ctx, x, clear_y)  # at a bend, the next stretch is lower
    return y
