"""Whether the prince has left himself no way on through a room. It is a test, not a solver."""

from statistics import fmean

from prince.content.levels.level import Goal, Level, Room
from prince.sim.ground.terrain import STEP_UP_M
from prince.sim.rules import Rules
from prince.sim.world import DrainedState, World


def is_stuck(world: World, rules: Rules) -> bool:
    """Whether no route leads on, and he is shut in or has spoilt every way that the room has."""
    level, prince = rules.levels[world.level], world.prince
    room = level.room(world.room)
    far_side = level.far_side(room) if room else None
    if room is None or far_side is None or not prince.grounded:
        return False
    terrain = rules.leaping_terrain(world)

    def can_reach(floor: int, x: float) -> bool:
        return terrain.reaches(prince.floor, prince.x, floor, x)

    if can_reach(far_side.floor, far_side.x):
        return False
    has_cart = any(not cart.lost and can_reach(cart.floor, cart.x) for cart in world.carts)
    has_planks = any(
        not planks.broken and can_reach(span.floor, fmean(level.floors[span.floor].xs))
        for span, planks in zip(level.planks, world.planks, strict=True)
    )
    fires = [
        can_reach(one.floor, one.x) for one in level.braziers if room.left <= one.x < room.right
    ]
    needs_a_fire = bool(fires) and not any(fires) and not _may_open(room, world, level)
    shut_in = needs_a_fire or not can_reach(room.entrance.floor, room.entrance.x)
    if shut_in and not (has_cart or has_planks):
        return True
    ways = [way for way in (room.quick, room.gentle) if way]
    return bool(ways) and all(is_way_spoilt(way, world, level) for way in ways)


def is_way_spoilt(way: tuple[Goal, ...], world: World, level: Level) -> bool:
    """Whether only a restart would let him try this way through a room."""
    return any(_is_spoilt(goal, world, level) for goal in way)


def has_wasted(cart_index: int, world: World, rules: Rules) -> bool:
    """Whether a cart has spoilt one way through the room, and is of no use to the other."""
    level = rules.levels[world.level]
    room = level.room(world.room)
    pushes = [
        goal
        for way in ((room.quick, room.gentle) if room else ())
        for goal in way or ()
        if goal.verb == "push" and level.named(goal.words[0], ("carts",)) == ("carts", cart_index)
    ]
    return bool(pushes) and all(_is_spoilt(goal, world, level) for goal in pushes)


def _may_open(room: Room, world: World, level: Level) -> bool:
    """Whether anything in a room could still open a way, with no new fire and no cart."""
    ropes = zip(level.ropes, world.ropes, strict=True)
    bridges = zip(level.bridges, world.bridges, strict=True)
    places_m = (
        *(knot.x for knot, rope in ropes if not rope.burnt and (rope.heat or not knot.wet)),
        *(span.x for span, bridge in bridges if 0 < bridge.lowered < 1),
        *(plate.x for plate in level.plates),
        *(door.x for door in level.barred_doors),
        *(thing.x for thing in (level.windlass, level.gate) if thing),
    )
    return any(room.left <= x_m < room.right for x_m in places_m)


def _is_spoilt(goal: Goal, world: World, level: Level) -> bool:
    """Whether what a goal needs is lost, felled, smashed or has fallen in the wrong place."""
    match goal.verb, level.named(goal.words[0], ("carts", "slots", "braziers", "weights")):
        case "push", ("carts", index):
            cart, place = world.carts[index], level.place(goal.words[1])
            return cart.lost or cart.y < level.height(place) - STEP_UP_M
        case "wake", ("slots", index):
            return world.figure(index).state is DrainedState.DOWNED and not level.felled_rise
        case "light", ("braziers", index):
            return world.braziers[index].smashed
        case "wait", ("weights", index):
            return any(span.floor == world.weights[index].floor for span in level.bridges)
    return False
