"""Moving along floors, for the prince and the Drained alike.

A move is cut short before it is made, so nobody is ever inside a wall and no speed passes one.
"""

from prince.content.levels.level import Wall
from prince.sim.context import TickContext
from prince.sim.ground import carts
from prince.sim.ground.terrain import STEP_UP_M, in_sight, stops_walker
from prince.sim.trig import approach, clamp, sign
from prince.sim.world import Walker

BLADE_HEIGHT_M = 1.0


def clear_dx(
    ctx: TickContext,
    x: float,
    y: float,
    dx: float,
    step_up_m: float = STEP_UP_M,
    also: tuple[Wall, ...] = (),
    half_width_m: float | None = None,
) -> float:
    """As much of a sideways move as the walls allow, and any others that are ``also`` given."""
    way = 1 if dx > 0 else -1
    room_m = abs(dx)
    half_width_m = half_width_m or ctx.tuning.prince.half_width_m
    for wall in ctx.terrain.uprights_near(x, room_m + half_width_m) + also:
        gap_m = (wall.x0 - x) * way
        if 0 < gap_m < room_m + half_width_m and stops_walker(wall, y, step_up_m):
            room_m = max(gap_m - half_width_m, 0.0)
    return room_m * way


def cart_sides(ctx: TickContext, walker: Walker) -> tuple[Wall, ...]:
    """The carts that are in a walker's way. Only the prince's are."""
    if ctx.world.carts and walker is ctx.prince:
        return carts.sides(ctx.world, walker.x, ctx.tuning.cart)
    return ()


def stride(ctx: TickContext, walker: Walker, dx: float, climb: int = 0) -> float:
    """Move along the floors. Returns the distance left over if they end at an edge."""
    dx = clear_dx(ctx, walker.x, walker.y, dx, also=cart_sides(ctx, walker))
    floor, x, left_m = ctx.terrain.walk(walker.floor, walker.x, dx, climb)
    _arrive(ctx, walker, floor, x)
    return left_m


def travel(ctx: TickContext, walker: Walker, floor: int, x: float, most_m: float) -> bool | None:
    """Take the shortest way toward a place, facing it.

    Returns whether the walker is there, or None if there is no way.
    """
    xs = ctx.level.floors[floor].xs
    x = clamp(x, xs[0], xs[-1])
    while (leg := ctx.terrain.route(walker.floor, walker.x, floor, x)) is not None:
        walker.facing = sign(leg.to_x - leg.from_x) or walker.facing
        to_x = approach(leg.from_x, leg.to_x, most_m)
        dx = clear_dx(ctx, leg.from_x, walker.y, to_x - leg.from_x)
        reached_x = to_x if dx == to_x - leg.from_x else leg.from_x + dx
        _arrive(ctx, walker, leg.floor, reached_x)
        if reached_x == x and leg.floor == floor:
            return True
        if reached_x != leg.to_x:
            return False
        most_m = max(most_m - abs(dx), 0.0)
    return None


def within_blade(ctx: TickContext, other: Walker) -> bool:
    """Whether a sword or spear has a clear line between the prince and somebody."""
    prince = ctx.prince
    walls = ctx.terrain.occluders_near(prince.x, abs(other.x - prince.x)) + ctx.terrain.panes
    return in_sight(prince.x, prince.y + BLADE_HEIGHT_M, other.x, other.y + BLADE_HEIGHT_M, walls)


def place(ctx: TickContext, walker: Walker, floor: int, x: float) -> None:
    """Stand a walker on a floor."""
    walker.floor, walker.x, walker.y = floor, x, ctx.terrain.height(floor, x)


def place_on_cart(ctx: TickContext, index: int) -> None:
    """Stand the prince on top of a cart, at his own x."""
    prince, cart = ctx.prince, ctx.world.carts[index]
    prince.on_cart, prince.floor, prince.y = index, cart.floor, cart.y + ctx.tuning.cart.height_m


def _arrive(ctx: TickContext, walker: Walker, floor: int, x: float) -> None:
    walker.walked_m += (x - walker.x) * walker.facing
    walker.floor, walker.x, walker.y = floor, x, ctx.terrain.floors[floor].height(x)
