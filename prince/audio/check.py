"""Finds sound files that are missing or cannot be played. It needs no audio device."""

from collections.abc import Collection, Mapping
from pathlib import Path

from prince.audio.catalogue import FILES
from prince.audio.own_sounds import is_played
from prince.audio.samples import read_samples
from prince.content.problems import Problem, Report, shown, suggestion


def missing(names: Collection[str]) -> list[Problem]:
    """Each sound that the game plays and that is not among these."""
    cause, fix = "this sound is missing", "put it back, or install the game again"
    return [Problem(f"sounds/{name}.wav", "", cause, fix) for name in FILES if name not in names]


def faults(files: Mapping[str, Path]) -> list[Problem]:
    """Each sound that is missing or unreadable. One that nothing plays is a harmless fault."""
    report = Report()
    report.errors += missing(files)
    for name, path in files.items():
        with report.catching():
            if is_played(name):
                read_samples(path)
            else:
                cause, fix = "the game plays no sound of this name", suggestion(name, FILES)
                report.errors.append(Problem(shown(path), "", cause, fix, harmless=True))
    return report.errors
