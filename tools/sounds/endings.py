"""The two endings: the beacon and the bell that answers it, or the trough and the last notes."""

import numpy as np

from tools.sounds import synth
from tools.sounds.bodies import hz_of, lute, viol
from tools.sounds.recipe import Recipe
from tools.sounds.synth import Dice, Wave, clock, dying, layer, line, room, series, swell, topped

CATCH_S = 4.6
BELL_S = 7.0
QUENCH_S = 2.8
STILLNESS_S = 9.0
# A church bell: each partial's ratio to the strike note, its strength, and its decay in seconds.
BELL = (
    *((0.5, 0.7, 2.6), (0.502, 0.3, 2.8), (1, 1, 1.9), (1.004, 0.4, 1.8), (1.19, 0.6, 1.3)),
    *((1.5, 0.3, 1.0), (2, 0.9, 0.9), (2.51, 0.3, 0.5), (3, 0.35, 0.4), (4.1, 0.2, 0.22)),
)


def beacon_catches(dice: Dice) -> Wave:
    """Kindling crackles, the pitch takes with a thump, and a roar settles."""
    roar = synth.noise(dice, CATCH_S, 45, 700, 0.6) * swell(CATCH_S, 1.3)
    roar *= np.exp(0.22 * synth.drift(dice, CATCH_S, 11))
    snaps = synth.grains(dice, line(CATCH_S, (0, 20), (1, 160), (CATCH_S, 30)), 700, 4200)
    return layer(
        (0, 0.3, roar),
        (0, 1.1, snaps * swell(CATCH_S, 0.9) ** 0.5),
        (0.3, 0.3, synth.whoosh(dice, 2.2, 0.7, 420, 1.1)),
        (0.75, 0.7, synth.thud(dice, 48, 0.22)),
    )


def valley_bell(dice: Dice) -> Wave:
    """One pull on a bell a mile off, and its echo from the hills."""
    time, hz = clock(BELL_S), hz_of("D4")
    bell = series(
        (0, gain, np.sin(2 * np.pi * hz * ratio * time) * dying(BELL_S, decay_s, 0.003))
        for ratio, gain, decay_s in BELL
    )
    whole = room(dice, layer((0, 1, bell), (0.9, 0.22, bell)), 3.0, 0.5, 1800)
    return np.asarray(whole[: len(time)] * line(BELL_S, (BELL_S - 2, 1), (BELL_S, 0)))


def quench(dice: Dice) -> Wave:
    """Burning pitch meets water: a spit, a long hiss, and a few bubbles."""
    hiss = synth.noise(dice, QUENCH_S, 1900, 6200) * dying(QUENCH_S, 0.8, 0.05)
    hiss *= np.exp(0.3 * synth.drift(dice, QUENCH_S, 24))
    spits = synth.grains(dice, line(QUENCH_S, (0, 300), (1, 50), (QUENCH_S, 0)), 900, 5000)
    bubbles = series(
        (
            dice.uniform(0.05, 1.5),
            dice.uniform(0.3, 1),
            np.sin(synth.turns(line(0.09, (0, hz), (0.09, 1.6 * hz)))) * dying(0.09, 0.02),
        )
        for hz in dice.uniform(350, 900, 12)
    )
    return layer((0, 0.4, hiss), (0, 0.8, spits * dying(QUENCH_S, 1.2)), (0, 0.35, bubbles))


def stillness(dice: Dice) -> Wave:
    """The night's tune, slower with each note. It stops one short of home."""
    notes = ((0.05, "A3"), (0.9, "D4"), (2.0, "E4"), (3.3, "F4"), (5.3, "E4"))
    strings = series(
        (at_s, 1 - 0.11 * n, lute(dice, hz_of(note), 1)) for n, (at_s, note) in enumerate(notes)
    )
    bass = layer((0, 1, viol(dice, hz_of("D2"), 3.4)), (3.3, 0.7, viol(dice, hz_of("A2"), 3.6)))
    whole = room(dice, layer((0, 1, topped(strings)), (0, 0.3, topped(bass))), 3.2, 0.55)
    return whole[: round(STILLNESS_S * synth.RATE_HZ)]


RECIPES = [
    Recipe("beacon_catches", beacon_catches, -17, 10_000),
    Recipe("valley_bell", valley_bell, -19, 6_000),
    Recipe("quench", quench, -22, 14_000),
    Recipe("stillness", stillness, -23, 6_000),
]
