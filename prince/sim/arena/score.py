"""Points in the arena."""

from prince.sim.context import Moment
from prince.sim.events import Scored
from prince.sim.world import Walker


def award(now: Moment, points: int, why: str, where: Walker) -> None:
    """Add to the score, and say where it was earned."""
    if now.world.arena and points:
        now.world.arena.score += points
        now.tell(Scored(points, why, where.x, where.y))
