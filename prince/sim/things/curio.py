"""The curio: something to look into, which shows its text and changes nothing."""

from prince.sim.context import TickContext
from prince.sim.events import CurioRead
from prince.sim.rules import Rules
from prince.sim.things.thing import Handle, Thing, is_near
from prince.sim.world import World


def _reach(world: World, rules: Rules) -> Handle | None:
    for index, curio in enumerate(rules.levels[world.level].curios):
        if is_near(world, rules, curio, rules.tuning.prince.door_reach_m):
            return Handle("curio", index, curio.x, curio.prompt)
    return None


def _use(ctx: TickContext, index: int) -> None:
    ctx.prince.vx = 0.0
    ctx.emit(CurioRead(index))


CURIO = Thing("curio", "curios", reach=_reach, use=_use)
