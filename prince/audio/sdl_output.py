"""Output through SDL's mixer: opens the device, decodes files and plays ``Mixer``'s voices."""

import io
import logging
import os
import wave
from array import array
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame.sndarray import samples as samples_of  # at once: a lazy import is unsafe in threads

from prince.audio.catalogue import AIRS
from prince.audio.mixer import BLOCK_S, CHANNELS, SoundShape, Voice
from prince.audio.samples import rate_of, read_samples
from prince.content.problems import ContentError, content_error

RATE_HZ: Final = 24_000  # that of the finest shipped sound
FINER_RATES_HZ: Final = (44_100, 48_000)
BUFFER_SAMPLES: Final = 256  # at RATE_HZ, and twice that above it
STANDARD_ERROR: Final = 2
WIDENED: Final = (*AIRS, "wind", "gale")

log = logging.getLogger(__name__)


class Decoded(NamedTuple):
    """A file as the device will play it."""

    sound: pygame.mixer.Sound
    shape: SoundShape


def rate_for(paths: Iterable[Path]) -> int:
    """The lowest rate that loses nothing of these files. Memory goes up with the rate."""
    finest_hz = max(map(_rate_needed, paths), default=0)
    return next((hz for hz in (RATE_HZ, *FINER_RATES_HZ) if hz >= finest_hz), FINER_RATES_HZ[-1])


def _rate_needed(path: Path) -> int:
    """Only a file that may be finer than ``RATE_HZ`` goes to soundfile, which slows the start."""
    with suppress(wave.Error, EOFError, OSError, RuntimeError), wave.open(str(path)) as header:
        if header.getframerate() <= RATE_HZ:
            return RATE_HZ
    with suppress(ContentError):
        return rate_of(path)
    return RATE_HZ


def open_mixer(rate_hz: int = RATE_HZ) -> bool:
    """Whether there is a device to play on."""
    buffer_samples = BUFFER_SAMPLES * (2 if rate_hz > RATE_HZ else 1)
    try:
        with _stderr_silenced():
            pygame.mixer.init(rate_hz, -16, 2, buffer_samples, allowedchanges=0)
    except (pygame.error, NotImplementedError) as error:
        log.info("the mixer did not open: %s", error)
        return False
    pygame.mixer.set_num_channels(CHANNELS)
    return True


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """Silence stderr, where ALSA and other C drivers report each card they fail to find."""
    with ExitStack() as undoing:
        with suppress(OSError):  # a windowed build has no such stream
            kept = os.dup(STANDARD_ERROR)
            undoing.callback(os.close, kept)
            undoing.callback(os.dup2, kept, STANDARD_ERROR)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), STANDARD_ERROR)
        yield


def decode(name: str, path: Path) -> Decoded:
    """Load a file, or refuse it. Mono ambience is made stereo by offsetting one channel."""
    try:
        sound = pygame.mixer.Sound(file=_as_plain_wav(*read_samples(path)))
    except pygame.error as error:
        raise content_error(path, f"cannot be played ({error})", "shorten it") from None
    samples = samples_of(sound)
    if name in WIDENED and np.array_equal(samples[:, 0], samples[:, 1]):
        samples[:, 1] = np.roll(samples[:, 0], len(samples) // 2)
    rate_hz, *_ = pygame.mixer.get_init() or (RATE_HZ,)
    return Decoded(sound, shape_of(samples, rate_hz))


def _as_plain_wav(samples: NDArray[np.int16], rate_hz: int) -> io.BytesIO:
    """SDL converts the rate and the channels only of what it takes for a file."""
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((samples.shape[1], 2, rate_hz, 0, "NONE", ""))
        wav.writeframes(samples.data)
        # A click of a few samples could be resampled to nothing.
        wav.writeframes(bytes(2 * samples.shape[1] * max(0, rate_hz // 1000 + 1 - len(samples))))
    file.seek(0)
    return file


def shape_of(samples: NDArray[np.int16], rate_hz: int = RATE_HZ) -> SoundShape:
    """The length and remaining peaks of stereo samples, for ``Mixer``'s limiter."""
    flat = samples.reshape(-1)
    blocks = np.arange(0, len(flat), 2 * round(BLOCK_S * rate_hz))
    highest, lowest = np.maximum.reduceat(flat, blocks), np.minimum.reduceat(flat, blocks)
    peaks = np.maximum(highest / 32768, lowest / -32768)
    to_come = np.maximum.accumulate(peaks[::-1])[::-1]
    return SoundShape(len(samples) / rate_hz, array("f", [*to_come.tolist(), 0.0]))


class Speakers:
    """SDL's mixer channels."""

    def __init__(self) -> None:
        self._channels = [pygame.mixer.Channel(number) for number in range(CHANNELS)]
        self._playing: dict[int, Voice] = {}

    def follow(self, voices: Mapping[int, Voice], files: Mapping[str, Decoded]) -> None:
        """Play these voices. New ones start last, so the sum never passes the limiter's bound."""
        for number, voice in self._playing.items():
            if voices.get(number) is voice:
                self._channels[number].set_volume(voice.left, voice.right)
            else:
                self._channels[number].stop()
        for number, voice in voices.items():
            if self._playing.get(number) is not voice:
                channel = self._channels[number]
                # Before, for a buffer mixed between the two calls; after, as a start may reset it.
                channel.set_volume(voice.left, voice.right)
                channel.play(files[voice.file].sound, loops=-1 if voice.loops else 0)
                channel.set_volume(voice.left, voice.right)
        self._playing = dict(voices)
