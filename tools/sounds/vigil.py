"""The vigil: the oil in the torch, the plinths, and the relics that can be heard."""

import numpy as np

from tools.sounds import synth
from tools.sounds.bodies import chime, hz_of, iron
from tools.sounds.recipe import Recipe
from tools.sounds.synth import Dice, Wave, dying, layer, line, room, series, swell, thud

HANDBELL = (1, 2.01, 2.42, 3.02, 4.18)
GLASS_S = 1.0


def _drop(hz: float) -> Wave:
    """A bubble's pitch rises as it closes."""
    return np.sin(synth.turns(line(0.09, (0, hz), (0.09, 1.7 * hz)))) * dying(0.09, 0.022)


def _note(dice: Dice, hz: float) -> Wave:
    """A chime that is damped within a second."""
    damper = dying(1.0, 0.6)
    return chime(dice, hz, 1.0)[: len(damper)] * damper


def oil_lit(dice: Dice) -> Wave:
    """The wick draws hard, over one low note."""
    note = synth.struck(dice, hz_of("D3"), (1, 2, 2.4, 3), 0.16)
    return layer((0, 0.3, synth.whoosh(dice, 0.8, 0.3, 340, 1.2)), (0.22, 0.7, note))


def oil_fed(dice: Dice) -> Wave:
    flare = synth.whoosh(dice, 0.36, 0.09, 640, 1.1)
    return layer((0, 1, _drop(dice.uniform(430, 560))), (0.04, 0.22, flare))


def oil_low(dice: Dice) -> Wave:
    """The flame flaps, and the wick spits."""
    flaps = series(
        (s, gain, synth.whoosh(dice, 0.11, 0.03, 380, 1.2))
        for s, gain in ((0, 1), (0.13, 0.7), (0.22, 0.9), (0.4, 0.5))
    )
    return layer((0, 0.4, flaps), (0, 0.7, synth.grains(dice, 90 * swell(0.55, 0.2), 1200, 5000)))


def oil_out(dice: Dice) -> Wave:
    """A last breath of flame, and a note that sinks."""
    sinking = np.sin(synth.turns(line(1.3, (0, hz_of("D3")), (1.3, hz_of("A2")))))
    sinking = (sinking + 0.4 * sinking**3) * dying(1.3, 0.5, 0.08)
    hiss = synth.noise(dice, 0.7, 1200, 3800) * dying(0.7, 0.2, 0.02)
    return layer((0, 0.7, thud(dice, 90, 0.05)), (0, 0.1, hiss), (0.1, 0.4, sinking))


def shutters(dice: Dice) -> Wave:
    """Three iron hoods are lifted, and each uncovers a note."""
    return series(
        (0.14 * n, 1, layer((0, 0.3, iron(dice, 420, 0.02)), (0.03, 1, _note(dice, hz))))
        for n, hz in enumerate(map(hz_of, ("A4", "D5", "E5")))
    )


def relic_hum(dice: Dice) -> Wave:
    """A rubbed glass. Each pair of tones beats, and cancels at the loop's seam."""
    time = synth.clock(GLASS_S)
    tones = ((586, 1), (589, -1), (878, 0.6), (883, -0.6), (1172, 0.2), (1179, -0.2))
    return series((0, gain, np.sin(2 * np.pi * hz * time)) for hz, gain in tones)


def relic_taken(dice: Dice) -> Wave:
    notes = enumerate(map(hz_of, ("D4", "A4", "D5", "F#5", "A5")))
    chord = series((0.05 * n, 1, _note(dice, hz)) for n, hz in notes)
    return layer((0, 1, chord), (0.75, 0.25, synth.whoosh(dice, 0.6, 0.45, 600, 1.1)))


def handbell(dice: Dice) -> Wave:
    strokes = ((0, 1.0), (0.11, 0.6))
    ring = series((s, gain, synth.struck(dice, hz_of("A5"), HANDBELL, 0.15)) for s, gain in strokes)
    return room(dice, ring, 0.4, 0.2)


def sear(dice: Dice) -> Wave:
    fizz = synth.noise(dice, 0.3, 1800, 5200) * dying(0.3, 0.09, 0.01)
    return layer((0, 0.2, fizz), (0, 0.6, synth.grains(dice, 300 * dying(0.3, 0.1), 900, 4500)))


RECIPES = [
    Recipe("oil_lit", oil_lit, -22, 8_000),
    *Recipe("oil_fed", oil_fed, -25, 12_000).takes(2),
    Recipe("oil_low", oil_low, -23, 12_000),
    Recipe("oil_out", oil_out, -20, 8_000),
    Recipe("shutters", shutters, -23, 12_000),
    Recipe("relic_hum", relic_hum, -26, 8_000, loop=True),
    Recipe("relic_taken", relic_taken, -20, 12_000),
    Recipe("handbell", handbell, -22, 12_000),
    *Recipe("sear", sear, -28, 12_000).takes(2),
]
