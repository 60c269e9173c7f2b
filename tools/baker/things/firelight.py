"""A brazier's flames, and the disc of light round any fire."""

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.ink import Array, flat, grid, noise, ramp, rgb, smooth, warp, wave
from tools.baker.light.fire import FIRE

FRAMES = 24
ROOT = 60 + 150j
HEIGHT_PX = 104
TILE_PX = 240
RADIUS_PX = 150
MARGIN_PX = 6


def blaze() -> Sheet:
    """Tongues of flame in flat bands of colour. Its noise scrolls one tile, so it loops."""
    x, y = grid(120, 160)
    rise = (ROOT.imag - y) / HEIGHT_PX
    girth = 44 * np.clip(1.05 - rise * 0.6, 0.05, 1)
    bends, licks = (noise(120, TILE_PX, w, 80, seed, 2.4) for seed, w in ((4, 70), (5, 26)))
    frames = []
    for i in range(FRAMES):
        risen = y + i / FRAMES * TILE_PX
        aside = x - ROOT.real + warp(bends, x, risen) * 6 * np.maximum(rise, 0)
        heat = 1 - (aside / girth) ** 2 - rise * 0.85 - (np.minimum(rise - 0.06, 0) / 0.14) ** 2
        heat += warp(licks, aside, risen) * (0.07 + 0.24 * np.maximum(rise, 0))
        heat *= smooth(1.42, 1.1, rise)
        bands = sum(smooth(at - 0.04, at + 0.04, heat) for at in (0.22, 0.48, 0.76))
        colour = ramp(0.42 + 0.16 * np.round(bands * 3) / 3, FIRE)
        frames.append(Frame(flat(colour, np.round(smooth(0.02, 0.1, heat) * 4) / 4), ROOT))
    return Sheet([Tag("burn", frames, fps=24)], dither=False)


def firelight() -> Sheet:
    """Opaque discs, to be blended. Each ends in a rim one metre from its pivot.

    `glow` goes into a dark level's light map, `warm` multiplies the blue out of that map or the
    open air, and `haze` is added. `reach` is a thin rim, unbroken to tell it from a pot's ring.
    """
    half = RADIUS_PX + MARGIN_PX
    x, y = grid(2 * half, 2 * half)
    z = (x + 0.5 - half + 1j * (y + 0.5 - half)) / RADIUS_PX
    r, deg = np.abs(z), np.angle(z, deg=True)
    inside = smooth(1.012, 0.992, r)
    spokes = np.interp(deg, np.linspace(-180, 180, 720), wave(720, 16, 3, 1.8))
    rays = 1 + 0.2 * spokes * smooth(0.05, 0.4, r)
    rim = smooth(0.96, 0.995, r)
    glow = ramp(r, [(0, "#f09c3c"), (0.28, "#b05c1a"), (0.62, "#64300a"), (1, "#381a06")])
    warmth = np.clip((1 - 0.55 * smooth(0.35, 1, r)) * rays**0.5 + 0.5 * rim, 0, 1)
    haze = (0.05 + 0.48 * np.exp(-r * 2.8)) * rays + 0.27 * rim
    outline = 0.8 * smooth(0.012, 0.002, np.abs(r - 0.995)) + 0.22 * smooth(0.8, 1, r) ** 2 * inside

    def disc(name: str, colour: Array) -> Tag:
        return Tag(name, [Frame(flat(np.clip(colour, 0, 1), np.ones_like(r)), half * (1 + 1j))])

    discs = [
        disc("glow", glow * (inside * rays**0.5)[..., None]),
        disc("warm", 1 - (inside * warmth)[..., None] * (1 - rgb("#ffbc70"))),
        disc("haze", (haze * inside)[..., None] * rgb("#c07018")),
        disc("reach", outline[..., None] * rgb("#ffa254")),
    ]
    return Sheet(discs, dither=False)
