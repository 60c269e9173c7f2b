"""Finds animations in frames' names: ``run_2.png`` comes before ``run_10.png``, in ``run``."""

import re
from collections.abc import Sequence

from prince.content.sprites.clip import Frame
from prince.content.sprites.sheet import Take

DIGITS = re.compile(r"([0-9]{1,18})")


def without_extension(name: str) -> str:
    """A frame's name, less an ending such as ``.png``."""
    stem, dot, extension = name.rpartition(".")
    return stem if dot and extension.isalpha() else name


def split_name(name: str) -> tuple[str, int | None]:
    """A frame's name without its extension and number, and that number, which may be bracketed."""
    stem = without_extension(name)
    bare = stem.removesuffix(")")
    words = bare.rstrip("0123456789")
    digits = bare[len(words) :][-9:]
    if not digits or (bare != stem and not words.endswith("(")):
        return stem, None
    return words.removesuffix("(").rstrip(" _:./-"), int(digits)


def natural_order(name: str) -> list[str | int]:
    """A sort key that compares the numbers in a name by value."""
    parts = DIGITS.split(without_extension(name).lower())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)]


def groups(names: Sequence[str], frames: Sequence[Frame]) -> dict[str, Take]:
    """A take for each name, with its frames by their numbers."""
    found: dict[str, list[tuple[int, Frame]]] = {}
    for name, frame in zip(names, frames, strict=True):
        stem, number = split_name(name)
        found.setdefault(stem, []).append((number or 0, frame))
    return {
        stem: Take(tuple(frame for _, frame in sorted(group, key=lambda step: step[0])))
        for stem, group in found.items()
    }
