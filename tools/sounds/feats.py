"""The lunge, the chain, the snatch, ledges, the sprint and gusts.

The chain's sounds are layers: they play over ``swing`` and ``hit``, and leave room for them.
"""

import numpy as np

from tools.sounds import synth
from tools.sounds.bodies import BELL, cloth, grit, hz_of, lute, rasp, wood
from tools.sounds.recipe import Recipe
from tools.sounds.synth import Dice, Wave, dying, layer, line, noise, room, series, swell, thud

SPRINT_S = 2.4
GUST_S = 3.0


def lunge(dice: Dice) -> Wave:
    """A foot driven off the road, and a snarl that climbs until the touch."""
    snarl = rasp(dice, 0.46, dice.uniform(105, 125), dice.uniform(210, 250), 0.2)
    hiss = synth.air(dice, line(0.46, (0, 1500), (0.46, 3400)), 0.6) * swell(0.46, 0.3)
    push = layer((0, 1, thud(dice, 90, 0.025)), (0, 0.7, grit(dice, 0.12)))
    return layer((0, 0.9, push), (0, 0.8, snarl), (0, 0.12, hiss), (0, 0.5, cloth(dice, 0.3)))


def chain_swing(dice: Dice) -> Wave:
    """The blade coming back, higher and thinner, with the steel singing."""
    edge = synth.whoosh(dice, 0.28, 0.15, dice.uniform(2400, 2900), 0.25)
    sing = synth.air(dice, line(0.4, (0, 3100), (0.4, 3520)), 0.008) * swell(0.4, 0.15)
    return layer((0, 1, edge), (0, 0.35, sing))


def chain_step(dice: Dice) -> Wave:
    """The back foot scrapes, and the front one stamps."""
    scrape = noise(dice, 0.15, 600, 3200, 0.5) * swell(0.15, 0.05)
    return layer((0, 0.14, scrape), (0.12, 1, thud(dice, 88, 0.03)), (0.12, 0.6, grit(dice, 0.14)))


def last_blow(dice: Dice) -> Wave:
    """A deep blow, a bell on the score's key note, and a last breath let go."""
    toll = synth.struck(dice, hz_of("D3"), BELL, 0.42)
    breath = synth.air(dice, line(0.9, (0, 1300), (0.9, 450)), 0.7) * swell(0.9, 0.2)
    whole = layer((0, 1.5, thud(dice, 52, 0.14)), (0.01, 0.5, toll), (0.14, 0.07, breath))
    return room(dice, np.tanh(whole), 1.5, 0.45)[: round(1.9 * synth.RATE_HZ)]


def snatch(dice: Dice) -> Wave:
    """Paper whipped from a belt, and three quick notes going up."""
    shape = swell(0.14, 0.1)
    whip = synth.air(dice, line(0.14, (0, 2200), (0.14, 6000)), 0.7) * shape
    crackle = synth.grains(dice, 900 * dying(0.25, 0.07), 1800, 9000, 0.0008)
    notes = series(
        (0.055 * n, 1, lute(dice, hz_of(note), 0) * dying(2.5, 0.2))
        for n, note in enumerate(("A4", "D5", "A5"))
    )
    return layer((0, 0.25, whip), (0.09, 0.9, crackle), (0.11, 0.6, notes))


def ledge_catch(dice: Dice) -> Wave:
    """Two palms on stone, his weight arriving, and crumbs falling."""
    palms = series((at_s, 1, synth.burst(dice, 0.012, 500, 3500, 0.4)) for at_s in (0, 0.035))
    crumbs = series((0.16 + 0.08 * n, 0.2 / (1 + n), wood(dice, 1300, 0.006)) for n in range(4))
    weight = layer((0, 0.7, thud(dice, 95, 0.035)), (0, 0.6, cloth(dice, 0.25)))
    return layer((0, 1, palms), (0.07, 1, weight), (0, 0.4, grit(dice, 0.2)), (0, 1, crumbs))


def ledge_climb(dice: Dice) -> Wave:
    """Boots scrabble, he breathes out, and a knee comes down on top."""
    boots = series((at_s, 1, grit(dice, 0.13)) for at_s in (0, 0.14))
    breath = noise(dice, 0.3, 500, 1600) * swell(0.3, 0.08)
    knee = thud(dice, 105, 0.022)
    return layer((0, 0.7, boots), (0, 1, cloth(dice, 0.45)), (0.1, 0.1, breath), (0.34, 0.7, knee))


def ledge_drop(dice: Dice) -> Wave:
    """Fingers slide off, and the cloak fills."""
    return layer((0, 0.7, grit(dice, 0.1)), (0.03, 0.22, synth.whoosh(dice, 0.34, 0.22, 650, 1.1)))


def sprint(dice: Dice) -> Wave:
    """The cloak flapping, and two breaths in and out."""
    time = synth.clock(SPRINT_S)
    flaps = np.sin(2 * np.pi * 7.5 * time + 0.9 * synth.drift(dice, SPRINT_S, 4))
    cloak = noise(dice, SPRINT_S, 140, 1900, 0.6) * np.exp(0.9 * flaps)
    breaths = series(
        (start_s + at_s, gain, noise(dice, 0.4, hz, 2.2 * hz) * swell(0.4, peak_s))
        for start_s in (0, SPRINT_S / 2)
        for at_s, gain, hz, peak_s in ((0, 0.7, 1100, 0.26), (0.55, 1.3, 600, 0.09))
    )
    return synth.wrapped(layer((0, 0.6, cloak), (0, 1, breaths)), SPRINT_S)


def gust_warning(dice: Dice) -> Wave:
    """A whistle that climbs for the second before the gust, over boughs beginning to thrash."""
    length_s = 1.35
    pitch = line(length_s, (0, 620), (1.0, 1500), (length_s, 1400))
    whistle = synth.air(dice, pitch, 0.03) + 0.45 * synth.air(dice, 1.5 * pitch, 0.03)
    shape = line(length_s, (0, 0), (0.08, 0.55), (1.0, 1), (length_s, 0))
    boughs = synth.grains(dice, 500 * shape, 1500, 5500, 0.002)
    return np.asarray((whistle + 3 * boughs + 0.4 * noise(dice, length_s, 150, 900)) * shape)


def gust(dice: Dice) -> Wave:
    """The roar in the open."""
    buffets = np.exp(0.3 * synth.drift(dice, GUST_S, 9))
    howl = synth.air(dice, 1150 * np.exp(0.07 * synth.drift(dice, GUST_S, 1.5)), 0.06)
    return np.asarray(noise(dice, GUST_S, 70, 4200, 0.4) * buffets + 0.25 * howl)


def gust_sheltered(dice: Dice) -> Wave:
    """The same from behind a wall: its bass, and a hollow note where it passes the edge."""
    buffets = np.exp(0.3 * synth.drift(dice, GUST_S, 6))
    hollow = synth.air(dice, 290 * np.exp(0.06 * synth.drift(dice, GUST_S, 1.5)), 0.07)
    return np.asarray(noise(dice, GUST_S, 60, 380, 0.5) * buffets + 0.4 * hollow)


RECIPES = [
    *Recipe("lunge", lunge, -23, 12_000).takes(2),
    *Recipe("chain_swing", chain_swing, -27, 24_000).takes(2),
    Recipe("chain_step", chain_step, -28),
    Recipe("last_blow", last_blow, -18, 8_000),
    Recipe("snatch", snatch, -22, 24_000),
    Recipe("ledge_catch", ledge_catch, -27),
    Recipe("ledge_climb", ledge_climb, -30),
    Recipe("ledge_drop", ledge_drop, -31),
    Recipe("sprint", sprint, -34, 8_000, loop=True),
    Recipe("gust_warning", gust_warning, -21, 12_000),
    Recipe("gust", gust, -21, 12_000, loop=True),
    Recipe("gust_sheltered", gust_sheltered, -28, 4_000, loop=True),
]
