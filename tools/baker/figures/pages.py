"""The small things a player hunts for: a page in each of its places, its decoy, and an eye.

Paper is all straight edges and stands up out of the belt. The rag is as big but has no straight
edge anywhere and flops over, which is the whole difference in the dark. Units here are pixels.
"""

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.figures.anatomy import outline
from tools.baker.ink import BLACK, Array, Ink, along
from tools.baker.recipe import Recipe

PAPER, STAIN, CREASE, SCRIPT = "#fff1cf", "#7a3c14", "#c79a5e", "#5a3519"

_ORIGIN = 48 + 48j
# Small enough that telling it from the rag takes a sharp eye.
_BELT_SCALE = 0.76
_CORNER = outline("8,-8 -3,-9 -14,3 -28,15 -17,23 -8,31 0,18 8,8")


def _canvas(scale: float = 1) -> Ink:
    return Ink(96, 112, _ORIGIN, scale, up=True)


def _frame(ink: Ink) -> list[Frame]:
    return [Frame(ink.image(), _ORIGIN)]


def _paper(ink: Ink, shape: Array) -> None:
    """Pale inside an ink edge, without which it would vanish in the torch's cone."""
    ink.poly(shape, PAPER)
    for a, b in zip(shape, np.roll(shape, 1), strict=True):
        ink.stroke([a, b], 2.6, BLACK, n=1, atop=True)


def _writing(ink: Ink, starts: Array, ends: Array, lines: int) -> None:
    """Lines of an unsteady hand, between two margins."""
    rng = np.random.default_rng(3)
    for row in np.linspace(0, 1, lines):
        start, run = along(starts, row), along(ends, row) - along(starts, row)
        u = np.linspace(0, 0.55 if row == 1 else rng.uniform(0.82, 1), 11)
        line = start + run * u + 1j * run / abs(run) * rng.uniform(-0.6, 0.6, len(u))
        ink.stroke(line, rng.uniform(0.4, 1.2, 7), SCRIPT, n=2)


def _corner() -> Ink:
    ink = _canvas(_BELT_SCALE)
    ink.poly(_CORNER)
    return ink


def _rag() -> Ink:
    ink = _canvas(_BELT_SCALE)
    cloth = "7,-6 -3,-4 -9,-2 -12,-9 -16,-17 -19,-8 -25,-11 -26,-2 -23,9 -17,18 -8,18 0,11 7,8"
    ink.blob(outline(cloth))
    return ink


def _lit() -> Ink:
    ink = _canvas(_BELT_SCALE)
    _paper(ink, _CORNER)
    ink.poly(outline("-12.4,25.2 -8.3,28.8 -5,23.5"), CREASE)
    _writing(ink, outline("-21,15 -7,1"), outline("-10,23 1,9"), 4)
    ink.disc(5 - 2j, 8, STAIN, atop=True, blur=4)
    ink.disc(8, 6, BLACK, atop=True, blur=2)
    return ink


def _fallen() -> Ink:
    """Buckled by damp, with one end lifted clear of the grass."""
    ink = _canvas()
    near = "-26,2 -16,0 -4,1 9,0 19,3 27,10"
    _paper(ink, outline(f"{near} 25,18 20,25 12,18 2,15 -8,15 -18,13"))
    ink.poly(outline("25.5,11 23.8,17.5 20,23 19,15"), CREASE)
    _writing(ink, outline("-16,11 -20,4"), outline("14,14 16,6"), 3)
    ink.disc(-22 + 0j, 8, STAIN, atop=True, blur=6, alpha=0.5)
    return ink


def _pinned() -> Ink:
    ink = _canvas()
    sides = "-15,5 -2,6 14,4 15,-12 17,-29 10,-39 0,-38 -4,-40 -15,-38 -14,-18"
    _paper(ink, outline(sides))
    ink.poly(outline("15.5,-29 10,-37 8.5,-29.5"), CREASE)
    _writing(ink, outline("-10,-7 -10,-30"), outline("11,-7 12,-29"), 6)
    ink.stroke([0, 0.5 - 9j], [3, 0.5], STAIN, atop=True, blur=1, alpha=0.6)
    ink.disc(0j, 2.3)
    return ink


def _eye() -> Ink:
    ink = _canvas()
    ink.disc(0j, 5, "#9fd3de", blur=3.5, alpha=0.42)
    ink.disc(0j, 2.6, "#9fd3de", blur=1, alpha=0.8)
    ink.blob(outline("-2.4,0.4 0,1.6 2.3,0 0,-1.4"), "#f2ffff")
    return ink


def _masks() -> Sheet:
    tags = [Tag("corner", _frame(_corner())), Tag("rag", _frame(_rag()))]
    return Sheet(tags, mask=True, dither=False)


def _colours() -> Sheet:
    drawings = {"lit": _lit, "fallen": _fallen, "pinned": _pinned, "eye": _eye}
    return Sheet([Tag(name, _frame(draw())) for name, draw in drawings.items()], dither=False)


RECIPES = [Recipe("figures/belt", _masks), Recipe("figures/pages", _colours)]
