"""What the torch does to the picture behind it. These are opaque images, blended rather than laid.

Light comes in three passes. "Warm" multiplies the blue out of the fog. "Gain" adds the screen
times the sprite, so pale fog catches fire while ink stays ink. "Haze" adds a little everywhere.
"""

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.ink import Array, flat, grid, noise, rgb, smooth, warp, wave

REACH_PX = 630
HALF_ANGLE_DEG = 20
CONE_SIZE = (676, 540)
APEX = 4 + 270j
HALO_PX = 480
POOL_SIZE = (800, 140)


def opaque(colour: Array, pivot: complex) -> Sheet:
    """A one-frame sheet with no transparency."""
    img = flat(np.clip(colour, 0, 1), np.ones(colour.shape[:2]))
    return Sheet([Tag("still", [Frame(img, pivot)])])


def _cone() -> tuple[Array, Array, Array]:
    """The cone's body, which is at half strength on the rules' edge; its rays; and the range."""
    x, y = grid(*CONE_SIZE)
    z = x + 1j * y - APEX
    deg, r = np.angle(z, deg=True), np.abs(z)
    aside = np.radians(np.abs(deg) - HALF_ANGLE_DEG) * r
    fan = np.linspace(-30, 30, 400)
    streaks = np.interp(deg, fan, wave(400, 46, 4, 1.5))
    # Each ray gives out at its own range, so the light ends in fingers and not in a wall.
    lengths = wave(400, 30, 9, 1.7)
    fades_px = REACH_PX - 92 + 50 * np.interp(deg, fan, np.tanh(lengths - lengths[200]))
    spent = smooth(0, 1, (r - fades_px) / (REACH_PX + 42 - fades_px))
    body = smooth(1, -1, aside / (3 + r * 0.055)) * (1 - spent**1.7)
    core = 0.7 + 0.3 * smooth(HALF_ANGLE_DEG + 2, 4, np.abs(deg))
    rays = (1 + 0.1 * streaks * (smooth(10, 200, r) + smooth(280, 620, r))) * core
    return body[..., None], rays[..., None], r[..., None]


def cone_warm() -> Sheet:
    """The cone's multiply pass."""
    body, _, r = _cone()
    return opaque(1 - body * (1 - 0.2 * smooth(300, REACH_PX, r)) * (1 - rgb("#ffac6c")), APEX)


def cone_gain() -> Sheet:
    """The cone's gain pass."""
    body, rays, r = _cone()
    return opaque(body * rays * (1.1 - 0.56 * smooth(110, 660, r)) * rgb("#d8a070"), APEX)


def cone_haze() -> Sheet:
    """The cone's added pass, white hot at the flame."""
    body, rays, r = _cone()
    haze = rays * (0.3 * smooth(760, 380, r) + np.exp(-r / 260)) * rgb("#602e10") + np.exp(
        -r / 100
    ) * rgb("#104030")
    return opaque(body * haze, APEX)


def cone_drift() -> Sheet:
    """A tile that scrolls through the gain pass and shows the fog moving in it."""
    x, y = grid(512, 512)
    across, down = (noise(512, 512, 130, 130, seed, 2.4) for seed in (6, 7))
    fog = warp(noise(512, 512, 260, 90, 5, 1.7), x + 18 * across, y + 14 * down)
    return opaque((0.5 + 0.5 * smooth(-1.6, 1.4, fog))[..., None] * np.ones(3), 0j)


def _halo_radius() -> Array:
    x, y = grid(HALO_PX, HALO_PX)
    return np.asarray(np.hypot(x / HALO_PX * 2 - 1, y / HALO_PX * 2 - 1)[..., None])


def halo_warm() -> Sheet:
    """The multiply pass round a flame."""
    warmth = smooth(1, 0.05, _halo_radius()) ** 1.4
    return opaque(1 - warmth * (1 - rgb("#ffb884")), HALO_PX * (0.5 + 0.5j))


def halo() -> Sheet:
    """The added pass round a flame."""
    r = _halo_radius()
    return opaque(np.exp(-r * 3.2) * smooth(1, 0.5, r) * rgb("#dc7420"), HALO_PX * (0.5 + 0.5j))


def _pool() -> Array:
    w, h = POOL_SIZE
    x, y = grid(w, h)
    return np.asarray((smooth(1, 0.1, np.hypot(2 * x / w - 1, y / h)) * smooth(0, 6, y))[..., None])


def pool_warm() -> Sheet:
    """The multiply pass on the cobbles under a flame."""
    return opaque(1 - _pool() * (1 - rgb("#ffb47c")), POOL_SIZE[0] / 2)


def pool() -> Sheet:
    """The gain pass on the cobbles under a flame."""
    return opaque(_pool() * rgb("#f0b078"), POOL_SIZE[0] / 2)
