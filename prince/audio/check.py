"""Finds sound files that are missing or cannot be played. It needs no audio device."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Final

from prince.audio.catalogue import FILES
from prince.audio.own_sounds import is_played
from prince.content.decode import unreadable
from prince.content.problems import Problem, Report, content_error, shown, suggestion

UNRECOGNISED_FORMAT: Final = 1  # libsndfile's error code
# libsndfile reads what there is of a short file, and only its log says that more was promised.
# A streaming writer leaves the size at 4294967295, which promises nothing.
CUT_SHORT: Final = re.compile(r"^data : (?!4294967295)\d+ \(should be", re.MULTILINE)


def missing(names: Collection[str]) -> list[Problem]:
    """Each sound that the game plays and that is not among these."""
    cause, fix = "this sound is missing", "put it back, or install the game again"
    return [Problem(f"sounds/{name}.wav", "", cause, fix) for name in FILES if name not in names]


def check_whole(path: Path) -> int:
    """Refuse a file that is no WAV, or whose samples are absent or cut short. Return its rate."""
    import soundfile  # slow to import, and not needed to show the title

    not_wav = content_error(path, "is not a WAV sound", "export it as WAV")
    cut_short = content_error(path, "is empty or cut short", "export it again")
    try:
        with path.open("rb") as file:
            sound = soundfile.info(file)
    except OSError as error:
        raise unreadable(path, error) from None
    except soundfile.LibsndfileError as error:
        raise (not_wav if error.code == UNRECOGNISED_FORMAT else cut_short) from None
    if sound.format not in ("WAV", "WAVEX"):
        raise not_wav
    if not sound.frames or CUT_SHORT.search(sound.extra_info):
        raise cut_short
    return int(sound.samplerate)


def faults(files: Mapping[str, Path]) -> list[Problem]:
    """Each sound that is missing or unreadable. One that nothing plays is a harmless fault."""
    report = Report()
    report.errors += missing(files)
    for name, path in files.items():
        with report.catching():
            check_whole(path)
            if not is_played(name):
                cause, fix = "the game plays no sound of this name", suggestion(name, FILES)
                report.errors.append(Problem(shown(path), "", cause, fix, harmless=True))
    return report.errors
