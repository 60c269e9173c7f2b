"""The prince's movement: walking, jumping, falling and landing."""

from math import sqrt

from prince.sim.behaviours import guard
from prince.sim.context import TickContext
from prince.sim.events import Move
from prince.sim.ground import carts, probes, walking
from prince.sim.ground.terrain import HEADROOM_M, LOST_BELOW_M, crossing, stops_walker
from prince.sim.states import die
from prince.sim.story import gatekeeper
from prince.sim.things.state import Cart
from prince.sim.world import OUT_OF_PLAY
from prince.tuning import GRAVITY_MPS2, TICK_S, ticks

SLIDE_MPS = 5.0
GRAZE_M = 1e-6
"""The prince stops this far under a ceiling, so that rounding never puts him over it."""


def can_jump(ctx: TickContext) -> bool:
    """Whether the prince is on a floor, or has only just run off one."""
    return ctx.prince.grounded or ctx.prince.grace_ticks > 0


def jump(ctx: TickContext) -> None:
    """Leave the ground just fast enough to reach the tuned height."""
    ctx.prince.vy = sqrt(2 * GRAVITY_MPS2 * ctx.tuning.prince.jump_m)
    ctx.prince.grounded, ctx.prince.grace_ticks, ctx.prince.on_cart = False, 0, None
    ctx.prince.let_go = False
    ctx.emit(Move("jump"))


def move(ctx: TickContext, climb: int) -> None:
    """Move the prince for one tick at his current speed."""
    prince = ctx.prince
    from_x, wanted_dx = prince.x, prince.vx * TICK_S
    dx = gatekeeper.clear_dx(ctx, prince.floor, prince.x, wanted_dx)
    by_keeper, dx = dx != wanted_dx, guard.clear_dx(ctx, dx)
    if not prince.grounded:
        _fly(ctx, dx)
    elif prince.on_cart is not None:
        _walk_on_cart(ctx, ctx.world.carts[prince.on_cart], dx)
    elif dx and (past_edge_m := walking.stride(ctx, prince, dx, climb)):
        prince.x += past_edge_m if dx > 0 else -past_edge_m
        _step_off(ctx)
    if ctx.probes:
        probes.sideways(ctx, from_x, wanted_dx, by_keeper=by_keeper)
    if prince.x == from_x:
        prince.vx = 0.0


def _step_off(ctx: TickContext) -> None:
    prince = ctx.prince
    prince.grounded, prince.vy, prince.on_cart = False, 0.0, None
    prince.grace_ticks = ticks(ctx.tuning.prince.jump_grace_s)
    probes.edge(ctx)


def _walk_on_cart(ctx: TickContext, cart: Cart, dx: float) -> None:
    prince = ctx.prince
    dx = walking.clear_dx(ctx, prince.x, prince.y, dx, 0.0, walking.cart_sides(ctx, prince))
    prince.x += dx
    prince.walked_m += dx * prince.facing
    if cart.falling or abs(prince.x - cart.x) > ctx.tuning.cart.width_m / 2:
        _step_off(ctx)
        # Only a jump crosses to the next cart, or he could never drop between two.
        ahead = (one for _, one in carts.near(ctx.world, prince.x) if (one.x - prince.x) * dx > 0)
        prince.let_go = any(abs(one.x - prince.x) < 2 * ctx.tuning.cart.width_m for one in ahead)


def _fly(ctx: TickContext, dx: float) -> None:
    prince, terrain = ctx.prince, ctx.terrain
    prince.grace_ticks = max(prince.grace_ticks - 1, 0)
    dx = _off_a_bridge_dx(ctx) or dx
    x = prince.x + walking.clear_dx(
        ctx, prince.x, prince.y, dx, 0.0, walking.cart_sides(ctx, prince)
    )
    y = prince.y + (prince.vy - GRAVITY_MPS2 * TICK_S / 2) * TICK_S
    prince.vy -= GRAVITY_MPS2 * TICK_S
    if (clear_y := _under_ceilings(ctx, x, y)) < y:
        probes.ceiling(ctx, y - clear_y)
        y, prince.vy = clear_y, min(prince.vy, 0.0)
    floor = terrain.landing(prince.x, prince.y, x, y)
    on_cart = carts.landing(ctx.world, x, prince.y, y, ctx.tuning.cart)
    prince.x, prince.y = x, y
    if on_cart is not None or floor is not None:
        if on_cart is not None:
            walking.place_on_cart(ctx, on_cart)
        elif floor is not None:
            walking.place(ctx, prince, floor, x)
        prince.grounded, prince.vy, prince.grace_ticks = True, 0.0, 0
        prince.let_go = False
        ctx.emit(Move("land"))
    elif y < terrain.lowest_y - LOST_BELOW_M and prince.act not in OUT_OF_PLAY:
        die(ctx)


def _off_a_bridge_dx(ctx: TickContext) -> float:
    """The slide off the tip of a raised bridge, for a prince who has come down astride it."""
    prince, half_m = ctx.prince, ctx.tuning.prince.half_width_m
    for span in ctx.level.bridges:
        aside_m = prince.x - span.x
        if abs(aside_m) < half_m - GRAZE_M and span.floor in ctx.terrain.missing:
            walls = ctx.terrain.uprights_near(span.x, GRAZE_M)
            if any(stops_walker(wall, prince.y, 0.0) for wall in walls if wall.material == "bars"):
                return min(half_m - abs(aside_m), SLIDE_MPS * TICK_S) * (1 if aside_m > 0 else -1)
    return 0.0


def _under_ceilings(ctx: TickContext, x: float, y: float) -> float:
    """The height of the feet after a move, limited by ceilings. A slope can be met sideways."""
    from_x, from_y, to_y = ctx.prince.x, ctx.prince.y + HEADROOM_M, y + HEADROOM_M
    for roof in ctx.terrain.ceilings_near(x, abs(x - from_x)):
        if crossing(from_x, from_y, x, to_y, roof) is not None:
            slope = (roof.y1 - roof.y0) / (roof.x1 - roof.x0)
            clear_y = roof.y0 + slope * (x - roof.x0) - HEADROOM_M - GRAZE_M
            if clear_y < y and from_y <= roof.y0 + slope * (from_x - roof.x0):
                return _under_ceilings(ctx, x, clear_y)  # at a bend, the next stretch is lower
    return y
