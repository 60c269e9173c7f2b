"""The score: eight slow bars in D minor, in five parts of one length that play in step.

The lute is alone until a writer is sent home. Each of the four then adds a voice: a viol under it,
the tune on a flute, chimes in the tune's rests, and last, people. The eighth bar hangs on the
dominant and never closes. Dawn is the same tune in D major, and it does.

A part is written bar by bar, as ``note:beats``. A note with no length lasts one beat, ``-`` is a
rest and ``+`` joins the notes of a chord.
"""

from collections.abc import Callable, Iterator

from tools.sounds import synth
from tools.sounds.bodies import chime, flute, hum, hz_of, lute, viol, wood
from tools.sounds.recipe import Recipe
from tools.sounds.synth import Dice, Wave, layer, room, series, thud, topped, wrapped

BEAT_S = 1.0
ROUND_S = 32 * BEAT_S
PULSE_BEAT_S = 0.625
Instrument = Callable[[Dice, float, float], Wave]

# Dm, B flat, F, C, Gm, Dm over F, B flat, A suspended and then A.
LUTE = """D3 A3 F4:2 | Bb2 F3 D4:2 | F3 C4 A4:1.5 G4:.5 | C3 G3 E4:2
    | G2 D3 Bb3:1.5 A3:.5 | F3 A3 D4:2 | Bb2 F3 A3 D4 | A2 E3+D4 C#4:2"""
VIOL = "D2:4 | Bb2:4 | F2:3 A2 | C3:4 | G2:4 | F2:4 | Bb2:2 G2:2 | A2:4"
FLUTE = """- A4 D5:1.5 E5:.5 | F5:2 D5 - | - C5 F5:1.5 G5:.5 | E5:3 -
    | - D5 G5:1.5 F5:.5 | F5 E5:.5 D5:.5 A4:2 | - Bb4 D5 F5 | E5:3 -"""
CHIMES = """A5:4 | -:2.5 F5:.5 A5:.5 Bb5:.5 | A5:4 | -:2.5 G5:.5 C6:.5 D6:.5
    | Bb5:4 | -:3 F5:.5 A5:.5 | D6:4 | -:2 C#6 A5"""
VOICES = """F3+A3+D4:4 | F3+Bb3+D4:4 | F3+A3+C4:4 | G3+C4+E4:4
    | G3+Bb3+D4:4 | A3+D4+F4:4 | Bb3+D4+F4:4 | A3+D4+E4:2 A3+C#4+E4:2"""

# D, G, Bm, A, Em, D over F sharp, G and then A, D.
DAWN_LUTE = """D3 A3 F#4 A3 | G2 D3 B3 D4 | B2 F#3 D4 F#4 | A2 E3 C#4 E4
    | E3 B3 G4 B3 | F#3 A3 D4 A3 | G2 D4 A2 C#4 | D3+A3+D4+F#4:4"""
DAWN_VIOL = "D2:4 | G2:4 | B2:4 | A2:4 | E2:4 | F#2:4 | G2:2 A2:2 | D2:3 -"
DAWN_FLUTE = """- A4 D5:1.5 E5:.5 | F#5:2 D5 - | - B4 F#5:1.5 G5:.5 | E5:3 -
    | - E5 G5:1.5 A5:.5 | F#5 E5:.5 D5:.5 A4:2 | B4 G5 F#5 E5 | D5:3 -"""
DAWN_CHIMES = """A5:4 | -:2.5 G5:.5 A5:.5 B5:.5 | F#5:4 | -:2.5 A5:.5 C#6:.5 D6:.5
    | B5:4 | -:3 F#5:.5 A5:.5 | D6:4 | - F#5:.5 A5:.5 D6:2"""
DAWN_VOICES = """F#3+A3+D4:4 | G3+B3+D4:4 | F#3+B3+D4:4 | A3+C#4+E4:4
    | G3+B3+E4:4 | A3+D4+F#4:4 | B3+D4+G4:2 A3+C#4+E4:2 | A3+D4+F#4:3 -"""


def notes_of(part: str) -> Iterator[tuple[float, str, float]]:
    """Each note's first beat, name and length in beats."""
    for number, bar in enumerate(part.split("|")):
        beat = 4.0 * number
        for word in bar.split():
            chord, _, written = word.partition(":")
            beats = float(written or 1)
            yield from ((beat, note, beats) for note in chord.split("+") if note != "-")
            beat += beats
        if beat != 4 * (number + 1):
            raise ValueError(f"bar {number + 1} is not four beats long: {bar.strip()}")


def _played(dice: Dice, instrument: Instrument, part: str) -> Wave:
    """One round in a stone hall, a little out of time and uneven, as hands are."""
    dry = series(
        (
            beat * BEAT_S + dice.uniform(0.02, 0.055),
            dice.uniform(0.8, 1) * (1 if beat % 2 == 0 else 0.8),
            instrument(dice, hz_of(note), beats * BEAT_S),
        )
        for beat, note, beats in notes_of(part)
    )
    return topped(wrapped(room(dice, dry, 3.2, 0.55), ROUND_S))


def _part(name: str, instrument: Instrument, part: str, loudness_db: float, rate_hz: int) -> Recipe:
    return Recipe(name, lambda dice: _played(dice, instrument, part), loudness_db, rate_hz, True)


def dawn(dice: Dice) -> Wave:
    return layer(
        (0, 1, _played(dice, lute, DAWN_LUTE)),
        (0, 0.5, _played(dice, viol, DAWN_VIOL)),
        (0, 0.6, _played(dice, flute, DAWN_FLUTE)),
        (0, 0.35, _played(dice, chime, DAWN_CHIMES)),
        (0, 0.6, _played(dice, hum, DAWN_VOICES)),
    )


def pulse(dice: Dice) -> Wave:
    """A frame drum and a stopped string, in three and three and two, on a falling bass."""
    parts = []
    for bar, note in enumerate(("D2", "D2", "Bb1", "A1")):
        for beat, weight in ((0, 1), (1.5, 0.6), (3, 0.75)):
            at_s = (4 * bar + beat) * PULSE_BEAT_S + 0.01
            skin = synth.struck(dice, 73, (1, 1.59, 2.14, 2.3, 2.65, 2.92), 0.13)
            string = lute(dice, 2 * hz_of(note), 0) * synth.dying(2.5, 0.35)
            parts += [(at_s, weight, layer((0, 0.5, skin), (0, 0.6, thud(dice, 62, 0.07))))]
            parts += [(at_s, 0.8 * weight, string)]
        for beat in (1, 2, 2.5, 3.5):
            parts += [((4 * bar + beat) * PULSE_BEAT_S, 0.18, wood(dice, 520, 0.015))]
    return wrapped(room(dice, series(parts), 1.4, 0.4), 16 * PULSE_BEAT_S)


RECIPES = [
    _part("score_lute", lute, LUTE, -28, 8_000),
    _part("score_viol", viol, VIOL, -31, 6_000),
    _part("score_flute", flute, FLUTE, -30, 8_000),
    _part("score_chimes", chime, CHIMES, -33, 10_000),
    _part("score_voices", hum, VOICES, -31, 6_000),
    Recipe("score_dawn", dawn, -20, 10_000, loop=True),
    Recipe("score_pulse", pulse, -24, 8_000, loop=True),
]
