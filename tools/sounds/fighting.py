"""Sword, spear and fire pot. The Warden's tells differ in kind, so each is known unseen."""

import numpy as np

from tools.sounds import synth
from tools.sounds.bodies import BELL, cloth, grit, hz_of, iron, rasp, wood
from tools.sounds.recipe import Recipe
from tools.sounds.synth import Dice, Wave, burst, layer, line, room, series, swell, thud, whoosh

TELL_S = 0.8


def swing(dice: Dice) -> Wave:
    """The air is loudest at the cut, 0.16 s after the press."""
    blade = whoosh(dice, 0.3, 0.16, dice.uniform(1150, 1600), 0.45)
    return layer((0, 0.6, cloth(dice, 0.16)), (0, 1, blade))


def hit(dice: Dice) -> Wave:
    """They are dry: it is like cutting into a bundle of sticks in a sack."""
    sticks = synth.grains(dice, 900 * synth.dying(0.18, 0.04), 700, 6000)
    edge = layer((0, 0.7, burst(dice, 0.02, 600, 6000, 0.3)), (0, 0.12, iron(dice, 1150, 0.07)))
    whole = layer((0, 1, thud(dice, dice.uniform(95, 125), 0.05)), (0, 1.1, sticks), (0, 1.5, edge))
    return np.tanh(1.5 * whole)


def parry(dice: Dice) -> Wave:
    return room(
        dice, layer((0, 1, iron(dice, 780, 0.2)), (0, 0.5, wood(dice, 330))), 0.7, 0.3, 6000
    )


def hurt(dice: Dice) -> Wave:
    tear = burst(dice, 0.04, 900, 4500)
    return layer(
        (0, 1, thud(dice, 70, 0.08)), (0, 0.4, tear), (0.03, 0.5, rasp(dice, 0.25, 150, 105, 0.04))
    )


def spear_windup(dice: Dice) -> Wave:
    """The shaft drawn back through a leather grip."""
    grip = synth.creak(dice, line(0.48, (0, 35), (0.48, 150)), wood(dice, 520, 0.007))
    return layer(
        (0, 0.3, iron(dice, 1500, 0.03)),
        (0, 1, grip * swell(0.48, 0.38)),
        (0, 0.4, cloth(dice, 0.4)),
    )


def spear_thrust(dice: Dice) -> Wave:
    return layer((0, 1, whoosh(dice, 0.24, 0.06, 850)), (0.08, 1.3, step_in(dice)))


def step_in(dice: Dice) -> Wave:
    return layer((0, 1, thud(dice, 80, 0.04)), (0, 0.4, grit(dice, 0.15)))


def shove(dice: Dice) -> Wave:
    return layer(
        (0, 1, thud(dice, 85, 0.06)), (0, 0.6, wood(dice, 240)), (0.08, 0.4, grit(dice, 0.55))
    )


def tell_thrust(dice: Dice) -> Wave:
    """High: steel drawn along steel."""
    pitch = line(TELL_S, (0, 1300), (TELL_S, 2300))
    scrape = series(
        (0, 1 / ratio, synth.air(dice, pitch * ratio, 0.03)) for ratio in (1, 1.52, 2.3)
    )
    return layer((0, 1, iron(dice, 1250, 0.08)), (0, 0.45, scrape * swell(TELL_S, 0.65)))


def tell_sweep(dice: Dice) -> Wave:
    """Middle: the blade whirled three times, faster each time."""
    whirls = ((0, 0.32, 380), (0.28, 0.26, 480), (0.53, 0.22, 600))
    blade = series((at_s, 1, whoosh(dice, s, s / 2, hz, 0.4)) for at_s, s, hz in whirls)
    return layer(
        (0, 1, blade), (0, 0.8, synth.grains(dice, 150 * swell(TELL_S, 0.1), 2500, 7000, 0.006))
    )


def tell_charge(dice: Dice) -> Wave:
    """Low: two stamps and a growl."""
    stamps = series((at_s, 1, step_in(dice)) for at_s in (0, 0.28))
    return layer((0, 1, stamps), (0.05, 0.8, rasp(dice, TELL_S, 48, 82, 0.6)))


def warden_strike(dice: Dice) -> Wave:
    whole = layer((0, 0.7, whoosh(dice, 0.45, 0.08, 520, 1)), (0.07, 1, thud(dice, 55, 0.1)))
    return room(dice, layer((0, 1, whole), (0.07, 0.3, iron(dice, 240, 0.12))), 0.9, 0.3)


def warden_flare(dice: Dice) -> Wave:
    draught = synth.air(dice, line(2.1, (0, 120), (2.1, 700)), 0.8) * swell(2.1, 1.9)
    horn = series((0, 1, _horn(dice, note, 2.1)) for note in ("D2", "Ab2"))
    return room(dice, layer((0, 0.3, draught), (0, 0.7, horn)), 1.3, 0.5)


def warden_arrives(dice: Dice) -> Wave:
    whole = layer(
        (0, 1, thud(dice, 46, 0.22)), (0, 0.5, iron(dice, 98, 0.45)), (0, 0.3, grit(dice, 0.8))
    )
    return room(dice, whole, 1.6, 0.5)


def throw(dice: Dice) -> Wave:
    wick = whoosh(dice, 0.45, 0.1, 520, 1.1) * np.exp(0.4 * synth.drift(dice, 0.45, 30))
    return layer((0, 1, wick), (0, 1.2, cloth(dice, 0.2)))


def blast(dice: Dice) -> Wave:
    """The pot cracks, the oil goes up, the walls answer, and the shards come down."""
    shards = series(
        (at_s, 0.3 * np.exp(-at_s), wood(dice, dice.uniform(1100, 2600), 0.014))
        for at_s in dice.uniform(0.3, 2, 22)
    )
    billows = np.exp(0.3 * synth.drift(dice, 3.5, 14)) * synth.dying(3.5, 0.6, 0.02)
    front = layer(
        (0, 2, burst(dice, 0.05, 300, 7000, 0.3)),
        (0, 1.6, thud(dice, 44, 0.28)),
        (0, 2, burst(dice, 0.25, 180, 4000, 0.5)),
        (0, 0.6, synth.noise(dice, 3.5, 40, 500, 0.5) * billows),
    )
    embers = synth.grains(dice, 90 * synth.dying(3, 0.9), 1200, 6500)
    whole = layer(
        (0, 1.2, np.tanh(front)), (0.19, 0.2, np.tanh(front)), (0, 1, shards), (0.2, 0.3, embers)
    )
    return room(dice, whole, 1.8, 0.35)[: 4 * synth.RATE_HZ]


def _horn(dice: Dice, note: str, length_s: float) -> Wave:
    lip = 1 - 0.05 * np.exp(-synth.clock(length_s) / 0.08) + 0.002 * synth.drift(dice, length_s, 8)
    bore = ((240, 160), (620, 260))
    return synth.harmonics(hz_of(note) * lip, bore, 2200) * swell(length_s, 0.45 * length_s) ** 0.6


def wave_start(dice: Dice) -> Wave:
    calls = layer((0, 0.8, _horn(dice, "A2", 0.55)), (0.45, 1, _horn(dice, "D3", 1.2)))
    return room(dice, layer((0, 0.7, calls), (0.45, 0.8, thud(dice, 60, 0.14))), 1.8, 0.7)


def wave_clear(dice: Dice) -> Wave:
    tolls = ((0, "A3"), (0.32, "D4"))
    bells = series((at_s, 1, synth.struck(dice, hz_of(note), BELL, 0.5)) for at_s, note in tolls)
    return room(dice, bells, 1.5, 0.5)


RECIPES = [
    *Recipe("swing", swing, -24, 24_000).takes(4),
    *Recipe("hit", hit, -19, 24_000).takes(4),
    *Recipe("parry", parry, -20, 24_000).takes(2),
    *Recipe("hurt", hurt, -18).takes(2),
    Recipe("spear_windup", spear_windup, -23),
    *Recipe("spear_thrust", spear_thrust, -22).takes(2),
    Recipe("shove", shove, -20),
    Recipe("tell_thrust", tell_thrust, -21),
    Recipe("tell_sweep", tell_sweep, -20),
    Recipe("tell_charge", tell_charge, -19, 12_000),
    *Recipe("warden_strike", warden_strike, -18, 12_000).takes(2),
    Recipe("warden_flare", warden_flare, -19, 8_000),
    Recipe("warden_arrives", warden_arrives, -16, 8_000),
    Recipe("throw", throw, -25),
    *Recipe("blast", blast, -13).takes(2),
    Recipe("wave_start", wave_start, -20, 8_000),
    Recipe("wave_clear", wave_clear, -22, 8_000),
]
