"""The sky, fixed to the screen, and the banks of fog that drift before it.

The sky's lower half is the valley's fog. Far layers melt into it, so the pale band behind the
figures, and its bright heart under the moon, stay put however the camera moves. Above their heads
it is night: a lid of cloud, wound about one hole where the moon looks through.
"""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import Array, blur, flat, mix, noise, ramp, smooth, turn, warp, wave
from tools.baker.scenery.plate import Plate, still

MOON = 110 - 305j
MOON_RADIUS_PX = 122
FOG_BY_GLOW = [(0, "#3c6070"), (0.5, "#7ca8b2"), (1, "#a6cbcb")]
NIGHT_BY_GLOW = [
    (0, "#020408"),
    (0.12, "#0b1823"),
    (0.3, "#1f3a4b"),
    (0.6, "#51808f"),
    (1, "#b5d6d0"),
]


def wash(img: Array, colour: str | Array, amount: Array) -> Array:
    """Lay a colour over a picture, by a share for each pixel."""
    return mix(img, colour, amount[..., None])


def _lid(k: Plate, from_moon: Array) -> Array:
    """How thick the cloud is. It winds in toward the moon as water does toward a drain."""
    tilted = from_moon * turn(8)
    wound = tilted.real / 2 + 1j * tilted.imag
    reach = np.abs(wound) + 7 * k.noise(170, 90, 22, 1.7)
    laps = np.angle(wound) / (2 * np.pi)
    inward = 620 * np.log1p(np.maximum(reach, 0) / 170) + k.height / 4 * laps
    arms = np.tile(noise(k.width, k.height // 4, 620, 150, 7, 1.55), (4, 1))
    streaks = warp(arms, laps * k.width, inward)
    clots = warp(k.noise(1100, 420, 24, 1.7), laps * k.width, 1.4 * reach)
    thickness = 0.7 * streaks + 0.55 * clots + np.minimum((reach - 230) / 170, 0.75)
    return np.asarray(smooth(-1, 1.1, thickness) * smooth(112, 190, reach))


def _night(k: Plate, from_moon: Array) -> Array:
    distance = np.abs(from_moon)
    beyond = np.maximum(distance - MOON_RADIUS_PX, 0)
    glow = 0.24 * np.exp(-beyond / 50) + 0.6 * np.exp(-beyond / 600)
    cloud = _lid(k, from_moon) * smooth(-90, -300, k.y)
    moonward = k.pivot + MOON + from_moon * (1 - 12 / (distance + 12))
    lip = blur(np.maximum(cloud - warp(cloud, moonward.real, moonward.imag), 0), 3)
    horizon = 0.17 * smooth(-380, -130, k.y) * smooth(1500, 200, distance)
    img = ramp(glow * (1 - 0.78 * cloud + 0.55 * lip) + horizon * (1 - glow), NIGHT_BY_GLOW)
    seas = smooth(-0.8, 1.6, k.noise(150, 150, 8, 1.45)) * smooth(
        1.05, 0.7, distance / MOON_RADIUS_PX
    )
    face = mix("#e6f1e4", "#a3c1c0", seas[..., None])
    img = wash(img, face, smooth(1.2, -1.2, distance - MOON_RADIUS_PX))
    lifted = k.y + k.x * 0.13 + 4 * k.noise(200, 110, 25, 1.9)
    rags = smooth(0.1, 1.9, warp(k.noise(900, 90, 21, 1.45), k.x, lifted))
    rags *= smooth(-130, -260, k.y) * smooth(620, 160, distance)
    return wash(img, ramp(glow * 0.3, NIGHT_BY_GLOW), rags * 0.88)


def sky() -> Sheet:
    """Storm, moon and moonbeams over a valley whose fog lies no deeper than a man is tall."""
    k = Plate(-960, -540, 960, 540, 3)
    from_moon = k.x + 1j * k.y - MOON
    distance = np.abs(from_moon)
    fog = ramp(np.exp(-(((k.x - 30) / 860) ** 2)), FOG_BY_GLOW)
    depth = smooth(-140, 105, k.y + 18 * k.noise(700, 110, 5, 1.8))
    img = wash(_night(k, from_moon), fog, depth)
    rays = np.interp(np.angle(from_moon, deg=True), np.linspace(0, 180, 900), wave(900, 60, 3, 1.7))
    beams = smooth(-0.2, 1.8, rays) * smooth(170, 420, distance) * smooth(950, 420, distance)
    img = wash(img, "#c2e2de", beams * smooth(60, 300, from_moon.imag) * 0.1)
    corners = smooth(0.68, 1.27, np.hypot(k.x / 1076, (k.y - 84) / 800)) * smooth(-20, -380, k.y)
    img = wash(img, "#000000", corners * 0.8)
    return still(k.frame(flat(img, np.ones_like(distance))))


def fog_bank(width: int, height: int, seed: int, colour: str, density: float) -> Sheet:
    """A wrapping bank of fog, pivoted at the middle of its left edge."""
    k = Plate(0, -height // 2, width, height // 2, seed)
    wisps = warp(k.noise(330, 44, 1, 1.65), k.x, k.y + 8 * k.noise(130, 100, 2, 2.4))
    body = smooth(height / 2, 0, np.abs(k.y))
    return still(k.frame(flat(colour, body * smooth(-1.5, 1.9, wisps) * density)))
