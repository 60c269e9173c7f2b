"""The credits screen."""

from typing import Final

from prince.app.screen_stack import ScreenStack
from prince.app.screens.modal import BACK_HINTS, ModalScreen, rows
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X, Hint
from prince.render.canvas import Canvas
from prince.render.text import LEFT, RIGHT

MAKERS: Final = (
    "The game’s own code, words, art and sound were made by AI models.",
    "It is free software, under the MIT licence.",
)
BORROWED: Final = (
    ("Python", "the language", "PSF 2.0"),
    ("pygame-ce, libsndfile", "pictures, sound and input", "LGPL 2.1 or later"),
    ("SDL", "beneath pygame-ce", "zlib"),
    ("NumPy", "light, particles and sound", "BSD 3-Clause"),
    ("Source Serif Pro", "the type, by Adobe", "SIL OFL 1.1"),
    ("msgspec, soundfile", "saves and sound files", "BSD 3-Clause"),
    ("tomlkit, watchfiles, platformdirs, bs4", "files", "MIT"),
    ("tqdm, filelock", "progress bars and locks", "MPL 2.0 and MIT"),
    ("skia-python, SciPy", "baking the art and sound", "BSD 3-Clause"),
    ("Pillow", "checking and baking the art", "MIT-CMU"),
)
COLUMNS: Final = ((800, RIGHT), (850, LEFT), (1350, LEFT))


class CreditsScreen(ModalScreen):
    """Who made the game, and the libraries and font that it uses."""

    def __init__(self, stack: ScreenStack) -> None:
        super().__init__(stack)
        self.choices = rows((MIDDLE_X, 930), [("Back", stack.close)])

    def hints(self) -> list[Hint]:
        return BACK_HINTS[-1:]

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter = self.painter
        painter.heading(canvas, "Credits", (MIDDLE_X, 120), theme.HEADING, alpha)
        for row, line in enumerate(MAKERS):
            y = 240 + row * 48
            painter.centred(canvas, line, (MIDDLE_X, y), theme.ASIDE, theme.PAPER, alpha)
        names = "WITH THANKS TO", "FOR", "LICENCE"
        self.paint_cells(canvas, names, COLUMNS, 376, (theme.CAPITALS, theme.MIST), alpha)
        for row, cells in enumerate(BORROWED):
            y = 430 + row * 47
            self.paint_cells(canvas, cells, COLUMNS, y, (theme.LABEL, theme.FOG), alpha)
        self.paint_rows(canvas, alpha)
