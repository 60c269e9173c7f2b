"""Which WAV files are in force. Nothing is decoded here."""

from collections.abc import Sequence
from pathlib import Path

from prince.content.assets import files_in
from prince.content.problems import refusal
from prince.content.table import folded
from prince.content.text import unreadable


def sound_files(roots: Sequence[Path]) -> dict[str, Path]:
    """Each sound by its name, from the topmost folder that has it."""
    return {folded(path.stem): path for root in roots for path in files_in(root, "sounds", ".wav")}


def check_wav(path: Path) -> None:
    """Refuse a file that only ends in .wav."""
    try:
        with path.open("rb") as file:
            head = file.read(12)
    except OSError as error:
        raise unreadable(path, error) from None
    if (head[:4], head[8:]) != (b"RIFF", b"WAVE"):
        raise refusal(path, "is not a WAV sound", "export it as WAV")
