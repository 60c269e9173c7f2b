"""The air of each place, the wind and the flame, and the things heard now and then in the dark.

A bed holds nothing that could be recognised coming round again. Owls and drips are separate files
that the game scatters over it.
"""

import numpy as np

from tools.sounds import bodies, synth
from tools.sounds.recipe import Recipe
from tools.sounds.synth import Dice, Wave, air, clock, drift, layer, noise, room, series, swell

BED_S = 8.0


def _breathing(dice: Dice, low_hz: float, high_hz: float, depth: float = 0.25) -> Wave:
    return noise(dice, BED_S, low_hz, high_hz, 0.5) * np.exp(depth * drift(dice, BED_S, 0.5))


def _moan(dice: Dice, hz: float, width: float = 0.04) -> Wave:
    gust = drift(dice, BED_S, 0.45)
    return air(dice, hz * (1 + 0.07 * gust), width) * np.exp(0.45 * gust)


def _crickets(dice: Dice, hz: float, chirps: int) -> Wave:
    time = clock(BED_S)
    chirp = np.maximum(np.sin(2 * np.pi * time * chirps / BED_S), 0) ** 3
    strokes = np.sin(np.pi * 31 * time) ** 4
    return np.asarray(air(dice, np.full(len(time), hz), 0.02) * chirp * strokes)


def forest(dice: Dice) -> Wave:
    crickets = _crickets(dice, 4100, 13) + 0.6 * _crickets(dice, 3650, 17)
    return _breathing(dice, 110, 700) + 0.25 * _breathing(dice, 1200, 5000, 0.4) + 0.45 * crickets


def village(dice: Dice) -> Wave:
    eaves = _moan(dice, 294) + 0.5 * _moan(dice, 440)
    return _breathing(dice, 90, 500) + 0.1 * _breathing(dice, 800, 3000) + 0.35 * eaves


def indoors(dice: Dice) -> Wave:
    return _breathing(dice, 50, 220, 0.15) + 0.15 * _moan(dice, 147)


def undercroft(dice: Dice) -> Wave:
    shaft = series(
        (0, gain, _moan(dice, hz, 0.02)) for hz, gain in ((73, 1), (147, 0.6), (220, 0.3))
    )
    return _breathing(dice, 40, 170) + 0.4 * shaft + 0.04 * _breathing(dice, 500, 2500)


def yard(dice: Dice) -> Wave:
    banners: Wave = noise(dice, BED_S, 150, 1400, 0.5) * np.maximum(drift(dice, BED_S, 9), 0) ** 2
    return _breathing(dice, 90, 700) + 0.2 * banners + 0.25 * _moan(dice, 220)


def wind(dice: Dice) -> Wave:
    return _breathing(dice, 90, 1100, 0.3) + 0.25 * _moan(dice, 480, 0.3)


def gale(dice: Dice) -> Wave:
    buffets = noise(dice, BED_S, 35, 160) * np.exp(0.4 * drift(dice, BED_S, 5))
    howl = _moan(dice, 620) + 0.6 * _moan(dice, 930) + 0.3 * _moan(dice, 1480)
    return _breathing(dice, 200, 4500, 0.2) + 0.6 * buffets + 0.45 * howl


def flame(dice: Dice) -> Wave:
    """Buoyant flames flap about ten times a second, and the pitch in the rag spits."""
    flap = noise(dice, 6, 70, 600, 0.5) * np.exp(0.4 * drift(dice, 6, 11))
    spits = synth.grains(dice, np.full(len(flap), 16.0), 1000, 7000)
    return flap + 7 * spits + 0.07 * noise(dice, 6, 2000, 7000)


def torch_up(dice: Dice) -> Wave:
    roar = synth.whoosh(dice, 0.55, 0.13, 380, 1.2) * np.exp(0.3 * drift(dice, 0.55, 28))
    return layer((0, 1, roar), (0.05, 1.5, synth.grains(dice, 70 * swell(0.6, 0.1), 1200, 7000)))


def torch_down(dice: Dice) -> Wave:
    return synth.whoosh(dice, 0.32, 0.08, 250, 1.2)


def owl(dice: Dice) -> Wave:
    hz = dice.uniform(370, 430)

    def hoot(length_s: float) -> Wave:
        shape = swell(length_s, 0.3 * length_s)
        phase = synth.turns(hz * (0.92 + 0.1 * shape + 0.006 * drift(dice, length_s, 16)))
        return np.asarray((np.sin(phase) + 0.08 * np.sin(2 * phase)) * shape)

    return room(
        dice, layer((0, 1, hoot(0.5)), (0.95, 0.5, hoot(0.14)), (1.2, 1, hoot(0.8))), 1.6, 1
    )


def timber(dice: Dice) -> Wave:
    slips = synth.line(0.9, (0, 18), (dice.uniform(0.3, 0.6), dice.uniform(45, 90)), (0.9, 22))
    groan = synth.creak(dice, slips, bodies.wood(dice, dice.uniform(220, 380), 0.014))
    return room(dice, groan * swell(0.9, 0.4), 0.7, 0.5)


def drip(dice: Dice) -> Wave:
    """A drop traps a bubble, whose note rises as it nears the surface."""
    pitch = dice.uniform(750, 1500) * (1 + 9 * clock(0.1))
    return room(dice, np.sin(synth.turns(pitch)) * synth.dying(0.1, 0.016), 1.8, 1.2, 4000)


def bird(dice: Dice) -> Wave:
    def whistle() -> Wave:
        length_s, (start, middle, end) = dice.uniform(0.08, 0.17), dice.uniform(2000, 3700, 3)
        pitch = synth.line(length_s, (0, start), (length_s / 2, middle), (length_s, end))
        return np.sin(synth.turns(pitch)) * swell(length_s, length_s / 3)

    song = series((0.17 * note, dice.uniform(0.4, 1), whistle()) for note in range(6))
    return room(dice, song, 0.9, 0.5, 5000)


RECIPES = [
    Recipe("air_forest", forest, -37, 12_000, loop=True),
    Recipe("air_village", village, -38, 8_000, loop=True),
    Recipe("air_indoors", indoors, -39, 4_000, loop=True),
    Recipe("air_undercroft", undercroft, -37, 8_000, loop=True),
    Recipe("air_yard", yard, -38, 8_000, loop=True),
    Recipe("wind", wind, -28, 8_000, loop=True),
    Recipe("gale", gale, -22, 12_000, loop=True),
    Recipe("flame", flame, -31, loop=True),
    *Recipe("torch_up", torch_up, -25).takes(2),
    Recipe("torch_down", torch_down, -32, 8_000),
    *Recipe("owl", owl, -35, 4_000).takes(2),
    *Recipe("timber", timber, -38, 8_000).takes(3),
    *Recipe("drip", drip, -37, 8_000).takes(4),
    *Recipe("bird", bird, -36, 12_000).takes(3),
]
