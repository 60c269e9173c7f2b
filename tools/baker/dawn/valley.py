"""The valley from its far side at sunrise, built back to front from silhouettes and lit fog.

The upper middle stays dusky and plain for pale text. The near ridge is level, with bright fog
behind it, for the line of figures that the game stands there.
"""

from collections.abc import Callable

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import (
    Array,
    along,
    blur,
    edge,
    flat,
    mix,
    ramp,
    ribbon,
    smooth,
    spline,
    warp,
    wave,
)
from tools.baker.scenery.landmarks import castle_towers, far_cottage
from tools.baker.scenery.masonry import crenels, spire
from tools.baker.scenery.plants import Ground, Growth, branch, grass, pine, tree, tufts, umbel
from tools.baker.scenery.plate import Plate, outline, still

SUN = 560 + 28j
RIDGE_PX = 324
HEIGHTS = [
    (-540, "#131d38"),
    (-330, "#2f3859"),
    (-170, "#6a5370"),
    (-50, "#c47f78"),
    (60, "#f5b67c"),
]
FOG_BY_GLOW = [(0, "#a996ab"), (0.25, "#e2b19c"), (0.6, "#fbd39a"), (1, "#fff0c4")]
COTTAGES = outline(
    "-262,238 -176,232 -150,246 -62,226 -30,244 14,236 84,246 112,230 206,242 236,232"
)


def _plate(seed: int) -> Plate:
    return Plate(-960, -540, 960, 540, seed)


def _wash(img: Array, colour: str | Array, amount: Array) -> Array:
    return mix(img, colour, np.clip(amount, 0, 1)[..., None])


def _land(k: Plate, brow: str, rough_px: float) -> Ground:
    line = spline(outline(brow), n=90)
    line = line + 1j * rough_px * wave(len(line), 70, k.seed, 1.2)
    k.poly(np.r_[line, line[-1].real + 540j, line[0].real + 540j])
    return lambda x: complex(x, np.interp(x, line.real, line.imag))


def _sky(k: Plate, reach: Array) -> Array:
    img = _wash(ramp(k.y, HEIGHTS), "#ffb872", np.exp(-reach / 330) * 0.9)
    lifted = k.y - k.x * 0.04 + 5 * k.noise(220, 130, 2, 2.0)
    cloud = smooth(0, 1.6, warp(k.noise(1000, 80, 1, 1.5), k.x, lifted)) * smooth(30, -70, k.y)
    cloud *= 1 - 0.9 * smooth(760, 380, np.abs(k.x)) * smooth(-60, -170, k.y)
    glow = np.exp(-reach / 620)
    img = _wash(
        img, ramp(glow, [(0.1, "#2c2c4a"), (0.45, "#94606f"), (0.9, "#eb9a68")]), cloud * 0.8
    )
    lining = ramp(glow, [(0.1, "#d98a88"), (0.7, "#ffe0a0")])
    img = _wash(img, lining, edge(cloud, 12j, 3) * (0.45 + glow) * smooth(-640, -200, k.y))
    img = _wash(img, "#fff0c0", np.exp(-reach / 110) * 1.25)
    return _wash(img, "#fffdf0", smooth(60, 54, reach))


def _mountains(k: Plate) -> None:
    _land(k, "-980,-40 -760,-76 -480,0 -200,30 60,4 330,48 560,62 780,14 980,-30", 8)


def _castle(k: Plate) -> None:
    ground = _land(k, "-980,70 -760,92 -640,48 -560,24 -470,30 -400,92 -100,128 400,124 980,84", 3)
    for x in tufts(k, 60, 6, 30):
        pine(k, ground(x) + 4j, k.rng.uniform(10, 24))
    with k.at(-530 + 20j, 0.56):
        k.poly(outline("-66,0 -66,-84 -50,-112 44,-112 60,-84 60,0"))
        k.poly(np.r_[crenels(-130, 120, -18, 6), 120 + 60j, -130 + 60j])
        castle_towers(k, 34)


def _woods(k: Plate) -> None:
    ground = _land(k, "-980,130 -700,168 -400,200 0,206 400,198 700,170 980,128", 3)
    for x in tufts(k, 60, 6, 36):
        pine(k, ground(x) + 6j, k.rng.uniform(0.5, 1) * (16 + abs(x) * 0.075))


def _village(k: Plate) -> None:
    _land(k, "-980,290 -500,272 -200,250 200,252 500,274 980,290", 2)
    for foot in COTTAGES:
        far_cottage(k, foot, k.rng.uniform(22, 31))
    k.box(44, 182, 18, 80)
    spire(k, 53 + 184j, 26, 52)
    for x in (-320, -104, 160, 310):
        tree(k, x + 262j, 74, Growth())


def _smoke(k: Plate) -> Array:
    for foot in COTTAGES[[0, 1, 3, 7, 9]]:
        t = np.linspace(0, 1, 12)
        curl = 9 * t * np.sin(t * 9 + k.rng.uniform(0, 6)) - 70 * t**2
        k.stroke(foot - 26j + curl - 1j * t * k.rng.uniform(130, 230), [3, 7, 14, 26], blur=2)
    plumes = warp(k.image()[..., 3], k.x + 960 + 2.5 * k.noise(30, 30, 1, 2), k.y + 540)
    return np.asarray(blur(plumes, 1) * smooth(20, 170, k.y) * 0.75)


def _ridge(k: Plate) -> None:
    brow = " ".join(f"{x},{RIDGE_PX}" for x in (-800, -400, 0, 400, 800))
    ground = _land(k, f"-980,300 {brow} 980,304", 0.7)
    grass(k, ground, tufts(k, 90, 12, 12), 22)
    for x in (-930, -880, -835, 850, 890, 935):
        grass(k, ground, k.rng.normal(x, 18, 22), 64)
        umbel(k, ground(x), k.rng.uniform(50, 96))
    trunk = spline(outline("-975,350 -944,140 -962,-100 -934,-330 -970,-560"), n=30)
    girth = along([230, 96, 78, 84, 66, 70, 50], np.linspace(0, 1, len(trunk)))
    k.poly(ribbon(trunk, girth + 5 * wave(len(trunk), 14, 3)))
    for z, deg, length in (
        (-950 - 150j, -56, 330),
        (-945 - 350j, -26, 360),
        (-960 - 470j, -4, 330),
    ):
        branch(k, z, deg, length, 22, Growth(0.5, 0, -30))
    for z in k.jitter(np.linspace(610 - 130j, 800 - 230j, 8), 22):
        lift = k.rng.uniform(-0.7, 0.1)
        wings = np.array([-1 + 1j * lift, -0.45 - 0.4j, 0, 0, 0.45 - 0.4j, 1 + 1j * lift])
        k.stroke(z + wings * k.rng.uniform(7, 12), [0.4, 2.8, 0.4])


# Each is (drawing, ink, y where its fog begins, y where it is lost in fog), from back to front.
DISTANCES: tuple[tuple[Callable[[Plate], None], str, float, float], ...] = (
    (_mountains, "#85708c", -90, 150),
    (_castle, "#4b4468", -30, 220),
    (_woods, "#3b3652", 90, 275),
    (_village, "#43364a", 185, 296),
)


def sunrise() -> Sheet:
    """The whole picture, opaque, pivoted at its centre."""
    k = _plate(3)
    from_sun = k.x + 1j * k.y - SUN
    reach = np.abs(from_sun)
    glow = np.exp(-np.hypot(from_sun.real / 900, from_sun.imag / 600))
    img, fog = _sky(k, reach), ramp(glow, FOG_BY_GLOW)
    for seed, (draw, ink, clear_px, lost_px) in enumerate(DISTANCES, 5):
        layer = _plate(seed)
        if draw is _village:
            img = _wash(img, "#fff3dc", _smoke(_plate(2)))
        draw(layer)
        shape = layer.image()[..., 3]
        depth = smooth(clear_px, lost_px, k.y + 11 * layer.noise(520, 50, 1, 1.7))
        colour = _wash(mix(ink, "#e59a66", (glow**2.2)[..., None]), fog, depth)
        colour = _wash(colour, "#ffd9a0", edge(shape, 1.4 - 0.8j) * 0.55 * (1 - depth))
        img = _wash(img, colour, shape)
    rays = np.interp(
        np.angle(from_sun, deg=True), np.linspace(-180, 180, 1800), wave(1800, 70, 3, 2)
    )
    shafts = smooth(-0.4, 1.8, rays) * np.exp(-reach / 340) * smooth(50, 140, reach)
    img = _wash(img, "#ffc890", shafts * smooth(30, -30, from_sun.imag) * 0.36)
    img = _wash(img, "#fff0c4", shafts * smooth(-30, 30, from_sun.imag) * 0.4)
    img = _wash(img, "#fff4d0", np.exp(-reach / 70) * 0.8)
    _ridge(k)
    ridge = k.image()[..., 3]
    earth = _wash(
        ramp(k.y, [(RIDGE_PX, "#120d14"), (460, "#050408")]),
        "#ffb062",
        edge(ridge, 1 - 1j) * glow * 0.7,
    )
    return still(k.frame(flat(_wash(img, earth, ridge), np.ones_like(ridge))))
