"""The table of drawing functions, one for each thing, and the view that calls them."""

from collections.abc import Callable, Sequence
from typing import Final

from prince.content.levels.level import Level
from prince.sim.context import TickContext
from prince.sim.events import CurioRead, Event
from prince.view.brush import Brush
from prince.view.effects.particles import Particles
from prince.view.things import (
    barriers,
    gate,
    hearths,
    loads,
    pitch,
    plate,
    plinths,
    rope,
    spans,
    windlass,
)
from prince.view.things.impacts import Impacts
from prince.view.things.motion import ThingMotion
from prince.view.things.sketch import Sketch

THINGS: Final[tuple[tuple[Callable[[Level], object], Callable[[Sketch], None]], ...]] = (
    (lambda level: level.muster, barriers.draw_muster),
    (lambda level: level.windlass, windlass.draw_windlass),
    (lambda level: level.windlass, windlass.draw_last_gate),
    (lambda level: level.gate, gate.draw_gate),
    (lambda level: level.plates, plate.draw_plates),
    (lambda level: level.ropes, rope.draw_ropes),
    (lambda level: level.bridges, spans.draw_bridges),
    (lambda level: level.planks, spans.draw_planks),
    (lambda level: any(wall.material == "bars" for wall in level.walls), barriers.draw_grilles),
    (lambda level: level.portcullises, barriers.draw_portcullises),
    (lambda level: level.barred_doors, barriers.draw_barred_doors),
    (lambda level: level.curios, loads.draw_curios),
    (lambda level: level.beacon, hearths.draw_beacon),
    (lambda level: level.trough, hearths.draw_trough),
    (lambda level: level.carts, loads.draw_carts),
    (lambda level: level.weights, loads.draw_weights),
    (lambda level: level.plinths, plinths.draw_plinths),
    (lambda level: level.braziers, hearths.draw_braziers),
    (lambda level: level.waves, pitch.draw_pitch),
)
"""Whether a level has a thing, and its function. Within a depth, later rows lie in front."""


class ThingsView:
    """Follows a level's things, and sketches them for each frame."""

    def __init__(self, ctx: TickContext) -> None:
        self._drawers = [draw for has, draw in THINGS if has(ctx.level)]
        self._motion = ThingMotion(ctx)
        self._impacts = Impacts()
        self._last: Sketch | None = None

    def observe(self, ctx: TickContext, events: Sequence[Event], particles: Particles) -> None:
        """Move on by one tick."""
        if self._drawers:
            self._motion.follow(ctx)
            self._motion.opened |= {one.id for one in events if isinstance(one, CurioRead)}
            self._impacts.observe(ctx, events, particles)

    def sketch(self, brush: Brush, ctx: TickContext) -> Sketch:
        """The sprites of every thing in the brush's view."""
        sketch = self._last = Sketch(brush, ctx, self._motion, self._last)
        for draw in self._drawers:
            draw(sketch)
        self._impacts.draw(sketch)
        return sketch
