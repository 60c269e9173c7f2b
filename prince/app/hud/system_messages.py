"""System messages, such as "the disk is full", as opposed to the story's text.

They show at the top of any screen, one at a time and each for long enough to read. The
newest goes first, since it answers what the player has just done, and the one it cut short comes
again. A message that is already queued or showing is not added twice.
"""

from typing import Final

from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X, Painter, shown
from prince.render.canvas import Canvas
from prince.tuning import TICK_S

LEAST_S: Final = 4.0
MOST_S: Final = 16.0
LETTER_S: Final = 0.05
FADE_S: Final = 0.35
SIZE: Final = (1500, 170)
MARGIN_PX: Final = 16


class SystemMessages:
    """``waiting`` holds the message that shows, then those still to come."""

    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._age_s = 0.0

    def post(self, words: str) -> None:
        """Show these words now."""
        words = " ".join(words.split())
        if words and words not in self.waiting:
            self.waiting, self._age_s = [words, *self.waiting], 0.0

    def tick(self) -> None:
        """Let a tick pass."""
        if self.waiting:
            self._age_s += TICK_S
            if self._age_s >= self._life_s():
                self.waiting, self._age_s = self.waiting[1:], 0.0

    def draw(self, canvas: Canvas, painter: Painter) -> None:
        """Draw the message whose turn it is."""
        if not self.waiting:
            return
        words, alpha = self.waiting[0], shown(self._age_s, self._life_s(), fade_s=FADE_S)
        style, height = painter.fitted(words, theme.LABEL, SIZE)
        width = min(SIZE[0], painter.lettering.width(words, style)) + 4 * MARGIN_PX
        box = MIDDLE_X - width / 2, MARGIN_PX, width, height + MARGIN_PX
        painter.gauge(canvas, box, [], alpha)
        top = 1.5 * MARGIN_PX + style.line_px / 2 + 0.28 * style.size_px
        painter.paragraph(canvas, words, (MIDDLE_X, top), SIZE[0], style, theme.PAPER, alpha)

    def _life_s(self) -> float:
        return min(MOST_S, LEAST_S + LETTER_S * len(self.waiting[0]))
