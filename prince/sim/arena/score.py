"""Points in the arena, and the multiplier of a mode that scores by hunters."""

from prince.sim.context import TickContext
from prince.sim.events import Scored
from prince.sim.trig import clamp
from prince.sim.world import DrainedState, Figure, Walker

ON_THE_ROAD = (DrainedState.RUSH, DrainedState.STAGGER)


def award(
    ctx: TickContext,
    points: int,
    why: str,
    where: Walker,
    times: int = 1,
    *,
    fireside: bool = False,
) -> None:
    """Add to the score, and say where it was earned."""
    if ctx.world.arena and points:
        ctx.world.arena.score += points * times
        ctx.emit(Scored(points * times, why, where.x, where.y, times, fireside))


def multiplier(ctx: TickContext, count: int) -> int:
    """What a felling is multiplied by among so many hunters, or so many felled by one blast."""
    return max(min(count, ctx.tuning.vigil.most_times), 1) if ctx.mode.scoring == "hunters" else 1


def counts(ctx: TickContext, figure: Figure) -> bool:
    """Whether a figure adds to the multiplier: it is after the prince, and near enough to harm.

    The distance is along its route, so one that a ledge keeps off does not count.
    """
    prince, near_m = ctx.prince, ctx.tuning.vigil.hunting_m
    if figure.state not in ON_THE_ROAD or figure.fire or not figure.health:
        return False
    if abs(figure.x - prince.x) > near_m:
        return False
    xs = ctx.level.floors[prince.floor].xs
    leg = ctx.terrain.route(figure.floor, figure.x, prince.floor, clamp(prince.x, xs[0], xs[-1]))
    return leg is not None and leg.total_m <= near_m
