"""Feet, cloth and breath: the prince getting about, and the Drained waking and falling."""

import numpy as np

from tools.sounds import synth
from tools.sounds.bodies import cloth, grit, hz_of, iron, rasp, wood
from tools.sounds.recipe import Recipe
from tools.sounds.synth import Dice, Wave, burst, layer, noise, room, series, swell, thud, whoosh


def step_road(dice: Dice) -> Wave:
    """Heel, then sole, each pressing on grit."""
    heel, sole_s = thud(dice, dice.uniform(85, 115), 0.018), dice.uniform(0.035, 0.06)
    return layer((0, 0.8, heel), (0, 0.8, grit(dice, 0.09)), (sole_s, 0.6, grit(dice, 0.15)))


def step_wood(dice: Dice) -> Wave:
    sole = (dice.uniform(0.04, 0.06), 0.35, wood(dice, 210, 0.02))
    return room(
        dice, layer((0, 1, wood(dice, 125)), (0, 0.5, thud(dice, 80, 0.025)), sole), 0.35, 0.3
    )


def step_stone(dice: Dice) -> Wave:
    tap = burst(dice, 0.008, dice.uniform(400, 700), 3800, 0.4)
    foot = layer((0, 1, tap), (0, 0.5, thud(dice, 130, 0.012)), (0.04, 0.2, grit(dice, 0.08)))
    return room(dice, foot, 1.1, 0.7)


def shuffle(dice: Dice) -> Wave:
    """A bare foot that lands flat and is dragged."""
    drag = noise(dice, 0.24, 350, 2400, 0.5) * swell(0.24, dice.uniform(0.06, 0.14))
    fall = thud(dice, dice.uniform(70, 95), 0.028)
    return layer((0, 1, fall), (0.03, 0.13, drag), (0.05, 0.2, grit(dice, 0.2)))


def shuffle_stone(dice: Dice) -> Wave:
    return room(
        dice, layer((0, 1, shuffle(dice)), (0, 0.6, burst(dice, 0.01, 400, 2200))), 1.1, 0.7
    )


def step_warden(dice: Dice) -> Wave:
    mail = synth.grains(dice, 300 * swell(0.25, 0.04), 2500, 7000, 0.005)
    return layer((0, 1, thud(dice, 58, 0.07)), (0.01, 0.2, iron(dice, 310, 0.04)), (0, 0.2, mail))


def jump(dice: Dice) -> Wave:
    return layer(
        (0, 0.7, grit(dice, 0.1)), (0, 0.5, thud(dice, 120, 0.015)), (0, 1, cloth(dice, 0.3))
    )


def land(dice: Dice) -> Wave:
    feet = layer((0, 1, thud(dice, 75, 0.04)), (0.03, 0.6, thud(dice, 95, 0.025)))
    return layer((0, 1, feet), (0, 0.4, grit(dice, 0.2)), (0.02, 0.4, cloth(dice, 0.2)))


def roll(dice: Dice) -> Wave:
    bumps = series((at_s, 0.6, thud(dice, 85, 0.03)) for at_s in (0.07, 0.2, 0.38))
    return layer((0, 1, cloth(dice, 0.5)), (0, 1, bumps), (0.1, 0.4, grit(dice, 0.4)))


def collapse(dice: Dice) -> Wave:
    """Knees, trunk, and an arm after."""
    blows = ((0.12, 0.5, 100), (0.34, 1, 62), (0.47, 0.35, 120))
    body = series((at_s, gain, thud(dice, hz, 0.055)) for at_s, gain, hz in blows)
    return layer((0, 0.5, cloth(dice, 0.5)), (0, 1, body), (0.34, 0.3, grit(dice, 0.35)))


def knockdown(dice: Dice) -> Wave:
    blow = layer((0, 1, thud(dice, 80, 0.06)), (0, 0.6, wood(dice, 180)))
    return layer((0, 1, blow), (0.05, 0.7, collapse(dice)), (0.45, 0.15, iron(dice, 900, 0.08)))


def fall(dice: Dice) -> Wave:
    stones = series((0.3 + 0.13 * n, 0.5 / (1 + n), wood(dice, 900, 0.008)) for n in range(5))
    return room(dice, layer((0, 0.4, whoosh(dice, 0.9, 0.2, 700)), (0, 1, stones)), 1.8, 0.9)


def death(dice: Dice) -> Wave:
    """The blow, the flame going out, and two low strings a semitone apart."""
    low = series(
        (0, 0.25, synth.struck(dice, hz_of(n), (1, 2, 3, 4, 5), 0.5)) for n in ("D2", "Eb2")
    )
    snuffed = burst(dice, 0.16, 1500, 5000)
    whole = layer(
        (0, 1, thud(dice, 55, 0.13)), (0, 1, low), (0.1, 0.2, snuffed), (0.2, 0.6, collapse(dice))
    )
    return room(dice, whole, 2, 0.5)


def heartbeat(dice: Dice) -> Wave:
    """Overdriven, so that its harmonics carry it on speakers with no bass."""
    return np.tanh(2.5 * layer((0, 1, thud(dice, 62, 0.035)), (0.15, 0.5, thud(dice, 76, 0.026))))


def stir(dice: Dice) -> Wave:
    """Bowed glass, in a cluster that beats against itself."""
    time = synth.clock(3)
    notes = (("D4", 0.7), ("Eb4", 0.7), ("A5", 0.5), ("Bb5", 0.45), ("Eb6", 0.25))
    glass = series((0, g, synth.air(dice, np.full(len(time), hz_of(n)), 0.008)) for n, g in notes)
    return glass * (1 + 0.3 * np.sin(2 * np.pi * 11 * time)) + 0.12 * noise(dice, 3, 900, 3000)


def step_down(dice: Dice) -> Wave:
    """Joints that have not moved in sixty years, a first breath, and the foot on the road."""
    joints = synth.grains(dice, 90 * swell(0.35, 0.08), 600, 3500, 0.003)
    breath = rasp(dice, 0.65, dice.uniform(62, 78), dice.uniform(95, 125), 0.45)
    blows = layer((0, 0.9, thud(dice, 52, 0.11)), (0.58, 0.8, shuffle(dice)))
    return room(dice, layer((0, 0.6, joints), (0.02, 0.6, breath), (0, 1, blows)), 0.8, 0.3)


def rising(dice: Dice) -> Wave:
    joints = synth.grains(dice, 30 * swell(1.1, 0.5), 500, 3000, 0.003)
    return layer(
        (0, 0.6, cloth(dice, 1.1)), (0, 0.7, joints), (0.3, 0.4, rasp(dice, 0.8, 55, 80, 0.5))
    )


def woken(dice: Dice) -> Wave:
    """A cry from across the village, and the houses giving it back."""
    cry = layer((0, 1, rasp(dice, 0.7, 150, 235, 0.5)), (0.45, 1, rasp(dice, 1.1, 235, 130, 0.25)))
    return room(dice, layer((0.3, 1, cry), (0.68, 0.25, cry)), 1.8, 0.9, 2200)


RECIPES = [
    *Recipe("step_road", step_road, -34).takes(5),
    *Recipe("step_wood", step_wood, -31, 12_000).takes(4),
    *Recipe("step_stone", step_stone, -34, 12_000).takes(4),
    *Recipe("shuffle", shuffle, -31, 12_000).takes(4),
    *Recipe("shuffle_stone", shuffle_stone, -31, 8_000).takes(3),
    *Recipe("step_warden", step_warden, -23).takes(2),
    *Recipe("jump", jump, -31).takes(2),
    *Recipe("land", land, -27).takes(2),
    *Recipe("roll", roll, -27, 12_000).takes(2),
    *Recipe("collapse", collapse, -24, 12_000).takes(3),
    Recipe("knockdown", knockdown, -20),
    Recipe("fall", fall, -23, 8_000),
    Recipe("death", death, -16, 12_000),
    Recipe("heartbeat", heartbeat, -20, 4_000),
    Recipe("stir", stir, -24, 8_000, loop=True),
    *Recipe("step_down", step_down, -20, 12_000).takes(3),
    *Recipe("rising", rising, -26, 8_000).takes(2),
    Recipe("woken", woken, -19, 8_000),
]
