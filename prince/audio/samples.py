"""Decodes a sound file with libsndfile. The game and ``prince check`` both go through here."""

import os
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
    r"|Last page lacks an end-of-stream bit",
    re.MULTILINE,
)
OGG_JUNK: Final = "Junk after the last page"  # half a page, or else an ID3 tag
STATED_LENGTH: Final = re.compile(rb"\0(Xing|Info)\0\0\0")
MOSTLY: Final = 0.98
MP3_TAIL_BYTES: Final = 2048
SHORT: Final = ("is empty or cut short", "export it again")


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    """A file whose header is sound."""
    import soundfile  # slow to import, and not needed to show the title

    try:
        with path.open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as sound:
            # Or it seeks after each read, which fails in a FLAC that does not state its length.
            sound.seekable = lambda: False
            _check_header(path, sound)
            yield sound
    except OSError as error:
        raise unreadable(path, error) from None
    except soundfile.LibsndfileError as error:
        if error.code == UNRECOGNISED_FORMAT:
            cause = "is not a WAV, OGG, MP3 or FLAC sound"
        else:
            cause = f"cannot be decoded ({error.error_string.rstrip('.')})"
        raise content_error(path, cause, "export it again, as 16-bit WAV or as OGG") from None


def _check_header(path: Path, sound: Any) -> None:
    if sound.channels > MOST_CHANNELS:
        raise content_error(path, f"has {sound.channels} channels", "export it as mono or stereo")
    if not RATES_HZ[0] <= sound.samplerate <= RATES_HZ[1]:
        raise content_error(path, f"has a rate of {sound.samplerate:,} Hz", "export it at 48,000")
    if sound.frames != UNKNOWN_LENGTH:
        _check_length(path, sound, sound.frames)
    log = sound.extra_info
    half_a_page = OGG_JUNK in log and path.read_bytes()[-128:-125] != b"TAG"
    if not sound.frames or CUT_SHORT.search(log) or half_a_page:
        raise content_error(path, *SHORT)


def _check_length(path: Path, sound: Any, frames: int) -> None:
    most = min(LONGEST_S * sound.samplerate, MOST_SAMPLES // sound.channels)
    if frames > most:
        raise content_error(path, "is too long", f"keep it within {most // sound.samplerate:,} s")


def rate_of(path: Path) -> int:
    """A file's sample rate, from its header alone."""
    with _opened(path) as sound:
        return int(sound.samplerate)


def read_samples(path: Path) -> tuple[NDArray[np.int16], int]:
    """A whole file as frames by channels, and its rate. One that cannot be played is refused."""
    blocks: list[NDArray[np.int16]] = []
    frames = 0
    with _opened(path) as sound:
        while len(block := _block(sound)):
            blocks.append(block)
            _check_length(path, sound, frames := frames + len(block))
        if sound.format == "MP3":
            _check_mp3(path, sound, frames)
        if not frames or (sound.format == "FLAC" and frames < sound.frames < UNKNOWN_LENGTH):
            raise content_error(path, *SHORT)
        return np.concatenate(blocks), sound.samplerate


def _check_mp3(path: Path, sound: Any, frames: int) -> None:
    """libsndfile guesses a length that the file does not state, and reads no further than that."""
    data = path.read_bytes()
    if STATED_LENGTH.search(data):
        if frames < MOSTLY * sound.frames:
            raise content_error(path, *SHORT)
    elif os.lseek(sound.name, 0, os.SEEK_CUR) < MOSTLY * len(data) - MP3_TAIL_BYTES:
        cause = "does not state its length, so only a part of it would play"
        raise content_error(path, cause, "export it again at a constant bit rate, or as OGG")


def _block(sound: Any) -> NDArray[np.int16]:
    """libsndfile neither scales nor clips floating-point samples that are read as integers."""
    if sound.subtype == "PCM_16":
        return np.asarray(sound.read(BLOCK_FRAMES, "int16", always_2d=True))
    shares = np.nan_to_num(sound.read(BLOCK_FRAMES, "float32", always_2d=True))
    return np.asarray(np.rint(shares.clip(-1, 32767 / 32768) * 32768), np.int16)
