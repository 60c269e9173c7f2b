"""The yard's sky: a storm streaming past the moon, over fog as high as the highest ledge."""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import Array, edge, flat, mix, ramp, rgb, smooth, warp, wave
from tools.baker.scenery.plate import MOONLIGHT, Plate, still

MOON = -400 - 335j
MOON_RADIUS_PX = 138
NIGHT_BY_HEIGHT = [(-540, "#07111d"), (-400, "#17334a"), (-230, "#44718a"), (-60, "#6898a6")]
FOG_BY_GLOW = [(0, "#4f7c8d"), (0.5, "#74a3af"), (1, "#a3cacd")]
CLOUD_BY_GLOW = [(0, "#04090f"), (0.3, "#122838"), (0.85, "#6793a0")]


def _storm(k: Plate, sky: Array, from_moon: Array) -> Array:
    """Long torn clouds that part round the moon as a stream does round a stone."""
    distance = np.abs(from_moon)
    parted = from_moon.imag * (1 - 0.75 * np.exp(-((distance / 400) ** 2))) + 0.13 * k.x
    curl = 11 * k.noise(190, 120, 2, 1.9)
    cloud = smooth(-0.7, 1.4, warp(k.noise(760, 130, 4, 1.45), k.x + 2 * curl, parted + curl))
    cloud *= smooth(-130, -360, k.y) * (0.3 + 0.7 * smooth(110, 340, distance))
    glow = np.exp(-distance / 520)
    sky = mix(sky, ramp(glow, CLOUD_BY_GLOW), cloud[..., None] * 0.9)
    return np.asarray(sky + (edge(cloud, -4 + 14j, 5) * glow * 0.34)[..., None] * rgb(MOONLIGHT))


def sky() -> Sheet:
    """One screen of night."""
    k = Plate(-960, -540, 960, 540, 17)
    from_moon = k.x + 1j * k.y - MOON
    radii = (np.abs(from_moon) / MOON_RADIUS_PX)[..., None]
    img = ramp(k.y, NIGHT_BY_HEIGHT)
    for colour, fade, strength in (("#5f97a8", 3.2, 0.72), ("#c2e2de", 0.7, 0.66)):
        img = mix(img, colour, np.exp(-np.maximum(radii - 1, 0) / fade) * strength)
    seas = smooth(-0.4, 1.5, k.noise(160, 160, 8, 1.35))[..., None] * smooth(1.05, 0.7, radii)
    img = mix(img, mix("#eef7ea", "#b9d3d2", seas), smooth(1.01, 0.99, radii))
    img = _storm(k, img, from_moon)
    fog = ramp(np.exp(-(((k.x + 80) / 1150) ** 2)), FOG_BY_GLOW)
    img = mix(img, fog, smooth(-270, 150, k.y + 18 * k.noise(700, 110, 5, 1.8))[..., None])
    rays = np.interp(np.angle(from_moon), np.linspace(0, np.pi, 900), wave(900, 50, 6, 1.7))
    beams = smooth(-0.2, 1.8, rays) * smooth(40, 260, from_moon.imag)
    img = mix(img, "#c2e2de", beams[..., None] * smooth(10, 3, radii) * 0.17)
    return still(k.frame(flat(img, np.ones_like(k.x))))
