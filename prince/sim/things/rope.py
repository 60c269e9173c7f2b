"""The rope: it burns only at its knot, and then lets fall a bridge or a weight."""

from prince.content.levels.level import Knot, Level
from prince.sim import lights
from prince.sim.context import TickContext
from prince.sim.things.state import Rope
from prince.sim.things.thing import Thing
from prince.sim.world import World
from prince.tuning import Tuning, ticks


def has_let_go(ctx: TickContext, name: str) -> bool:
    """Whether every rope that held the thing of this name has burnt."""
    for index, knot in enumerate(ctx.level.ropes):
        if knot.lets_fall == name and not ctx.world.ropes[index].burnt:
            return False
    return True


def _deal(world: World, level: Level) -> None:
    world.ropes = [Rope() for _ in level.ropes]


def _update(ctx: TickContext) -> None:
    shining = lights.lights(ctx.world, ctx.rules)
    for index, (knot, rope) in enumerate(zip(ctx.level.ropes, ctx.world.ropes, strict=True)):
        if rope.burnt:
            rope.ticks += 1
            continue
        gain = 0.0
        for light in shining:
            if abs(light.x - knot.x) <= light.reach_m:
                gain = max(gain, _heat(light, knot, ctx.tuning))
        if gain and not rope.heat:
            ctx.changed("rope", index, "smouldering", knot.x, knot.y)
        rope.heat = rope.heat + gain if gain else 0.0
        if rope.heat > 1 - 1e-9:
            rope.heat, rope.burnt = 1.0, True
            ctx.changed("rope", index, "burnt", knot.x, knot.y)


def _heat(light: lights.Light, knot: Knot, tuning: Tuning) -> float:
    """The share of its burning that one tick of a light does to a knot."""
    if light.cone:
        burns, seconds = not knot.wet, tuning.rope.torch_s
    else:
        burns, seconds = light.distance_m(knot.x, knot.y) <= tuning.rope.fire_m, tuning.rope.fire_s
    return 1 / ticks(seconds) if burns and light.covers(knot.x, knot.y) else 0.0


ROPE = Thing("rope", "ropes", _deal, _update)
