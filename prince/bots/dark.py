"""A bot that never uses the torch, to prove that whoever lights nobody is never harmed."""

from math import inf

from prince.bots import steering
from prince.sim.context import TickContext
from prince.sim.intent import IDLE, Intent
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import ticks

PATIENCE_S = 2.0
"""Getting no nearer for this long means that the prince has reached the far end."""


class Dark:
    """Walks to the far end and back, never raising the torch or the sword."""

    def __init__(self) -> None:
        self._nearest_m = inf
        self._stalled_ticks = 0

    def intent(self, run: Run, rules: Rules) -> Intent:
        ctx = TickContext(run, rules)
        start, way_out = ctx.level.start, ctx.level.exit
        if self._stalled_ticks > ticks(PATIENCE_S):
            return steering.stop_at(ctx, start.floor, start.x, 0.2) or IDLE
        left_m = steering.distance_m(ctx, way_out.floor, way_out.x) if way_out else -ctx.prince.x
        self._stalled_ticks = (
            0 if left_m < self._nearest_m or ctx.world.weather else self._stalled_ticks + 1
        )
        self._nearest_m = min(left_m, self._nearest_m)
        return steering.toward(ctx, way_out.floor, way_out.x) if way_out else Intent(move=1)
