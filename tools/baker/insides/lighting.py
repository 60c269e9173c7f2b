"""Turns a house's painted layers into a moonlit picture, and into the glow of its fire.

The game multiplies torchlight over the picture and draws an ink prince on it, so walls stay
mid-valued and even the darkest furniture is lifted clear of ink.
"""

from collections.abc import Callable

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import Array, blur, edge, flat, over, ramp, rgb, smooth, wave
from tools.baker.insides.room import CELLAR, LOFT, Room, undithered
from tools.baker.insides.section import floors
from tools.baker.scenery.plate import Plate

NIGHT = (
    (0, "#050a11"),
    (0.14, "#112230"),
    (0.3, "#29475a"),
    (0.5, "#476f82"),
    (0.75, "#80acb6"),
    (1, "#e2f3ec"),
)
SHAFT_SLANT = 0.62
FIRELIGHT_REACH_PX = 420


def _stacked(k: Room) -> Array:
    """The layers laid on one another, each with its shadow and its moonlit edge."""
    picture, *nearer = [*k.layers, k.image()]
    stains = k.noise(150, 190, 1, 1.45) + 0.4 * k.noise(26, 240, 2, 1.5)
    picture[..., :3] *= 1 + 0.085 * stains[..., None]
    for layer in nearer:
        alpha = layer[..., 3]
        shadow = 0.3 * np.roll(blur(alpha, 3), (4, 6), (0, 1)) + 0.2 * blur(alpha, 15)
        picture[..., :3] *= 1 - shadow[..., None]
        value = layer[..., :3].mean(-1) / np.maximum(alpha, 1e-4)
        layer[..., :3] *= (0.56 + 0.44 * smooth(0.25, 0.7, value))[..., None]
        layer[..., :3] += (0.24 * edge(alpha, -1 - 1.3j) * alpha)[..., None]
        picture = over(picture, layer)
    return np.asarray(picture[..., :3])


def _shafts(k: Room, panes: Array, stopped: Array) -> Array:
    """Moonlight carried down from the panes a row at a time, until a floor stops it."""
    light, row = np.zeros_like(panes), np.zeros(k.width, np.float32)
    columns = np.arange(k.width)
    for y in range(k.height):
        if int(y * SHAFT_SLANT) != int((y - 1) * SHAFT_SLANT):
            row = np.roll(row, 1) * (columns > 0)
        row = light[y] = (row * 0.9972 + panes[y] * (1 - row) * 0.035) * (1 - stopped[y])
    across = (k.x - k.y * SHAFT_SLANT).astype(int) % 1024
    rays = 1 + 0.3 * wave(1024, 40, k.seed, 1.7)[across]
    return np.asarray(blur(light * rays, 2.2) * (1 + 0.12 * k.noise(170, 80, 4, 2)))


def _hollow(k: Room) -> tuple[Array, Array]:
    """Masks of the space within the walls, and of the floors across it."""
    left, top = int(-k.pivot.real), int(-k.pivot.imag)
    space, slabs = (Plate(left, top, left + k.width, k.bottom, 0) for _ in range(2))
    space.poly(k.plan.hollow)
    floors(slabs, k.plan)
    return space.image()[..., 3], slabs.image()[..., 3]


def moonlit(draw: Callable[[], Room]) -> Sheet:
    """The rooms as he finds them."""
    k = draw()
    paint = _stacked(k)
    value = paint.mean(-1)
    colour = paint - value[..., None]
    space, slabs = _hollow(k)
    panes = k.panes.image()[..., 3]
    shafts = _shafts(k, panes, slabs)
    above_floor = np.where(k.y < 0, -k.y, CELLAR - k.y)
    if k.plan.loft:
        lofted = (k.y < LOFT) * smooth(-70, 20, k.x - k.plan.loft[0])
        above_floor += LOFT * lofted * smooth(70, -20, k.x - k.plan.loft[1])
    corners = smooth(0.3, 1, blur(np.pad(space - slabs, 60), 42)[60:-60, 60:-60])
    light = (0.47 + 0.42 * corners) * (1 - 0.45 * smooth(150, 400, above_floor))
    light += 0.5 * shafts + 0.45 * blur(panes, 50)
    gleam = k.gleam.image()[..., 3]
    light = np.maximum(light + 0.45 * blur(gleam, 46) * (1 - gleam), 1.15 * gleam)
    shafts *= (1 - 0.8 * gleam) * (1 - 0.85 * panes)
    value = value * (light + (1.06 - light) * panes) + 0.1 * blur(panes, 10) * (1 - panes)
    haze = 0.04 + 0.11 * smooth(230, 0, above_floor) * (1 + 0.4 * k.noise(330, 60, 5))
    value += (0.72 - value) * haze + (1 - value) * 0.3 * shafts
    value += 0.028 * smooth(0.4, 0, value) * smooth(340, 240, above_floor)
    motes = blur((k.rng.random(value.shape) < 0.0011 * shafts).astype(np.float32), 0.8)
    picture = (
        ramp(value + 1.3 * motes, NIGHT)
        + colour * (np.minimum(light, 1) * 0.8 + 0.35 * gleam)[..., None]
    )
    picture += (rgb(NIGHT[0][1]) - picture) * slabs[..., None]
    cover = smooth(0, 0.1, blur(space, 4))
    return undithered(k, flat(np.clip(picture, 0, 1), cover))


def glow(draw: Callable[[], Room]) -> Sheet:
    """The light to add once its writer is home: the flame, and all that it falls on."""
    k = draw()
    space, slabs = _hollow(k)
    near = np.clip(1 - np.abs(k.x + 1j * k.y - k.fire) / FIRELIGHT_REACH_PX, 0, 1) ** 2
    sheltered = (k.y < LOFT) * (k.x > k.plan.loft[0]) * (k.x < k.plan.loft[1]) if k.plan.loft else 0
    near *= smooth(0.5, 0, blur(sheltered + np.zeros_like(near), 30)) * (k.y < 0)
    lamps = k.lamps.image()[..., :3]
    lit = (near * (0.16 + 1.4 * _stacked(k).mean(-1)))[..., None] * rgb("#ff5400")
    light = np.clip(lamps + 0.7 * blur(lamps, 14) + lit, 0, 1) * (space - slabs)[..., None]
    return undithered(k, flat(np.clip(light, 0, 1), light.max(-1) > 1 / 255))
