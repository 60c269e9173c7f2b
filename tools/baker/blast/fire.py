"""The fireball and its soot: two views of one cloud, so their edges agree on every frame.

The cloud is a few dozen billows, thrown along jets and then lifted by their own heat. Each is
studded with smaller lumps that roll outward over it, which is the boil. A lump cools from its
crown inward, so the last fire is in the creases. Places are in metres from the pivot, y down.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.ink import Array, blur, flat, grid, noise, ramp, smooth, turn, warp
from tools.baker.light.fire import FIRE

PIXELS_PER_METRE = 100
FPS = 15
FIRE_FRAMES, SOOT_FRAMES = 15, 27
# Opaque frames of this shape pack as five columns by three rows.
FIRE_SIZE = (320, 520)
SOOT_SIZE, SOOT_PIVOT = (400, 640), 200 + 520j
BURST = 0.58j
# Each is (degrees, reach, girth, lift): the middle jets climb, the low ones hug the ground.
JETS = (
    (-88, 2.6, 0.46, 1.2),
    (-112, 2.1, 0.38, 1.15),
    (-63, 2.0, 0.38, 1.2),
    (-134, 1.75, 0.34, 1.0),
    (-42, 1.62, 0.33, 0.9),
    (-160, 1.36, 0.32, 0.36),
    (-19, 1.32, 0.32, 0.3),
    (-180, 1.2, 0.28, 0.1),
    (1, 1.14, 0.28, 0.1),
    (90, 0.05, 0.3, 1.0),
)
BILLOWS_PER_JET, LUMPS_PER_BILLOW = 11, 11
SMOKE = ((0, "#070506"), (0.55, "#1b1517"), (1, "#46505a"))


@dataclass(frozen=True)
class Billow:
    """One ball of burning gas, and where its lumps sit on it."""

    throw: complex
    radius_m: float
    depth_m: float
    lift_mps: float
    burn_s: float
    lumps: Array


class Cloud(NamedTuple):
    """The cloud at one moment, pixel by pixel."""

    cover: Array
    heat: Array
    moonlight: Array


def _billows() -> list[Billow]:
    rng = np.random.default_rng(8)
    return [
        Billow(
            throw=reach * out * turn(deg) + complex(*rng.normal(0, girth * (0.3 - 0.16 * out), 2)),
            radius_m=girth * rng.uniform(0.72, 1.1) * (1.4 - 1.02 * out),
            depth_m=0.5 * (1 - out) + rng.uniform(-0.1, 0.1),
            lift_mps=lift * (0.74 + 0.26 * out) * rng.uniform(0.85, 1.15),
            burn_s=(1.16 - 0.5 * out + 0.13 * lift) * rng.uniform(0.86, 1.12),
            lumps=rng.random((LUMPS_PER_BILLOW, 3)),
        )
        for deg, reach, girth, lift in JETS
        for out in np.linspace(0.14, 1, BILLOWS_PER_JET)
    ]


def _spheres(billow: Billow, age_s: float) -> list[tuple[complex, float, float]]:
    """The centre, depth and radius of a billow and of each of its lumps."""
    thrown = billow.throw * (1 - np.exp(-age_s * 11))
    climb = billow.lift_mps * age_s**1.5 * 1.8 / (1 + 0.55 * age_s)
    # The air rushing back in draws the foot of the cloud into a stem.
    drawn_in = smooth(0.25, 1.0, age_s) * smooth(0.85, 0.2, billow.lift_mps) * 0.8
    centre = BURST + thrown - thrown.real * drawn_in - 1j * climb
    radius = billow.radius_m * (1 - 0.8 * np.exp(-age_s * 10)) * (0.9 + 0.2 * age_s)
    radius *= 1 - 0.4 * drawn_in
    spheres = [(centre, billow.depth_m, radius * 0.86)]
    outward = 1 if billow.throw.real > 0 else -1
    for about, toward, size in billow.lumps:
        near = toward * 1.1 - 0.15
        rolled = turn(about * 360 + outward * 190 * age_s**0.7) * np.sqrt(1 - near**2)
        swell = 0.24 + 0.24 * size + 0.05 * np.sin(age_s * 9 + about * 40)
        depth = billow.depth_m + near * radius * 0.72
        spheres.append((centre + rolled * radius * 0.72, depth, radius * swell))
    return spheres


def _cloud(age_s: float) -> Cloud:
    """Draws every sphere through a depth buffer, on paper that rising noise has crumpled."""
    width, height = SOOT_SIZE
    x, y = grid(width, height)
    crumple = [warp(noise(width, height, 46, 46, s, 1.5), x, y + age_s * 150) for s in (1, 2, 3)]
    z = x + 1j * y - SOOT_PIVOT + (2.8 + 2.2 * age_s) * (crumple[0] + 1j * crumple[1])
    z /= PIXELS_PER_METRE
    front = np.full((height, width), -1, np.float32)
    heat: Array = np.zeros_like(front)
    moonlight = np.zeros_like(front)
    for billow in _billows():
        spent = age_s / billow.burn_s
        for centre, depth, radius in _spheres(billow, age_s):
            at, r = SOOT_PIVOT + centre * PIXELS_PER_METRE, radius * PIXELS_PER_METRE + 16
            box = tuple(slice(max(0, int(c - r)), max(0, int(c + r))) for c in (at.imag, at.real))
            off = (z[box] - centre) / radius
            cap = np.sqrt(np.maximum(1 - np.abs(off) ** 2, 0))
            seen = (cap > 0) & (depth + cap * radius > front[box])
            relief = (cap - 0.7) * (0.42 - 0.95 * smooth(0.3, 0.8, spent)) + 0.14 * off.imag
            hot = 1.02 - 0.74 * spent**1.3 - 0.27 * abs(centre - BURST + 2j * age_s) + relief
            front[box][seen] = (depth + cap * radius)[seen]
            heat[box][seen] = hot[seen]
            moonlight[box][seen] = (0.3 * cap - 0.36 * off.imag - 0.26 * off.real)[seen]
    cover = blur((front > -1).astype(np.float32), 1.3 + 2 * age_s)
    heat = 0.72 * blur(heat, 1.0) + 0.28 * blur(heat, 7) + 0.04 * crumple[2] * (0.5 + age_s)
    torn = smooth(0.6, 2.3, age_s + 0.25 * smooth(-2, 0.6, z.imag) * min(age_s, 1.5))
    holes = blur(crumple[2], 3) * 0.16 + blur(cover, 14) * 0.6
    cover *= smooth(0, 0.55, holes + 0.62 - 1.35 * torn)
    return Cloud(cover, heat, blur(moonlight, 1.2 + 1.5 * age_s))


def _age_s(frame: int) -> float:
    return (frame + 0.8) / FPS


def _fire(frame: int) -> Frame:
    age_s, (width, height) = _age_s(frame), FIRE_SIZE
    cloud = _cloud(age_s)
    heat = (cloud.heat + 0.22 * np.exp(-age_s * 13)) * smooth(1.11, 0.72, age_s)
    fire = ramp(np.clip(heat, 0, 1), FIRE) * cloud.cover[..., None]
    fire += blur(fire, 13) * (0.3 + 0.6 * np.exp(-age_s * 8)) * np.array([1, 0.45, 0.15])
    left, top = int(SOOT_PIVOT.real) - width // 2, int(SOOT_PIVOT.imag) - height // 2
    cell = np.pad(fire, ((0, height), (0, 0), (0, 0)))[top : top + height, left : left + width]
    x, y = grid(width, height)
    margin = smooth(0, 8, np.minimum(x, width - 1 - x)) * smooth(0, 50, y)
    colour = np.clip(cell * margin[..., None], 0, 1)
    return Frame(flat(colour, np.ones_like(x)), complex(width, height) / 2)


def fireball() -> Sheet:
    """One second of fire, to be added over its soot."""
    return Sheet([Tag("burst", map(_fire, range(FIRE_FRAMES)), FPS, loop=False)], dither=False)


def _soot(frame: int) -> Frame:
    age_s = _age_s(frame)
    cloud = _cloud(age_s)
    cooled = smooth(0.3, 1.2, age_s)
    shade = np.clip(0.3 + cloud.moonlight * cooled + 0.3 * smooth(0.9, 2, age_s), 0, 1)
    thinning = smooth(2.0, 0.6, age_s) * smooth(0, 70, grid(*SOOT_SIZE)[1])
    return Frame(flat(ramp(shade, SMOKE), cloud.cover * thinning * 0.97), SOOT_PIVOT)


def fireball_soot() -> Sheet:
    """The dark body that lets added fire show against pale fog, and the smoke it leaves."""
    return Sheet([Tag("burst", map(_soot, range(SOOT_FRAMES)), FPS, loop=False)], dither=False)
