"""What bays are made of: arches, piers, and the rows of them that recede into the fog."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import skia

from tools.baker.ink import Array, turn
from tools.baker.scenery.masonry import arch, voussoirs
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle, tone
from tools.baker.undercroft.carving import WHITE, moulding


def bay_plate(wide: int, tall: int, seed: int) -> Plate:
    """A plate that is pivoted on its bottom left corner."""
    return Plate(0, -tall, wide, 0, seed)


def haze(k: Plate, shape: Array, low: float, high: float) -> None:
    """Fills a shape with a grey that runs from its bottom to its top."""
    ends = [(0, shape.imag.max()), (0, shape.imag.min())]
    colours = [skia.Color4f(*tone(value), 1).toColor() for value in (low, high)]
    with k.inside(shape):
        k.c.drawPaint(skia.Paint(Shader=skia.GradientShader.MakeLinear(ends, colours)))


@contextmanager
def through(k: Plate, opening: Array, ring: float, value: float) -> Iterator[None]:
    """Draw what is seen through an opening. Its soffit and its wedge stones are added after."""
    with k.inside(opening):
        yield
        k.stroke(opening, ring * 1.1, tone(value * 0.62), n=1)
    voussoirs(k, opening, ring, value)


def far_arcade(
    k: Plate, foot: complex, bay: float, tall: float, value: float, pointed: bool = False
) -> None:
    """A flat screen of arches on slender columns, right across a plate."""
    for x in np.arange(foot.real % bay - bay, k.width + bay, bay):
        span = arch(complex(x, foot.imag), bay * 0.86, tall, pointed)
        spring = span[1].imag
        left, right = x - bay / 2 - 0.5, x + bay / 2 + 0.5
        frame = np.array([left, left - 1j * k.height, right - 1j * k.height, right])
        haze(k, np.r_[frame + 1j * foot.imag, span], min(1, value * 1.22), value * 0.86)
        capital = mirrored(outline(".07,.12 .12,.03 .13,-.02"))
        k.poly(complex(left, spring) + bay * capital, tone(value))


def pier(k: Plate, x: float, wide: float, tall: float, value: float) -> None:
    """A square pier of big blocks, with an impost."""
    k.box(x - wide / 2, -tall, wide, tall, tone(value * 0.55))
    rng = np.random.default_rng(round(wide))  # the same at both ends of a bay
    for y in np.arange(-tall, 0, 46):
        k.box(x - wide / 2, y + 1, wide, 43.5, tone(value * rng.uniform(0.88, 1.12)))
    k.box(x - wide / 2, -tall, 4, tall, WHITE, alpha=0.16)
    k.box(x + wide * 0.24, -tall, wide * 0.26, tall, alpha=0.24)
    moulding(k, complex(x - wide * 0.62, -tall), complex(x + wide * 0.62, -tall), 18, value * 1.1)


def clustered(k: Plate, x: float, wide: float, tall: float, value: float) -> None:
    """A pier of three shafts, with bands and a bell capital."""
    for aside, girth in ((-0.34, 0.32), (0.34, 0.32), (0, 0.44)):
        left, shaft = x + (aside - girth / 2) * wide, girth * wide
        k.box(left, -tall, shaft, tall, tone(value * (0.85 if aside else 1)))
        k.box(left + shaft * 0.16, -tall, shaft * 0.18, tall, WHITE, alpha=0.17)
        k.box(left + shaft * 0.72, -tall, shaft * 0.28, tall, alpha=0.3)
    bell = mirrored(outline(".5,.6 .56,.25 .74,0 .74,-.14"))
    k.poly(complex(x, -tall) + wide * bell, tone(value * 0.9))
    for y, reach in ((-tall - wide * 0.2, 0.78), (-tall + wide * 0.55, 0.56), (-tall * 0.5, 0.55)):
        moulding(k, complex(x - wide * reach, y), complex(x + wide * reach, y), 8, value * 1.1)
    k.poly(x + wide * mirrored(outline(".66,0 .66,-.8 .52,-1.05")), tone(value * 0.95))


def ribs(k: Plate, spring: float, value: float) -> None:
    """A pointed vault from both ends of a bay, with its web in shadow."""
    half, rise = k.width / 2, k.height - spring - 14
    t = np.linspace(0, 1, 30)

    def rib(reach: float) -> Array:
        return np.asarray(reach * (1 - np.cos(t * 1.15)) / 0.5915 - 1j * (spring + rise * t))

    for x, way in ((0, 1), (k.width, -1)):
        outer = x + rib(way * half)
        corners = np.array([x + way * half, x]) - 1j * k.height
        k.poly(np.r_[outer, corners], tone(value * 0.8))
        for share, thick in ((1, 20), (0.62, 11), (0.28, 11), (0, 13)):
            line = x + rib(way * half * share)
            k.stroke(line, thick, tone(value * 0.55), n=1)
            k.stroke(line - 2, thick * 0.45, tone(value * 1.2), n=1)


def dim(k: Plate, alpha: float) -> None:
    """Shades the back wall behind a whole bay."""
    k.poly(rectangle(0, -k.height, k.width, 0), alpha=alpha)


def foiled(middle: complex, r: float, foils: int) -> list[Array]:
    """The lobes of a trefoil, a quatrefoil or a rose."""
    disc = turn(np.linspace(0, 360, 24, endpoint=False))
    lobes = turn(np.arange(foils) * 360 / foils - 90)
    size = min(0.5, 2 / foils)
    return [middle + r * (lobe * (1 - size) + size * disc) for lobe in lobes]
