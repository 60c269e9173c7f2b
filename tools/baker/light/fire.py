"""The torch's flame and its embers."""

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.ink import Ink, flat, grid, noise, pts, ramp, smooth, warp
from tools.baker.light.torchlight import opaque

FIRE = (
    (0, "#000000"),
    (0.12, "#3a0802"),
    (0.3, "#b02a06"),
    (0.5, "#f4701a"),
    (0.72, "#ffbd4a"),
    (0.9, "#fff0b4"),
    (1, "#ffffff"),
)
FLAME_FRAMES = 36
FLAME_ROOT = 40 + 96j
FLAME_HEIGHT_PX = 68
LICK_TILE_PX = 288


def flame() -> Sheet:
    """An upright flame. Its noise scrolls exactly one tile, so the loop has no seam."""
    x, y = grid(80, 112)
    rise = (FLAME_ROOT.imag - y) / FLAME_HEIGHT_PX
    girth = 15 * np.clip(1.1 - rise * 0.8, 0.05, 1)
    bends, licks = (noise(80, LICK_TILE_PX, w, 56, seed, 2.2) for seed, w in ((2, 70), (3, 24)))
    frames = []
    for i in range(FLAME_FRAMES):
        risen = y + i / FLAME_FRAMES * LICK_TILE_PX
        aside = x - FLAME_ROOT.real + warp(bends, x, risen) * 6 * np.maximum(rise, 0)
        heat = 1 - (aside / girth) ** 2 - rise * 0.7 - (np.minimum(rise - 0.1, 0) / 0.24) ** 2
        heat += warp(licks, x, risen) * (0.04 + 0.2 * np.maximum(rise, 0))
        heat *= smooth(1.38, 1.05, rise)
        colour = ramp(np.clip(heat * 1.12, 0, 1) * 0.55 + 0.42, FIRE)
        frames.append(Frame(flat(colour, smooth(0, 0.26, heat)), FLAME_ROOT))
    return Sheet([Tag("burn", frames)])


def ember() -> Sheet:
    """A spark flying right, to be added."""
    k = Ink(28, 28, 14 + 14j, 0.65)
    k.disc(3 + 0j, 5, "#ff5a14", blur=4, alpha=0.9)
    k.stroke(pts(-14, 0, 2, 0, 7, 0), [0.2, 1.6, 3.6, 1], "#ffd27a")
    return opaque(k.image()[..., :3], 14 + 14j)
