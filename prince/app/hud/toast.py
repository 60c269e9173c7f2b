"""A toast: one line of text over play that fades by itself. A new one replaces the last."""

from typing import Final

from prince.app.input.bindings import Action
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X, Painter, shown
from prince.render.canvas import Canvas
from prince.tuning import TICK_S

NOTICE_S: Final = 5.0
FADE_S: Final = 0.35


class Toast:
    """``words`` is the current text, or "". ``backed`` puts a dark backing behind it."""

    def __init__(self, y: float = 950, *, backed: bool = True) -> None:
        self.words = ""
        self._y, self._backed = y, backed
        self.action: Action | None = None
        self.used: set[Action] = set()  # controls that open a screen, which no tick would show
        self.age_s = 0.0

    def say(self, words: str, action: Action | None = None) -> None:
        """Show a line for a few seconds, perhaps with the control that it calls for."""
        self.words, self.action, self.age_s = words, action, 0.0

    def hush(self) -> None:
        """Fade out now."""
        self.age_s = max(NOTICE_S - min(self.age_s, FADE_S), self.age_s)

    def tick(self) -> None:
        """Let a tick pass."""
        self.age_s += TICK_S
        if self.age_s >= NOTICE_S:
            self.words = ""

    def draw(self, canvas: Canvas, painter: Painter, lowered_px: float = 0.0) -> None:
        """Draw the line, if there is one."""
        if not self.words:
            return
        alpha, y = shown(self.age_s, NOTICE_S, fade_s=FADE_S), self._y + lowered_px
        width = painter.lettering.width(self.words, theme.ASIDE)
        if self._backed:
            painter.backing(canvas, (MIDDLE_X, y - 10), width, 0.85 * alpha)
        painter.centred(canvas, self.words, (MIDDLE_X, y), theme.ASIDE, theme.PAPER, alpha)
        if self.action:
            painter.actions(canvas, [self.action], MIDDLE_X + width / 2 + 18, y - 10, alpha)
