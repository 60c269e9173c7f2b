"""The relics, their plinth and its shutter. Each relic has an outline and a colour of its own.

A relic is pivoted on its middle, and fits a square of 0.7 m.
"""

import numpy as np

from tools.baker.export import Frame, Sheet
from tools.baker.few_colours import FewColourSheet
from tools.baker.ink import BLACK, Array, spline, turn
from tools.baker.scenery.masonry import arch
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle
from tools.baker.things.joinery import (
    BRASS,
    DARK_IRON,
    HEMP,
    IRON,
    PALE_OAK,
    STEEL,
    STONE,
    circle,
    finished,
    piece,
    rivet,
    rod,
    shaded,
    strap,
    strip,
    tags,
)

HALF_PX = 54
BRONZE, SILVER, LEATHER, CLAY = "#c98a3c", "#cfdde0", "#a5603a", "#cf7f4c"
EMBER, FLAME, GLASS, JADE = "#f4701a", "#ffbd4a", "#a6e4ec", "#58b596"


def _curve(text: str) -> Array:
    return spline(outline(text), closed=True)


def _turned(text: str) -> Array:
    """The outline of something made on a wheel, from its right side."""
    return mirrored(spline(outline(text)))


def _flame(k: Plate, root: complex, size: float) -> None:
    tongue = _curve("0,0 -9,-8 -7,-20 -1,-26 2,-38 2,-38 8,-22 10,-9")
    piece(k, root + size * tongue, EMBER, 2.2)
    k.poly(root + size * (tongue * 0.55 - 2j), FLAME)


def bell(k: Plate) -> None:
    piece(k, circle(41j, 8), STEEL)
    piece(k, _turned("1,-50 7,-46 5,-34 4,-20"), PALE_OAK)
    piece(k, _turned("1,-24 17,-19 24,0 28,22 40,36 40,36 1,37"), BRONZE)
    for y, half in ((-6, 22), (25, 29)):
        k.stroke([complex(-half, y), complex(half, y)], 2.4)


def bellows(k: Plate) -> None:
    with k.at(0j, 1, -28):
        rod(k, [-22, -55], [10.0, 4.0], BRASS)
        piece(k, outline("-24,-4 36,-28 28,-15 38,-9 29,0 38,9 28,15 36,28 -24,4"), LEATHER)
        for y in (-15, 0, 15):
            k.stroke([-20, complex(28, y)], [0.5, 2.6])
        for side in (-1, 1):
            piece(k, strip(complex(-26, 5 * side), complex(47, 34 * side), 8), PALE_OAK)


def pitch(k: Plate) -> None:
    piece(k, _turned("1,-12 30,-12 30,-12 35,16 29,48 29,48 1,48"), PALE_OAK)
    for x in (-16, 0, 16):
        k.stroke([complex(x, -10), complex(x * 1.1, 18), complex(x, 47)], 1.6)
    strap(k, -34 + 33j, 34 + 33j, 7, 3)
    drips = "-33,-14 0,-18 33,-14 33,2 25,4 21,24 14,6 4,4 -2,16 -9,4 -18,8 -24,28 -31,6"
    piece(k, _curve(drips), DARK_IRON)
    for x, size in ((-17, 0.6), (17, 0.7), (0, 1.0)):
        _flame(k, complex(x, -13), size)


def whetstone(k: Plate) -> None:
    piece(k, outline("-46,22 34,8 46,18 44,36 -36,48 -48,38"), "#8fa08c")
    k.stroke(outline("-46,22 -36,31 46,18"), 2, n=1)
    piece(k, outline("-42,14 -24,-2 20,-32 27,-22 -20,10"), SILVER)
    rod(k, outline("14,-42 33,-14"), 6.0, BRASS)
    rod(k, outline("25,-29 46,-44"), 7.0, LEATHER)
    for deg in (-150, -115, -80):
        k.stroke(-32 + turn(deg) * np.array([8, 16, 25]), [0.5, 4, 0.5], FLAME)


def crown(k: Plate) -> None:
    piece(k, mirrored(outline("36,32 48,-22 30,2 23,-30 11,0 0,-38")), BRASS)
    for tip in outline("-47,-24 -23,-32 0,-41 23,-32 47,-24"):
        piece(k, circle(tip, 4.6), HEMP, 2.2)
    piece(k, rectangle(-39, 19, 39, 35), BRONZE)
    for x in (-24, 0, 24):
        piece(k, circle(complex(x, 27), 5), JADE, 2.2)


def cruse(k: Plate) -> None:
    for side in (-1, 1):
        ear = outline("8,-30 28,-34 35,-18 26,-2")
        rod(k, side * ear.real + 1j * ear.imag, 6.0, CLAY)
    piece(k, _turned("1,-46 15,-46 9,-36 10,-20 31,2 31,26 15,44 19,50 19,50 1,50"), CLAY)
    piece(k, _curve("0,-4 0,-4 12,18 8,29 -8,29 -12,18"), FLAME, 2.2)


def horn(k: Plate) -> None:
    k.stroke(outline("-38,-16 -20,-46 14,-44 36,-14"), 3.4, LEATHER)
    piece(k, _curve("-46,-30 -46,-30 -24,6 8,4 30,-22 30,-22 50,6 50,6 16,38 -32,24"), HEMP)
    rod(k, outline("28,-24 51,8"), 8.0, BRASS)
    rod(k, outline("-8,8 -9,35"), 4.5, BRASS)
    rod(k, outline("-42,-18 -48,-36"), [9.0, 5.0], BRASS)


def coals(k: Plate) -> None:
    for at in outline("0,-20 -15,-8 16,-9 -30,5 0,2 30,4"):
        lump = k.jitter(at + 15 * turn(np.arange(6) * 60), 1.8)
        piece(k, lump, "#b02a06")
        k.poly(at + (lump - at) * 0.6, FLAME if abs(at.real) < 10 else EMBER)
    for x in (-22, 2, 24):
        k.stroke(complex(x, abs(x) * 0.6 - 38) + outline("0,0 -3,-5 2,-9 0,-14"), [3, 0.5], FLAME)
    for side in (-1, 1):
        rod(k, [complex(20 * side, 28), complex(31 * side, 47)], 6.0, STEEL)
    piece(k, _turned("1,10 49,10 49,10 34,29 1,36"), STEEL)


def chalice(k: Plate) -> None:
    piece(k, _turned("1,6 5,6 5,30 24,44 27,50 27,50 1,50"), SILVER)
    piece(k, circle(20j, 10, 0.6), BRASS)
    piece(k, _turned("1,-40 34,-40 34,-40 28,-8 1,10"), SILVER)
    piece(k, circle(-40j, 33, 0.24), "#9c2a48")
    piece(k, -13j + 10 * turn(np.arange(4) * 90), "#9c2a48", 2.2)


def spurs(k: Plate) -> None:
    with k.at(0j, 1, -24):
        rod(k, outline("-46,-24 -18,-23 -2,0 -18,23 -46,24"), 8.0, SILVER)
        for y in (-24, 24):
            piece(k, circle(complex(-44, y), 6), LEATHER)
        rod(k, [-2, 26], 7.0, SILVER)
        piece(k, 27 + turn(np.arange(16) * 22.5) * np.tile([26, 9], 8), BRASS)
        rivet(k, 27 + 0j)


def lens(k: Plate) -> None:
    rod(k, outline("14,14 45,45"), [8.0, 12.0], LEATHER)
    piece(k, circle(-13 - 13j, 37), BRASS)
    piece(k, circle(-13 - 13j, 28), GLASS, 2.2)
    k.poly(-13 - 13j + turn(np.arange(8) * 45) * np.tile([23, 5], 4), "#ffffff")


def salamander(k: Plate) -> None:
    spine = outline("24,-36 2,-24 -12,-2 -4,24 18,38 38,30 40,12")
    for leg in ("2,-24 -14,-40 -26,-38", "2,-22 20,-8 30,-12", "-9,14 -30,14 -38,26", "-7,14 14,8"):
        rod(k, toes := outline(leg), 6.0, EMBER)
        for deg in range(0, 360, 90):
            k.disc(toes[-1] + 4 * turn(deg + 20), 2.6, FLAME)
    rod(k, spine, [12.0, 15.0, 21.0, 16.0, 10.0, 6.0, 1.0], EMBER)
    piece(k, _curve("12,-38 24,-48 46,-44 38,-29 20,-25"), EMBER)
    for spot in (*spline(spine, n=2)[2:9], 31 - 40j):
        k.disc(spot, 3, BLACK)


def casket(k: Plate) -> None:
    """For a relic that has no picture."""
    piece(k, rectangle(-40, -4, 40, 38), "#6d5a9c")
    piece(k, outline("-45,-4 -28,-30 28,-30 45,-4"), "#6d5a9c")
    for x in (-24, 24):
        rod(k, [complex(x * 0.8, -29), complex(x, -4), complex(x, 37)], 5.0, BRASS)
    piece(k, circle(8j, 8), BRASS)
    piece(k, -39j + 9 * turn(np.arange(4) * 90), BRASS)


RELICS = (
    *(bell, bellows, pitch, whetstone, crown, cruse),
    *(horn, coals, chalice, spurs, lens, salamander),
)


def _plinth() -> Frame:
    """Pivoted on the floor. Its top is 0.84 m up."""
    k = Plate(-54, -132, 54, 3, 1)
    piece(k, rectangle(-25, -104, 25, -20), STONE)
    piece(k, arch(-32j, 26, 62), shaded(STONE, 0.45), 2.2)
    piece(k, mirrored(outline("44,0 44,-13 33,-17 27,-27")), STONE)
    piece(k, mirrored(outline("26,-98 36,-110 49,-114 49,-126")), STONE)
    return finished(k)


def _shutter() -> Frame:
    """An iron hood, pivoted like the relic that it covers. A little shows through its slits."""
    k = Plate(-54, -92, 54, 58, 1)
    piece(k, hood := arch(54j, 94, 124), IRON)
    with k.inside(hood):
        for y in (-30, 44):
            strap(k, complex(-48, y), complex(48, y), 9, 4)
    piece(k, circle(-78j, 7), IRON)
    for x in (-26, 0, 26):
        k.poly(arch(complex(x, 32), 13, 50), None)
    return finished(k)


def sheet() -> Sheet:
    """Every relic, by its id."""
    frames = {"plinth": _plinth(), "shutter": _shutter()}
    for draw in (*RELICS, casket):
        draw(k := Plate(-HALF_PX - 4, -HALF_PX - 4, HALF_PX + 4, HALF_PX + 4, 1))
        frames[draw.__name__] = finished(k, rim=0)
    return FewColourSheet(tags(**frames), dither=False)
