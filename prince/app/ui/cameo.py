"""Portraits drawn in code: a cut-paper profile for each build, on a dyed oval."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Final

from prince.app.ui import theme
from prince.app.ui.icons import IconPen
from prince.app.ui.painter import Icon, Painter
from prince.content.levels.person import BUILD_NAMES
from prince.render.canvas import WHITE, Colour, Picture, Point, SpriteSink
from prince.sim.world import Deed, Role
from prince.view.clips.figure_clips import Kinds

RADII_PX: Final = (42, 52)
DYES: Final[tuple[Colour, ...]] = (
    (224, 178, 92),
    (132, 166, 196),
    (156, 180, 128),
    (206, 146, 112),
    (176, 146, 186),
    (124, 182, 172),
    (218, 160, 156),
)

# Outlines are "x,y" pairs in pixels from the oval's middle. They face right.
FACE: Final = (
    "-9,16 -10,6 -19,-4 -20,-20 -8,-31 9,-30 16,-21 17,-13 15.5,-10 23.5,0 22,2 17,2.5 19,6 "
    "16,7.5 18,9.5 15.5,12 17.5,17 12,19.5 5,17.5 4,24 14,32 22,46 0,50 -26,42 -24,30"
)
HEADGEAR: Final = {
    "plain": (
        "15,-22 10,-34 -8,-35 -23,-23 -22,-4 -12,6 0,-10",
        "-18,-26 -30,-28 -35,-17 -28,-8 -18,-12",
    ),
    "hat": (
        "-34,-10 -30,-18 0,-25 30,-26 33,-21 0,-17",
        "-21,-18 -20,-38 -16,-42 8,-46 12,-43 17,-22",
        "-20,-14 -23,2 -17,8 -8,2",
    ),
    "scarf": (
        "20,-20 16,-32 -4,-37 -22,-27 -25,-6 -14,10 2,0",
        "-19,0 -30,-2 -36,6 -26,7 -31,20 -20,14 -12,6",
    ),
    "hood": (
        "27,-15 21,-27 8,-36 -10,-40 -24,-43 -26,-41 -24,-24 -27,-4 -20,14 -14,18 -28,30 -26,38 "
        "0,42 16,32 4,21 8,-14",
    ),
    "helmet": (
        "-31,-12 -28,-18 28,-22 31,-17 0,-16",
        "-22,-17 -20,-33 -4,-41 -2,-51 1,-41 15,-35 19,-19",
        "-21,-15 -24,10 -18,22 -4,10",
    ),
}
# What a kind wears, by the name of its set of clips. Any other set gets its build's headgear.
KIND_HEADGEAR: Final = {
    "guard": (
        "22,-13 19,-28 4,-37 -14,-33 -24,-16 -25,2 -35,14 -12,10 -2,-10",
        "4,-34 2,-47 -14,-47 -30,-34 -35,-14 -26,-28 -12,-38 -4,-38",
    ),
    "mourner": (
        "19,-18 12,-32 -22,-45 -23,-44 -23,-10 -4,-14",
        "-22,-44 -34,-24 -39,4 -34,28 -20,40 -6,30 -10,0",
    ),
    "lamplighter": (
        "20,-17 17,-32 0,-40 -18,-36 -30,-22 -33,-4 -28,-6 -22,-16 -20,-6 0,-16",
        "-36,-6 -28,-8 -25,1 -33,5",
        "4,10 19,10 21,24 14,34 6,22",
    ),
    "heavy": (
        "-8,-14 -24,-26 -37,-14 -40,12 -30,34 -6,48 20,44 24,30 6,16",
        "-20,-20 -23,-41 -28,-20",
    ),
    "warden": (
        "20,-14 16,-29 0,-35 -17,-30 -24,-12 -30,16 4,20 33,8 33,7 20,-4",
        "4,-30 9,-40 8,-50 13,-42 24,-41 14,-37 11,-28",
        "-6,-32 -9,-42 -6,-51 -13,-43 -24,-41 -15,-37 -14,-28",
        "-20,-14 -37,-10 -38,2 -32,-5 -20,-7",
    ),
}


def dye_of(deed: Deed) -> Colour:
    """The colour that stands for a deed's figure. Neighbours never share one."""
    return DYES[(deed.figure + len(deed.level)) % len(DYES)]


def draw_cameo(
    canvas: SpriteSink, painter: Painter, deed: Deed, kinds: Kinds, at: Point, alpha: float
) -> None:
    """Draw the portrait of a deed's figure."""
    headgear: str = "helmet" if deed.role is Role.GATEKEEPER else BUILD_NAMES[deed.build]
    if deed.kind in kinds and kinds[deed.kind].clips in KIND_HEADGEAR:
        headgear = kinds[deed.kind].clips
    painter.ornament(canvas, _ground, at, alpha, dye_of(deed))
    painter.ornament(canvas, _PROFILES[headgear], at, alpha, theme.HANDWRITING)
    painter.ornament(canvas, frame, at, alpha, theme.FADED)


def icons() -> list[Icon]:
    """Every picture that a portrait may need."""
    return [_ground, frame, *_PROFILES.values()]


def frame() -> Picture:
    """The white oval rim of a portrait."""
    pen = _pen()
    pen.shape(WHITE, _oval(0) + _oval(-2.2)[::-1])
    pen.shape(WHITE, _oval(4.6) + _oval(3.6)[::-1])
    return pen.picture()


def _ground() -> Picture:
    pen = _pen()
    pen.shape(WHITE, _oval(-1))
    return pen.picture()


def _profile(headgear: str) -> Picture:
    pen = _pen()
    for outline in (FACE, *_HEADGEAR[headgear]):
        pairs = (pair.split(",") for pair in outline.split())
        pen.shape(WHITE, _rounded(_rounded([(float(x), float(y)) for x, y in pairs])))
    return pen.picture()


def _pen() -> IconPen:
    return IconPen(2 * RADII_PX[0] + 10, 2 * RADII_PX[1] + 10, WHITE)


def _oval(grown_px: float) -> list[Point]:
    across, down = (radius + grown_px for radius in RADII_PX)
    turns = (math.radians(degrees) for degrees in range(0, 361, 5))
    return [(across * math.cos(turn), down * math.sin(turn)) for turn in turns]


def _rounded(points: Sequence[Point]) -> list[Point]:
    """One pass of Chaikin's corner cutting on a closed outline."""
    return [
        (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
        for (x0, y0), (x1, y1) in pairwise([*points, points[0]])
        for share in (0.25, 0.75)
    ]


_HEADGEAR: Final[dict[str, tuple[str, ...]]] = {**HEADGEAR, **KIND_HEADGEAR}
_PROFILES: Final[dict[str, Icon]] = {name: partial(_profile, name) for name in _HEADGEAR}
