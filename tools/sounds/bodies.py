"""Things that sound in more than one place: wood, iron, cloth, breath and the instruments."""

import numpy as np
from scipy import signal

from tools.sounds import synth
from tools.sounds.synth import RATE_HZ, Dice, Wave, burst, layer, noise, struck, swell

PLANK = (1, 1.58, 2.31, 3.4, 4.7, 6.9, 9.3)
FREE_BAR = (1, 2.756, 5.404, 8.933, 13.34)
BELL = (1, 2, 2.38, 3, 4, 5.33, 6.7, 8.1)  # hum, prime, minor third, fifth, nominal and above
OO = ((320, 90), (760, 110), (2400, 120))
AH = ((620, 110), (1050, 130), (2500, 160))
VIOL = ((105, 40), (210, 70), (420, 130), (1100, 400), (2100, 400))
_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def hz_of(note: str) -> float:
    """The pitch of a note written like ``A4``, ``F#3`` or ``Bb2``."""
    steps = _SEMITONES[note[0]] + note.count("#") - note[1:].count("b") + 12 * (int(note[-1]) - 4)
    return float(440 * 2 ** (steps / 12))


def wood(dice: Dice, hz: float, decay_s: float = 0.035) -> Wave:
    """A knock on a board."""
    body = struck(dice, hz * dice.uniform(0.92, 1.08), PLANK, decay_s)
    return layer((0, 0.6, body), (0, 0.5, burst(dice, 0.005, hz * 2, 4500, 0.5)))


def iron(dice: Dice, hz: float, decay_s: float) -> Wave:
    """A bar struck. It is not quite square, so each mode has a twin that beats with it."""
    hz *= dice.uniform(0.96, 1.04)
    twins = [(0, 0.3, struck(dice, hz * flat, FREE_BAR, decay_s)) for flat in (1, 1.012, 1.47)]
    return layer(*twins, (0, 0.7, burst(dice, 0.003, 1500, 9000)))


def cloth(dice: Dice, length_s: float) -> Wave:
    """A cloak moving."""
    folds = np.exp(0.5 * synth.drift(dice, length_s, 35))
    return 0.25 * noise(dice, length_s, 300, 3500, 0.5) * folds * swell(length_s, length_s * 0.35)


def grit(dice: Dice, length_s: float) -> Wave:
    """Small stones shifting under a weight."""
    shape = synth.dying(length_s, length_s / 3, 0.004)
    return synth.grains(dice, 1500 * shape, 900, 6500, 0.001) * shape


def rasp(dice: Dice, length_s: float, from_hz: float, to_hz: float, peak_s: float) -> Wave:
    """A dry throat: more breath than voice, and the voice uneven."""
    pitch = synth.line(length_s, (0, from_hz), (length_s, to_hz))
    voice = synth.harmonics(pitch * (1 + 0.018 * synth.drift(dice, length_s, 45)), AH)
    breath = sum(noise(dice, length_s, at - width, at + width) * 500 / at for at, width in AH)
    rattle = np.exp(0.35 * synth.drift(dice, length_s, 40))
    return np.asarray((voice + 0.12 * breath) * rattle * swell(length_s, peak_s))


def lute(dice: Dice, hz: float, length_s: float) -> Wave:
    """A gut string by Karplus and Strong: a soft pluck going round a lossy delay, in tune."""
    length_s += 2.5
    delay = round(RATE_HZ / hz - 0.5)
    own_hz = RATE_HZ / (delay + 0.5)
    place = np.arange(delay) / delay
    plucked = np.interp(place, (0, dice.uniform(0.14, 0.2), 1), (0, 1, 0))
    plucked += 0.03 * signal.lfilter([1], [1, -0.8], dice.standard_normal(delay))
    keep = np.exp(-1 / (hz * 1.1)) / 2
    string = np.zeros(delay * (int(length_s * hz) + 6) + 1)
    string[1 : delay + 1] = plucked - plucked.mean()
    for at in range(delay + 1, len(string), delay):
        string[at : at + delay] = keep * (string[at - delay : at] + string[at - delay - 1 : at - 1])
    # The board radiates the string's force, which is brighter than its shape.
    board = signal.lfilter([1, -0.93], [1, -0.6], string)
    tuned = np.interp(synth.clock(length_s) * RATE_HZ * hz / own_hz, np.arange(len(board)), board)
    return synth.topped(tuned * synth.dying(length_s, 9, 0.002))


def viol(dice: Dice, hz: float, length_s: float) -> Wave:
    """One long bow."""
    pitch, shape = _held(dice, hz, length_s + 0.5, 0.003, 0.6)
    hair = 0.012 * noise(dice, length_s + 0.5, 700, 2800)
    return (synth.harmonics(pitch, VIOL, 3200) + hair) * shape


def flute(dice: Dice, hz: float, length_s: float) -> Wave:
    """A wooden pipe: nearly pure, with the breath heard round the note."""
    pitch, shape = _held(dice, hz, length_s + 0.18, 0.004, 0.16)
    phase = synth.turns(pitch)
    tone = np.sin(phase) + shape * (0.16 * np.sin(2 * phase) + 0.09 * np.sin(3 * phase))
    breath = 0.04 * synth.air(dice, pitch, 0.25) + 0.012 * noise(dice, length_s + 0.18, 900, 3200)
    return np.asarray((tone + breath) * shape)


def hum(dice: Dice, hz: float, length_s: float) -> Wave:
    """Three people on one note, with their lips nearly closed."""
    singers = [_held(dice, hz * off, length_s + 0.8, 0.005, 0.9) for off in (0.997, 1, 1.003)]
    return synth.series((0, 0.4, synth.harmonics(p, OO, 2600) * shape) for p, shape in singers)


def chime(dice: Dice, hz: float, length_s: float) -> Wave:
    """A small tuned bar over a box."""
    return struck(dice, hz, (1, 1.002, 2, 4.01), 0.5 + length_s / 6) / 2


def _held(
    dice: Dice, hz: float, length_s: float, vibrato: float, edge_s: float
) -> tuple[Wave, Wave]:
    """The pitch and loudness of a note that a person sustains. The vibrato arrives late."""
    time = synth.clock(length_s)
    waver = np.sin(2 * np.pi * dice.uniform(4.5, 5.3) * time) * np.minimum(time / 1.2, 1)
    pitch = hz * (1 + vibrato * waver + 0.001 * synth.drift(dice, length_s, 3))
    edges = np.clip(np.minimum(time, length_s - time) / edge_s, 0, 1)
    shape = np.sin(edges * np.pi / 2) ** 2 * (0.7 + 0.3 * swell(length_s, 0.4 * length_s))
    return pitch, shape
