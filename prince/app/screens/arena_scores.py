"""The screen before the arena, which lists the best scores."""

from collections.abc import Callable
from typing import Final

from prince.app.screen_stack import ScreenStack
from prince.app.screens.modal import ModalScreen, rows
from prince.app.screens.pause import seed_cell
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X
from prince.render.canvas import Canvas
from prince.render.text import LEFT, RIGHT
from prince.store.scores import ArenaScore, Scores

MOST_ROWS: Final = 8
COLUMNS: Final = ((620, RIGHT), (780, RIGHT), (1000, RIGHT), (1080, LEFT))
MARKS_X: Final = 1320
MARKS_WIDTH_PX: Final = 580


class ArenaScoresScreen(ModalScreen):
    """Plain scores come first, then those that are marked."""

    def __init__(self, stack: ScreenStack, scores: Scores, enter: Callable[[], None]) -> None:
        super().__init__(stack)
        ranked = sorted(scores.arena, key=lambda run: (bool(_marks(run)), -run.score))
        self._runs = ranked[:MOST_ROWS]
        self.choices = rows((MIDDLE_X, 840), [("Enter the arena", enter), ("Back", stack.close)])

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter = self.painter
        painter.heading(canvas, "The arena", (MIDDLE_X, 150), theme.HEADING, alpha)
        self.paint_rows(canvas, alpha)
        if not self._runs:
            words = "They come in waves until the torch is out. There is no score to beat yet."
            painter.centred(canvas, words, (MIDDLE_X, 500), theme.ASIDE, theme.FOG, alpha)
            return
        names = "SCORE", "WAVE", "SEED", "DAY"
        self.paint_cells(canvas, names, COLUMNS, 280, (theme.CAPITALS, theme.MIST), alpha)
        for row, run in enumerate(self._runs):
            cells = f"{run.score:,}", str(run.wave), seed_cell(run.seed), run.day
            colour = theme.MIST if _marks(run) else theme.PAPER if row else theme.GOLD
            y, style = 344 + row * 56, painter.on_one_line(_marks(run), theme.LABEL, MARKS_WIDTH_PX)
            self.paint_cells(canvas, cells, COLUMNS, y, (theme.LABEL, colour), alpha)
            self.paint_cells(canvas, [_marks(run)], [(MARKS_X, LEFT)], y, (style, colour), alpha)


def _marks(run: ArenaScore) -> str:
    return ", ".join([*run.marks, *[f"from wave {run.first_wave}"] * (run.first_wave > 1)])
