"""Decodes a sound file with libsndfile. The game and ``prince check`` both go through here."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from prince.content.decode import unreadable
from prince.content.problems import content_error

LONGEST_S: Final = 20 * 60
MOST_SAMPLES: Final = 2 * 48_000 * LONGEST_S
MOST_CHANNELS: Final = 8  # all that SDL can mix down
RATES_HZ: Final = (1000, 384_000)
BLOCK_FRAMES: Final = 1 << 16
UNKNOWN_LENGTH: Final = 2**63 - 1
UNRECOGNISED_FORMAT: Final = 1  # libsndfile's error code
# libsndfile reads what there is of a short file, and only its log says that more was promised.
# A streaming writer leaves the size at 4294967295 or near 2147483647, which promises nothing.
CUT_SHORT: Final = re.compile(
    r"^ *(data|SSND) : (?!429496\d{4}|214[67]\d{6})\d+ \(should be"
    r"|Last page lacks an end-of-stream bit|Junk after the last page",
    re.MULTILINE,
)
SHORT: Final = ("is empty or cut short", "export it again")


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    import soundfile  # slow to import, and not needed to show the title

    try:
        with path.open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as sound:
            yield sound
    except OSError as error:
        raise unreadable(path, error) from None
    except soundfile.LibsndfileError as error:
        cause = f"cannot be decoded ({error.error_string.rstrip('.')})"
        if error.code == UNRECOGNISED_FORMAT:
            cause = "is not a WAV, OGG, MP3 or FLAC sound"
        raise content_error(path, cause, "export it again, as 16-bit WAV or as OGG") from None


def rate_of(path: Path) -> int:
    """A file's sample rate, from its header alone."""
    with _opened(path) as sound:
        return int(sound.samplerate)


def read_samples(path: Path) -> tuple[NDArray[np.int16], int]:
    """A whole file as frames by channels, and its rate. One that cannot be played is refused."""
    with _opened(path) as sound:
        rate_hz, channels = sound.samplerate, sound.channels
        if channels > MOST_CHANNELS:
            raise content_error(path, f"has {channels} channels", "export it as mono or stereo")
        if not RATES_HZ[0] <= rate_hz <= RATES_HZ[1]:
            raise content_error(path, f"has a rate of {rate_hz:,} Hz", "export it at 48,000 Hz")
        if CUT_SHORT.search(sound.extra_info):
            raise content_error(path, *SHORT)
        most = min(LONGEST_S * rate_hz, MOST_SAMPLES // channels)
        too_long = content_error(path, "is too long", f"keep it within {most // rate_hz:,} s")
        if most < sound.frames < UNKNOWN_LENGTH:
            raise too_long
        blocks: list[NDArray[np.int16]] = []
        while len(block := _block(sound)):
            blocks.append(block)
            if len(blocks) > most // BLOCK_FRAMES + 1:
                raise too_long
    if not blocks:
        raise content_error(path, *SHORT)
    return np.concatenate(blocks), rate_hz


def _block(sound: Any) -> NDArray[np.int16]:
    """libsndfile neither scales nor clips floating-point samples that are read as integers."""
    if sound.subtype == "PCM_16":
        return np.asarray(sound.read(BLOCK_FRAMES, "int16", always_2d=True))
    shares = np.nan_to_num(sound.read(BLOCK_FRAMES, "float32", always_2d=True))
    return np.asarray(np.rint(shares.clip(-1, 32767 / 32768) * 32768), np.int16)
