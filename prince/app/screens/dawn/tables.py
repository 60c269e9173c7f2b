"""Two parts of an account that dawn and a chapter's end share: the goals, and the rooms."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from prince.app.screens.dawn.summary import NightGoal, Passage
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Painter
from prince.render.canvas import Canvas, Point

GOAL_GAP_PX: Final = 84
COLUMN_PX: Final = 820
TITLE_PX: Final = 300
ROW_PX: Final = 52
ONE_COLUMN: Final = 4  # rooms, at most


def paint_goals(
    canvas: Canvas, painter: Painter, title: str, goals: Sequence[NightGoal], y: float, alpha: float
) -> None:
    """The goals in a row, with a gold star for each that was met."""
    if not goals:
        return
    widths = [painter.lettering.width(goal.words, theme.LABEL) + GOAL_GAP_PX for goal in goals]
    painter.smudge(canvas, (MIDDLE_X, y + 20), (1.7 * sum(widths), 190), 0.8 * alpha, theme.DUSK)
    painter.centred(canvas, title, (MIDDLE_X, y), theme.NOTE, theme.PAPER, alpha)
    x = MIDDLE_X - sum(widths) / 2 + GOAL_GAP_PX / 2 + 18
    for (words, met), width in zip(goals, widths, strict=True):
        _mark(canvas, painter, met, (x - 24, y + 34), alpha)
        painter.lettering.write(
            canvas, words, x, y + 44, theme.LABEL, colour=theme.PAPER, alpha=alpha
        )
        x += width


def paint_passages(
    canvas: Canvas, painter: Painter, passages: Sequence[Passage], ys: Point, alpha: float
) -> None:
    """A line for each puzzle room, between two heights. One passed gently has a gold star."""
    columns = 1 if len(passages) <= ONE_COLUMN else 2
    rows = ceil(len(passages) / columns)
    step_px = min(ROW_PX, (ys[1] - ys[0]) / max(1, rows - 1))
    label = theme.LABEL._replace(size_px=min(theme.LABEL.size_px, int(0.75 * step_px)))
    for index, (title, words, gentle) in enumerate(passages):
        column, row = divmod(index, rows)
        x, y = MIDDLE_X + (column - columns / 2) * COLUMN_PX + 80, ys[0] + row * step_px
        _mark(canvas, painter, gentle, (x - 28, y - 10), alpha)
        for text, left, width, ink in (
            (title, x, TITLE_PX - 20, theme.PAPER),
            (words, x + TITLE_PX, COLUMN_PX - TITLE_PX - 70, theme.GOLD if gentle else theme.ROSE),
        ):
            style = painter.on_one_line(text, label, width)
            painter.lettering.write(canvas, text, left, y, style, colour=ink, alpha=alpha)


def _mark(canvas: Canvas, painter: Painter, met: bool, at: Point, alpha: float) -> None:
    icon, scale, ink = (icons.star, 0.7, theme.GOLD) if met else (icons.ring, 0.2, theme.PAPER)
    painter.ornament(canvas, icon, at, alpha, ink, scale)
