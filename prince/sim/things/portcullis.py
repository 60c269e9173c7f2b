"""The portcullis: it rises while a plate holds it, and falls fast, but never on anyone."""

from prince.content.levels.level import Barrier, Level
from prince.sim.context import TickContext
from prince.sim.ground import carts
from prince.sim.ground.switches import PASSABLE_SHARE
from prince.sim.ground.terrain import HEADROOM_M
from prince.sim.things import plate
from prince.sim.things.state import Portcullis
from prince.sim.things.thing import Thing
from prince.sim.world import World
from prince.tuning import ticks


def _deal(world: World, level: Level) -> None:
    world.portcullises = [Portcullis() for _ in level.portcullises]


def _update(ctx: TickContext) -> None:
    tuning = ctx.tuning.plate
    for index, spot in enumerate(ctx.level.portcullises):
        portcullis = ctx.world.portcullises[index]
        was = portcullis.lift
        if plate.holds_up(ctx, spot.name):
            portcullis.lift = min(was + 1 / ticks(tuning.rise_s), 1.0)
        elif was:
            lowest = PASSABLE_SHARE if was >= PASSABLE_SHARE and _is_occupied(ctx, spot) else 0.0
            portcullis.lift = max(was - 1 / ticks(tuning.fall_s), lowest)
        if portcullis.lift != was:
            to = {0.0: "rising", 1.0: "falling"}.get(was) or {0.0: "shut", 1.0: "open"}.get(
                portcullis.lift
            )
            if to:
                ctx.changed("portcullis", index, to, spot.x, ctx.level.height(spot))


def _is_occupied(ctx: TickContext, spot: Barrier) -> bool:
    """Whether somebody, or a cart, is under it."""
    foot_y, half_m = ctx.level.height(spot), ctx.tuning.prince.half_width_m
    bodies = [(one.x, one.y, half_m) for one in (ctx.prince, *ctx.world.figures)]
    bodies += [(c.x, c.y, ctx.tuning.cart.width_m / 2) for _, c in carts.near(ctx.world, spot.x)]
    return any(
        abs(x - spot.x) < half_m and foot_y - HEADROOM_M < y < foot_y + spot.height_m
        for x, y, half_m in bodies
    )


PORTCULLIS = Thing("portcullis", "portcullises", _deal, _update)
