"""The few physical ideas that every sound is made of.

A struck thing is a handful of dying modes; moving air is a band of noise; a throat or a bowed
string is a row of harmonics under fixed resonances; a room is a convolution. Noise is shaped in
the frequency domain, so it is periodic and any length of it loops without a seam.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import fft, signal

RATE_HZ = 32_000
Wave = NDArray[np.float64]
Dice = np.random.Generator


def clock(length_s: float) -> Wave:
    """The time of each sample."""
    return np.arange(round(length_s * RATE_HZ), dtype=np.float64) / RATE_HZ


def line(length_s: float, *corners: tuple[float, float]) -> Wave:
    """A value that runs straight between corners, each a time and a value."""
    times, values = zip(*corners, strict=True)
    return np.asarray(np.interp(clock(length_s), times, values))


def swell(length_s: float, peak_s: float) -> Wave:
    """A smooth rise to 1 and fall to nothing."""
    return np.sin(line(length_s, (0, 0), (peak_s, np.pi / 2), (length_s, np.pi))) ** 2


def dying(length_s: float, decay_s: float, attack_s: float = 0.001) -> Wave:
    """An exponential decay, brought to nothing by its end."""
    time = clock(length_s)
    ending = np.minimum(1, 5 * (1 - time / length_s))
    return np.asarray((1 - np.exp(-time / attack_s)) * np.exp(-time / decay_s) * ending)


def noise(dice: Dice, length_s: float, low_hz: float, high_hz: float, tilt: float = 0) -> Wave:
    """A band of noise of unit power. A tilt of 0.5 is pink and 1 is brown."""
    count = round(length_s * RATE_HZ)
    hz = np.maximum(fft.rfftfreq(count, 1 / RATE_HZ), 1e-6)
    shape = hz**-tilt / np.sqrt((1 + (low_hz / hz) ** 6) * (1 + (hz / high_hz) ** 6))
    wave = fft.irfft(fft.rfft(dice.standard_normal(count)) * shape, count)
    return np.asarray(wave / wave.std())


def drift(dice: Dice, length_s: float, hz: float) -> Wave:
    """A slow, periodic wandering of unit size."""
    return noise(dice, length_s, hz / 4, hz)


def turns(hz: Wave) -> Wave:
    """The phase, in radians, of a pitch that changes."""
    return np.cumsum(hz) * (2 * np.pi / RATE_HZ)


def air(dice: Dice, hz: Wave, width: float) -> Wave:
    """Air shedding eddies: noise round a moving pitch, ``width`` of it wide. It loops."""
    length_s, half_hz = len(hz) / RATE_HZ, width * float(hz.mean()) / 2
    phase = turns(hz)
    phase *= 2 * np.pi * round(phase[-1] / (2 * np.pi)) / phase[-1]
    across, along = (noise(dice, length_s, 1, half_hz) for _ in range(2))
    return np.asarray(across * np.cos(phase) + along * np.sin(phase))


def whoosh(dice: Dice, length_s: float, peak_s: float, hz: float, width: float = 0.7) -> Wave:
    """Something passing through air. Pitch and loudness both follow its speed."""
    speed = swell(length_s, peak_s)
    pitch = hz * (0.45 + 0.55 * speed)
    return (air(dice, pitch, width) + 0.3 * air(dice, pitch * 2.6, width * 1.3)) * speed**1.5


def burst(dice: Dice, decay_s: float, low_hz: float, high_hz: float, tilt: float = 0) -> Wave:
    """The noise of a contact."""
    length_s = 7 * decay_s
    return 0.5 * noise(dice, length_s, low_hz, high_hz, tilt) * dying(length_s, decay_s)


def struck(dice: Dice, hz: float, ratios: Sequence[float], decay_s: float) -> Wave:
    """A body's modes. The higher ones are fainter and die sooner, and no two blows are alike."""
    length_s = 6 * decay_s
    time = clock(length_s)
    wave = np.zeros_like(time)
    for ratio in ratios:
        if hz * ratio < 0.45 * RATE_HZ:
            mode = np.sin(2 * np.pi * hz * ratio * dice.normal(1, 0.001) * time)
            wave += mode * dying(length_s, decay_s / ratio**0.7) * dice.uniform(0.6, 1) / ratio**0.6
    return wave


def thud(dice: Dice, hz: float, decay_s: float) -> Wave:
    """A soft, heavy blow. Its pitch sags as the contact relaxes."""
    length_s = 7 * decay_s
    pitch = hz * (1 + 0.7 * np.exp(-clock(length_s) / (0.4 * decay_s)))
    body = np.sin(turns(pitch)) * dying(length_s, decay_s, 0.002)
    slap = burst(dice, min(decay_s * 0.5, 0.03), hz * 3, hz * 14, 0.5)
    return layer(
        (0, 0.6, body), (0, 0.8, burst(dice, decay_s * 0.8, hz, hz * 6, 0.5)), (0, 0.5, slap)
    )


def grains(dice: Dice, per_s: Wave, low_hz: float, high_hz: float, size_s: float = 0.002) -> Wave:
    """Many tiny snaps, mostly faint: grit, paper, burning pitch. It loops, and peaks at 1."""
    count = len(per_s)
    wave = np.zeros(count)
    for _ in range(4):
        snaps = (dice.random(count) < per_s / (4 * RATE_HZ)) * dice.exponential(1, count)
        hz = np.exp(dice.uniform(np.log(low_hz), np.log(high_hz)))
        grain = burst(dice, size_s, max(low_hz, hz / 2), min(high_hz, hz * 2))
        wave += wrapped(signal.fftconvolve(snaps, grain), count / RATE_HZ)
    return topped(wave)


def harmonics(hz: Wave, resonances: Sequence[tuple[float, float]], top_hz: float = 3600) -> Wave:
    """A buzzing source heard through a body, whose resonances are each a pitch and a width."""
    phase, wave = turns(hz), np.zeros_like(hz)
    for number in range(1, int(top_hz / hz.max()) + 1):
        body = sum(1 / (1 + ((hz * number - at) / width) ** 2) for at, width in resonances)
        wave += np.sin(number * phase) * (0.03 + body) / number
    return topped(wave)


def creak(dice: Dice, slips_hz: Wave, body: Wave) -> Wave:
    """Stick and slip: each slip is a small blow on the body."""
    uneven = slips_hz * (1 + 0.12 * drift(dice, len(slips_hz) / RATE_HZ, 30))
    slips = np.diff(np.floor(turns(uneven) / (2 * np.pi)), prepend=0.0)
    slips *= dice.uniform(0.5, 1, len(slips))
    return topped(signal.fftconvolve(slips, body)[: len(slips)])


def room(dice: Dice, wave: Wave, ring_s: float, wet: float, bright_hz: float = 3000) -> Wave:
    """The wave in a space that rings this long (to -60 dB), its highs dying first."""
    lows = noise(dice, ring_s, 70, bright_hz / 3) * dying(ring_s, ring_s / 6.9, 0.02)
    highs = noise(dice, ring_s, bright_hz / 3, bright_hz) * dying(ring_s, ring_s / 12, 0.01)
    echo = lows + highs
    echo *= np.sqrt(bright_hz / (RATE_HZ / 2) / np.sum(echo**2))
    return layer((0, 1, wave), (0.014, wet, signal.fftconvolve(wave, echo)))


def layer(*parts: tuple[float, float, Wave]) -> Wave:
    """Waves added together, each at a time and a gain."""
    starts = [round(at_s * RATE_HZ) for at_s, _, _ in parts]
    whole = np.zeros(max(start + len(part[2]) for start, part in zip(starts, parts, strict=True)))
    for start, (_, gain, wave) in zip(starts, parts, strict=True):
        whole[start : start + len(wave)] += gain * wave
    return whole


def series(parts: Iterable[tuple[float, float, Wave]]) -> Wave:
    """``layer``, for parts made in a loop."""
    return layer(*parts)


def wrapped(wave: Wave, length_s: float) -> Wave:
    """A loop of this length. What rings past its end is heard over its start."""
    count = round(length_s * RATE_HZ)
    return np.asarray(np.pad(wave, (0, -len(wave) % count)).reshape(-1, count).sum(axis=0))


def topped(wave: Wave) -> Wave:
    """The wave with a peak of 1."""
    return np.asarray(wave / (np.abs(wave).max() or 1.0))
