"""The score at the top right and, in a mode that has one, the multiplier and who counts."""

import math
from typing import Final

from prince.app.hud.arena import emblems
from prince.app.hud.glance_marks import overhead
from prince.app.ui import icons, theme
from prince.app.ui.painter import Painter, ToScreen
from prince.render.canvas import OVER, WHITE, WIDTH_PX, Canvas, SpriteSink
from prince.render.text import RIGHT
from prince.sim.arena import score
from prince.sim.context import TickContext
from prince.sim.world import Role

SCORE_X: Final = WIDTH_PX - 60
MULTIPLIER_AT: Final = (1340, 80)
MARKS_PX: Final = 200
CATCH_UP: Final = 0.2  # of what is still to count, each tick
HIGHER_M: Final = 0.2  # clear of the marks that count blows


class ScoreCorner:
    """Counts up to the run's score. ``best`` is the one to beat."""

    def __init__(self, best: int) -> None:
        self._best, self._score = best, 0
        self.counted: set[int] = set()  # the ids of those who make up the multiplier

    def observe(self, ctx: TickContext) -> None:
        """Take in the tick that has just run."""
        arena = ctx.world.arena
        assert arena
        self._score += math.ceil((arena.score - self._score) * CATCH_UP)
        figures = ctx.world.figures if arena.multiplier > 1 else ()
        self.counted = {figure.id for figure in figures if score.counts(ctx, figure)}

    def draw(self, canvas: Canvas, painter: Painter, ctx: TickContext, to_screen: ToScreen) -> None:
        """Draw over the scene whose ``to_screen`` this is."""
        write, beaten = painter.lettering.write, 0 < self._best < self._score
        colour = theme.GOLD if beaten else theme.PAPER
        write(canvas, f"{self._score:,}", SCORE_X, 76, theme.COUNT, colour=colour, align=RIGHT)
        note = "A NEW BEST" if beaten else f"BEST {self._best:,}" if self._best else "SCORE"
        write(canvas, note, SCORE_X, 112, theme.NOTE, colour=theme.FOG, align=RIGHT)
        if ctx.mode.scoring == "hunters" and ctx.world.arena:
            _draw_multiplier(
                canvas, painter, ctx.world.arena.multiplier, ctx.tuning.vigil.most_times
            )
        if self.counted:
            mark = painter.icon(emblems.tally_mark)
            look = 1 / icons.KEPT_AT, 1.0, 0.0, False, WHITE, 1.0, OVER
            counted = (one for one in ctx.world.figures if one.id in self.counted)
            heads = (overhead(one, ctx.rules) for one in counted if one.role is not Role.BOSS)
            places = (to_screen(x_m, y_m + HIGHER_M) for x_m, y_m in heads)
            canvas.images([(mark, x, -y, *look) for x, y in places], 0, 0, 1.0)


def _draw_multiplier(canvas: Canvas, painter: Painter, times: int, most: int) -> None:
    def lay_out(sink: SpriteSink) -> None:
        colour, step = theme.GOLD if times > 1 else theme.MIST, min(22, MARKS_PX / most)
        painter.centred(sink, f"×{times}", (0, 0), theme.COUNT, colour, 1.0)
        for index in range(most):
            mark = emblems.tally_mark if index < times > 1 else emblems.empty_mark
            painter.ornament(sink, mark, ((index - (most - 1) / 2) * step, 28), 1.0, scale=0.85)

    painter.trace(canvas, ("multiplier", times, most), MULTIPLIER_AT, lay_out)
