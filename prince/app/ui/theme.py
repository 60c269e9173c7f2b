"""UI colours and text styles. Only paper, fire and blood are warm; gold marks a choice or a win."""

from typing import Final

from prince.render.canvas import Colour
from prince.render.text import Face, Style

INK: Final[Colour] = (3, 4, 7)
NIGHT: Final[Colour] = (5, 11, 18)
MIST: Final[Colour] = (109, 157, 170)
FOG: Final[Colour] = (156, 196, 201)
MOON: Final[Colour] = (238, 247, 234)
PAPER: Final[Colour] = (255, 241, 207)
HANDWRITING: Final[Colour] = (43, 27, 18)
FADED: Final[Colour] = (122, 84, 48)
RUBRIC: Final[Colour] = (150, 44, 34)
GOLD: Final[Colour] = (233, 176, 78)
EMBER: Final[Colour] = (255, 122, 48)
BLOOD: Final[Colour] = (196, 48, 44)
BRUISE: Final[Colour] = (178, 128, 232)
DUSK: Final[Colour] = (24, 18, 46)
ROSE: Final[Colour] = (214, 168, 150)
THREAD: Final[Colour] = (30, 42, 72)

TITLE: Final = Style(92)
HEADING: Final = Style(66)
CAPITALS: Final = Style(23, Face.SEMIBOLD, tracking=0.22)
NOTE: Final = Style(19, Face.SEMIBOLD, tracking=0.22)
COUNT: Final = Style(52, Face.SEMIBOLD)
POINTS: Final = Style(36, Face.SEMIBOLD)
CHOICE: Final = Style(42)
PROSE: Final = Style(36, leading=1.45)
ASIDE: Final = Style(34, Face.ITALIC)
LESSON: Final = Style(38, Face.ITALIC)
KEEPSAKE: Final = Style(42, leading=1.42)
WOVEN: Final = Style(46, Face.SEMIBOLD, leading=1.44)
LABEL: Final = Style(30)
KEYCAP: Final = Style(24, Face.SEMIBOLD)
HAND: Final = Style(36, Face.ITALIC, leading=1.26)
THOUGHT: Final = Style(38, Face.ITALIC, leading=1.24)
BOOK_HAND: Final = Style(31, Face.ITALIC, leading=1.16)
LARGE_HAND: Final = Style(52, Face.ITALIC, leading=1.42)
