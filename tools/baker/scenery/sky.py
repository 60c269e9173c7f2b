"""The sky, fixed to the screen, and the banks of fog that drift before it.

The sky's lower half is the valley's fog. Far layers melt into it, so the pale band behind the
figures, and its bright heart under the moon, stay put however the camera moves.
"""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import Array, blur, edge, flat, mix, ramp, rgb, smooth, warp, wave
from tools.baker.scenery.plate import MOONLIGHT, Plate, still

MOON = 110 - 305j
MOON_RADIUS_PX = 122
HEIGHTS = [(-540, "#040910"), (-380, "#0d2032"), (-180, "#38647c"), (40, "#6898a6")]
FOG_BY_GLOW = [(0, "#4f7c8d"), (0.5, "#74a3af"), (1, "#a3cacd")]
CLOUD_BY_GLOW = [(0, "#04090f"), (0.3, "#122838"), (0.85, "#6793a0")]


def _wash(img: Array, colour: str | Array, amount: Array) -> Array:
    return mix(img, colour, amount[..., None])


def _moon(k: Plate, img: Array, distance: Array) -> Array:
    beyond = np.maximum(distance - MOON_RADIUS_PX, 0)
    img = _wash(img, "#5f97a8", np.exp(-beyond / 300) * 0.7)
    img = _wash(img, "#c2e2de", np.exp(-beyond / 85) * 0.66)
    img = _wash(img, "#8fb9c0", np.exp(-(((distance - 400) / 36) ** 2)) * 0.035)
    stars = blur((k.rng.random(distance.shape) > 0.9997) * k.rng.random(distance.shape) ** 2, 0.7)
    img += (stars * 2.2 * smooth(-120, -540, k.y) * smooth(260, 700, distance))[..., None]
    seas = smooth(-0.5, 1.4, k.noise(150, 150, 8, 1.35)) * smooth(
        1.05, 0.7, distance / MOON_RADIUS_PX
    )
    face = mix("#eef7ea", "#b9d3d2", seas[..., None])
    return _wash(img, face, smooth(1.2, -1.2, distance - MOON_RADIUS_PX))


def _clouds(k: Plate, img: Array, distance: Array) -> Array:
    lifted = k.y + k.x * 0.06 + 5 * k.noise(220, 130, 22, 2.0)
    cloud = smooth(-0.6, 1.7, warp(k.noise(1000, 140, 21, 1.4), k.x, lifted))
    cloud *= smooth(-70, -340, k.y) * (0.5 + 0.5 * smooth(0.7, 1.9, distance / MOON_RADIUS_PX))
    glow = np.exp(-distance / 360)
    img = _wash(img, ramp(glow, CLOUD_BY_GLOW), cloud * 0.9)
    return np.asarray(img + (edge(cloud, 16j, 5) * glow * 0.3)[..., None] * rgb(MOONLIGHT))


def sky() -> Sheet:
    """Night, moon, torn cloud and moonbeams over a valley full of fog."""
    k = Plate(-960, -540, 960, 540, 3)
    from_moon = k.x + 1j * k.y - MOON
    distance = np.abs(from_moon)
    img = _clouds(k, _moon(k, ramp(k.y, HEIGHTS), distance), distance)
    fog = ramp(np.exp(-(((k.x - 50) / 900) ** 2)), FOG_BY_GLOW)
    img = _wash(img, fog, smooth(-190, 170, k.y + 16 * k.noise(700, 110, 5, 1.8)))
    rays = np.interp(np.angle(from_moon, deg=True), np.linspace(0, 180, 900), wave(900, 60, 3, 1.7))
    beams = smooth(-0.2, 1.8, rays) * smooth(170, 420, distance) * smooth(950, 420, distance)
    img = _wash(img, "#c2e2de", beams * smooth(60, 300, from_moon.imag) * 0.14)
    return still(k.frame(flat(img, np.ones_like(distance))))


def fog_bank(width: int, height: int, seed: int, colour: str, density: float) -> Sheet:
    """A wrapping bank of fog, pivoted at the middle of its left edge."""
    k = Plate(0, -height // 2, width, height // 2, seed)
    wisps = warp(k.noise(330, 44, 1, 1.65), k.x, k.y + 8 * k.noise(130, 100, 2, 2.4))
    body = smooth(height / 2, 0, np.abs(k.y))
    return still(k.frame(flat(colour, body * smooth(-1.5, 1.9, wisps) * density)))
