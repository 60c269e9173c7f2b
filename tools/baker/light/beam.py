"""The raised torch's beam, in the three passes that ``torchlight.py`` describes.

The warm and gain passes are nearly even, so they show what stands in the beam, out to a clear far
edge. The haze has the rays, and is thick only near the flame.
"""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import Array, grid, rgb, smooth, wave
from tools.baker.light.torchlight import APEX, CONE_SIZE, HALF_ANGLE_DEG, REACH_PX, opaque

FAN_DEG = np.linspace(-30, 30, 1200)


def _polar() -> tuple[Array, Array]:
    """Each pixel's angle from the beam's axis, and its distance from the flame."""
    x, y = grid(*CONE_SIZE)
    z = (x + 1j * y - APEX)[..., None]
    return np.angle(z, deg=True), np.abs(z)


def _streaks(deg: Array, size: int, seed: int) -> Array:
    """Noise from -1 to 1 that is constant along each ray."""
    return np.asarray(np.interp(deg, FAN_DEG, np.tanh(wave(len(FAN_DEG), size, seed, 2.4))))


def _body(deg: Array, r: Array) -> Array:
    """The beam's outline: at half strength on the sides of the rules' cone, and past its end."""
    aside = np.radians(np.abs(deg) - HALF_ANGLE_DEG) * r
    beyond = r - REACH_PX - 8 - 6 * _streaks(deg, 160, 9)
    return np.asarray(smooth(1, -1, aside / (6 + r * 0.034)) * smooth(28, -28, beyond))


def _rays(deg: Array, r: Array) -> Array:
    """Broad shafts with fine ones in them, from -1 to 1. The fine ones begin further out."""
    return np.asarray(
        _streaks(deg, 170, 4) * 0.7 + _streaks(deg, 56, 2) * smooth(120, 380, r) * 0.45
    )


def beam_warm() -> Sheet:
    """The beam's multiply pass."""
    deg, r = _polar()
    warmth = _body(deg, r) * (1 - 0.1 * smooth(250, REACH_PX, r))
    return opaque(1 - warmth * (1 - rgb("#ffb08a")), APEX)


def beam_gain() -> Sheet:
    """The beam's gain pass."""
    deg, r = _polar()
    level = (1 - 0.25 * smooth(200, REACH_PX, r)) * (0.88 + 0.12 * _rays(deg, r))
    return opaque(_body(deg, r) * level * rgb("#ffeccc"), APEX)


def beam_haze() -> Sheet:
    """The beam's added pass."""
    deg, r = _polar()
    rays = 1 + _rays(deg, r) * 0.65 * smooth(0, 260, r)
    core = 0.7 + 0.3 * smooth(HALF_ANGLE_DEG, 6, np.abs(deg))
    amber = (0.125 + 0.9 * np.exp(-((r / 245) ** 1.25))) * rgb("#b07840")
    cream = np.exp(-r / 95) * rgb("#587468")
    return opaque(_body(deg, r) * core * rays * (amber + cream), APEX)
