"""The oil, as a lamp beside the wave: what is left, and what has just come or gone.

The last seconds are also counted under the prince's feet, where the player is looking.
"""

import math
from collections.abc import Sequence
from typing import Final

from prince.app.hud.arena import emblems
from prince.app.hud.hint_context import last_seconds
from prince.app.ui import theme
from prince.app.ui.painter import Painter, ToScreen, eased
from prince.render.canvas import HEIGHT_PX, Canvas, SpriteSink
from prince.render.text import RIGHT
from prince.sim.context import TickContext
from prince.sim.events import Event, OilChange
from prince.tuning import TICK_S

LAMP_AT: Final = (590, 82)
CHANGE_S: Final = 1.4
BRIM_S: Final = 0.1  # more than burns in a tick
FADE_S: Final = 0.4
UNDER_FEET_PX: Final = 52


class OilLamp:
    """Gains that come close together add up to one figure, and so do costs."""

    def __init__(self) -> None:
        self._change_s = 0.0
        self._age_s = CHANGE_S
        self._spilt = False  # the lamp could not hold the last gain

    def observe(self, ctx: TickContext, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        arena = ctx.world.arena
        assert arena
        self._age_s += TICK_S
        for event in events:
            if isinstance(event, OilChange) and event.seconds:
                alike = self._age_s < CHANGE_S and event.seconds * self._change_s > 0
                self._change_s, self._age_s = event.seconds + alike * self._change_s, 0.0
                room_s = ctx.tuning.vigil.oil_s - arena.oil_s
                self._spilt = event.seconds > 0 and room_s < BRIM_S

    def draw(self, canvas: Canvas, painter: Painter, ctx: TickContext, to_screen: ToScreen) -> None:
        """Draw the lamp, which has a flame only while the oil burns."""
        arena, ending = ctx.world.arena, last_seconds(ctx.world)
        assert arena
        steps = math.ceil(emblems.STEPS * min(arena.oil_s / ctx.tuning.vigil.oil_s, 1.0))
        seconds, lit = math.ceil(arena.oil_s), arena.burning and arena.oil_s > 0

        def lay_out(sink: SpriteSink) -> None:
            painter.ornament(sink, emblems.LAMPS[steps], (0, 0), 1.0)
            if lit:
                painter.ornament(sink, emblems.flame, (0, -33), 1.0, scale=0.6 if ending else 1.1)
            colour = theme.EMBER if ending else theme.PAPER if lit else theme.FOG
            painter.lettering.write(sink, str(seconds), 44, -2, theme.COUNT, colour=colour)
            painter.lettering.write(sink, "OIL", 46, 30, theme.NOTE, colour=theme.FOG)

        painter.trace(canvas, ("lamp", steps, seconds, lit, ending), LAMP_AT, lay_out)
        if alpha := eased((CHANGE_S - self._age_s) / FADE_S):
            words = "full" if self._spilt else f"{round(self._change_s, 1):+g}".replace("-", "−")
            colour = theme.GOLD if self._change_s > 0 else theme.EMBER
            at = LAMP_AT[0] - 40, LAMP_AT[1] + 32
            painter.lettering.write(
                canvas, words, *at, theme.POINTS, colour=colour, alpha=alpha, align=RIGHT
            )
        if ending:
            x, y = to_screen(ctx.prince.x, ctx.prince.y)
            y = min(y + UNDER_FEET_PX, HEIGHT_PX - UNDER_FEET_PX)
            painter.smudge(canvas, (x, y), (230, 130), 0.9)
            painter.ornament(canvas, emblems.flame, (x - 24, y + 22), 1.0, scale=1.4)
            painter.lettering.write(
                canvas, str(ending), x, y + 22, theme.HEADING, colour=theme.EMBER
            )
