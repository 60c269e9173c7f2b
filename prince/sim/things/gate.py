"""The gate, opened by the last pin or by a windlass, and the way out beyond it."""

from prince.content.levels.level import Wall
from prince.sim.context import TickContext
from prince.sim.events import Finish, GateOpens
from prince.sim.rules import Rules
from prince.sim.trig import RADIANS_PER_DEGREE
from prince.sim.world import PageState, World
from prince.tuning import WindlassTuning, ticks

BARS_HEIGHT_M = 6.0
PASSABLE_SHARE = 0.75
"""The prince fits under the bars once they have risen this much of the way."""

EXIT_M = 0.5


def lift(world: World, rules: Rules) -> float:
    """How far the bars have risen, from 0 to 1."""
    if world.windlass:
        return world.windlass.angle / travel_rad(rules.tuning.windlass)
    return min(world.gate_ticks / ticks(rules.tuning.gate.open_s), 1.0)


def travel_rad(tuning: WindlassTuning) -> float:
    """How far a windlass turns to raise the bars."""
    return tuning.turns * 360 * RADIANS_PER_DEGREE


def bars(world: World, rules: Rules) -> tuple[Wall, ...]:
    """The gate as a wall, while it still stops walkers and light."""
    gate = rules.levels[world.level].gate
    if gate is None or (world.gate_ticks and lift(world, rules) >= PASSABLE_SHARE):
        return ()
    foot_y = rules.terrains[world.level].height(gate.floor, gate.x)
    return (Wall(gate.x, foot_y, gate.x, foot_y + BARS_HEIGHT_M),)


def update(ctx: TickContext) -> None:
    """Raise the bars when it is time, and finish the level when the prince reaches its exit."""
    world, level, prince = ctx.world, ctx.level, ctx.prince
    wound = world.windlass is None or world.windlass.locked
    if level.gate and wound and all(page.place is PageState.PINNED for page in world.pages):
        if world.gate_ticks == 0:
            ctx.emit(GateOpens(level.gate.x))
        world.gate_ticks += 1
    if level.exit and prince.floor == level.exit.floor and abs(prince.x - level.exit.x) <= EXIT_M:
        ctx.run.outcome = "finished"
        ctx.emit(Finish())
