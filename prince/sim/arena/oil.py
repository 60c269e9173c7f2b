"""Oil, in a mode that has it. It burns from a wave's first waking to its last felling."""

from prince.sim.context import TickContext
from prince.sim.events import OilChange
from prince.sim.states import die
from prince.sim.trig import clamp
from prince.sim.world import Arena, DrainedState, PrinceState, Walker
from prince.tuning import TICK_S, VigilTuning


def felling_s(wave: int, tuning: VigilTuning) -> float:
    """The oil that a felling gives back in a wave."""
    return max(tuning.felling_s - tuning.less_s * (wave - 1), 0.0)


def rate(ctx: TickContext) -> float:
    """Seconds of oil used in each second while it burns."""
    return ctx.tuning.vigil.burn_rate * (1 + ctx.tuning.relic.raised_rate * ctx.prince.torch_up)


def update(ctx: TickContext, arena: Arena) -> None:
    """Burn for one tick. With none left the prince stops, unless an assist forbids his death."""
    if not (arena.burning or arena.resting) and _has_woken_any(ctx, arena):
        arena.burning = True
        ctx.emit(OilChange("lit", 0.0, ctx.prince.x, ctx.prince.y))
    if not arena.burning:
        return
    arena.oil_s = clamp(arena.oil_s - rate(ctx) * TICK_S, 0.0, ctx.tuning.vigil.oil_s)
    if arena.oil_s == 0 and not ctx.rules.assists.no_death:
        ctx.emit(OilChange("out", 0.0, ctx.prince.x, ctx.prince.y))
        die(ctx)


def _has_woken_any(ctx: TickContext, arena: Arena) -> bool:
    """Sleepers are counted, since one blast can wake, fell and remove a guard within a tick."""
    return sum(figure.state is DrainedState.WANDER for figure in ctx.world.figures) < arena.arrived


def add(ctx: TickContext, seconds: float, why: str, where: Walker) -> None:
    """Give the prince oil, as far as he can hold it, or take some."""
    arena = ctx.world.arena
    if arena and ctx.mode.oil and seconds and ctx.prince.act is not PrinceState.DEAD:
        arena.oil_s = clamp(arena.oil_s + seconds, 0.0, ctx.tuning.vigil.oil_s)
        ctx.emit(OilChange(why, seconds, where.x, where.y))
