"""What every house has: a door, windows, a place for the page, and the light of its waking.

A house is drawn once, cold. Each window and door also marks itself on a second plate, from
which the glow is made, so the two can never fall out of line.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import Array, blur, flat, rgb, smooth
from tools.baker.scenery.masonry import arch, shade, voussoirs
from tools.baker.scenery.night import benighted
from tools.baker.scenery.plate import Air, Plate, develop, outline, rectangle, still, tone
from tools.baker.scenery.timber import beam, boards

BOUNDS = (-720, -810, 720, 45)
AIR = Air("#060d15", -440, -90, 0.47, 0.4, grime=0.15, spared=0.45)
# Beams, mortar, iron and tools take less fog than the walls, so they stay crisp behind a figure.
INK_AIR = replace(AIR, fog=0.33, spared=0.4)
PIN = 146 - 205j
DOOR_WIDTH_PX, DOOR_HEIGHT_PX = 165, 315
PANE_LIGHT = "#ff7c14"
DOOR_LIGHT = "#8c3a00"


class Facade(Plate):
    """A house's front, pivoted at the foot of its door, and the `lamps` it will light."""

    def __init__(self, seed: int) -> None:
        super().__init__(*BOUNDS, seed)
        self.lamps = Plate(*BOUNDS, seed)


def doorway(k: Facade, head: str) -> None:
    """A bleached door under a "pointed", "round" or "flat" head, and a board for the page."""
    half = DOOR_WIDTH_PX / 2
    if head == "flat":
        opening = rectangle(-half, -DOOR_HEIGHT_PX, half, 45)
    else:
        opening = arch(45j, DOOR_WIDTH_PX, DOOR_HEIGHT_PX + 45, head == "pointed")
        voussoirs(k, opening, 25, 0.3)
    boards(k, opening, 23.6, 0.95)
    with k.inside(opening):
        k.stroke(np.r_[opening, opening[0]], 22, n=1, blur=7, alpha=0.75)
        k.stroke(np.r_[opening, opening[0]], 11, n=1)
        for y in (-60, -226):
            k.stroke([-half + 1j * y, 20 + 1j * y], [12, 5], tone(0.03))
            k.ring(27 + 1j * y, 7, 3.5, tone(0.03))
        k.ring(54 - 140j, 9, 3.5, tone(0.03))
    if head == "flat":
        for side in (-1, 1):
            beam(k, side * (half + 6) + 45j, side * (half + 6) - 320j, 16)
        beam(k, -half - 28 - 322j, half + 28 - 325j, 20)
    k.lamps.poly(opening, DOOR_LIGHT)
    board = PIN + k.jitter(rectangle(-27, -20, 27, 58), 1.2)
    shade(k, board + 3 + 4j, 4)
    boards(k, board, 18, 0.12)
    k.disc(PIN, 2.4, tone(1))


def glazing(k: Facade, shape: Array, pane: float = 24) -> None:
    """Leaded panes in a frame: most black, a few holding the moon."""
    k.stroke(np.r_[shape, shape[:2]], 13, tone(0.02), n=1)
    k.poly(shape)
    x, y = shape.real, shape.imag
    xs, wide = np.linspace(x.min(), x.max(), round(np.ptp(x) / pane), False, retstep=True)
    ys, tall = np.linspace(y.min(), y.max(), round(np.ptp(y) / pane / 1.2), False, retstep=True)
    with k.inside(shape), k.lamps.inside(shape):
        for left in xs:
            for top in ys:
                glass = rectangle(left + 2, top + 2, left + wide - 2, top + tall - 2)
                k.poly(glass, tone(0.07 + k.rng.random() ** 3 * 0.7))
                if k.rng.random() < 0.3:
                    k.poly(k.jitter(glass[[0, 1, 2]], 3))
                k.lamps.poly(glass, PANE_LIGHT, alpha=k.rng.uniform(0.72, 1))


def window(k: Facade, sill: complex, w: float, h: float, shutters: bool = False) -> None:
    """A casement, stained below its sill. One of its shutters hangs by a hinge."""
    shade(k, sill + rectangle(-w / 2, 0, w / 2, 46), 11, 0.35)
    glazing(k, sill + rectangle(-w / 2, -h, w / 2, 0))
    beam(k, sill - w / 2 - 13 + 6j, sill + w / 2 + 13 + 6j, 10)
    beam(k, sill - w / 2 - 10 - 1j * (h + 5), sill + w / 2 + 10 - 1j * (h + 5), 11)
    for side, deg in ((-1, 1), (1, -13)) if shutters else ():
        with k.at(sill + side * (w / 2 + 6) - 1j * h, 1, deg):
            boards(k, rectangle(0, 0, side * w * 0.42, h), 12, 0.14)
            brace = outline(".04,.16 .4,.16 .04,.84 .4,.84")
            k.stroke(brace.real * side * w + 1j * brace.imag * h, 4, n=1)


def cold(draw: Callable[[], Facade]) -> Sheet:
    """The house as he finds it."""
    k = draw()
    inked = smooth(0.24, 0.04, k.image()[..., 0]) * smooth(10, -60, k.y)
    img = develop(k, AIR)
    img += (develop(k, INK_AIR) - img) * inked[..., None]
    return still(k.frame(benighted(k, img), pin=PIN))


def glow(draw: Callable[[], Facade]) -> Sheet:
    """The light to add once its writer is home: panes, door, and their bloom in the fog."""
    k = draw()
    lamps = k.lamps.image()[..., :3]
    bloom = blur(lamps, 7) * 0.3 + blur(lamps[..., 0], 42)[..., None] * rgb("#e05808")
    inside = smooth(720, 640, np.abs(k.x)) * smooth(45, 0, k.y) * smooth(-810, -760, k.y)
    light = (lamps + bloom * (1 - 0.75 * lamps[..., :1])) * inside[..., None]
    return still(k.frame(flat(np.clip(light, 0, 1), np.ones_like(inside))))
