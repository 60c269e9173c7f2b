"""Chooses among the files of one name in one folder, such as ``death.wav`` and ``death.ogg``.

What the artist made wins over an unchanged copy of a shipped file. Among equals, the earlier ending
wins.
"""

import filecmp
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from prince.content.mods.assets import files_in, shipped_root
from prince.content.problems import ContentError, Problem, shown
from prince.content.table import normalized


def same_bytes(one: Path, other: Path) -> bool:
    """Whether two files hold the same."""
    return filecmp.cmp(one, other, shallow=False)


class Rivals:
    """The files of one sort. ``alike`` says whether two of them give the game the same thing."""

    def __init__(
        self, folder: str, suffixes: Sequence[str], alike: Callable[[Path, Path], bool]
    ) -> None:
        self._folder, self._suffixes, self._alike = folder, suffixes, alike

    def winners(self, root: Path, folder: str | None = None) -> dict[str, Path]:
        """The file that is read for each name."""
        return {name: self._own(paths)[0] for name, paths in self._by_name(root, folder).items()}

    def passed_over(self, root: Path, folder: str | None = None) -> Iterator[Problem]:
        """Each of the artist's files that loses to a different one of theirs."""
        for read, *others in map(self._own, self._by_name(root, folder).values()):
            for path in others:
                if not self._same(path, read):
                    cause = f"this file is not read, since {read.name} beside it has the same name"
                    yield Problem(shown(path), "", cause, "keep one of them", harmless=True)

    def is_copy(self, path: Path) -> bool:
        """Whether a file is only what the game has under that name."""
        shipped = self._by_name(shipped_root(), None).get(normalized(path.stem))
        return shipped is not None and self._same(path, shipped[0])

    def _by_name(self, root: Path, folder: str | None) -> dict[str, list[Path]]:
        paths = files_in(root, folder or self._folder, *self._suffixes)
        found: dict[str, list[Path]] = {}
        for path in sorted(paths, key=lambda path: self._suffixes.index(path.suffix.lower())):
            found.setdefault(normalized(path.stem), []).append(path)
        return dict(sorted(found.items()))

    def _own(self, paths: list[Path]) -> list[Path]:
        """Those that the artist made, or else the first. A file with no rival is not opened."""
        return [path for path in paths if len(paths) > 1 and not self.is_copy(path)] or paths[:1]

    def _same(self, one: Path, other: Path) -> bool:
        try:
            return self._alike(one, other)
        except (ContentError, OSError):  # whoever reads the faulty one names it
            return False
