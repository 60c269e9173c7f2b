"""The loops that only a built level's rooms use. An air mixes them with those of `places.py`."""

import numpy as np

from tools.sounds import synth
from tools.sounds.bodies import hz_of
from tools.sounds.places import BED_S
from tools.sounds.recipe import Recipe
from tools.sounds.synth import Dice, Wave, air, clock, drift, noise, room, series, swell, wrapped


def _held(dice: Dice, note: str, width: float) -> Wave:
    """A pipe that the draught just sounds."""
    pitch = np.full(len(clock(BED_S)), hz_of(note))
    return air(dice, pitch, width) * np.exp(0.5 * drift(dice, BED_S, 0.4))


def water(dice: Dice) -> Wave:
    """Slow ripples against stone, and a trickle a long way off."""

    def bubble() -> Wave:
        pitch = dice.uniform(350, 1500) * (1 + 7 * clock(0.07))
        return np.sin(synth.turns(pitch)) * synth.dying(0.07, 0.012)

    trickle = series((at_s, dice.random() ** 2, bubble()) for at_s in dice.uniform(0, BED_S, 170))
    laps = noise(dice, BED_S, 130, 800, 0.5) * np.exp(0.6 * drift(dice, BED_S, 1.1))
    return wrapped(room(dice, trickle, 2.2, 1.6), BED_S) + 0.09 * laps


def hall(dice: Dice) -> Wave:
    """A great deal of still air, and a draught high in the roof."""
    rafters = _held(dice, "D3", 0.06) + 0.5 * _held(dice, "A3", 0.05)
    return (
        noise(dice, BED_S, 45, 420, 0.8) * np.exp(0.15 * drift(dice, BED_S, 0.4)) + 0.25 * rafters
    )


def chapel(dice: Dice) -> Wave:
    """The draught in the organ's pipes, on the night's own chord."""
    notes = (("D3", 1.0), ("A3", 0.7), ("F4", 0.4), ("D4", 0.45), ("E5", 0.12))
    pipes = series((0, gain, _held(dice, note, 0.008)) for note, gain in notes)
    return pipes + 0.5 * noise(dice, BED_S, 60, 500, 0.5)


def nursery(dice: Dice) -> Wave:
    """Tin stars on a mobile, which touch now and then."""
    touches = ((0.4, "A5"), (1.1, "F5"), (3.3, "D6"), (3.7, "E6"), (5.9, "A5"))
    stars = series(
        (at_s, dice.uniform(0.5, 1), synth.struck(dice, hz_of(note), (1, 2.76), 0.4))
        for at_s, note in touches
    )
    breath = noise(dice, BED_S, 120, 900, 0.5) * (0.5 + swell(BED_S, BED_S / 2))
    return wrapped(room(dice, stars, 1.4, 0.8), BED_S) + 0.03 * breath


RECIPES = [
    Recipe("air_water", water, -36, 6_000, loop=True),
    Recipe("air_hall", hall, -38, 4_000, loop=True),
    Recipe("air_chapel", chapel, -37, 4_000, loop=True),
    Recipe("air_nursery", nursery, -39, 6_000, loop=True),
]
