"""The cart: pushed or pulled while the use button is held, and tipped over edges.

``sim/ground/carts.py`` has it as an obstacle and a platform.
"""

from itertools import chain

from prince.content.levels.level import Level, Wall
from prince.sim.behaviours import guard
from prince.sim.context import TickContext
from prince.sim.ground import carts, walking
from prince.sim.ground.terrain import HEADROOM_M, LOST_BELOW_M, STEP_UP_M
from prince.sim.intent import USE, Intent
from prince.sim.rules import Rules
from prince.sim.states import begin_act
from prince.sim.story import gatekeeper
from prince.sim.things.state import Cart
from prince.sim.things.thing import Handle, Thing, can_touch
from prince.sim.trig import clamp, sign
from prince.sim.world import ON_A_LIP, OUT_OF_PLAY, PrinceState, World
from prince.tuning import GRAVITY_MPS2, TICK_S

GRIP_M = 0.3
"""How far from its side the prince holds a cart."""

BRINK_M = 0.35
"""How near an edge a cart's middle is when its front wheels drop, and it starts to drag."""

DRAG_SHARE = 0.25
TIP_MPS = 3.0
NOISE_M = 1e-6


def hauled(world: World, rules: Rules) -> Handle | None:
    """The cart at whose end the prince stands. While he hauls, it is the one that he faces."""
    prince, tuning = world.prince, rules.tuning.cart
    found = []
    for index, cart in carts.near(world, prince.x):
        way = sign(cart.x - prince.x)
        side_x = cart.x - way * tuning.width_m / 2
        level = abs(cart.y - prince.y) <= STEP_UP_M and not cart.falling
        faced = way == prince.facing or prince.act is not PrinceState.HAUL
        near = level and faced and 0 <= (side_x - prince.x) * way <= tuning.use_m
        if near and can_touch(world, rules, side_x - way * NOISE_M):
            found.append(Handle("cart", index, side_x, "Hold to push or pull"))
    return min(found, key=lambda one: (prince.x - one.x) * prince.facing, default=None)


def drop(ctx: TickContext, index: int, way: int) -> None:
    """Start a cart's fall. It first rolls this way until it is clear of the floor's end."""
    cart = ctx.world.carts[index]
    cart.falling, cart.tipping, cart.vy = True, way, 0.0
    ctx.changed("cart", index, "falling", cart.x, cart.y)


def _deal(world: World, level: Level) -> None:
    world.carts = [Cart(spot.floor, spot.x, level.height(spot)) for spot in level.carts]


def _hold(ctx: TickContext, intent: Intent, handle: Handle | None) -> None:
    prince = ctx.prince
    if handle and prince.act is PrinceState.FREE and prince.grounded:
        begin_act(prince, PrinceState.HAUL)
        prince.vx, prince.facing = 0.0, sign(ctx.world.carts[handle.id].x - prince.x)
        ctx.changed("cart", handle.id, "gripped", handle.x, prince.y)
    elif prince.act is PrinceState.HAUL:
        handle = hauled(ctx.world, ctx.rules)
        if handle and intent.held & USE and prince.grounded:
            _haul(ctx, handle, intent.move)
            return
        begin_act(prince, PrinceState.FREE)
        if handle:
            ctx.changed("cart", handle.id, "released", handle.x, prince.y)


def _haul(ctx: TickContext, handle: Handle, way: int) -> None:
    """Step to arm's length from the cart, then move both as far as both can go."""
    prince, cart = ctx.prince, ctx.world.carts[handle.id]
    step_m = ctx.tuning.cart.haul_mps * TICK_S
    slack_m = abs(handle.x - prince.x) - GRIP_M
    to_grip_m = prince.facing * clamp(slack_m, -step_m, step_m)
    if abs(slack_m) > NOISE_M and (dx := _princes_dx(ctx, cart, to_grip_m)):
        walking.stride(ctx, prince, dx)
        return
    if way and ctx.terrain.walk(cart.floor, cart.x, way * BRINK_M)[2]:
        step_m *= DRAG_SHARE  # which leaves time to stop short
    dx = _carts_dx(ctx, cart, _princes_dx(ctx, cart, way * step_m))
    if not dx:
        return
    floor, x, past_edge_m = ctx.terrain.walk(cart.floor, cart.x, dx)
    if ctx.level.floors[floor].stairs or (past_edge_m and not _has_room(ctx, x, cart.y, way)):
        return
    cart.floor, cart.x, cart.y = floor, x, ctx.terrain.height(floor, x)
    walking.stride(ctx, prince, dx)
    if past_edge_m:
        drop(ctx, handle.id, way)


def _princes_dx(ctx: TickContext, cart: Cart, dx: float) -> float:
    """As much of a move as the prince can make with this cart. He never backs over an edge."""
    prince = ctx.prince
    others = carts.sides(ctx.world, prince.x, ctx.tuning.cart, but=cart)
    dx = guard.clear_dx(ctx, gatekeeper.clear_dx(ctx, prince.floor, prince.x, dx))
    dx = walking.clear_dx(ctx, prince.x, prince.y, dx, also=others)
    return 0.0 if ctx.terrain.walk(prince.floor, prince.x, dx)[2] else dx


def _carts_dx(ctx: TickContext, cart: Cart, dx: float) -> float:
    """As much of a move as walls, other carts and braziers allow."""
    level, tuning, way = ctx.level, ctx.tuning.cart, sign(dx)
    obstacles = carts.sides(ctx.world, cart.x, tuning, but=cart)
    for spot, brazier in zip(level.braziers, ctx.world.braziers, strict=True):
        if not brazier.smashed:
            x, y = spot.x - way * carts.BRAZIER_M, level.height(spot)
            obstacles += (Wall(x, y, x, y + ctx.tuning.fire.height_m),)
    return walking.clear_dx(ctx, cart.x, cart.y, dx, STEP_UP_M, obstacles, tuning.width_m / 2)


def _has_room(ctx: TickContext, edge_x: float, edge_y: float, way: int) -> bool:
    """Whether a cart fits the gap beyond an edge."""
    half_m = ctx.tuning.cart.width_m / 2
    return all(
        walking.clear_dx(ctx, edge_x, y, way * half_m, 0.0, (), half_m) == way * half_m
        for y in (edge_y, edge_y - HEADROOM_M / 2)
    )


def _update(ctx: TickContext) -> None:
    for index, cart in enumerate(ctx.world.carts):
        if cart.falling:
            _fall(ctx, index, cart)
        if not (cart.falling or cart.lost):
            _eject_prince(ctx, index, cart)


def _fall(ctx: TickContext, index: int, cart: Cart) -> None:
    terrain, half_m = ctx.terrain, ctx.tuning.cart.width_m / 2
    xs = ctx.level.floors[cart.floor].xs
    # Off a floor's end it must clear that end, and through broken planks, the next floor's.
    end_x = xs[-1] if (cart.tipping > 0) != (cart.floor in terrain.missing) else xs[0]
    if cart.vy == 0 and (left_m := half_m - (cart.x - end_x) * cart.tipping) > 1e-9:
        cart.x += cart.tipping * min(left_m, TIP_MPS * TICK_S)
        return
    cart.vy -= GRAVITY_MPS2 * TICK_S
    from_y, cart.y = cart.y, cart.y + cart.vy * TICK_S
    floor = terrain.landing(cart.x, from_y, cart.x, cart.y, stairs=False)
    in_pit = any(pit.holds(cart.x, cart.y + ctx.tuning.cart.height_m) for pit in ctx.level.pits)
    if floor is not None:
        cart.floor, cart.y = floor, terrain.height(floor, cart.x)
        cart.lost = not _settle(ctx, cart)
    elif in_pit or cart.y < terrain.lowest_y - LOST_BELOW_M:
        cart.lost = True
    else:
        return
    cart.falling, cart.tipping, cart.vy = False, 0, 0.0
    ctx.changed("cart", index, "lost" if cart.lost else "landed", cart.x, cart.y)


def _settle(ctx: TickContext, cart: Cart) -> bool:
    """Roll a cart that has landed off any other, or a brazier. With no room for it, it breaks."""
    level, width_m = ctx.level, ctx.tuning.cart.width_m
    others = (one for _, one in carts.near(ctx.world, cart.x) if not one.falling)
    taken = [(one.x, one.y, width_m) for one in others]
    for spot, brazier in zip(level.braziers, ctx.world.braziers, strict=True):
        if not brazier.smashed:
            taken.append((spot.x, level.height(spot), width_m / 2 + carts.BRAZIER_M))
    spans = [(x - clear_m, x + clear_m) for x, y, clear_m in taken if abs(y - cart.y) < HEADROOM_M]
    for to_x in sorted((cart.x, *chain(*spans)), key=lambda x: abs(x - cart.x)):
        dx = walking.clear_dx(ctx, cart.x, cart.y, to_x - cart.x, half_width_m=width_m / 2)
        floor, x, _ = ctx.terrain.walk(cart.floor, cart.x, dx)
        free = not any(left + NOISE_M < x < right - NOISE_M for left, right in spans)
        if free and abs(x - to_x) < NOISE_M and not level.floors[floor].stairs:
            cart.floor, cart.x, cart.y = floor, x, ctx.terrain.height(floor, x)
            return True
    return False


def _eject_prince(ctx: TickContext, index: int, cart: Cart) -> None:
    """A prince who has climbed or returned to where a cart stands is put on it, or beside it."""
    prince, tuning = ctx.prince, ctx.tuning.cart
    inside = abs(prince.x - cart.x) < tuning.width_m / 2
    inside = inside and cart.y - STEP_UP_M < prince.y < cart.y + tuning.height_m - 1e-6
    if not inside or prince.act in (*ON_A_LIP, *OUT_OF_PLAY):
        return
    prince.grounded, prince.vy = True, 0.0
    if carts.has_headroom(cart, ctx.terrain, tuning):
        walking.place_on_cart(ctx, index)
        return
    clear_m = tuning.width_m / 2 + ctx.tuning.prince.half_width_m
    beside = (
        ctx.terrain.walk(cart.floor, cart.x, walking.clear_dx(ctx, cart.x, cart.y, way * clear_m))
        for way in (-1, 1)
    )
    floor, x, _ = max(beside, key=lambda spot: abs(spot[1] - cart.x))
    walking.place(ctx, prince, floor, x)


CART = Thing("cart", "carts", _deal, _update, hauled, hold=_hold)
