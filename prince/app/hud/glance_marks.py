"""The mark over a lit figure: a ring that fills until the chime, and then a star.

The star stays while the light is on the figure, and reddens as the waking nears.
"""

from dataclasses import dataclass
from functools import partial
from typing import Final

from pygame import Color, Vector2

from prince.app.ui import icons, theme
from prince.app.ui.painter import Icon, Painter, ToScreen, eased
from prince.render.canvas import WHITE, Canvas, Colour, Picture, Point
from prince.sim.ground.lane import lane_look
from prince.sim.rules import Rules
from prince.sim.world import WANDER, Figure, Run
from prince.tuning import TICK_S, ticks
from prince.view.actors.drained_light import is_firelit

HEIGHT_M: Final = 2.3
WARDEN_HEIGHT_M: Final = 3.5
RING_PX: Final = (27, 19)  # the outer and inner radius
RING_STEPS: Final = 20
RIPPLE_S: Final = 0.35
LINGER_S: Final = 0.6  # the star fades for this long after the light has left
ALARM: Final[Colour] = (255, 52, 36)


@dataclass
class Mark:
    """``filled`` is 1 from the chime on. ``alarm`` goes from 0 at the chime to 1 at the waking."""

    filled: float = 0.0
    alarm: float = 0.0
    chimed_s: float = RIPPLE_S
    unlit_s: float = 0.0


class GlanceMarks:
    """Call ``observe`` after every tick. ``marks`` has each marked figure's mark, by its id."""

    def __init__(self) -> None:
        self.marks: dict[int, Mark] = {}

    def observe(self, run: Run, rules: Rules) -> None:
        """Take in the tick that has just run."""
        tuning, before = rules.tuning.drained, self.marks
        chime, waking = max(ticks(tuning.paper_s), 1), ticks(tuning.reveal_s)
        self.marks = {}
        for figure in run.world.figures:
            if figure.state is not WANDER or figure.person not in rules.people:
                continue
            mark = before.get(figure.id)
            if figure.light_ticks and not is_firelit(figure):
                mark = mark or Mark()
                filled = 1.0 if is_known(figure, run) else min(figure.light_ticks / chime, 1.0)
                if 0 < mark.filled < filled == 1:
                    mark.chimed_s = 0.0
                mark.filled, mark.unlit_s = filled, 0.0
                mark.alarm = max(figure.light_ticks - chime, 0) / max(waking - chime, 1)
            elif mark and mark.filled == 1 and mark.unlit_s < LINGER_S:
                mark.unlit_s += TICK_S
            else:
                continue
            mark.chimed_s += TICK_S
            self.marks[figure.id] = mark

    def draw(
        self, canvas: Canvas, painter: Painter, run: Run, rules: Rules, to_screen: ToScreen
    ) -> None:
        """Draw over the scene whose ``to_screen`` this is."""
        for figure in run.world.figures if self.marks else ():
            if mark := self.marks.get(figure.id):
                _draw_mark(canvas, painter, mark, to_screen(*overhead(figure, rules)))


def is_known(figure: Figure, run: Run) -> bool:
    """Whether the prince has known this figure of the present level."""
    wanted = "known", run.world.level, figure.id
    return any((deed.what, deed.level, deed.figure) == wanted for deed in run.account.deeds)


def overhead(figure: Figure, rules: Rules) -> tuple[float, float]:
    """The place in the world for a mark or a name over a figure."""
    look = lane_look(figure.lane, rules.tuning.lane)
    height_m = WARDEN_HEIGHT_M if rules.behaviour_of(figure) == "warden" else HEIGHT_M
    return figure.x, figure.y + look.rise_m + height_m * look.scale


def _arc(steps: int) -> Picture:
    """Part of a white ring, clockwise from the top."""
    pen = icons.IconPen(2 * RING_PX[0], 2 * RING_PX[0], WHITE)
    angles = [180 * half_step / RING_STEPS for half_step in range(2 * steps + 1)]
    outer, inner = ([Vector2(0, -r).rotate(deg) for deg in angles] for r in RING_PX)
    pen.shape(WHITE, [(point.x, point.y) for point in outer + inner[::-1]])
    return pen.picture()


ARCS: Final = [partial(_arc, steps) for steps in range(1, RING_STEPS + 1)]
MARK_ICONS: Final[tuple[Icon, ...]] = (icons.star, icons.ring, ARCS[-1])


def _draw_mark(canvas: Canvas, painter: Painter, mark: Mark, at: Point) -> None:
    alpha = eased(1 - mark.unlit_s / LINGER_S)
    painter.smudge(canvas, at, (170, 170), 0.8 * alpha, theme.NIGHT)
    if mark.filled < 1:
        painter.ornament(canvas, ARCS[-1], at, 0.4, theme.MIST)
        painter.ornament(canvas, ARCS[int(mark.filled * RING_STEPS)], at, 1.0, theme.PAPER)
        return
    red, green, blue, _ = Color(theme.PAPER).lerp(ALARM, min(1.3 * mark.alarm, 1.0))
    painter.ornament(canvas, icons.star, at, alpha, (red, green, blue), 1.4)
    if (spread := mark.chimed_s / RIPPLE_S) < 1:
        painter.ornament(canvas, icons.ring, at, eased(1 - spread), theme.GOLD, 0.5 + 0.5 * spread)
