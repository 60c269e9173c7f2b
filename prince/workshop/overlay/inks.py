"""One colour for each sort of thing that the overlay draws, and the key that names them."""

from typing import Final

from prince.render.canvas import Colour

LIGHT: Final[Colour] = (255, 220, 70)
SWORD: Final[Colour] = (255, 255, 255)
HARM: Final[Colour] = (255, 104, 92)
USE: Final[Colour] = (120, 240, 130)
FLOOR: Final[Colour] = (80, 210, 255)
WALL: Final[Colour] = (255, 160, 70)
ROOM: Final[Colour] = (200, 160, 255)
THING: Final[Colour] = (255, 150, 210)
IDLE: Final[Colour] = (186, 200, 210)

KEY: Final = (
    ("light", LIGHT),
    ("sword", SWORD),
    ("harm", HARM),
    ("use", USE),
    ("floor", FLOOR),
    ("wall", WALL),
    ("pocket, room", ROOM),
    ("thing", THING),
    ("pacing", IDLE),
)
