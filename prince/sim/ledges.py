"""Ledges: the prince catches a marked lip, hangs from it, and pulls up or drops.

A climb rises beside the wall first and only then goes over the lip, so that being knocked off at
any moment leaves the prince in the open.
"""

from msgspec import Struct

from prince.sim.context import TickContext
from prince.sim.events import Move
from prince.sim.ground import carts
from prince.sim.ground.terrain import HEADROOM_M, in_sight, stops_walker
from prince.sim.ground.walking import place, place_on_cart, stride
from prince.sim.intent import JUMP, Intent
from prince.sim.rules import Rules
from prince.sim.states import begin_act
from prince.sim.trig import approach, clamp, smoothstep
from prince.sim.world import PrinceState, World
from prince.tuning import TICK_S, Tuning, ticks

HANG_M = 1.95
"""How far the prince's feet are under the lip that he hangs from."""

RISE_SHARE = 0.65
"""The share of a climb spent rising. The rest carries the prince ``OVER_M`` past the lip."""

OVER_M = 0.35
LOWEST_M = 0.3
SETTLE_MPS = 3.0
TOUCHING_M = 1e-6


class Hold(Struct, frozen=True, gc=False):
    """A marked lip, or a top corner of a cart. ``way`` is the way he faces to climb onto it."""

    x: float
    y: float
    way: int
    floor: int
    cart: int | None = None


def holds(world: World, rules: Rules) -> list[Hold]:
    """The level's lips, then both corners of each cart."""
    level, cart_tuning = rules.levels[world.level], rules.tuning.cart
    found = [Hold(lip.x, level.height(lip), lip.way, lip.floor) for lip in level.lips]
    for index, cart in enumerate(world.carts):
        for way in (1, -1):
            x, y = cart.x - way * cart_tuning.width_m / 2, cart.y + cart_tuning.height_m
            found.append(Hold(x, y, way, cart.floor, index))
    return found


def held(world: World, rules: Rules) -> Hold:
    """What the prince hangs from or is climbing."""
    return holds(world, rules)[world.prince.lip or 0]


def climb_share(ticks_in: int, tuning: Tuning) -> float:
    """How much of a climb is done, from 0 to 1."""
    return min(ticks_in / ticks(tuning.ledge.climb_s), 1.0)


def catch(ctx: TickContext, intent: Intent) -> None:
    """Take hold of a lip that the prince faces in the air. A low one is climbed at once."""
    prince, tuning = ctx.prince, ctx.tuning.ledge
    if prince.grounded or prince.act is not PrinceState.FREE or prince.let_go or intent.climb < 0:
        return
    for index, lip in enumerate(holds(ctx.world, ctx.rules)):
        below_m, ahead_m = lip.y - prince.y, (lip.x - prince.x) * lip.way
        under_m = tuning.under_m if below_m > HEADROOM_M else 0.0
        in_reach = LOWEST_M <= below_m <= tuning.reach_m and -under_m < ahead_m <= tuning.ahead_m
        timely = prince.vy <= 0 or below_m <= HANG_M or ahead_m <= 0
        if in_reach and timely and prince.facing == lip.way and _is_sound(ctx, lip):
            begin_act(prince, PrinceState.HANG)
            prince.lip, prince.vx, prince.vy, prince.grace_ticks = index, 0.0, 0.0, 0
            ctx.emit(Move("catch"))
            if below_m < HANG_M - LOWEST_M:
                _pull_up(ctx)
                while _under_lip_m(climb_share(prince.ticks + 1, ctx.tuning)) > below_m:
                    prince.ticks += 1
            return


def update(ctx: TickContext, intent: Intent) -> None:
    """One tick of hanging or climbing."""
    prince = ctx.prince
    lip = held(ctx.world, ctx.rules)
    if not _is_sound(ctx, lip):
        _let_go(ctx)
        return
    lip_y, beside_x = lip.y, lip.x - lip.way * ctx.tuning.prince.half_width_m
    step_m = SETTLE_MPS * TICK_S
    lowest_y = _lowest_y(ctx, beside_x, lip_y)
    if prince.act is PrinceState.HANG:
        prince.x = approach(prince.x, beside_x, step_m)
        prince.y = approach(prince.y, lowest_y, step_m)
        _hang(ctx, lip, intent)
        return
    share = climb_share(prince.ticks, ctx.tuning)
    over = clamp((share - RISE_SHARE) / (1 - RISE_SHARE), 0.0, 1.0)
    to_x = beside_x + (lip.x + lip.way * OVER_M - beside_x) * over
    prince.x = to_x if over else approach(prince.x, beside_x, step_m)
    prince.y = max(lip_y - _under_lip_m(share), lowest_y)
    if share == 1:
        begin_act(prince, PrinceState.FREE)
        if lip.cart is None:
            place(ctx, prince, lip.floor, lip.x)
            stride(ctx, prince, lip.way * OVER_M)
        else:
            place_on_cart(ctx, lip.cart)
        prince.grounded, prince.lip = True, None
        prince.vx = lip.way * ctx.tuning.prince.walk_mps * (intent.move == lip.way)


def _lowest_y(ctx: TickContext, x: float, lip_y: float) -> float:
    """Where his feet hang. At a cart or a low lip they rest on the floor."""
    floor = ctx.terrain.landing(x, lip_y - LOWEST_M, x, lip_y - HANG_M)
    return lip_y - HANG_M if floor is None else ctx.terrain.height(floor, x)


def _is_sound(ctx: TickContext, lip: Hold) -> bool:
    """Whether there is something to climb onto, with room to stand."""
    if lip.cart is None:
        return lip.floor not in ctx.terrain.missing and not _is_bridged(ctx, lip)
    cart = ctx.world.carts[lip.cart]
    steady = not (cart.falling or cart.lost)
    beside_x = lip.x - lip.way * ctx.tuning.prince.half_width_m
    roofs = ctx.terrain.ceilings_near(beside_x, OVER_M)
    can_rise = in_sight(beside_x, lip.y, beside_x, lip.y + HEADROOM_M, roofs)
    has_room = can_rise and carts.has_headroom(cart, ctx.terrain, ctx.tuning.cart)
    return steady and has_room and not _is_behind_a_wall(ctx, lip)


def _is_behind_a_wall(ctx: TickContext, lip: Hold) -> bool:
    """Whether a wall, such as a shut portcullis, is between the prince and a cart's corner."""
    away_m = max((lip.x - ctx.prince.x) * lip.way, 0.0)
    return any(
        -TOUCHING_M <= (lip.x - wall.x0) * lip.way <= away_m + TOUCHING_M
        and stops_walker(wall, lip.y - LOWEST_M, 0.0)
        for wall in ctx.terrain.uprights_near(lip.x, away_m + TOUCHING_M)
    )


def _is_bridged(ctx: TickContext, lip: Hold) -> bool:
    """Whether a lowered bridge carries the floor on from a lip, and so is in a climber's way."""
    onto, _, _ = ctx.terrain.walk(lip.floor, lip.x, -lip.way * OVER_M)
    return any(span.floor == onto != lip.floor for span in ctx.level.bridges)


def _let_go(ctx: TickContext) -> None:
    begin_act(ctx.prince, PrinceState.FREE)
    ctx.prince.lip, ctx.prince.let_go = None, True
    ctx.emit(Move("drop"))


def _hang(ctx: TickContext, lip: Hold, intent: Intent) -> None:
    prince = ctx.prince
    if prince.ticks < ticks(ctx.tuning.ledge.catch_s):
        return
    if intent.climb < 0 or intent.move == -lip.way:
        _let_go(ctx)
    elif intent.climb > 0 or intent.move == lip.way or intent.pressed & JUMP:
        prince.presses.pop(JUMP, None)
        _pull_up(ctx)


def _pull_up(ctx: TickContext) -> None:
    begin_act(ctx.prince, PrinceState.CLIMB)
    ctx.emit(Move("climb"))


def _under_lip_m(share: float) -> float:
    return HANG_M * (1 - smoothstep(share / RISE_SHARE))
