"""The colours that the view draws with. All are cold, except those of fire and paper."""

from typing import Final

from prince.render.canvas import Colour

INK: Final[Colour] = (3, 4, 7)
LIGHTEST_INK: Final[Colour] = (100, 200, 255)  # a figure's colour at a lane value of 1
FOG: Final[Colour] = (109, 157, 170)
STONE: Final[Colour] = (69, 111, 126)
MOON: Final[Colour] = (238, 247, 234)
RIM: Final[Colour] = (255, 162, 84)
FIRE: Final[Colour] = (244, 112, 26)
PAGE: Final[Colour] = (255, 241, 207)
UNLIT_PAGE: Final[Colour] = (176, 190, 208)  # multiplies paper that only the moon lights
EYE: Final[Colour] = (190, 250, 255)
DANGER: Final[Colour] = (255, 56, 40)
RED: Final[Colour] = (196, 30, 42)
