"""Shapes of light for a built level's light map, at 30 pixels to the metre. A map tints them."""

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.ink import Array, flat, smooth, warp, wave
from tools.baker.scenery.plate import Plate


def _frame(k: Plate, amount: Array) -> Frame:
    return k.frame(flat("#ffffff", amount))


def _rays(slant: float, half_px: float, spread: float, seed: int) -> Frame:
    """Nine metres of rays from a bright opening at the pivot, which fall to the right."""
    k = Plate(-110, -50, 290, 270, seed)
    across = (k.x - slant * k.y) / (half_px + spread * np.maximum(k.y, 0))
    streaks = np.interp(across, np.linspace(-2, 2, 200), wave(200, 18, seed, 1.5))
    rays = smooth(1.1, 0.6, np.abs(across)) * (0.85 + 0.2 * streaks)
    rays *= smooth(-8, 6, k.y) * smooth(270, 110, k.y) * (0.42 + 0.3 * smooth(130, 0, k.y))
    rays *= 1 + 0.07 * k.noise(70, 30, 1)
    near = np.hypot(k.x, k.y)
    return _frame(
        k, np.maximum(rays, smooth(half_px * 1.5, half_px * 0.8, near)) + 0.16 * smooth(50, 0, near)
    )


def glow() -> Frame:
    """A soft disc, 6 m across."""
    k = Plate(-90, -90, 90, 90, 1)
    return _frame(k, smooth(90, 0, np.hypot(k.x, k.y)) ** 1.5)


def ripples() -> Frame:
    """The net of light that water throws up a wall, 10 m wide, standing on the pivot."""
    k = Plate(-150, -150, 150, 20, 2)
    bent = warp(k.noise(46, 17, 1, 3.2), k.x + 4 * k.noise(30, 30, 2, 3), k.y)
    net = np.exp(-((bent / 0.24) ** 2))
    fade = smooth(150, 60, np.abs(k.x)) * smooth(-150, -10, k.y) * smooth(20, 0, k.y)
    return _frame(k, (0.2 + 0.8 * net) * fade)


def sheet() -> Sheet:
    """Every light."""
    frames = {
        "shaft": _rays(0.45, 18, 0.15, 3),
        "well": _rays(0.06, 20, 0.17, 4),
        "blade": _rays(0.8, 17, 0.07, 5),
        "glow": glow(),
        "ripples": ripples(),
    }
    return Sheet([Tag(name, [frame]) for name, frame in frames.items()], mask=True, dither=False)
