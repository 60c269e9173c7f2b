"""A cache of each file's last valid contents, used while the file is broken."""

import os
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Generic, TypeVar

from prince.content.decode import read_text
from prince.content.problems import ContentError, Problem, Report, content_error

Value = TypeVar("Value")

START_AGAIN = "or start the game again to go without it"


def gone(path: Path) -> ContentError:
    """The error for a file that was in use."""
    return content_error(path, "is gone", f"put it back, {START_AGAIN}")


def check_written(path: Path) -> None:
    """Refuse a text file that is missing or blank, as one is in the middle of a save."""
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a bad name)
        raise gone(path)
    if not read_text(path).strip():
        fix = "save it again; if that is meant, leave a # comment in it"
        raise content_error(path, "is empty", fix)


class LastGood(Generic[Value]):
    """``good`` holds each file's last valid value, and ``faults`` the errors of broken files."""

    def __init__(self, read: Callable[[Path, Report], Value]) -> None:
        self.good: dict[Path, Value] = {}
        self.faults: dict[Path, list[Problem]] = {}
        self._read = read

    def refresh(self, paths: Iterable[Path], changed: Collection[Path]) -> list[Value]:
        """What these files give, in order, reading only the new, the changed and the faulty.

        A faulty one is tried each time, since its fix may lie in another file.
        """
        paths = [path for path in paths if path in self.good or os.path.exists(path)]  # noqa: PTH110
        failed, self.faults = self.faults, {}
        for path in paths:
            if path in changed or path in failed or path not in self.good:
                report = Report()
                with report.catching():
                    if self.good.get(path):
                        check_written(path)
                    value = self._read(path, report)
                    if not report.errors:
                        self.good[path] = value
                if report.errors:
                    self.faults[path] = report.errors
        return [self.good[path] for path in paths if path in self.good]
