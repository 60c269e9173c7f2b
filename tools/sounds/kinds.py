"""The kinds' own voices, steps and blows, and the sounds of the loops' cues."""

import numpy as np

from tools.sounds import synth
from tools.sounds.bodies import OO, cloth, grit, hz_of, iron, rasp, wood
from tools.sounds.recipe import Recipe
from tools.sounds.synth import Dice, Wave, burst, layer, line, room, series, swell, thud, whoosh


def _links(dice: Dice, length_s: float, per_s: float, low_hz: float) -> Wave:
    """Mail, or a chain, shaken once."""
    return synth.grains(dice, per_s * swell(length_s, 0.25 * length_s), low_hz, 3 * low_hz, 0.005)


def _within(wave: Wave, length_s: float) -> Wave:
    return wave[: round(length_s * synth.RATE_HZ)]


def porter_wakes(dice: Dice) -> Wave:
    """A groan from a deep chest, the load shifting, and a stamp as he reaches the road."""
    groan = synth.topped(rasp(dice, 0.6, 58, 76, 0.35))
    stamp = thud(dice, 52, 0.06)
    return layer((0, 1, groan), (0.1, 0.3, _links(dice, 0.4, 120, 1300)), (0.48, 1.4, stamp))


def porter_step(dice: Dice) -> Wave:
    foot = thud(dice, dice.uniform(54, 64), 0.05)
    return layer((0, 1, foot), (0, 0.25, grit(dice, 0.2)), (0.06, 0.2, _links(dice, 0.2, 90, 1300)))


def porter_lunge(dice: Dice) -> Wave:
    bellow = synth.topped(rasp(dice, 0.5, 92, 62, 0.1))
    return layer((0, 1, bellow), (0.15, 0.25, whoosh(dice, 0.35, 0.2, 320)))


def guard_wakes(dice: Dice) -> Wave:
    """A challenge, barked, and the spear's butt struck twice on stone."""
    bark = synth.topped(rasp(dice, 0.22, 150, 112, 0.04))
    knocks = series((at_s, 1, wood(dice, 190, 0.025)) for at_s in (0.24, 0.4))
    whole = layer((0, 0.8, bark), (0, 1, knocks), (0.2, 0.25, _links(dice, 0.3, 400, 2000)))
    return _within(room(dice, whole, 0.7, 0.4), 0.8)


def guard_step(dice: Dice) -> Wave:
    """A nailed boot, and mail."""
    boot = layer((0, 1, thud(dice, 105, 0.02)), (0, 0.35, iron(dice, 820, 0.012)))
    return layer((0, 1, boot), (0.02, 0.3, _links(dice, 0.2, 400, 1900)))


def guard_windup(dice: Dice) -> Wave:
    """A rising scrape of steel, sharper than the gatekeeper's, since this thrust kills."""
    scrape = synth.air(dice, line(0.42, (0, 1500), (0.42, 3600)), 0.12) * swell(0.42, 0.32)
    return layer((0, 0.5, scrape), (0, 0.5, _links(dice, 0.25, 500, 1900)))


def guard_thrust(dice: Dice) -> Wave:
    grunt = synth.topped(rasp(dice, 0.16, 140, 100, 0.03))
    return layer(
        (0, 0.6, whoosh(dice, 0.18, 0.06, 1300)), (0, 0.6, grunt), (0.07, 0.8, thud(dice, 95, 0.02))
    )


def _keen(dice: Dice, length_s: float, peak_s: float, *notes: str) -> Wave:
    """Two thin voices, not quite in tune, that slide through some notes."""
    times = np.linspace(0, length_s, len(notes))
    pitch = line(length_s, *zip(times, map(hz_of, notes), strict=True))
    pitch *= 1 + 0.012 * synth.drift(dice, length_s, 7)
    voices = synth.harmonics(pitch, OO, 2600) + 0.6 * synth.harmonics(pitch * 1.03, OO, 2600)
    return np.asarray((voices + 0.08 * synth.air(dice, 3 * pitch, 0.5)) * swell(length_s, peak_s))


def mourner_wakes(dice: Dice) -> Wave:
    return _within(room(dice, _keen(dice, 0.9, 0.45, "D4", "A4", "Bb4", "F4"), 1.2, 0.7), 1.3)


def mourner_glides(dice: Dice) -> Wave:
    """No footfall: a hem over stone, and a sob."""
    return layer((0, 1, cloth(dice, 0.55)), (0.05, 0.16, _keen(dice, 0.45, 0.15, "A4", "F4")))


def mourner_gasps(dice: Dice) -> Wave:
    """A breath drawn in and cut off, as the light finds her."""
    breath = synth.air(dice, line(0.24, (0, 900), (0.24, 2400)), 0.35)
    return _within(room(dice, breath * swell(0.24, 0.21), 0.6, 0.4), 0.45)


def mourner_lunge(dice: Dice) -> Wave:
    return _keen(dice, 0.45, 0.3, "A4", "D5", "Eb5")


def lamplighter_wakes(dice: Dice) -> Wave:
    """The lantern squeaks on its hook, and he begins the watchman's falling call."""
    call = layer(
        (0, 1, rasp(dice, 0.32, 196, 198, 0.1)), (0.28, 0.9, rasp(dice, 0.5, 165, 156, 0.12))
    )
    return layer((0, 0.4, _squeak(dice)), (0.1, 1, synth.topped(call)))


def _squeak(dice: Dice) -> Wave:
    slips_hz = line(0.16, (0, dice.uniform(260, 340)), (0.16, 480))
    return synth.creak(dice, slips_hz, iron(dice, 1500, 0.006)) * swell(0.16, 0.07)


def lamplighter_step(dice: Dice) -> Wave:
    return layer(
        (0, 1, thud(dice, 92, 0.022)), (0, 0.3, grit(dice, 0.12)), (0.09, 0.3, _squeak(dice))
    )


def warden_wakes(dice: Dice) -> Wave:
    """A roar inside a helm."""
    roar = synth.topped(rasp(dice, 0.9, 52, 70, 0.4) + 0.6 * rasp(dice, 0.9, 79, 104, 0.5))
    return _within(room(dice, layer((0, 1, roar), (0, 0.5, iron(dice, 140, 0.15))), 1.4, 0.6), 1.3)


def knead(dice: Dice) -> Wave:
    return layer((0, 1, thud(dice, 110, 0.025)), (0.02, 0.4, burst(dice, 0.03, 200, 900)))


RECIPES = [
    Recipe("heavy_step_down", porter_wakes, -22, 8000),
    *Recipe("heavy_shuffle", porter_step, -26, 10_000).takes(2),
    Recipe("heavy_lunge", porter_lunge, -21, 8000),
    Recipe("guard_step_down", guard_wakes, -23, 12_000),
    *Recipe("guard_shuffle", guard_step, -30, 14_000).takes(2),
    Recipe("guard_spear_windup", guard_windup, -22, 14_000),
    Recipe("guard_spear_thrust", guard_thrust, -21, 12_000),
    Recipe("mourner_step_down", mourner_wakes, -24, 8000),
    *Recipe("mourner_shuffle", mourner_glides, -30, 8000).takes(2),
    Recipe("mourner_colour", mourner_gasps, -28, 10_000),
    Recipe("mourner_lunge", mourner_lunge, -22, 8000),
    Recipe("lamplighter_step_down", lamplighter_wakes, -24, 10_000),
    *Recipe("lamplighter_shuffle", lamplighter_step, -31, 12_000).takes(2),
    Recipe("warden_step_down", warden_wakes, -20, 8000),
    *Recipe("cue_knead", knead, -33, 8000).takes(2),
    *Recipe("cue_bow", lambda dice: cloth(dice, 0.6), -37, 8000).takes(2),
]
