"""How a bot does each goal of a room's way. A function gives None once its goal is done."""

from collections.abc import Callable, Mapping
from typing import Final

from prince.bots import dodging, duel, steering
from prince.content.levels import ways
from prince.content.levels.level import Goal, Spot
from prince.sim import ledges
from prince.sim.context import TickContext
from prince.sim.ground import carts
from prince.sim.intent import IDLE, JUMP, TORCH, USE, Intent
from prince.sim.storm import weather
from prince.sim.things import use
from prince.sim.things.thing import Handle
from prince.sim.trig import sign
from prince.sim.world import ON_A_LIP, AttackPhase, DrainedState, Figure, PrinceState
from prince.tuning import ticks

THERE_M = 0.15
TAKE_OFF_M = 0.8
EDGE_M = 0.2
CALM_S = (0.0, 1.0, 2.0, 3.0)
"""A lull is long enough if no gust blows at any of these times from now."""

GUST_S = (0.1, 1.0)
"""A gust is worth jumping with if it blows at each of these times from now."""

CLIMBS: Final = {"up": 1, "down": -1}


def head_for(ctx: TickContext, floor: int, x: float, within_m: float = THERE_M) -> Intent | None:
    """Go to a place and stop there, over any cart and through any hunter in the way."""
    intent = steering.stop_at(ctx, floor, x, within_m)
    if intent is None or not intent.move:
        return intent
    if rolling := dodging.past_anyone(ctx, intent.move):
        return rolling
    prince = ctx.prince
    for side in carts.sides(ctx.world, prince.x, ctx.tuning.cart) if prince.grounded else ():
        ahead_m = (side.x0 - prince.x) * intent.move
        beyond = floor != prince.floor or (x - side.x0) * intent.move > 0
        if 0 < ahead_m < TAKE_OFF_M and abs(side.y0 - prince.y) < 1 and beyond:
            return Intent(move=intent.move, pressed=JUMP)
    return intent


def _index(ctx: TickContext, name: str, field: str) -> int:
    return [one.name for one in getattr(ctx.level, field)].index(name)


def _figure(ctx: TickContext, name: str) -> Figure:
    return ctx.world.figure(_index(ctx, name, "slots"))


def _go(ctx: TickContext, goal: Goal, spent_ticks: int) -> Intent | None:
    place = ctx.level.place(goal.words[0])
    return head_for(ctx, place.floor, place.x)


def _straight_to(ctx: TickContext, place: Spot) -> Intent | None:
    prince = ctx.prince
    if prince.act in ON_A_LIP:
        return Intent(move=prince.facing)
    if abs(place.x - prince.x) > 2 * THERE_M:
        return Intent(move=sign(place.x - prince.x))
    return None if prince.grounded and prince.floor == place.floor else IDLE


def _drop(ctx: TickContext, goal: Goal, spent_ticks: int) -> Intent | None:
    """Run straight at a place, off any edge."""
    return _straight_to(ctx, ctx.level.place(goal.words[0]))


def _leap(ctx: TickContext, goal: Goal, spent_ticks: int) -> Intent | None:
    """Run straight at a place, and jump at each edge and under each lip."""
    prince, intent = ctx.prince, _straight_to(ctx, ctx.level.place(goal.words[0]))
    if intent is None or not intent.move or prince.act is not PrinceState.FREE:
        return intent
    way, most_m = intent.move, ctx.tuning.prince.jump_m + ctx.tuning.ledge.reach_m
    if prince.on_cart is None:
        at_edge = ctx.terrain.walk(prince.floor, prince.x, way * EDGE_M)[2] > 0
    else:
        past_middle_m = (prince.x - ctx.world.carts[prince.on_cart].x) * way
        at_edge = past_middle_m > ctx.tuning.cart.width_m / 2 - EDGE_M
    under_lip = any(
        lip.way == way
        and 0 < (lip.x - prince.x) * way < TAKE_OFF_M
        and 0 < lip.y - prince.y < most_m
        for lip in ledges.holds(ctx.world, ctx.rules)
    )
    return Intent(move=way, pressed=JUMP if prince.grounded and (at_edge or under_lip) else 0)


def _back(ctx: TickContext, goal: Goal, spent_ticks: int) -> Intent | None:
    gap_m = ctx.level.place(goal.words[0]).x - ctx.prince.x
    return Intent(move=sign(gap_m), held=TORCH) if abs(gap_m) > THERE_M else None


def _tend(ctx: TickContext, goal: Goal, spent_ticks: int) -> Intent | None:
    """Light or snuff a brazier."""
    index = _index(ctx, goal.words[0], "braziers")
    if ctx.world.braziers[index].lit == (goal.verb == "light"):
        return None
    handle, spot = use.in_reach(ctx.world, ctx.rules), ctx.level.braziers[index]
    if isinstance(handle, Handle) and (handle.kind, handle.id) == ("brazier", index):
        return Intent(pressed=USE)
    turning = Intent(move=sign(spot.x - ctx.prince.x)) if handle else IDLE  # from a cart
    return head_for(ctx, spot.floor, spot.x) or turning


def _shine_at(ctx: TickContext, x: float, goal: Goal) -> Intent:
    """Hold the torch toward x with the keys alone: level, fully up or down, or while hopping."""
    way = sign(x - ctx.prince.x)
    if way and way != ctx.prince.facing:
        return Intent(move=way)
    if goal.words[1:] == (ways.HOPPING,):
        return Intent(held=TORCH, pressed=JUMP if ctx.prince.grounded else 0)
    return Intent(held=TORCH, climb=CLIMBS.get(goal.words[-1], 0) if goal.words[1:] else 0)


def _wake(ctx: TickContext, goal: Goal, spent_ticks: int) -> Intent | None:
    figure = _figure(ctx, goal.words[0])
    return _shine_at(ctx, figure.x, goal) if figure.state is DrainedState.WANDER else None


def _fell(ctx: TickContext, goal: Goal, spent_ticks: int) -> Intent | None:
    figure = _figure(ctx, goal.words[0])
    return None if figure.state is DrainedState.DOWNED else duel.fence(ctx, figure)


def _burn(ctx: TickContext, goal: Goal, spent_ticks: int) -> Intent | None:
    index = _index(ctx, goal.words[0], "ropes")
    return None if ctx.world.ropes[index].burnt else _shine_at(ctx, ctx.level.ropes[index].x, goal)


def _push(ctx: TickContext, goal: Goal, spent_ticks: int) -> Intent | None:
    """Push or pull from the side that the prince is on, until the cart is there or falls."""
    prince, index = ctx.prince, _index(ctx, goal.words[0], "carts")
    cart, place = ctx.world.carts[index], ctx.level.place(goal.words[1])
    gap_m, hauling = place.x - cart.x, prince.act is PrinceState.HAUL
    stop_m = THERE_M
    if place in ctx.level.braziers:
        stop_m += ctx.tuning.cart.width_m / 2 + carts.BRAZIER_M
    if cart.falling or cart.lost or (abs(gap_m) <= stop_m and cart.floor == place.floor):
        return IDLE if hauling else None
    if hauling:
        return Intent(move=sign(gap_m), held=USE)
    way = sign(cart.x - prince.x)
    side_x = cart.x - way * (ctx.tuning.cart.width_m / 2 + ctx.tuning.cart.use_m / 2)
    handle = use.in_reach(ctx.world, ctx.rules)
    if isinstance(handle, Handle) and (handle.kind, handle.id) == ("cart", index):
        return Intent(held=USE)
    return head_for(ctx, cart.floor, side_x) or Intent(move=way)


def _climb(ctx: TickContext, goal: Goal, spent_ticks: int) -> Intent | None:
    prince, index = ctx.prince, _index(ctx, goal.words[0], "carts")
    cart = ctx.world.carts[index]
    if prince.on_cart == index:
        return Intent(move=sign(cart.x - prince.x)) if abs(cart.x - prince.x) > EDGE_M else None
    return None if cart.falling else head_for(ctx, cart.floor, cart.x) or IDLE


def _wait(ctx: TickContext, goal: Goal, spent_ticks: int) -> Intent | None:
    if (seconds := ways.seconds_of(goal)) is not None:
        return IDLE if spent_ticks < ticks(seconds) else None
    found = ctx.level.named(goal.words[0], ways.AWAITED)
    if found is None and goal.words[0] == ways.GUST:
        return None if all(weather.gust_mps(ctx, ahead_s) for ahead_s in GUST_S) else IDLE
    if found is None:
        return IDLE if any(weather.gust_mps(ctx, ahead_s) for ahead_s in CALM_S) else None
    return None if _AWAITED[found[0]](ctx, found[1]) else IDLE


def _has_come_to_rest(figure: Figure) -> bool:
    still = figure.state is DrainedState.RUSH and figure.watching
    return figure.state is DrainedState.DOWNED or (still and figure.spear is AttackPhase.READY)


def _use(ctx: TickContext, goal: Goal, spent_ticks: int) -> Intent | None:
    kind = goal.words[0]
    if kind == "windlass" and ctx.world.windlass and ctx.world.windlass.locked:
        return None
    handle, spot = use.in_reach(ctx.world, ctx.rules), getattr(ctx.level, kind)
    at_it = ctx.prince.act in (PrinceState.GRIP, PrinceState.OFFER)
    if at_it or (isinstance(handle, Handle) and handle.kind == kind):
        return Intent(held=USE)
    return head_for(ctx, spot.floor, spot.x) or IDLE


_AWAITED: Final[Mapping[str, Callable[[TickContext, int], bool]]] = {
    "portcullises": lambda ctx, at: ctx.world.portcullises[at].lift == 1,
    "bridges": lambda ctx, at: ctx.world.bridges[at].lowered == 1,
    "planks": lambda ctx, at: ctx.world.planks[at].broken,
    "barred_doors": lambda ctx, at: ctx.world.barred_doors[at].broken,
    "weights": lambda ctx, at: ctx.world.weights[at].floor is not None,
    "plates": lambda ctx, at: ctx.world.plates[at].load >= ctx.level.plates[at].needs,
    "braziers": lambda ctx, at: ctx.world.braziers[at].smashed,
    "slots": lambda ctx, at: _has_come_to_rest(ctx.world.figure(at)),
}
DOING: Final[Mapping[str, Callable[[TickContext, Goal, int], Intent | None]]] = {
    "go": _go,
    "visit": _go,
    "drop": _drop,
    "leap": _leap,
    "back": _back,
    "light": _tend,
    "snuff": _tend,
    "wake": _wake,
    "fell": _fell,
    "burn": _burn,
    "push": _push,
    "climb": _climb,
    "wait": _wait,
    "use": _use,
}
