"""The barred door, which only the blind Warden's charge opens."""

from prince.content.levels.level import Level
from prince.sim.context import TickContext
from prince.sim.things.state import BarredDoor
from prince.sim.things.thing import Thing
from prince.sim.world import World


def burst(ctx: TickContext, index: int) -> None:
    """Break a door, if it is whole."""
    door, spot = ctx.world.barred_doors[index], ctx.level.barred_doors[index]
    if not door.broken:
        door.broken = True
        ctx.changed("barred_door", index, "broken", spot.x, ctx.level.height(spot))


def _deal(world: World, level: Level) -> None:
    world.barred_doors = [BarredDoor() for _ in level.barred_doors]


def _update(ctx: TickContext) -> None:
    for door in ctx.world.barred_doors:
        door.ticks += door.broken


BARRED_DOOR = Thing("barred_door", "barred_doors", _deal, _update)
