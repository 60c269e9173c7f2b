"""Paper, doors, gates and the windlass, and the menus, which are paper and lute too."""

import numpy as np

from tools.sounds import synth
from tools.sounds.bodies import chime, grit, hum, hz_of, iron, lute, wood
from tools.sounds.recipe import Recipe
from tools.sounds.synth import Dice, Wave, creak, layer, line, room, series, swell, thud


def _paper(dice: Dice, length_s: float, peak_s: float) -> Wave:
    shape = swell(length_s, peak_s)
    slide = synth.noise(dice, length_s, 1200, 7000, 0.4) * np.exp(
        0.4 * synth.drift(dice, length_s, 30)
    )
    return (synth.grains(dice, 420 * shape, 1500, 9000, 0.0008) + 0.1 * slide) * shape


def _plucks(dice: Dice, apart_s: float, *notes: str) -> Wave:
    return series((n * apart_s, 1, lute(dice, hz_of(note), 0)) for n, note in enumerate(notes))


def _damped(wave: Wave, decay_s: float) -> Wave:
    return wave * synth.dying(len(wave) / synth.RATE_HZ, decay_s)


def _tack(dice: Dice) -> Wave:
    taps = layer((0.08, 0.6, wood(dice, 310)), (0.24, 1, wood(dice, 290)))
    return layer(
        (0, 0.5, _paper(dice, 0.18, 0.06)), (0, 1, taps), (0.24, 0.15, iron(dice, 2300, 0.02))
    )


def page_drop(dice: Dice) -> Wave:
    flutter = series((0.16 * n, 1 - 0.2 * n, _paper(dice, 0.18, 0.07)) for n in range(4))
    return layer((0, 1, flutter), (0.3, 0.12, chime(dice, hz_of("A5"), 0)[: 2 * synth.RATE_HZ]))


def page_take(dice: Dice) -> Wave:
    return layer(
        (0, 1, _paper(dice, 0.35, 0.1)), (0.1, 0.3, _damped(_plucks(dice, 0.1, "A3", "D4"), 0.5))
    )


def page_turn(dice: Dice) -> Wave:
    return layer((0, 1, _paper(dice, 0.3, 0.17)), (0, 0.08, synth.whoosh(dice, 0.32, 0.2, 700, 1)))


def pin_right(dice: Dice) -> Wave:
    """Open fifths, which sit with any bar of the score."""
    chord = _plucks(dice, 0.11, "D3", "A3", "D4", "A4", "D5")
    return room(dice, layer((0, 1, _tack(dice)), (0.36, 0.4, chord)), 1.6, 0.5)


def pin_wrong(dice: Dice) -> Wave:
    chord = _damped(_plucks(dice, 0.025, "D2", "Ab2", "Eb3"), 0.5)
    whole = layer((0, 1, _tack(dice)), (0.34, 0.6, chord), (0.34, 0.8, thud(dice, 55, 0.12)))
    return room(dice, whole, 1.3, 0.4)


def home(dice: Dice) -> Wave:
    """A latch, a long breath out, and the house answering."""
    bars = series((0.25 * n, 1, chime(dice, hz_of(x), 1)) for n, x in enumerate(("A5", "E5", "D5")))
    voices = series((0, 1, hum(dice, hz_of(note), 1.8)) for note in ("D3", "A3", "D4"))
    sigh = synth.whoosh(dice, 1.3, 0.3, 800, 0.9)
    whole = layer(
        (0, 0.5, wood(dice, 420)), (0.1, 0.05, sigh), (0.2, 0.35, voices), (0.3, 0.5, bars)
    )
    return room(dice, whole, 2, 0.6)


def door(dice: Dice) -> Wave:
    slips = line(0.5, (0, 60), (0.3, dice.uniform(170, 260)), (0.5, 110))
    hinge = creak(dice, slips, wood(dice, 600, 0.008)) * swell(0.5, 0.25)
    latch = layer((0, 0.5, iron(dice, 1300, 0.015)), (0, 0.5, wood(dice, 300)))
    return room(
        dice, layer((0, 1, latch), (0.06, 0.45, hinge), (0.58, 1, wood(dice, 105, 0.06))), 0.4, 0.3
    )


def gate(dice: Dice) -> Wave:
    chain = series(
        (0.2 + 0.1 * n + dice.uniform(0, 0.03), dice.uniform(0.08, 0.2), iron(dice, 640, 0.03))
        for n in range(22)
    )
    groan = creak(dice, line(2.4, (0, 22), (1.2, 55), (2.4, 30)), wood(dice, 130, 0.03))
    bulk = (0.6 * groan + 0.1 * synth.noise(dice, 2.4, 45, 220)) * swell(2.4, 1) ** 0.5
    stops = series(
        (s, 1, layer((0, 1, thud(dice, 58, 0.1)), (0, 0.4, iron(dice, 170, 0.15))))
        for s in (0, 2.5)
    )
    return room(dice, layer((0, 1, chain), (0.1, 1, bulk), (0, 0.8, stops)), 1.3, 0.4)


def ratchet(dice: Dice) -> Wave:
    tooth = layer((0, 0.7, iron(dice, 950, 0.014)), (0.004, 1, wood(dice, 240, 0.02)))
    return room(dice, tooth, 0.8, 0.5)


def rope(dice: Dice) -> Wave:
    """A wet rope taking a load on a wooden drum."""
    strain = creak(dice, 42 * np.exp(0.3 * synth.drift(dice, 3, 1.5)), wood(dice, 170, 0.02))
    return synth.wrapped(room(dice, strain + 0.06 * synth.noise(dice, 3, 45, 200), 1, 0.6), 3)


def pawl(dice: Dice) -> Wave:
    snap = layer(
        (0, 1, iron(dice, 410, 0.13)), (0.03, 1, thud(dice, 60, 0.1)), (0.03, 0.7, wood(dice, 140))
    )
    return room(dice, snap, 2.2, 0.7)


def debris(dice: Dice) -> Wave:
    """A hollow wooden thing landing on a corner, and then on a side."""
    hz = dice.uniform(130, 220)
    knocks = series(
        (s, g, wood(dice, hz * r, 0.045))
        for s, g, r in ((0, 1, 1), (0.05, 0.5, 1.7), (0.13, 0.35, 1.3))
    )
    return layer((0, 1, knocks), (0, 0.25, grit(dice, 0.2)))


def debris_loose(dice: Dice) -> Wave:
    splinters = synth.grains(dice, 500 * synth.dying(0.3, 0.08), 600, 4500, 0.003)
    return layer((0, 1, splinters), (0.05, 1, debris(dice)), (0.36, 0.6, debris(dice)))


def menu_move(dice: Dice) -> Wave:
    return layer((0, 1, wood(dice, 620, 0.012)), (0, 0.25, _paper(dice, 0.06, 0.015)))


def menu_accept(dice: Dice) -> Wave:
    return _damped(_plucks(dice, 0.06, "D4", "A4"), 0.16)


def menu_back(dice: Dice) -> Wave:
    return _damped(_plucks(dice, 0.06, "D4", "A3"), 0.11)


RECIPES = [
    Recipe("page_drop", page_drop, -28, 24_000),
    Recipe("page_take", page_take, -25, 24_000),
    *Recipe("page_turn", page_turn, -32, 24_000).takes(3),
    Recipe("pin_right", pin_right, -20, 12_000),
    Recipe("pin_wrong", pin_wrong, -19, 12_000),
    Recipe("home", home, -21, 8_000),
    *Recipe("door", door, -26, 12_000).takes(2),
    Recipe("gate", gate, -20, 12_000),
    *Recipe("ratchet", ratchet, -29).takes(3),
    Recipe("rope", rope, -28, 8_000, loop=True),
    Recipe("pawl", pawl, -18),
    *Recipe("debris", debris, -24, 12_000).takes(3),
    Recipe("debris_loose", debris_loose, -23, 12_000),
    *Recipe("menu_move", menu_move, -35).takes(2),
    Recipe("menu_accept", menu_accept, -27),
    Recipe("menu_back", menu_back, -29),
]
