"""The gate, opened by the last pin or by a windlass, and the exit beyond it."""

from prince.sim.context import TickContext
from prince.sim.events import Finish, GateOpens
from prince.sim.ground.switches import gate_lift
from prince.sim.rules import Rules
from prince.sim.things.thing import Thing
from prince.sim.world import PageState, World

EXIT_M = 0.5


def lift(world: World, rules: Rules) -> float:
    """How far the bars have risen, from 0 to 1."""
    return gate_lift(world, rules.tuning)


def finish(ctx: TickContext) -> None:
    """End the level."""
    ctx.run.outcome = "finished"
    ctx.emit(Finish())


def _open(ctx: TickContext) -> None:
    world, spot = ctx.world, ctx.level.gate
    wound = world.windlass is None or world.windlass.locked
    if spot and wound and all(page.place is PageState.PINNED for page in world.pages):
        if world.gate_ticks == 0:
            ctx.emit(GateOpens(spot.x))
        world.gate_ticks += 1


def _leave(ctx: TickContext) -> None:
    spot, prince = ctx.level.exit, ctx.prince
    if spot and prince.floor == spot.floor and abs(prince.x - spot.x) <= EXIT_M:
        finish(ctx)


GATE = Thing("gate", "gate", update=_open)
EXIT = Thing("exit", "exit", update=_leave)
