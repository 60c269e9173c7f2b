"""The brazier: a fire that the use button lights or snuffs. ``sim/lights.py`` has its light."""

from prince.content.levels.level import Level
from prince.sim.arena import oil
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


def put_out(ctx: TickContext, index: int) -> None:
    """Put a brazier out, if it is burning. It can be lit again."""
    if ctx.world.braziers[index].lit:
        _switch(ctx, index)


def _deal(world: World, level: Level) -> None:
    world.braziers = [Brazier() for _ in level.braziers]


def _update(ctx: TickContext) -> None:
    for index, brazier in enumerate(ctx.world.braziers):
        brazier.ticks += 1
        if ctx.mode.oil and brazier.ticks >= ticks(ctx.tuning.vigil.brazier_s):
            put_out(ctx, index)


def _reach(world: World, rules: Rules) -> Handle | None:
    tuning, arena = rules.tuning_in(world), world.arena
    for index, spot in enumerate(rules.levels[world.level].braziers):
        if not is_near(world, rules, spot, tuning.fire.use_m):
            continue
        brazier, on_oil = world.braziers[index], rules.mode_of(world).oil
        too_dear = arena and on_oil and arena.oil_s <= tuning.vigil.brazier_cost_s
        just_lit = brazier.lit and brazier.ticks < ticks(tuning.fire.snuff_s)
        if not (brazier.smashed or (too_dear and not brazier.lit)):
            prompt = "Snuff it" if brazier.lit else "Light it"
            return Handle("brazier", index, spot.x, prompt, ready=not just_lit)
    return None


def _switch(ctx: TickContext, index: int) -> None:
    brazier, spot = ctx.world.braziers[index], ctx.level.braziers[index]
    brazier.lit, brazier.ticks = not brazier.lit, 0
    to = "lit" if brazier.lit else "smashed" if brazier.smashed else "out"
    ctx.changed("brazier", index, to, spot.x, ctx.level.height(spot))
    if brazier.lit:
        oil.add(ctx, -ctx.tuning.vigil.brazier_cost_s, "brazier", ctx.prince)


BRAZIER = Thing("brazier", "braziers", _deal, _update, _reach, _switch)
