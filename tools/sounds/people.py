"""People found by the light: colour coming back, the chime of knowing, and the homecoming."""

import numpy as np

from tools.sounds import synth
from tools.sounds.bodies import chime, flute, hum, hz_of, lute, viol
from tools.sounds.recipe import Recipe
from tools.sounds.synth import Dice, Wave, clock, dying, layer, line, room, series, swell, topped

KNOWN_NOTES = ("A5", "C6", "D6", "E6", "F6", "G6")
KNOWN_S = 1.5
# A small glass bell: each mode's ratio, strength and decay in seconds. The octave below warms it.
GLASS = ((0.5, 0.3, 0.34), (1, 1, 0.36), (1.003, 0.25, 0.4), (2, 0.3, 0.16), (3, 0.14, 0.08))
GLINT = ("D8", "A8")
DOOR_S = 1.8  # into the cadence, where the door opens and the chord turns major
CADENCE_S = 6.6


def _mode(hz: float, decay_s: float) -> Wave:
    return np.asarray(np.sin(2 * np.pi * hz * clock(KNOWN_S)) * dying(KNOWN_S, decay_s, 0.0006))


def known(note: str, dice: Dice) -> Wave:
    """One note of the tune. Every note has the same glint, above anything in ``stir``."""
    bell = series((0, gain, _mode(hz_of(note) * ratio, decay_s)) for ratio, gain, decay_s in GLASS)
    glint = series((0, 1, _mode(hz_of(high), 0.045)) for high in GLINT)
    tap = synth.burst(dice, 0.002, 2500, 8000)
    whole = room(dice, layer((0, 1, bell), (0, 0.26, glint), (0, 0.3, tap)), 1.3, 0.3, 5000)
    return whole[: round(KNOWN_S * synth.RATE_HZ)]


def colour(dice: Dice) -> Wave:
    """A breath drawn in, with an open fifth in it. It has no attack, and falls before the chime."""
    length_s = 0.42
    fifth = series(
        (0, gain, synth.air(dice, line(length_s, (0, 0.97 * hz), (0.15, hz)), 0.03))
        for hz, gain in ((hz_of("D5"), 1), (hz_of("A4"), 0.8))
    )
    breath = synth.air(dice, line(length_s, (0, 1100), (length_s, 2600)), 0.8)
    return np.asarray((fifth + 0.55 * breath) * swell(length_s, 0.13))


def homecoming(dice: Dice) -> Wave:
    """The close that the night's score never reaches: from its last chord, A, home to D major."""
    plucks = (
        *((0.02, "A2"), (0.45, "E3"), (0.47, "D4"), (0.9, "A3"), (1.35, "C#4")),
        *((DOOR_S + 0.07 * n, note) for n, note in enumerate(("D3", "A3", "D4", "F#4", "A4"))),
    )
    tune = ((0.45, "A4", 0.4), (0.9, "E5", 0.85), (DOOR_S, "F#5", 0.9), (2.7, "E5", 0.4))
    tune_ends = (3.15, "D5", 2.0)
    strings = series((at_s, 1, lute(dice, hz_of(note), 1)) for at_s, note in plucks)
    bass = layer(
        (0, 0.7, viol(dice, hz_of("A2"), 1.5)), (DOOR_S - 0.2, 1, viol(dice, hz_of("D2"), 3.4))
    )
    pipe = series((at_s, 1, flute(dice, hz_of(note), s)) for at_s, note, s in (*tune, tune_ends))
    voices = series((DOOR_S - 0.2, 1, hum(dice, hz_of(n), 3.2)) for n in ("A3", "D4", "F#4"))
    bars = series(
        (3.6 + 0.3 * n, 1 - 0.15 * n, chime(dice, hz_of(note), 1))
        for n, note in enumerate(("F#5", "A5", "D6"))
    )
    parts = ((1, strings), (0.35, bass), (0.36, pipe), (0.5, voices), (0.3, bars))
    whole = room(dice, series((0, gain, topped(part)) for gain, part in parts), 2.6, 0.55)
    return whole[: round(CADENCE_S * synth.RATE_HZ)]


def _known(note: str) -> Recipe:
    return Recipe(f"known_{note[0].lower()}", lambda dice: known(note, dice), -20, 18_000)


RECIPES = [
    *map(_known, KNOWN_NOTES),
    *Recipe("colour", colour, -33, 12_000).takes(2),
    Recipe("homecoming", homecoming, -20, 12_000),
]
