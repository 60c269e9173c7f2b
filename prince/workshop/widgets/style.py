"""The workshop's colours and text styles. Gold marks whatever has been changed."""

from typing import Final

from prince.app.ui import theme
from prince.render.canvas import Colour
from prince.render.text import Face, Style

GROUND: Final[Colour] = (10, 19, 28)
WELL: Final[Colour] = theme.INK
RAISED: Final[Colour] = (27, 46, 59)
HOVER: Final[Colour] = (42, 69, 85)
LINE: Final[Colour] = (52, 82, 97)
SELECTED: Final[Colour] = (48, 92, 116)
BRIGHT: Final[Colour] = theme.MOON
WORDS: Final[Colour] = theme.FOG
QUIET: Final[Colour] = theme.MIST
CHANGED: Final[Colour] = theme.GOLD
WRONG: Final[Colour] = (255, 134, 112)
WRONG_GROUND: Final[Colour] = (48, 14, 16)

TITLE: Final = Style(32, Face.SEMIBOLD)
STRONG: Final = Style(24, Face.SEMIBOLD)
BODY: Final = Style(24, leading=1.3)
SMALL: Final = Style(21, leading=1.3)  # 14 px at 720p: nothing is set smaller
