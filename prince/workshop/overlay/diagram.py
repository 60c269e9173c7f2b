"""The rules drawn over a scene. It depends on the run alone, so ``prince shot`` can draw it too.

Positions are those of the last tick, never interpolated, so they are exactly what the rules use.
"""

from collections.abc import Sequence
from typing import Final

from prince.render.canvas import Canvas
from prince.render.text import Lettering
from prince.sim.context import TickContext
from prince.sim.events import Blast, Event
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import ticks
from prince.view.level.interiors import shift_m
from prince.workshop.overlay import ground, people, things
from prince.workshop.overlay.pen import Pen, ToScreen

RING_TICKS: Final = ticks(1.0)


def onto_road(to_screen: ToScreen, run: Run, rules: Rules) -> ToScreen:
    """A ``to_screen`` for road positions. The scene's own follows the prince indoors."""
    across_m, up_m = shift_m(run.world.prince.inside, run.world, rules)
    return lambda x_m, y_m: to_screen(x_m - across_m, y_m - up_m)


class Diagram:
    """Call ``observe`` after every tick, and ``draw`` over the scene."""

    def __init__(self, lettering: Lettering) -> None:
        self._lettering = lettering
        self._blasts: list[tuple[int, Blast]] = []

    def observe(self, run: Run, events: Sequence[Event]) -> None:
        """A blast is over within its tick, so its ring is remembered for a moment."""
        self._blasts = [
            *(made for made in self._blasts if 0 < run.tick - made[0] < RING_TICKS),
            *((run.tick, event) for event in events if isinstance(event, Blast)),
        ]

    def draw(self, canvas: Canvas, run: Run, rules: Rules, to_screen: ToScreen) -> None:
        """Draw over the scene whose ``to_screen`` this is."""
        ctx = TickContext(run, rules)
        local = road = Pen(canvas, self._lettering, to_screen)
        if ctx.prince.inside:
            road = Pen(canvas, self._lettering, onto_road(to_screen, run, rules))
        ground.draw_built(local, ctx)
        ground.draw_road(road, ctx)
        people.draw_thrown(road, ctx)
        for tick, blast in self._blasts:
            if 0 <= run.tick - tick < RING_TICKS:
                people.draw_blast(road, ctx, (blast.x, blast.y), made=True)
        people.draw_prince(local, ctx)
        people.draw_figures(road, ctx)
        things.draw_fires(road, ctx)
        things.draw_things(road, ctx)
        things.draw_rooms(road, ctx)
        road.finish()
        local.finish()
