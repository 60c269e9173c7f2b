"""The brazier: a fire that the use button lights or snuffs. ``sim/lights.py`` has its light."""

from prince.content.levels.level import Level
from prince.sim.context import TickContext
from prince.sim.rules import Rules
from prince.sim.things.state import Brazier
from prince.sim.things.thing import Handle, Thing, is_near
from prince.sim.world import World
from prince.tuning import ticks


def smash(ctx: TickContext, index: int) -> None:
    """Put a brazier out for good, if it is burning."""
    brazier = ctx.world.braziers[index]
    if brazier.lit:
        brazier.smashed = True
        _switch(ctx, index)


def _deal(world: World, level: Level) -> None:
    world.braziers = [Brazier() for _ in level.braziers]


def _update(ctx: TickContext) -> None:
    for brazier in ctx.world.braziers:
        brazier.ticks += 1


def _reach(world: World, rules: Rules) -> Handle | None:
    tuning = rules.tuning.fire
    for index, spot in enumerate(rules.levels[world.level].braziers):
        brazier = world.braziers[index]
        just_lit = brazier.lit and brazier.ticks < ticks(tuning.snuff_s)
        if is_near(world, rules, spot, tuning.use_m) and not (brazier.smashed or just_lit):
            return Handle("brazier", index, spot.x, "Snuff it" if brazier.lit else "Light it")
    return None


def _switch(ctx: TickContext, index: int) -> None:
    brazier, spot = ctx.world.braziers[index], ctx.level.braziers[index]
    brazier.lit, brazier.ticks = not brazier.lit, 0
    to = "lit" if brazier.lit else "smashed" if brazier.smashed else "out"
    ctx.changed("brazier", index, to, spot.x, ctx.level.height(spot))


BRAZIER = Thing("brazier", "braziers", _deal, _update, _reach, _switch)
