"""Back walls, which repeat both ways, and the face of solid masonry."""

from functools import partial

import numpy as np

from tools.baker.export import Frame, Sheet
from tools.baker.ink import turn
from tools.baker.places.paper import Drawing, cut, sheet_of
from tools.baker.scenery.masonry import STONE
from tools.baker.scenery.plate import Plate, rectangle, tone
from tools.baker.scenery.timber import boards
from tools.baker.undercroft.carving import WHITE, crack

WIDE_PX = 616
TALL_PX = 440


def courses(k: Plate, tall: float, long: float, value: float, rough: float, joint: float) -> None:
    """Fills a wrapping plate with whole courses of whole stones."""
    rng = k.rng
    k.box(0, 0, k.width, k.height, tone(value * joint))
    rows = rng.uniform(1 - 4 * rough, 1 + 4 * rough, round(k.height / tall))
    tops = np.r_[0, np.cumsum(rows)] * k.height / rows.sum()
    for row, (top, height) in enumerate(zip(tops, np.diff(tops), strict=False)):
        widths = rng.uniform(1 - 7 * rough, 1 + 7 * rough, round(k.width / long))
        widths *= k.width / widths.sum()
        start = row % 2 * long / 2 + rng.uniform(0, 14 * rough * long) - long
        for left, wide in zip(start + np.cumsum(widths) - widths, widths, strict=True):
            stone = STONE.real * (wide - 2.5) + 1j * STONE.imag * (height - 2.5)
            stone = k.jitter(stone + complex(left + 1, top + 1), tall * rough * 0.7)
            face = value * (0.86 + 0.3 * rng.random() ** 2 - 0.16 * (rng.random() < 0.09))
            for lap in (-k.width, 0, k.width):
                k.poly(stone + lap, tone(face))
                k.stroke(stone[:4] + lap + 1j, [0.4, 2.2, 0.4], tone(min(1, face * 1.25)), n=1)


def coursed(tall: float, long: float, rough: float, value: float, joint: float = 0.62) -> Frame:
    """A wall of stones or bricks about this size, cracked here and there."""
    k = Plate(0, 0, WIDE_PX, TALL_PX, round(tall + long))
    courses(k, tall, long, value, rough, joint)
    for x, y in k.rng.uniform(0.15, 0.65, (2 * (value > 0.5), 2)):
        crack(k, complex(x * k.width, y * k.height), 80)
    return cut(k, 0.055)


def planks() -> Frame:
    """Upright boards, nailed to a rail."""
    k = Plate(0, 0, WIDE_PX // 2, TALL_PX, 3)
    boards(k, rectangle(0, 0, k.width, k.height), 28, 0.62)
    k.box(0, 96, k.width, 7, alpha=0.25)
    k.box(0, 78, k.width, 18, tone(0.48))
    for x in np.arange(14, k.width, 28):
        k.disc(x + 87j, 1.8, tone(0.2))
    return cut(k, 0.04)


def sprigs() -> Frame:
    """Limewash in soft stripes, stencilled with sprigs and stars."""
    k = Plate(0, 0, 132, 132, 4)
    k.box(0, 0, 132, 132, tone(0.78))
    k.box(33, 0, 66, 132, tone(0.74))
    for middle in (0 + 33j, 132 + 33j):
        k.poly(middle + turn(np.arange(10) * 36 - 90) * np.tile([9, 4], 5), WHITE, alpha=0.7)
    k.stroke([66 + 114j, 64 + 100j, 67 + 84j], [2, 1], tone(0.58))
    for side, y in ((-1, 106), (1, 101), (-1, 95), (1, 90)):
        k.stroke(65 + 1j * y + np.array([0, side * 5 - 3j, side * 10 - 8j]), [0, 5, 0], tone(0.6))
    return cut(k)


WALLS: dict[str, Drawing] = {
    "rubble": partial(coursed, 31, 58, 0.06, 0.6),
    "ashlar": partial(coursed, 44, 96, 0.022, 0.62, 0.7),
    "brick": partial(coursed, 17, 44, 0.02, 0.58, 0.66),
    "planks": planks,
    "sprigs": sprigs,
    "mass": partial(coursed, 40, 78, 0.06, 0.15, 0.25),
}


def sheet() -> Sheet:
    """Every wall."""
    return sheet_of(WALLS)
