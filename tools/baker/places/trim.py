"""What the game lays along a map's lines: edges, floors, galleries and their brackets.

A strip repeats sideways, and is pivoted on the line, with the open air above.
"""

import numpy as np

from tools.baker.export import Frame, Sheet
from tools.baker.ink import spline
from tools.baker.places.paper import Drawing, cut, sheet_of
from tools.baker.scenery.masonry import STONE
from tools.baker.scenery.plate import Plate, mirrored, outline, tone

LONG_PX = 528
INK = tone(0.03)


def _blocks(k: Plate, long: float) -> list[tuple[float, float]]:
    """The left end and the width of each block in a row that fills a plate."""
    widths = k.rng.uniform(0.6, 1.4, round(k.width / long))
    widths *= k.width / widths.sum()
    return list(zip(np.cumsum(widths) - widths, widths, strict=True))


def edge() -> Frame:
    """Quoins, long and short by turns, which stand a little proud."""
    k = Plate(0, -6, LONG_PX, 56, 1)
    for index, (left, wide) in enumerate(_blocks(k, 44)):
        deep, proud = (50 if index % 2 else 30) + k.rng.uniform(-4, 4), k.rng.uniform(0, 3.5)
        stone = STONE.real * (wide - 2) + 1j * STONE.imag * deep + complex(left + 1, -proud)
        stone = k.jitter(stone, 0.9)
        k.box(left, 0, wide, deep, INK)
        k.poly(stone, tone(k.rng.uniform(0.15, 0.23)))
        k.stroke(stone[:5] + 1.5j, [0.6, 3.4, 2.4, 0.6], tone(k.rng.uniform(0.36, 0.55)), n=1)
    return cut(k)


def floor() -> Frame:
    """The front of a pavement: flags with a worn, bright edge, on a course of setts."""
    k = Plate(0, -2, LONG_PX, 56, 2)
    k.box(0, 0, k.width, 54, INK)
    for top, deep, long, value in ((0, 22, 86, 0.27), (23, 30, 52, 0.18)):
        for left, wide in _blocks(k, long):
            flag = STONE.real * (wide - 3) + 1j * STONE.imag * deep + complex(left + 1.5, top)
            flag = k.jitter(flag, 0.6)
            k.poly(flag, tone(value * k.rng.uniform(0.8, 1.2)))
            shine = tone(value * k.rng.uniform(2.0, 2.9) if top == 0 else value * 1.5)
            k.stroke(flag[:5] + 3j, [0.6, 3.4, 2.2, 3, 0.6], shine, n=1)
    k.box(0, -1, k.width, 2.5, INK)
    return cut(k)


def lane() -> Frame:
    """The floor behind the road, foreshortened, on which the sleepers stand."""
    k = Plate(0, -36, LONG_PX, 2, 3)
    k.box(0, -33, k.width, 8, tone(0.3), alpha=0.3)
    k.box(0, -29, k.width, 31, tone(0.42))
    for top, deep, long, value in ((-28, 7, 48, 0.6), (-20, 9, 62, 0.58), (-10, 11, 80, 0.54)):
        for left, wide in _blocks(k, long):
            flag = STONE.real * (wide - 2) + 1j * STONE.imag * deep + complex(left + 1, top)
            k.poly(k.jitter(flag, 0.4), tone(value * k.rng.uniform(0.88, 1.14)))
    return cut(k)


def timber_deck() -> Frame:
    """Boards on a beam, with the ends of the joists."""
    k = Plate(0, -2, LONG_PX, 44, 4)
    k.box(0, -1, k.width, 29, INK)
    for left, wide in _blocks(k, 30):
        k.box(left + 1, 1, wide - 2, 7, tone(k.rng.uniform(0.16, 0.28)))
        k.box(left + 1, 1, wide - 2, 2.4, tone(k.rng.uniform(0.5, 0.8)))
    for left, wide in _blocks(k, 130):
        grain = left + np.linspace(6, wide - 6, 4) + 1j * k.rng.uniform(14, 23, 4)
        k.stroke(grain, [0, 2, 1.2, 0], tone(0.17))
    for x in np.arange(24, k.width, 66):
        k.poly(k.jitter(x + outline("0,27 15,27 14,40 1,40"), 0.7), INK)
    return cut(k)


def stone_deck() -> Frame:
    """A moulded slab on a row of dentils."""
    k = Plate(0, -2, LONG_PX, 50, 5)
    k.box(0, -1, k.width, 33, INK)
    for left, wide in _blocks(k, 88):
        k.box(left + 1, 2, wide - 2, 11, tone(k.rng.uniform(0.18, 0.27)))
        k.box(left + 1, 1.5, wide - 2, 2.6, tone(k.rng.uniform(0.55, 0.8)))
    k.box(0, 19, k.width, 2, tone(0.2))
    for x in range(8, k.width, 33):
        k.box(x, 31, 18, 7, INK)
    return cut(k)


def timber_bracket() -> Frame:
    """A wall post with a curved brace to each side."""
    k = Plate(-70, 0, 70, 150, 6)
    k.poly(mirrored(outline("8,10 8,118 12,122 12,130 5,134 0,146")), tone(0.1))
    for side in (-1, 1):
        k.stroke(np.array([104j, side * 22 + 58j, side * 60 + 24j]), [11, 9, 11], tone(0.1))
    k.box(-6, 30, 2, 86, tone(0.28))
    return cut(k)


def stone_bracket() -> Frame:
    """A corbel of three rolls."""
    k = Plate(-40, 0, 40, 140, 7)
    for half, top, deep in ((9, 96, 36), (17, 74, 30), (25, 48, 32), (33, 10, 44)):
        roll = mirrored(spline(np.array([half, half + 0.6j * deep, 0.5 * half + 1j * deep]), n=4))
        k.poly(roll + 1j * top, tone(0.13))
        k.box(-half + 3, top + 5, 3, deep * 0.5, tone(0.32))
    return cut(k)


def timber_rail() -> Frame:
    """A slender handrail, at the back."""
    k = Plate(0, -124, LONG_PX, -24, 8)
    for y, thick in ((-112, 5), (-70, 3)):
        k.box(0, y, k.width, thick, tone(0.3))
    for x in np.arange(40, k.width, 132):
        k.stroke([x - 24j, x + k.rng.normal(0, 1.5) - 120j], 6, tone(0.3))
    return cut(k)


def stone_rail() -> Frame:
    """A low balustrade, at the back."""
    k = Plate(0, -108, LONG_PX, -24, 9)
    baluster = mirrored(spline(outline("4,-26 3,-36 6,-48 2.5,-72 4,-96"), n=3))
    for x in np.arange(16.5, k.width, 33):
        k.poly(x + baluster, tone(0.42))
    k.box(0, -103, k.width, 8, tone(0.4))
    return cut(k)


TRIM: dict[str, Drawing] = {
    draw.__name__: draw
    for draw in (
        *(edge, floor, lane, timber_deck, stone_deck),
        *(timber_bracket, stone_bracket, timber_rail, stone_rail),
    )
}


def sheet() -> Sheet:
    """Every strip and bracket."""
    return sheet_of(TRIM)
