"""The card for a curio: something that the prince stops to look into."""

from typing import Final

from prince.app.input.bindings import Action
from prince.app.screen_stack import ScreenStack
from prince.app.screens.modal import ModalScreen
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X, Hint
from prince.content.levels.level import Curio
from prince.render.canvas import Canvas

MIDDLE_Y: Final = 540
WORDS_SIZE: Final = (1080, 560)


class CurioScreen(ModalScreen):
    """A curio's title over its text."""

    leaves_on = ModalScreen.leaves_on | {Action.PAGES}

    def __init__(self, stack: ScreenStack, curio: Curio) -> None:
        super().__init__(stack)
        paragraphs = (" ".join(part.split()) for part in curio.text.split("\n\n"))
        self._title, self._words = curio.title, "\n\n".join(paragraphs)

    def hints(self) -> list[Hint]:
        return [([Action.CONFIRM], "Step back")]

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter = self.painter
        style, height = painter.fitted(self._words, theme.KEEPSAKE, WORDS_SIZE)
        top = MIDDLE_Y - height / 2 - 70 + 20 * (1 - alpha)
        painter.smudge(canvas, (MIDDLE_X, MIDDLE_Y - 20), (1800, 1000), 0.12 * alpha, theme.GOLD)
        painter.heading(canvas, self._title, (MIDDLE_X, top), theme.HEADING, alpha)
        at = MIDDLE_X, top + 140
        painter.paragraph(canvas, self._words, at, WORDS_SIZE[0], style, theme.PAPER, alpha)
