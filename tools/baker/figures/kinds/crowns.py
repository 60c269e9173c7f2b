"""The crowns of the king and the queen. Each is pivoted on its wearer's eye."""

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.figures.anatomy import outline
from tools.baker.ink import Ink, turn
from tools.baker.recipe import Recipe

GOLD, SHADE, LINE = "#e0b450", "#a67a2c", "#16120c"
EYE = 56 + 76j


def _crown(points: str, tilt_deg: float, at: complex) -> Frame:
    ink = Ink(112, 96, EYE, 1.0, up=True)
    shape, band = (at + outline(one) * turn(tilt_deg) for one in (points, "-14,3 0,2 14,3"))
    ink.poly(shape, GOLD)
    ink.stroke(band, [5, 5, 5], SHADE)
    for start, end in zip(shape, [*shape[1:], shape[0]], strict=True):
        ink.stroke([start, end], [1.6, 1.6], LINE)
    return Frame(ink.image(), EYE)


def _crowns() -> Sheet:
    king = _crown("-15,0 -21,27 -11,13 -7,30 0,14 7,30 11,13 21,27 15,0", -6, -7 + 10j)
    queen = _crown("-14,0 -17,16 -8,9 0,23 8,9 17,16 14,0", -14, -6 + 11j)
    return Sheet([Tag("king", [king]), Tag("queen", [queen])], dither=False)


RECIPES = [Recipe("figures/crowns", _crowns)]
