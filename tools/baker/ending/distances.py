"""The valley by night, from the tower's top and from its far side.

Each is a whole frame of brightness, built back to front from dark shapes that sink into fog.
"""

from dataclasses import replace

import numpy as np

from tools.baker.dawn.valley import DISTANCES
from tools.baker.export import Sheet, Tag
from tools.baker.ink import Array, along, blur, edge, flat, ribbon, smooth, spline, warp, wave
from tools.baker.scenery.landmarks import far_cottage
from tools.baker.scenery.masonry import spire
from tools.baker.scenery.plants import Growth, pine, tree
from tools.baker.scenery.plate import Plate, outline

LEVELS = 112  # of brightness; fewer make a smaller file
ROAD = outline(
    "470,-128 500,-104 420,-78 520,-40 600,10 440,62 360,110 480,168 560,232 470,290 300,330"
    " 190,400 230,470 120,560"
)
# The first four are the writers' houses.
HOUSES = outline(
    "392,262 668,250 318,300 596,304 452,214 636,206 742,282 346,214 694,328 250,268 532,332"
    " 790,236 406,184 716,198"
)
TREES = outline("286,236 488,262 846,284 640,350 196,300")
# Each is (brow, height of its pines, brightness, depth of its fog).
SPURS = (
    ("-980,-150 -500,-112 -100,-128 180,-92 400,-56 560,-10", 10, 0.36, 120),
    ("430,20 600,-44 780,-84 980,-120", 13, 0.3, 130),
    ("-980,-40 -560,-20 -240,-30 40,24 260,84 420,150", 19, 0.24, 120),
    ("560,170 700,96 850,52 980,20", 24, 0.2, 150),
    ("-980,130 -800,170 -620,260 -500,360", 38, 0.14, 190),
    ("-200,400 -40,330 100,350 260,450", 40, 0.14, 190),
)
TOWER_TOP = -528 - 118j  # of the castle's tallest tower, from the far side
LOOKS_DOWN_PX = 160  # from the picture of dawn, to make room for rows of people
FAR_SIDE_VALUES = (0.34, 0.13, 0.24, 0.14)


def _plate(seed: int, lower_px: int = 0) -> Plate:
    return Plate(-960, lower_px - 540, 960, lower_px + 540, seed)


def _laid(under: Array, value: float | Array, share: Array) -> Array:
    return np.asarray(under + (value - under) * np.clip(share, 0, 1))


def _sky(k: Plate, horizon_px: float) -> Array:
    low = smooth(horizon_px - 620, horizon_px + 60, k.y)
    lifted = k.y + k.x * 0.05 + 9 * k.noise(260, 150, 2, 2.2)
    cloud = smooth(0.1, 1.5, warp(k.noise(900, 110, 1, 1.8), k.x, lifted))
    cloud *= smooth(horizon_px, horizon_px - 130, k.y)
    sky = (0.1 + 0.62 * low**1.5) * (1 - 0.42 * cloud)
    return np.asarray(sky + edge(cloud, 14j, 3) * (0.2 + 0.3 * low))


def _fog(k: Plate) -> Array:
    return np.asarray(0.8 + 0.045 * k.noise(620, 64, 4, 2.1))


def _sheet(k: Plate, values: Array, **points: complex) -> Sheet:
    stepped = np.round(np.clip(values, 0.02, 1) * LEVELS) / LEVELS
    frame = replace(k.frame(flat("#ffffff", stepped), **points), pivot=960 + 540j)
    return Sheet([Tag("still", [frame])], mask=True, dither=False)


def _hill(k: Plate, brow: str, rough_px: float, pine_px: float) -> Array:
    """Draws a wooded hill, and returns how far each pixel lies below its brow."""
    level = spline(outline(brow), n=90)
    line = level + 1j * rough_px * wave(len(level), 60, k.seed, 1.1)
    k.poly(np.r_[line, line[-1].real + 540j, line[0].real + 540j])
    if pine_px:
        stands = k.rng.choice(line, round(np.ptp(line.real) / pine_px * 2.6))
        for foot in k.jitter(np.repeat(stands, 4), pine_px * 0.5):
            y = np.interp(foot.real, line.real, line.imag) + k.rng.exponential(pine_px * 0.3) + 3
            pine(k, complex(foot.real, y), pine_px * k.rng.uniform(0.6, 1.3))
    return np.asarray(k.y - blur(np.interp(k.x[0], level.real, level.imag), 60))


def _sunk(img: Array, k: Plate, value: float, depth: Array, fade: Array | float = 1.0) -> Array:
    """Lays what is drawn on a plate over the picture, lost in fog where ``depth`` reaches 1."""
    shape, depth = k.image()[..., 3], smooth(0, 1, depth + 0.075 * k.noise(420, 46, 1, 2.0))
    inked = value + edge(shape, -1.2j) * 0.16
    return _laid(img, _laid(inked, _fog(_plate(1)), depth), shape * fade)


def _village(k: Plate) -> None:
    """Each foot is rubbed out, so that it stands in the fog."""

    def misted(foot: complex, size: float) -> None:
        k.box(foot.real - 1.7 * size, foot.imag, 3.4 * size, 2.4 * size, None, blur=size * 0.17)

    k.box(528, 130, 17, 80)
    spire(k, 536.5 + 132j, 25, 54)
    misted(536 + 196j, 24)
    for foot in sorted([*HOUSES, *TREES], key=lambda z: z.imag):
        if foot in TREES:
            tree(k, foot, foot.imag * 0.26, Growth())
        else:
            far_cottage(k, foot, _house_px(foot))
        misted(foot, _house_px(foot))


def _house_px(foot: complex) -> float:
    return 6 + foot.imag * 0.085


def overlook() -> Sheet:
    """The view from the tower. Its points mark the road, from the pass down, and the windows."""
    k = _plate(1)
    img = _sky(k, -170)
    peaks = "-980,-250 -760,-300 -520,-226 -260,-262 20,-216 240,-268 380,-196 470,-140 560,-200"
    layer = _plate(2)
    img = _sunk(img, layer, 0.34, _hill(layer, f"{peaks} 720,-286 860,-244 980,-270", 9, 0) / 210)
    for seed, (brow, pine_px, value, fog_px) in enumerate(SPURS, 3):
        layer = _plate(seed)
        below = _hill(layer, brow, 2.5, pine_px)
        tip = outline(brow).real[-1 if brow.startswith("-") else 0]
        img = _sunk(img, layer, value, below / fog_px, smooth(0, 190, np.abs(k.x - tip)))
    layer, road = _plate(9), spline(ROAD, n=14)
    layer.poly(ribbon(road, 1.5 + (road.imag + 130) * 0.036))
    seen = smooth(-1.6, 0.6, layer.noise(380, 70, 2, 2.0))
    img = img * (1 - 0.42 * blur(layer.image()[..., 3], 0.8) * seen * smooth(-190, 20, k.y))
    img = _laid(img, 0.3, smooth(150, 620, k.y) * (0.9 + 0.06 * k.noise(500, 60, 7, 2.0)))
    layer = _plate(10)
    _village(layer)
    img = _laid(img, 0.13, layer.image()[..., 3] * 0.92)
    layer = _plate(11)
    below = _hill(layer, "300,560 520,470 760,400 980,330", 4, 78)
    img = _laid(img, 0.06 + 0.16 * smooth(0, 260, below), layer.image()[..., 3])
    points = {f"road_{n}": along(road, n / 39) for n in range(40)}
    points |= {f"window_{n}": z - 0.67j * _house_px(z) for n, z in enumerate(HOUSES)}
    return _sheet(k, img, **points)


def valley() -> Sheet:
    """The view of dawn, some hours before it. Its point marks the beacon."""
    k = _plate(1, LOOKS_DOWN_PX)
    img = _sky(k, 10)
    layers = zip(DISTANCES, FAR_SIDE_VALUES, strict=True)
    for seed, ((draw, _, clear_px, lost_px), value) in enumerate(layers, 5):
        layer = _plate(seed, LOOKS_DOWN_PX)
        draw(layer)
        img = _sunk(img, layer, value, (k.y - clear_px) / (lost_px - clear_px))
    return _sheet(k, img, beacon=TOWER_TOP)
