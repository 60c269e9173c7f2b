"""The hint for a puzzle room: a nudge, and the answer only on asking again."""

from collections.abc import Callable
from typing import Final

from prince.app.screen_stack import ScreenStack
from prince.app.screens.modal import ModalScreen, rows
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X
from prince.content.levels.level import Room
from prince.render.canvas import Canvas

ABOUT: Final = "There is a way through that wakes nobody."
SPOILT: Final = "There was a way through that wakes nobody. Restart the room to try it."
BARRED: Final = "There is a quiet way through. If those awake bar it, restart the room."
COUNTED: Final = "Whoever he has woken here still counts, even if they sleep again."
MARKED: Final = "Reading the answer marks this night’s score as assisted."
WORDS_SIZE: Final = (1240, 200)


class RoomHintScreen(ModalScreen):
    """``on_answer`` is called as the answer is shown. ``counted`` is for a past waking."""

    def __init__(
        self,
        stack: ScreenStack,
        room: Room,
        on_answer: Callable[[], None],
        *,
        about: str,
        counted: bool,
    ) -> None:
        super().__init__(stack)
        self._about = about, theme.MIST if about == ABOUT else theme.ROSE
        self._counted = counted
        self._room, self._on_answer, self._answered = room, on_answer, False
        asking = [("Show the answer", self._answer)] if room.answer else []
        self.choices = rows((MIDDLE_X, 790), [("Back", stack.close), *asking])

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter, room = self.painter, self._room
        painter.heading(canvas, room.title or "A hint", (MIDDLE_X, 170), theme.HEADING, alpha)
        about, ink = self._about
        painter.centred(canvas, about, (MIDDLE_X, 280), theme.LABEL, ink, alpha)
        if self._counted:
            painter.centred(canvas, COUNTED, (MIDDLE_X, 324), theme.LABEL, theme.ROSE, alpha)
        y = 390.0 if self._answered else 480.0
        texts = [(room.nudge, theme.LESSON), *[(room.answer, theme.PROSE)] * self._answered]
        for words, wanted in texts:
            style, _ = painter.fitted(words, wanted, WORDS_SIZE)
            at = MIDDLE_X, y
            y = 40 + painter.paragraph(canvas, words, at, WORDS_SIZE[0], style, theme.PAPER, alpha)
        self.paint_rows(canvas, alpha)
        if self.chosen:
            painter.centred(canvas, MARKED, (MIDDLE_X, 940), theme.LABEL, theme.ROSE, alpha)

    def _answer(self) -> None:
        self._on_answer()
        self._answered, self.chosen, self.choices = True, 0, self.choices[:1]
