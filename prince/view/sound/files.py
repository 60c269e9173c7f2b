"""Which of the sounds in force cannot be played, judged without a device."""

from collections.abc import Collection, Mapping
from pathlib import Path

from prince.content.problems import Problem, Report, shown, suggestion
from prince.content.sounds import check_wav
from prince.view.sound.catalogue import FILES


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
            check_wav(path)
            if name not in FILES:
                cause, fix = "the game plays no sound of this name", suggestion(name, FILES)
                report.errors.append(Problem(shown(path), "", cause, fix, harmless=True))
    return report.errors
