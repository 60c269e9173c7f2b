"""The short account at the end of a chapter that was played alone."""

from collections.abc import Callable
from typing import Final

from prince.app.input.bindings import Action
from prince.app.screen_stack import ScreenStack
from prince.app.screens.dawn.summary import NightSummary
from prince.app.screens.dawn.tables import paint_goals, paint_passages
from prince.app.screens.modal import MENU_HINTS, ModalScreen, rows
from prince.app.screens.pause import clock, ways_out
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X, Hint
from prince.render.canvas import Canvas
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import ticks

GUARD_S: Final = 0.8  # so that a press meant for play chooses nothing
READING_S: Final = 8.0
LINE_PX: Final = 48


class ChapterEndScreen(ModalScreen):
    """The account of the run's one level. A replay's offers no ``again``."""

    opaque = True
    leaves_on: frozenset[Action] = frozenset()

    def __init__(
        self,
        stack: ScreenStack,
        run: Run,
        rules: Rules,
        again: Callable[[], None] | None = None,
        to_title: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(stack)
        self._summary = NightSummary(run, rules, run.world.level)
        self._title = rules.levels[run.world.level].title
        self._time_and_seed = f"{clock(run.tick)}  ·  seed {run.seed}"
        if again:
            entries = [("Play it again", again), *ways_out(stack, to_title)]
            self.choices = rows((MIDDLE_X, 810), entries, 62)

    @property
    def listening(self) -> bool:
        """Whether the screen has been open long enough to take a confirmation."""
        return self.age_ticks >= ticks(GUARD_S)

    @property
    def told(self) -> bool:
        """Whether a replay's viewer has had time to read it."""
        return self.age_ticks >= ticks(READING_S)

    def tell_on(self) -> None:
        """Tick in a replay."""
        self.tick()

    def hints(self) -> list[Hint]:
        return MENU_HINTS

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter, summary = self.painter, self._summary
        painter.curtain(canvas, 1.0, theme.NIGHT)
        painter.smudge(canvas, (MIDDLE_X, 430), (2300, 1100), alpha, theme.DUSK)
        canvas.begin_ui()
        painter.heading(canvas, self._title, (MIDDLE_X, 130), theme.HEADING, alpha)
        painter.centred(
            canvas, self._time_and_seed, (MIDDLE_X, 226), theme.LABEL, theme.ROSE, alpha
        )
        painter.centred(canvas, summary.headline, (MIDDLE_X, 310), theme.CHOICE, theme.PAPER, alpha)
        paint_passages(canvas, painter, summary.passages, (400, 580), alpha)
        for row, line in enumerate([] if summary.passages else summary.words):
            style, at = (
                painter.on_one_line(line, theme.ASIDE, 1700),
                (MIDDLE_X, 390 + LINE_PX * row),
            )
            painter.centred(canvas, line, at, style, theme.PAPER, alpha)
        best = all(goal.met for goal in summary.goals)
        paint_goals(
            canvas, painter, "NONE IS GENTLER" if best else "TO BEAT", summary.goals, 670, alpha
        )
        self.paint_rows(canvas, alpha)
