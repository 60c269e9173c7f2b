"""The drawbridge: an upright lattice until its rope burns, and a floor once it has fallen."""

from prince.content.levels.level import Level
from prince.sim.context import TickContext
from prince.sim.things import rope
from prince.sim.things.state import Bridge
from prince.sim.things.thing import Thing
from prince.sim.world import World
from prince.tuning import ticks


def _deal(world: World, level: Level) -> None:
    world.bridges = [Bridge() for _ in level.bridges]


def _update(ctx: TickContext) -> None:
    for index, (span, bridge) in enumerate(zip(ctx.level.bridges, ctx.world.bridges, strict=True)):
        if bridge.lowered < 1 and rope.has_let_go(ctx, span.name):
            bridge.lowered = min(bridge.lowered + 1 / ticks(ctx.tuning.rope.bridge_s), 1.0)
            if bridge.lowered == 1:
                ctx.changed("bridge", index, "down", span.x, ctx.level.height(span))


BRIDGE = Thing("bridge", "bridges", _deal, _update)
