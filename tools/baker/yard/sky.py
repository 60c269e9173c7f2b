"""The yard's sky: a low moon under a shelf of storm, over fog as high as the highest ledge.

The shelf is dark enough for words to need nothing behind them, and the moon keeps below it and
aside from the banner. The fog is heaped under the moon, the only side where the lookout is seen.
"""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import Array, blur, flat, mix, ramp, smooth, warp, wave
from tools.baker.scenery.plate import Plate, still
from tools.baker.scenery.sky import NIGHT_BY_GLOW, wash

MOON = 540 - 200j
MOON_RADIUS_PX = 132
WORDS_END_PX = -352
FOG_BY_GLOW = [(0, "#456d7e"), (0.5, "#74a3af"), (1, "#a3cacd")]


def _storm(k: Plate, from_moon: Array) -> Array:
    """How thick the cloud is. It arches over the moon, and sags away from it in long rolls."""
    sag = 40 * smooth(100, 1500, np.abs(from_moon.real))
    curl = 9 * k.noise(190, 120, 2, 1.9)
    across, down = k.x + 2 * curl, k.y - sag + curl
    rolls = warp(k.noise(700, 150, 4, 1.5), across, down + k.height / 2)
    return np.asarray(0.62 * rolls + np.clip((-335 - down) / 70, -1.5, 1.0))


def _night(k: Plate, from_moon: Array) -> Array:
    distance = np.abs(from_moon)
    beyond = np.maximum(distance - MOON_RADIUS_PX, 0)
    glow = 0.3 * np.exp(-beyond / 70) + 0.6 * np.exp(-beyond / 1500)
    storm = _storm(k, from_moon)
    cloud = 0.6 * smooth(-0.7, 0.3, storm) + 0.4 * smooth(0.3, 1.7, storm)
    moonward = k.pivot + MOON + from_moon * (1 - 12 / (distance + 12))
    lip = blur(np.maximum(cloud - warp(cloud, moonward.real, moonward.imag), 0), 3)
    lit = glow * (1 - 0.85 * cloud + 0.7 * lip)
    most = 0.3 + smooth(WORDS_END_PX - 20, WORDS_END_PX + 190, k.y)
    img = ramp(most * np.tanh(lit / most * 1.15), NIGHT_BY_GLOW)
    radii = distance / MOON_RADIUS_PX
    seas = smooth(-0.8, 1.6, k.noise(160, 160, 8, 1.45)) * smooth(1.05, 0.7, radii)
    face = smooth(1.01, 0.99, radii) * smooth(0.7, -0.6, storm)
    return wash(img, mix("#eef7ea", "#b9d3d2", seas[..., None]), face)


def sky() -> Sheet:
    """One screen of night."""
    k = Plate(-960, -540, 960, 540, 17)
    from_moon = k.x + 1j * k.y - MOON
    heap = 95 * smooth(-620, 60, k.x)
    depth = smooth(-60, 170, k.y + heap + 18 * k.noise(700, 110, 5, 1.8))
    depth *= smooth(0.6, 1.5, np.abs(from_moon) / MOON_RADIUS_PX)
    fog = ramp(np.exp(-(((k.x - 200) / 1150) ** 2)), FOG_BY_GLOW)
    img = wash(_night(k, from_moon), fog, depth)
    rays = np.interp(np.angle(from_moon), np.linspace(0, np.pi, 900), wave(900, 50, 6, 1.7))
    beams = smooth(-0.2, 1.8, rays) * smooth(40, 260, from_moon.imag)
    img = wash(img, "#c2e2de", beams * smooth(1200, 400, np.abs(from_moon)) * 0.14)
    return still(k.frame(flat(img, np.ones_like(k.x))))
