"""The pressure plate, which holds a portcullis up while enough stands or lies on it."""

from prince.content.levels.level import Level
from prince.sim.context import TickContext
from prince.sim.things.load import load_on
from prince.sim.things.state import Plate
from prince.sim.things.thing import Thing
from prince.sim.world import World


def holds_up(ctx: TickContext, name: str) -> bool:
    """Whether any plate is holding the portcullis of this name."""
    for index, spot in enumerate(ctx.level.plates):
        if spot.opens == name and ctx.world.plates[index].load >= spot.needs:
            return True
    return False


def _deal(world: World, level: Level) -> None:
    world.plates = [Plate() for _ in level.plates]


def _update(ctx: TickContext) -> None:
    for index, (spot, plate) in enumerate(zip(ctx.level.plates, ctx.world.plates, strict=True)):
        was_down, half_m = plate.load >= spot.needs, spot.width_m / 2
        plate.load = load_on(ctx, spot.floor, spot.x - half_m, spot.x + half_m)
        if (plate.load >= spot.needs) != was_down:
            ctx.changed(
                "plate", index, "up" if was_down else "down", spot.x, ctx.level.height(spot)
            )


PLATE = Thing("plate", "plates", _deal, _update)
