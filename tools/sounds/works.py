"""What puzzle rooms are built of: fire, carts, ropes, plates, portcullises and planks."""

import numpy as np

from tools.sounds import synth
from tools.sounds.bodies import grit, iron, wood
from tools.sounds.recipe import Recipe
from tools.sounds.synth import Dice, Wave, creak, dying, layer, line, room, series, swell, thud


def _splinters(dice: Dice, length_s: float) -> Wave:
    return synth.grains(dice, 600 * dying(length_s, length_s / 4), 500, 4200, 0.003)


def _clatter(dice: Dice, count: int, over_s: float, hz: float) -> Wave:
    """Boards that land one after another."""
    return series(
        (over_s * (n + dice.uniform(0, 0.8)) / count, 0.85**n, wood(dice, hz * dice.uniform(1, 2)))
        for n in range(count)
    )


def _links(dice: Dice, length_s: float, first_s: float, last_s: float) -> Wave:
    """A chain over a pulley. The time from link to link runs from ``first_s`` to ``last_s``."""
    times = [0.0]
    while times[-1] < length_s:
        times.append(times[-1] + np.interp(times[-1], (0, length_s), (first_s, last_s)))
    return series(
        (s, dice.uniform(0.5, 1), iron(dice, dice.uniform(600, 760), 0.02)) for s in times
    )


def _groan(dice: Dice, length_s: float, low_hz: float, high_hz: float, body_hz: float) -> Wave:
    slips = line(length_s, (0, low_hz), (0.6 * length_s, high_hz), (length_s, 1.4 * low_hz))
    return creak(dice, slips, wood(dice, body_hz, 0.02)) * swell(length_s, length_s / 2) ** 0.6


def kindle(dice: Dice) -> Wave:
    """Pitch catches with a soft thump."""
    crackle = synth.grains(dice, 160 * swell(0.8, 0.3), 900, 5000) * swell(0.8, 0.25)
    flare = synth.whoosh(dice, 0.7, 0.1, 520, 1.1)
    return layer((0, 0.3, flare), (0.03, 0.6, thud(dice, 70, 0.07)), (0, 0.6, crackle))


def snuff(dice: Dice) -> Wave:
    hiss = synth.noise(dice, 0.55, 1500, 5000) * dying(0.55, 0.15, 0.03)
    return layer((0, 0.5, thud(dice, 110, 0.03)), (0, 0.2, iron(dice, 480, 0.03)), (0, 0.14, hiss))


def brazier_smash(dice: Dice) -> Wave:
    bounces = series(
        (s, gain, iron(dice, hz, 0.07))
        for s, gain, hz in ((0, 1, 260), (0.2, 0.6, 390), (0.36, 0.4, 310))
    )
    return layer((0, 1, bounces), (0, 1, thud(dice, 70, 0.06)), (0.1, 0.5, grit(dice, 0.5)))


def lantern(dice: Dice) -> Wave:
    return layer((0, 0.3, synth.whoosh(dice, 0.35, 0.08, 900)), (0.08, 0.4, iron(dice, 1650, 0.07)))


def crackle(dice: Dice) -> Wave:
    """A fire that is bigger and slower than the torch's."""
    draught = synth.noise(dice, 2.5, 60, 380, 0.5) * np.exp(0.3 * synth.drift(dice, 2.5, 5))
    snaps = synth.grains(dice, np.full(len(draught), 34.0), 700, 4200, 0.0025)
    return 0.05 * draught + snaps


def smoulder(dice: Dice) -> Wave:
    """Hemp fibres that fizz and part."""
    fizz = synth.noise(dice, 1, 2000, 5000) * np.exp(0.4 * synth.drift(dice, 1, 24))
    return 0.07 * fizz + synth.grains(dice, np.full(len(fizz), 260.0), 1400, 5200, 0.001)


def singe(dice: Dice) -> Wave:
    shape = swell(0.3, 0.05)
    return smoulder(dice)[: len(shape)] * shape


def rope_snap(dice: Dice) -> Wave:
    twang = np.sin(synth.turns(line(0.3, (0, 190), (0.3, 70)))) * dying(0.3, 0.07)
    crack = synth.burst(dice, 0.008, 700, 5000)
    return layer(
        (0, 1.2, crack), (0, 0.6, twang), (0.05, 0.2, synth.whoosh(dice, 0.55, 0.14, 1300))
    )


def cart_grip(dice: Dice) -> Wave:
    return layer((0, 0.5, iron(dice, 1150, 0.025)), (0.03, 1, wood(dice, 170)))


def cart_release(dice: Dice) -> Wave:
    return layer((0, 0.5, iron(dice, 1050, 0.02)), (0.09, 0.3, iron(dice, 1100, 0.02)))


def cart_roll(dice: Dice) -> Wave:
    """Iron tyres over flagstones, and a dry axle."""
    rumble = synth.noise(dice, 2, 55, 300, 0.5) * np.exp(0.35 * synth.drift(dice, 2, 9))
    joints = series(
        (n / 4 + dice.uniform(0, 0.08), dice.uniform(0.4, 1), wood(dice, dice.uniform(100, 150)))
        for n in range(8)
    )
    axle = series((n, 1, _groan(dice, 0.45, 110, 210, 520)) for n in range(2))
    return synth.wrapped(layer((0, 0.2, rumble), (0, 0.7, joints), (0.2, 0.16, axle)), 2)


def cart_tip(dice: Dice) -> Wave:
    return layer((0, 1, wood(dice, 120, 0.05)), (0.02, 0.8, _groan(dice, 0.45, 40, 120, 240)))


def crash(dice: Dice) -> Wave:
    """Heavy timber lands on stone."""
    blow = layer((0, 1.3, thud(dice, 52, 0.11)), (0, 0.8, wood(dice, 95, 0.07)))
    whole = layer((0, 1, blow), (0.05, 0.6, _clatter(dice, 5, 0.4, 130)), (0, 0.3, grit(dice, 0.5)))
    return room(dice, whole, 1.1, 0.5)


def weight_land(dice: Dice) -> Wave:
    blow = layer((0, 1.4, thud(dice, 46, 0.13)), (0, 0.5, iron(dice, 140, 0.12)))
    return room(dice, layer((0, 1, blow), (0.02, 0.3, grit(dice, 0.5))), 1.2, 0.5)


def bell_land(dice: Dice) -> Wave:
    """A cracked bell: its partials are out of tune, and die early."""
    return synth.struck(dice, 147, (1, 1.02, 2.0, 2.38, 3.0, 4.1, 5.4, 6.7), 0.42)


def chandelier_land(dice: Dice) -> Wave:
    return series(
        (0.05 * n + dice.uniform(0, 0.04), 0.84**n, iron(dice, dice.uniform(330, 1300), 0.08))
        for n in range(11)
    )


def plate_down(dice: Dice) -> Wave:
    catch = layer((0, 1, thud(dice, 80, 0.045)), (0, 0.5, iron(dice, 330, 0.04)))
    return layer((0, 0.3, grit(dice, 0.12)), (0.07, 1, catch))


def plate_up(dice: Dice) -> Wave:
    return layer((0, 0.4, grit(dice, 0.1)), (0.05, 0.7, iron(dice, 495, 0.035)))


def portcullis_rise(dice: Dice) -> Wave:
    return layer(
        (0, 0.35, _links(dice, 0.65, 0.09, 0.05)), (0, 0.7, _groan(dice, 0.7, 26, 60, 140))
    )


def portcullis_open(dice: Dice) -> Wave:
    return layer((0, 0.7, iron(dice, 290, 0.06)), (0, 0.7, thud(dice, 90, 0.04)))


def portcullis_fall(dice: Dice) -> Wave:
    return _links(dice, 0.28, 0.04, 0.018)


def portcullis_shut(dice: Dice) -> Wave:
    bars = layer((0, 0.7, iron(dice, 175, 0.13)), (0.06, 0.35, iron(dice, 262, 0.08)))
    return room(dice, layer((0, 1.2, thud(dice, 58, 0.08)), (0, 1, bars)), 1.0, 0.5)


def planks_creak(dice: Dice) -> Wave:
    return layer((0, 1, _groan(dice, 0.8, 30, 95, 210)), (0.4, 0.25, _splinters(dice, 0.3)))


def splinter(dice: Dice) -> Wave:
    """Thick boards give way."""
    cracks = series((s, 1, synth.burst(dice, 0.012, 400, 4000)) for s in (0, 0.05, 0.13))
    return layer(
        (0, 1, cracks),
        (0, 1, _splinters(dice, 0.6)),
        (0.03, 0.9, thud(dice, 66, 0.07)),
        (0.35, 0.5, _clatter(dice, 6, 0.55, 170)),
    )


RECIPES = [
    Recipe("kindle", kindle, -22, 12_000),
    Recipe("snuff", snuff, -27, 12_000),
    Recipe("brazier_smash", brazier_smash, -19, 12_000),
    Recipe("lantern", lantern, -25, 12_000),
    Recipe("crackle", crackle, -32, 12_000, loop=True),
    Recipe("smoulder", smoulder, -27, 12_000, loop=True),
    Recipe("singe", singe, -30, 12_000),
    Recipe("rope_snap", rope_snap, -20, 12_000),
    Recipe("cart_grip", cart_grip, -28, 12_000),
    Recipe("cart_release", cart_release, -33, 12_000),
    Recipe("cart_roll", cart_roll, -26, 8_000, loop=True),
    Recipe("cart_tip", cart_tip, -23, 8_000),
    Recipe("crash", crash, -17, 8_000),
    Recipe("weight_land", weight_land, -17, 8_000),
    Recipe("bell_land", bell_land, -19, 8_000),
    Recipe("chandelier_land", chandelier_land, -20, 12_000),
    Recipe("plate_down", plate_down, -23, 12_000),
    Recipe("plate_up", plate_up, -27, 12_000),
    Recipe("portcullis_rise", portcullis_rise, -23, 12_000),
    Recipe("portcullis_open", portcullis_open, -25, 12_000),
    Recipe("portcullis_fall", portcullis_fall, -24, 12_000),
    Recipe("portcullis_shut", portcullis_shut, -19, 8_000),
    Recipe("planks_creak", planks_creak, -23, 12_000),
    Recipe("splinter", splinter, -18, 12_000),
]
