"""Points in the arena."""

from prince.sim.context import TickContext
from prince.sim.events import Scored
from prince.sim.world import Walker


def award(ctx: TickContext, points: int, why: str, where: Walker) -> None:
    """Add to the score, and say where it was earned."""
    if ctx.world.arena and points:
        ctx.world.arena.score += points
        ctx.emit(Scored(points, why, where.x, where.y))
