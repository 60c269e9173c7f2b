"""From a synthesised wave to a file: its rate, its loudness, its edges and its stamp.

The balance of the mix is in the files: each is brought to the loudness that its recipe names. A
stamp, the hash of the source it is made from, is kept in the file's own last chunk.
"""

import hashlib
import inspect
import io
import struct
import wave as wav
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy import ndimage, signal

from tools.sounds import bodies, synth
from tools.sounds.synth import RATE_HZ, Dice, Wave

HIGHEST_PEAK = 0.7
TAIL_SHARE = 0.004  # of the peak: a tail fainter than this is cut
LOUDNESS_WINDOW_S = 0.2
SEAM_S = 0.008


@dataclass(frozen=True)
class Recipe:
    """One file. ``make`` is handed dice that are seeded by the name."""

    name: str
    make: Callable[[Dice], Wave]
    loudness_db: float
    rate_hz: int = 16_000
    loop: bool = False

    def takes(self, count: int) -> list["Recipe"]:
        """So many variants, numbered from 1."""
        return [replace(self, name=f"{self.name}_{take + 1}") for take in range(count)]


def loudness_db(wave: Wave, rate_hz: int) -> float:
    """The power of the loudest fifth of a second, less the bass that small speakers lose."""
    heard = signal.sosfilt(signal.butter(2, 70, "high", fs=rate_hz, output="sos"), wave)
    power = ndimage.uniform_filter1d(heard**2, round(LOUDNESS_WINDOW_S * rate_hz), mode="constant")
    return float(10 * np.log10(power.max()))


def stamp_of(recipe: Recipe) -> bytes:
    """The chunk that ends a file baked from today's source."""
    digest = hashlib.sha256()
    for source in (recipe.make, synth, bodies, Recipe):
        digest.update(Path(inspect.getfile(source)).read_text(encoding="utf-8").encode())
    digest.update(repr((recipe.name, recipe.loudness_db, recipe.rate_hz, recipe.loop)).encode())
    return b"stmp" + struct.pack("<I", 16) + digest.hexdigest()[:16].encode()


def baked(recipe: Recipe) -> bytes:
    """The whole WAV file."""
    wave = recipe.make(np.random.default_rng(zlib.crc32(recipe.name.encode())))
    wave = (_as_loop if recipe.loop else _as_shot)(wave, recipe.rate_hz)
    gain = 10 ** ((recipe.loudness_db - loudness_db(wave, recipe.rate_hz)) / 20)
    wave *= min(gain, HIGHEST_PEAK / np.abs(wave).max())
    file = io.BytesIO()
    with wav.open(file, "wb") as out:
        out.setparams((1, 2, recipe.rate_hz, 0, "NONE", ""))
        out.writeframes(np.round(wave * 32767).astype("<i2").tobytes())
    body = file.getvalue()[8:] + stamp_of(recipe)
    return b"RIFF" + struct.pack("<I", len(body)) + body


def _as_loop(wave: Wave, rate_hz: int) -> Wave:
    """Resampled round the circle, and eased through zero at the seam.

    A player's resampler takes a file to have silence either side, and would click on any other
    value.
    """
    wave = signal.resample(wave - wave.mean(), len(wave) * rate_hz // RATE_HZ)
    index = np.arange(len(wave))
    from_seam_s = np.minimum(index, len(wave) - index) / rate_hz
    return np.asarray(wave - wave[0] * np.exp(-((from_seam_s / SEAM_S) ** 2)))


def _as_shot(wave: Wave, rate_hz: int) -> Wave:
    wave = signal.sosfilt(signal.butter(2, 28, "high", fs=RATE_HZ, output="sos"), wave)
    wave = signal.resample_poly(np.pad(wave, (32, 0)), rate_hz, RATE_HZ)
    wave = wave[: np.flatnonzero(np.abs(wave) > TAIL_SHARE * np.abs(wave).max())[-1]]
    count = len(wave)
    return np.asarray(wave * np.interp(np.arange(count), (0, 8, 0.85 * count, count), (0, 1, 1, 0)))
