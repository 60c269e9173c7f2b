"""The score at the top right and, in a mode that has one, the multiplier and who counts."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Final

from prince.app.hud.arena import emblems
from prince.app.hud.glance_marks import overhead
from prince.app.ui import icons, theme
from prince.app.ui.painter import Painter, ToScreen
from prince.render.canvas import OVER, WHITE, WIDTH_PX, Canvas, Point, SpriteSink
from prince.render.text import RIGHT
from prince.sim.arena import blast, score
from prince.sim.context import TickContext
from prince.sim.world import BOSS
from prince.view.effects.throw_arc import may_warn

SCORE_X: Final = WIDTH_PX - 60
MULTIPLIER_AT: Final = (1340, 80)
MARKS_PX: Final = 200
POT_ASIDE_PX: Final = 170  # under the multiplier, a long notice would cross it
CATCH_UP: Final = 0.2  # of what is still to count, each tick
HIGHER_M: Final = 0.2  # clear of the marks that count blows
SKULL_CLEAR_M: Final = 0.5


class ScoreCorner:
    """Counts up to the run's score. ``best`` is the one to beat."""

    def __init__(self, best: int) -> None:
        self._best, self._score = best, 0
        self.counted: set[int] = set()  # the ids of those who make up the multiplier
        self.gathered: set[int] = set()  # and of those at a fire
        self._pot_times = 1  # of a pot that felled the largest gathering

    def observe(self, ctx: TickContext) -> None:
        """Take in the tick that has just run."""
        arena = ctx.world.arena
        assert arena
        self._score += math.ceil((arena.score - self._score) * CATCH_UP)
        figures = ctx.world.figures if arena.multiplier > 1 else ()
        self.counted = {figure.id for figure in figures if score.counts(ctx, figure)}
        figures = ctx.world.figures if ctx.mode.scoring == "hunters" else ()
        fires = {one.id: one.fire for one in figures if one.fire and blast.is_exposed(one)}
        self.gathered = set(fires)
        self._pot_times = score.multiplier(ctx, max(Counter(fires.values()).values(), default=0))

    def draw(self, canvas: Canvas, painter: Painter, ctx: TickContext, to_screen: ToScreen) -> None:
        """Draw over the scene whose ``to_screen`` this is."""
        write, beaten = painter.lettering.write, 0 < self._best < self._score
        colour = theme.GOLD if beaten else theme.PAPER
        write(canvas, f"{self._score:,}", SCORE_X, 76, theme.COUNT, colour=colour, align=RIGHT)
        note = "A NEW BEST" if beaten else f"BEST {self._best:,}" if self._best else "SCORE"
        write(canvas, note, SCORE_X, 112, theme.NOTE, colour=theme.FOG, align=RIGHT)
        if ctx.mode.scoring == "hunters" and ctx.world.arena:
            times, most = ctx.world.arena.multiplier, ctx.tuning.vigil.most_times
            _draw_multiplier(canvas, painter, times, self._pot_times, most)
        for ids, icon in (self.counted, emblems.tally_mark), (self.gathered, emblems.fireside_mark):
            if ids:
                mark, look = painter.icon(icon), (1 / icons.KEPT_AT, 1.0, 0.0, False, WHITE, 1.0)
                places = (to_screen(*at) for at in _marks_m(ctx, ids))
                canvas.images([(mark, x, -y, *look, OVER) for x, y in places], 0, 0, 1.0)


def _marks_m(ctx: TickContext, ids: set[int]) -> Iterator[Point]:
    """Over each of these heads, but to one side of where the skull may be."""
    clear_m, prince = SKULL_CLEAR_M * may_warn(ctx), ctx.prince
    for figure in ctx.world.figures:
        if figure.id in ids and figure.role is not BOSS:
            x_m, y_m = overhead(figure, ctx.rules)
            aside_m = math.copysign(max(abs(x_m - prince.x), clear_m), x_m - prince.x)
            yield prince.x + aside_m, y_m + HIGHER_M


def _draw_multiplier(canvas: Canvas, painter: Painter, times: int, pot: int, most: int) -> None:
    """``pot`` is what a pot could make it, which shows when that is more."""
    x, y = MULTIPLIER_AT
    painter.plate(canvas, (x, y + 20), (MARKS_PX, 80), 0.7)
    if pot > times:  # the moon passes behind this line
        painter.plate(canvas, (x + POT_ASIDE_PX, y - 16), (MARKS_PX, 44), 0.92)

    def lay_out(sink: SpriteSink) -> None:
        colour, step = theme.GOLD if times > 1 else theme.FOG, min(32, MARKS_PX / most)
        painter.centred(sink, f"×{times}", (0, 0), theme.COUNT, colour, 1.0)
        for index in range(most):
            mark = emblems.fireside_mark if index < pot > times else emblems.empty_mark
            mark = emblems.tally_mark if index < times > 1 else mark
            painter.ornament(sink, mark, ((index - (most - 1) / 2) * step, 32), 1.0, scale=1.25)
        if pot > times:
            at = POT_ASIDE_PX, -6
            painter.centred(sink, f"A pot: up to ×{pot}", at, theme.LABEL, theme.GOLD, 1.0)

    painter.trace(canvas, ("multiplier", times, pot, most), MULTIPLIER_AT, lay_out)
