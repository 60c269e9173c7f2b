"""What holds fire or puts it out: the brazier, the beacon and the trough."""

from itertools import pairwise

import numpy as np

from tools.baker.export import Frame, Sheet
from tools.baker.ink import Array, spline, turn
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle
from tools.baker.things.joinery import (
    DARK_IRON,
    DARK_OAK,
    OAK,
    PALE_OAK,
    STEEL,
    STONE,
    block,
    board,
    circle,
    finished,
    piece,
    posterised,
    rivet,
    rod,
    shaded,
    strap,
    tags,
)

BOWL = mirrored(spline(outline("1,-92 26,-97 44,-114 52,-140")))
LEG = outline("8,-96 12,-66 30,-38 42,-10 52,-3 57,-11 51,-16")
KINDLING = outline("-34,-128 12,-170 36,-126 -14,-168 -8,-126 38,-158 6,-124 -42,-156").reshape(
    -1, 2
)
BASKET = mirrored(spline(outline("1,-168 70,-178 128,-232 156,-330")))


def hearths() -> Sheet:
    """Every picture is pivoted on the floor, under its middle."""
    frames = tags(
        brazier=_brazier(),
        brazier_coals=_coals(Plate(-60, -160, 60, -86, 1), BOWL, 52, -140, 5),
        brazier_smashed=_smashed(),
        beacon=_beacon(),
        beacon_coals=_coals(Plate(-170, -400, 170, -160, 3), BASKET, 156, -330, 7),
        trough=_trough(),
    )
    return Sheet(frames, dither=False)


def _ribs(half_px: float, top: float, foot: float, count: int) -> list[Array]:
    """The bars of a basket, from its foot to their points above its rim."""
    high = foot - top
    curve = np.array([0.3, 0.72, 0.94, 1.0, 1.12]), np.array([0.03, 0.3, 0.7, 1.0, 1.22])
    sides = np.sin(np.linspace(-1.35, 1.35, count))
    return [side * half_px * curve[0] + 1j * (foot - high * curve[1]) for side in sides]


def _bowl(k: Plate) -> None:
    k.poly(BOWL, DARK_IRON)
    for rib in _ribs(52, -140, -92, 5):
        rod(k, rib, [5.0, 6.0, 6.0, 1.0], shaded(STEEL, 0.35))
    strap(k, -55 - 137j, 55 - 137j, 10, 5)
    piece(k, circle(-91j, 16, 0.42), shaded(STEEL, 0.35))


def _brazier() -> Frame:
    k = Plate(-70, -185, 70, 6, 1)
    rod(k, outline("0,-92 0,-50 0,-4"), 6.0, DARK_IRON)
    for leg in (LEG, -LEG.conj()):
        rod(k, leg, [8.0, 8.0, 7.0, 3.0], shaded(STEEL, 0.4))
    strap(k, -24 - 54j, 24 - 54j, 7, 3)
    for a, b in KINDLING:
        board(k, a, b, 10, PALE_OAK)
    _bowl(k)
    return finished(k)


def _coals(k: Plate, bowl: Array, half_px: float, top: float, ribs: int) -> Frame:
    """The glow between a basket's bars, which is laid over the basket."""
    foot, size = bowl.imag.max(), half_px / 7
    with k.inside(bowl):
        k.poly(bowl, "#b02a06")
        for _ in range(110):
            at = complex(k.rng.uniform(-half_px, half_px), k.rng.uniform(top, foot))
            hot = at.imag + abs(at.real) * 0.4 < k.rng.uniform(top, foot + size)
            lump = at + turn(np.arange(5) * 72 + k.rng.uniform(0, 72)) * size
            k.poly(lump, "#6a1404")
            k.poly(at + (lump - at) * 0.8, "#ffbd4a" if hot else "#f4701a")
    for rib in _ribs(half_px, top, foot, ribs):
        k.stroke(rib, np.array([1, 1.1, 1.1, 0.3]) * (5 + half_px / 20), "#140806")
    k.box(-half_px - 4, top - 3, 2 * half_px + 8, 8 + half_px / 14, "#140806")
    return k.frame(posterised(k.image()))


def _smashed() -> Frame:
    k = Plate(-125, -90, 125, 8, 2)
    k.blob(outline("-110,2 -60,-12 -10,-18 50,-10 112,2"), "#2a2c30")
    rod(k, outline("-20,-4 -34,-30 -66,-44 -74,-70"), [8.0, 7.0, 2.0], shaded(STEEL, 0.4))
    rod(k, outline("-10,-8 -50,-10 -96,-20 -108,-8"), [8.0, 7.0, 3.0], shaded(STEEL, 0.4))
    with k.at(-74 + 14j, 0.92, 62):
        _bowl(k)
    for a, b in outline("62,-4 104,-12 -70,-3 -30,-8 84,-3 118,-2").reshape(-1, 2):
        board(k, a, b, 8, DARK_OAK)
    k.box(-125, 4, 250, 10, None)
    return finished(k)


def _beacon() -> Frame:
    k = Plate(-200, -500, 200, 6, 3)
    for row, edges in enumerate(((-150, -52, 48, 150), (-116, -4, 116))):
        for left, right in pairwise(edges):
            block(k, left + 1, -32 * row - 31, right - 1, -32 * row)
    rod(k, outline("0,-170 0,-120 0,-66"), [26.0, 14.0, 26.0], DARK_IRON)
    leg = outline("52,-180 38,-140 56,-96 86,-70 102,-78 98,-94 88,-90")
    for side in (leg, -leg.conj()):
        rod(k, side, [14.0, 14.0, 11.0, 4.0], shaded(STEEL, 0.4))
    k.poly(BASKET, DARK_IRON)
    with k.inside(np.r_[BASKET[: len(BASKET) // 2], 190 - 500j, -190 - 500j, BASKET[-19:]]):
        for x in k.rng.permutation(np.linspace(-128, 128, 15)):
            tip = complex(x * 0.2 + k.rng.normal(0, 16), -478 + abs(x) * 0.5 + k.rng.normal(0, 10))
            board(k, complex(x * 1.15, -290), tip, 19, PALE_OAK if k.rng.random() < 0.5 else OAK)
        for row, y in enumerate(range(-196, -320, -33)):
            for x in np.arange(-140, 150, 37) + 18 * (row % 2):
                end = complex(x, y) + k.rng.normal(0, 2)
                piece(k, circle(end, 17), shaded(PALE_OAK, k.rng.uniform(0.1, 0.5)))
                k.ring(end, 8, 1.5, DARK_OAK)
    for rib in _ribs(156, -330, -168, 7):
        rod(k, rib, [10.0, 12.0, 12.0, 2.0], shaded(STEEL, 0.4))
    strap(k, -162 - 324j, 162 - 324j, 19, 9)
    strap(k, -66 - 172j, 66 - 172j, 16, 4)
    return finished(k)


def _trough() -> Frame:
    k = Plate(-130, -125, 130, 6, 4)
    for x in (-72, 72):
        block(k, x - 24, -28, x + 24, 0)
    piece(k, circle(-98j, 112, 0.15), shaded(STONE, 0.1))
    k.poly(circle(-97j, 99, 0.115), "#2f6f8c")
    for x, y, wide in ((-46, -100, 30), (18, -96, 42), (56, -102, 18), (-20, -92, 16)):
        k.stroke([complex(x - wide, y), complex(x + wide, y)], [0.3, 2.8, 0.3], "#d5f2f4")
    front = np.r_[circle(-98j, 112, 0.13)[:25], outline("-100,-26 100,-26")]
    piece(k, front, STONE)
    with k.inside(front):
        for x in np.linspace(-72, 72, 5):
            k.ring(complex(x, -50), 14, 3, shaded(STONE, 0.55), 180, 360)
            for side in (-14, 14):
                k.poly(rectangle(x + side - 1.5, -50, x + side + 1.5, -36), shaded(STONE, 0.55))
        k.stroke(outline("52,-88 47,-72 55,-62 50,-48"), [3, 0.4], n=1)
        for x in range(-72, -44, 3):
            k.box(x, -90, 3, k.rng.uniform(20, 64), "#1c3440", alpha=0.5)
    rivet(k, -72j)
    return finished(k)
