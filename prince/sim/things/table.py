"""Every kind of thing, in the order in which they update."""

from collections.abc import Iterator
from itertools import compress
from operator import attrgetter
from typing import Final

from prince.content.levels.level import Level
from prince.sim.context import TickContext
from prince.sim.intent import USE, Intent
from prince.sim.rules import Rules
from prince.sim.things import (
    barred_door,
    beacon,
    brazier,
    bridge,
    cart,
    curio,
    gate,
    muster,
    planks,
    plate,
    portcullis,
    rope,
    weight,
    windlass,
)
from prince.sim.things.thing import Handle, Thing
from prince.sim.world import World

THINGS: Final = {
    thing.kind: thing
    for thing in (
        brazier.BRAZIER,
        cart.CART,
        rope.ROPE,
        bridge.BRIDGE,
        weight.WEIGHT,
        planks.PLANKS,
        plate.PLATE,
        portcullis.PORTCULLIS,
        barred_door.BARRED_DOOR,
        curio.CURIO,
        muster.MUSTER,
        beacon.BEACON,
        beacon.TROUGH,
        windlass.WINDLASS,
        gate.GATE,
        gate.EXIT,
    )
}
_FIELDS: Final = attrgetter(*(thing.field for thing in THINGS.values()))


def things_in(level: Level) -> Iterator[Thing]:
    """The kinds that a level has."""
    return compress(THINGS.values(), _FIELDS(level))


def deal(world: World, level: Level) -> None:
    """Give a new world its things, as the map has them."""
    for thing in things_in(level):
        if thing.deal:
            thing.deal(world, level)


def in_reach(world: World, rules: Rules) -> Handle | None:
    """The thing that the button would use. While that is not ready, it uses no other."""
    handles = all_in_reach(world, rules)
    return handles[0] if handles and handles[0].ready else None


def all_in_reach(world: World, rules: Rules) -> list[Handle]:
    """One thing of each kind in reach: first those that the prince faces, and then by nearness."""
    prince, things = world.prince, things_in(rules.levels[world.level])
    handles = filter(None, (thing.reach(world, rules) for thing in things if thing.reach))
    return sorted(
        handles, key=lambda one: ((one.x - prince.x) * prince.facing < 0, abs(one.x - prince.x))
    )


def hold(ctx: TickContext, intent: Intent) -> None:
    """The things' part of the prince's turn. Each is told if the held button is on one of it."""
    handle = in_reach(ctx.world, ctx.rules) if intent.held & USE else None
    for thing in things_in(ctx.level):
        if thing.hold:
            thing.hold(ctx, intent, handle if handle and handle.kind == thing.kind else None)


def update(ctx: TickContext) -> None:
    """One tick of every thing."""
    for thing in things_in(ctx.level):
        if thing.update:
            thing.update(ctx)
