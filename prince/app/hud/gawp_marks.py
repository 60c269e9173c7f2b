"""Three dots over a pacer who has stopped to watch the prince, in a room that weighs people."""

from typing import Final

from prince.app.hud.glance_marks import overhead
from prince.app.ui import icons, theme
from prince.app.ui.painter import Painter, ToScreen, eased
from prince.render.canvas import WHITE, Canvas, Picture
from prince.sim.rules import Rules
from prince.sim.world import PACER, WANDER, Run
from prince.view.easing import approach
from prince.view.things.loads import weighs_things

FADE_S: Final = 0.2
DOT_PX: Final = 5
DOTS_APART_PX: Final = 17
UNDER_NAME_PX: Final = 32


class GawpMarks:
    """Call ``observe`` after every tick. ``alphas`` has each marked figure's, by its id."""

    def __init__(self) -> None:
        self.alphas: dict[int, float] = {}

    def observe(self, run: Run, rules: Rules) -> None:
        """Take in the tick that has just run. A lit figure has a mark of its own there."""
        level, before, self.alphas = rules.levels[run.world.level], self.alphas, {}
        for figure in run.world.figures if level.plates else ():
            if figure.role is PACER and figure.state is WANDER and not figure.light_ticks:
                stopped = figure.watching and weighs_things(level, figure.x)
                if alpha := approach(before.get(figure.id, 0.0), stopped, FADE_S):
                    self.alphas[figure.id] = alpha

    def draw(
        self, canvas: Canvas, painter: Painter, run: Run, rules: Rules, to_screen: ToScreen
    ) -> None:
        """Draw over the scene whose ``to_screen`` this is."""
        for figure in run.world.figures if self.alphas else ():
            if alpha := eased(self.alphas.get(figure.id, 0.0)):
                x, y = to_screen(*overhead(figure, rules))
                painter.ornament(canvas, _dots, (x, y + UNDER_NAME_PX), alpha, theme.PAPER)


def _dots() -> Picture:
    pen = icons.IconPen(2 * (DOTS_APART_PX + DOT_PX), 2 * DOT_PX, WHITE)
    for side in (-1, 0, 1):
        pen.disc(WHITE, (side * DOTS_APART_PX, 0), DOT_PX)
    return pen.picture()
