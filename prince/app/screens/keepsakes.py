"""The screens for things found indoors: a keepsake, and the page on the loom.

A true keepsake and a near miss go through the same code to the same card, which is headed only by
the house that the prince stands in. Telling them apart is the player's work.
"""

from typing import Final

from prince.app.input.bindings import Action
from prince.app.screen_stack import ScreenStack
from prince.app.screens.modal import ModalScreen
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X, Hint
from prince.render.canvas import Canvas
from prince.sim.rules import Rules
from prince.sim.world import Note
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose

DRAWING_AT: Final = (560, 500)
DRAWING_SIZE: Final = (640, 560)
LARGEST_SCALE: Final = 1.6
WORDS_X: Final = 1340
WORDS_SIZE: Final = (680, 420)


def words_of(note: Note, rules: Rules) -> str:
    """A note's text, as one paragraph."""
    page = rules.houses[note.house].page(note.text_id)
    words = {"keepsake": page.keepsake, "near_miss": page.near_miss, "loom": page.text}
    return " ".join(words[note.sort].split())


class KeepsakeScreen(ModalScreen):
    """A keepsake's picture beside its description."""

    leaves_on = ModalScreen.leaves_on | {Action.PAGES}

    def __init__(self, stack: ScreenStack, note: Note, rules: Rules, art: ClipLibrary) -> None:
        super().__init__(stack)
        self._words, self._place = words_of(note, rules), rules.houses[note.found_in].title
        self.drawing = art.clip(f"{note.sort}_{note.house}_{note.text_id}")
        self._picture = art.sheets.picture(Pose(self.drawing))

    def hints(self) -> list[Hint]:
        return [([Action.CONFIRM], "Put it back")]

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter = self.painter
        self._paint_drawing(canvas, alpha)
        style, height = painter.fitted(self._words, theme.KEEPSAKE, WORDS_SIZE)
        top = DRAWING_AT[1] - height / 2 - 50
        painter.heading(canvas, self._place.upper(), (WORDS_X, top), theme.CAPITALS, alpha)
        at = WORDS_X, top + 124
        below = painter.paragraph(canvas, self._words, at, WORDS_SIZE[0], style, theme.PAPER, alpha)
        words = "He will remember it, with his pages."
        painter.centred(canvas, words, (WORDS_X, below + 36), theme.ASIDE, theme.MIST, alpha)

    def _paint_drawing(self, canvas: Canvas, alpha: float) -> None:
        (width, height), pivot = self._picture.size, self._picture.pivot
        scale = min(DRAWING_SIZE[0] / width, DRAWING_SIZE[1] / height, LARGEST_SCALE)
        x, y = DRAWING_AT[0], DRAWING_AT[1] + 30 * (1 - alpha)
        self.painter.smudge(canvas, DRAWING_AT, (1150, 1050), 0.2 * alpha, theme.EMBER)
        self.painter.smudge(canvas, DRAWING_AT, (860, 780), 0.3 * alpha, theme.GOLD)
        foot = x, y + height * scale / 2
        self.painter.smudge(canvas, foot, (width * scale * 1.5, 60), 0.7 * alpha)
        at = x + (pivot[0] - width / 2) * scale, y + (pivot[1] - height / 2) * scale
        canvas.image(self._picture, *at, scale=scale, alpha=alpha)


class LoomScreen(ModalScreen):
    """The weaver's page."""

    leaves_on = KeepsakeScreen.leaves_on

    def __init__(self, stack: ScreenStack, note: Note, rules: Rules) -> None:
        super().__init__(stack)
        self._words = words_of(note, rules)

    def hints(self) -> list[Hint]:
        return [([Action.CONFIRM], "Leave it on the loom")]

    def paint(self, canvas: Canvas, alpha: float) -> None:
        at = MIDDLE_X, 480 + 30 * (1 - alpha)
        self.painter.smudge(canvas, at, (1700, 1200), 0.15 * alpha, theme.GOLD)
        self.painter.woven(canvas, self._words, at, alpha)
        words = "Nobody carries this page. It was home all along."
        self.painter.centred(canvas, words, (MIDDLE_X, 860), theme.ASIDE, theme.FOG, alpha)
