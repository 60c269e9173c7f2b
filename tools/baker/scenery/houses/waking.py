"""The small thing that moves in each house once its writer is home.

These are drawn in true colours, on plates that share the house's pivot.
"""

from collections.abc import Callable

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.ink import Array, flat, over, ramp, smooth, turn, warp
from tools.baker.light.fire import FIRE
from tools.baker.scenery.fittings import LANTERN_GLASS, lantern
from tools.baker.scenery.houses.bakehouse import OVEN_MOUTH
from tools.baker.scenery.houses.forge import HEARTH
from tools.baker.scenery.houses.gatehouse import LANTERN_HOOK
from tools.baker.scenery.houses.home import WINDOW_SILL
from tools.baker.scenery.houses.well_house import DRUM, WELL_LIP_PX, pail
from tools.baker.scenery.plate import Plate, outline, rectangle

LOOP_FRAMES = 24
CHAR = "#240a06"
LOAF = outline("-24,0 -21,-17 0,-27 21,-17 24,0")


def _around(shape: Array, margin: int) -> Plate:
    x, y = shape.real.astype(int), shape.imag.astype(int)
    return Plate(x.min() - margin, y.min() - margin, x.max() + margin, y.max() + margin, 2)


def _loop(draw: Callable[[float], Frame]) -> Sheet:
    return Sheet([Tag("awake", [draw(i / LOOP_FRAMES) for i in range(LOOP_FRAMES)], fps=20)])


def _blaze(mouth: Array, phase: float, fierce: float) -> Array:
    """Flames that fill an opening. The noise scrolls one whole tile a loop."""
    k = _around(mouth, 40)
    k.poly(mouth)
    rise = (mouth.imag.max() - k.y) / np.ptp(mouth.imag)
    aside = (k.x - mouth.real.mean()) / np.ptp(mouth.real)
    licks = warp(k.noise(26, 80, 1, 2), k.x, k.y + phase * k.height)
    heat = fierce * (1 - 0.85 * rise - 1.5 * aside**2) + 0.13 * licks * smooth(-0.2, 0.5, rise)
    return flat(ramp(np.clip(heat, 0.08, 0.92), FIRE), k.image()[..., 3])


def _candle(k: Plate, wick: complex, phase: float) -> None:
    sway = 2 * np.sin(phase * 2 * np.pi) + np.sin(phase * 6 * np.pi)
    tall = 24 + 2.5 * np.sin(phase * 8 * np.pi)
    k.disc(wick - 10j, 15, "#ffbd4a", blur=9, alpha=0.9)
    k.stroke([wick, wick - 0.4j * tall, wick + sway - 1j * tall], [4, 11, 7, 0.5], "#fff8dc")
    k.box(wick.real - 4, wick.imag + 1, 8, 20, CHAR)


def forge_awake() -> Sheet:
    """The fire roars and throws sparks."""

    def draw(phase: float) -> Frame:
        k = _around(HEARTH, 40)
        bed = complex(HEARTH.real.mean(), HEARTH.imag.max())
        for x in k.rng.uniform(-46, 46, 44):
            coal = turn(np.arange(5) * 72) * k.rng.uniform(2.5, 5, 5)
            k.blob(bed + x - 1j * k.rng.uniform(3, 20 - abs(x) * 0.3) + coal, CHAR, alpha=0.85)
        for x, start in zip(k.rng.normal(0, 24, 14), k.rng.random(14), strict=True):
            t = (phase + start) % 1
            spark = bed + x * (1 + 0.5 * t) + 6 * np.sin(t * 7 + x) - 1j * (20 + 124 * t)
            k.stroke([spark, spark + 7j], [2.6, 0.4], "#ffd27a", alpha=1 - t * t)
        return k.frame(over(_blaze(HEARTH, phase, 0.95), k.image()))

    return _loop(draw)


def bakehouse_awake() -> Sheet:
    """Loaves stand in the oven's glow, steaming."""

    def draw(phase: float) -> Frame:
        k = _around(OVEN_MOUTH, 40)
        for i, dx in enumerate((-36, 36, 0)):
            z = complex(OVEN_MOUTH.real.mean() + dx, OVEN_MOUTH.imag.max() - 2)
            k.blob(z + LOAF, "#4a1c08")
            k.blob(z - 6j + LOAF * 0.74, "#a85a1c", blur=2)
            for cut in (-10, 0, 10):
                k.stroke(z + cut + outline("-3,-11 0,-17 4,-22"), [0.5, 3, 0.5], "#ffdc96")
            t = np.linspace(0, 1, 9)
            steam = z - 28j - 88j * t + 8 * t * np.sin(t * 7 - phase * 2 * np.pi + i * 2)
            k.stroke(steam, [2, 9, 0], "#ffe6c0", alpha=0.35, blur=3)
        return k.frame(over(_blaze(OVEN_MOUTH, phase, 0.66), k.image()))

    return _loop(draw)


def well_house_awake() -> Sheet:
    """The pail comes up out of the shaft, full, and swings to rest."""
    shaft = rectangle(DRUM.real - 60, DRUM.imag + 14, DRUM.real + 60, WELL_LIP_PX)
    frames = []
    for t in np.linspace(0, 1, 60):
        k = _around(shaft, 0)
        swing = 7 * np.sin(t * 15) * (1 - t)
        handle = DRUM + swing + 1j * (170 - 122 * smooth(0, 0.8, t))
        k.stroke([DRUM, handle], 4, "#1b2f3a")
        k.disc(handle + 30j, 20, "#ffd9a0", blur=9, alpha=0.8)
        pail(k, handle)
        k.blob(handle + 27j + outline("-27,0 0,-4 27,0 0,4"), "#fff0c8")
        for dx, start in ((-24, 0.1), (26, 0.5), (-12, 0.8)):
            drip = handle + dx + 1j * (40 + 70 * ((t * 4 + start) % 1))
            k.stroke([drip, drip + 8j], [0.5, 3], "#e6f6ee", alpha=smooth(1, 0.85, t))
        frames.append(k.frame(k.image()))
    return Sheet([Tag("awake", frames, fps=24, loop=False)])


def home_awake() -> Sheet:
    """A candle in the window."""

    def draw(phase: float) -> Frame:
        k = _around(np.array([WINDOW_SILL - 36j]), 50)
        _candle(k, WINDOW_SILL + 12 - 24j, phase)
        return k.frame(k.image())

    return _loop(draw)


def gatehouse_awake() -> Sheet:
    """The watch lantern burns."""

    def draw(phase: float) -> Frame:
        k = _around(np.array([LANTERN_HOOK + 56j]), 64)
        with k.at(LANTERN_HOOK, 1.4):
            lantern(k, 0j)
            k.poly(LANTERN_GLASS * 0.86 + 7j, "#f4901a")
            with k.at(54j, 0.9), k.inside(LANTERN_GLASS - 54j):
                _candle(k, 0j, phase)
        return k.frame(k.image())

    return _loop(draw)
