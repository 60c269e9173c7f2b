"""The arena HUD's pictures, drawn in code as flat cut paper with an ink edge."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Final

from pygame import Vector2

from prince.app.ui.icons import CAP_FACE, HEARTH, IconPen
from prince.app.ui.theme import EMBER, FADED, FOG, GOLD, INK, MIST, NIGHT, PAPER
from prince.render.canvas import WHITE, Colour, Picture, Point

CLOAK: Final[Colour] = (196, 30, 42)
FOLD: Final[Colour] = (104, 12, 28)
SLATE: Final[Colour] = (58, 92, 106)
OIL: Final[Colour] = (226, 150, 44)
STREAMER_PX: Final = 320
RULE_PX: Final = 500
BOWL_PX: Final = 25
STEPS: Final = 30


def crown() -> Picture:
    """The prince's crown, from which his streamer hangs."""
    pen = IconPen(52, 46, INK)
    points = [(-18, 15), (-22, -10), (-10, 1), (0, -16), (10, 1), (22, -10), (18, 15)]
    _inked(pen, GOLD, points)
    for tip in points[1:6:2]:
        pen.disc(PAPER, tip, 3)
    pen.box(FADED, (-18.5, 6.5, 37, 1.5), 0)
    for x in (-10, 0, 10):
        pen.disc(CLOAK, (x, 11.3), 2)
    return pen.picture()


def streamer() -> Picture:
    """A strip of the prince's cloak, with its gold hem and a torn tail."""
    pen = IconPen(STREAMER_PX, 44, INK)
    _inked(pen, CLOAK, _streamer_outline())
    along = range(-STREAMER_PX // 2, STREAMER_PX // 2 - 30, 4)
    for colour, upper, lower in ((FOLD, 3, 10.5), (GOLD, 8.6, 10.2), (GOLD, -10.2, -9.2)):
        pen.shape(
            colour, [_waved(x, upper) for x in along] + [_waved(x, lower) for x in along][::-1]
        )
    for x in along[2::5]:
        pen.shape(GOLD, [_waved(x + dx, dy - 2) for dx, dy in ((-3, 0), (0, -4), (3, 0), (0, 4))])
    return pen.picture()


def plain_streamer() -> Picture:
    """The streamer's shape, in white."""
    pen = IconPen(STREAMER_PX, 44, WHITE)
    pen.shape(WHITE, _streamer_outline())
    return pen.picture()


def rule() -> Picture:
    """A white line that is pointed at both ends, like a halberd's blade."""
    pen, half = IconPen(RULE_PX, 12, WHITE), RULE_PX / 2
    pen.shape(WHITE, [(-half, 0), (40 - half, -4), (half - 40, -4), (half, 0)])
    pen.shape(WHITE, [(-half, 0), (40 - half, 4), (half - 40, 4), (half, 0)])
    return pen.picture()


def flame() -> Picture:
    """A flame that stands on the picture's middle."""
    pen = IconPen(26, 72, EMBER)
    for colour, size in ((EMBER, 1.0), (HEARTH, 0.7), (PAPER, 0.36)):
        turns = [step * math.tau / 28 for step in range(28)]
        drop = [(math.sin(t) * math.sin(t / 2) ** 1.4, (1 + math.cos(t)) / 2) for t in turns]
        pen.shape(colour, [((13 * x + 4 * y**3) * size, -34 * y * size) for x, y in drop])
    return pen.picture()


def stander() -> Picture:
    """A white stooped figure, for the plan, that stands on the picture's middle."""
    pen = IconPen(10, 32, WHITE)
    pen.shape(WHITE, [(-3, 0), (-2.4, -8), (-0.5, -11), (2, -10), (2.6, 0)])
    pen.disc(WHITE, (1.6, -12.6), 2.4)
    return pen.picture()


def tally_mark() -> Picture:
    """A gold diamond with an ink edge: one who counts toward the multiplier."""
    pen = IconPen(24, 32, INK)
    _inked(pen, GOLD, [(-8, 0), (0, -12), (8, 0), (0, 12)])
    pen.shape(PAPER, [(-8, 0), (0, -12), (0, 0)])
    return pen.picture()


def empty_mark() -> Picture:
    """The outline of a ``tally_mark``."""
    return _hollow_mark(FOG, 0.76)


def fireside_mark() -> Picture:
    """A hollow gold diamond: one at a fire, who counts only toward a pot's multiplier."""
    return _hollow_mark(GOLD, 0.56)


def _hollow_mark(edge: Colour, hole: float) -> Picture:
    pen = IconPen(24, 32, INK)
    for colour, size in ((INK, 1.3), (edge, 1.0), (NIGHT, hole)):
        pen.shape(colour, [(-8 * size, 0), (0, -12 * size), (8 * size, 0), (0, 12 * size)])
    return pen.picture()


def _pot(steps: int) -> Picture:
    """The fire pot, which fills with clay as it comes back."""
    pen = IconPen(44, 44, INK)
    edge = PAPER if steps == STEPS else MIST
    pen.disc(INK, (0, 3), 18.5)
    pen.box(edge, (-6, -17, 12, 7), 0)
    pen.box(edge, (-9.5, -19, 19, 3.5), 1.5)
    pen.disc(edge, (0, 3), 16.5)
    pen.disc(NIGHT, (0, 3), 14.8)
    _fill(pen, FADED if steps == STEPS else SLATE, (0, 3), 14.8, steps / STEPS)
    for x in (-8, 0, 8):
        pen.shape(edge, [(x - 2.6, 2), (x, -1.5), (x + 2.6, 2), (x, 5.5)])
    return pen.picture()


def _lamp(steps: int) -> Picture:
    """A glass lamp on a brass foot, with this much oil in it. The middle is the bowl's."""
    pen = IconPen(64, 84, INK)
    _inked(pen, GOLD, [(-4, 22), (4, 22), (5, 31), (16, 37), (-16, 37), (-5, 31)])
    _inked(pen, GOLD, [(-9, -21), (-6, -28), (-11, -32), (11, -32), (6, -28), (9, -21)])
    pen.box(PAPER, (-1, -38, 2, 6), 0)
    for colour, radius in ((INK, 4), (GOLD, 2), (CAP_FACE, 0)):
        pen.disc(colour, (0, 0), BOWL_PX + radius)
    _fill(pen, PAPER, (0, 0), BOWL_PX - 1.5, steps / STEPS)
    _fill(pen, OIL, (0, 0), BOWL_PX - 1.5, steps / STEPS - 0.035)
    outer, inner = ([Vector2(-r, 0).rotate(deg) for deg in range(8, 60, 6)] for r in (20, 17.6))
    pen.shape(PAPER, [(point.x, point.y) for point in outer + inner[::-1]])
    return pen.picture()


POTS: Final = [partial(_pot, steps) for steps in range(STEPS + 1)]
LAMPS: Final = [partial(_lamp, steps) for steps in range(STEPS + 1)]


def _fill(pen: IconPen, colour: Colour, middle: Point, radius: float, share: float) -> None:
    """Fill a circle from the bottom to a share of its height."""
    if share > 0:
        half_deg = math.degrees(math.acos(1 - 2 * share))
        rim = (Vector2(0, radius).rotate(half_deg * step / 16) for step in range(-16, 17))
        pen.shape(colour, [(middle[0] + point.x, middle[1] + point.y) for point in rim])


def _inked(pen: IconPen, colour: Colour, points: Sequence[Point]) -> None:
    for deg in range(0, 360, 45):
        dx, dy = Vector2(1.8, 0).rotate(deg)
        pen.shape(INK, [(x + dx, y + dy) for x, y in points])
    pen.shape(colour, points)


def _waved(x: float, y: float) -> Point:
    return x, y + 3.5 * math.sin(x / 26)


def _streamer_outline() -> list[Point]:
    end = STREAMER_PX // 2 - 2
    along = range(-STREAMER_PX // 2, end - 24, 4)
    tail = [(0, -11), (-19, -5), (-6, -1), (-24, 3), (-3, 12)]
    edge = [(x, -12) for x in along] + [(end + x, y) for x, y in tail]
    return [_waved(x, y) for x, y in edge + [(x, 12) for x in reversed(along)]]
