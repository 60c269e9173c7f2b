"""Which of the sounds in force cannot be played, judged without a device."""

from collections.abc import Collection, Mapping
from os import SEEK_CUR
from pathlib import Path
from typing import Final

from prince.content.problems import Problem, Report, refusal, shown, suggestion
from prince.content.sounds import check_wav
from prince.content.text import unreadable
from prince.view.sound.catalogue import FILES

UNTIL_THE_END: Final = 0xFFFFFFFF  # the size that a streaming writer leaves


def missing(names: Collection[str]) -> list[Problem]:
    """Each sound that the game plays and that is not among these."""
    cause, fix = "this sound is missing", "put it back, or install the game again"
    return [Problem(f"sounds/{name}.wav", "", cause, fix) for name in FILES if name not in names]


def check_whole(path: Path) -> None:
    """Refuse a file that is no WAV, or whose samples are absent or cut short."""
    check_wav(path)
    try:
        riff = path.read_bytes()
    except OSError as error:
        raise unreadable(path, error) from None
    at, sizes = 12, {}
    while at + 8 <= len(riff):
        size = int.from_bytes(riff[at + 4 : at + 8], "little")
        if size == UNTIL_THE_END:
            size = len(riff) - at - 8
        sizes[riff[at : at + 4]] = size if at + 8 + size <= len(riff) else 0
        at += 8 + size + size % 2
    if not (sizes.get(b"fmt ") and sizes.get(b"data")):
        raise refusal(path, "is empty or cut short", "export it again")


def rate_of(path: Path) -> int:
    """A WAV file's samples a second, or 0 if it does not say."""
    try:
        with path.open("rb") as file:
            file.seek(12)
            while len(head := file.read(8)) == 8:
                if head[:4] == b"fmt ":
                    return int.from_bytes(file.read(8)[4:], "little")
                size = int.from_bytes(head[4:], "little")
                if not size:
                    break
                file.seek(size + size % 2, SEEK_CUR)
    except OSError:
        return 0
    return 0


def faults(files: Mapping[str, Path]) -> list[Problem]:
    """Each sound that is missing or unreadable. One that nothing plays is a harmless fault."""
    report = Report()
    report.errors += missing(files)
    for name, path in files.items():
        with report.catching():
            check_whole(path)
            if name not in FILES:
                cause, fix = "the game plays no sound of this name", suggestion(name, FILES)
                report.errors.append(Problem(shown(path), "", cause, fix, harmless=True))
    return report.errors
