"""Error reporting for content files: the file, the place, the cause and the fix.

Readers do not stop at the first fault. They note each one in a ``Report`` and carry on with a
harmless value, so that one run lists everything there is to mend.
"""

import difflib
import os
import re
import shlex
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct, structs

MOST_PROBLEMS_SHOWN = 50
MOST_NAMES_SHOWN = 20
LONGEST_QUOTE = 60
UNPACKED_PREFIX = "the-drained-zip-"


class Problem(Struct, frozen=True):
    """One fault. ``place`` is a line or an entry, and is empty when the whole file is meant.

    A ``harmless`` warning says what the game did for the author, and fails no check.
    """

    file: str
    place: str
    cause: str
    fix: str
    harmless: bool = False

    def __str__(self) -> str:
        where = f"{self.file}, {self.place}" if self.place else self.file
        return f"{where}: {self.cause}; {self.fix}"

    @property
    def name_first(self) -> str:
        """The message for a window, where there is little room: the folder comes last."""
        folder, name = os.path.split(self.file)
        return f"{structs.replace(self, file=name)} (in {folder})" if folder else str(self)


class ContentError(Exception):
    """Files that cannot be used, with every problem found in them."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems[:MOST_PROBLEMS_SHOWN]]
        if len(self.problems) > len(lines):
            lines.append("and more problems after these")
        return "\n".join(lines)


class Report:
    """The problems met so far. The game starts in spite of warnings, but never with errors."""

    def __init__(self) -> None:
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []

    @property
    def full(self) -> bool:
        """Whether further errors would go unshown, and so are not worth a search for their fix."""
        return len(self.errors) > MOST_PROBLEMS_SHOWN

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Note a file that cannot be read any further, and go on to the next."""
        try:
            yield
        except ContentError as error:
            self.errors.extend(error.problems)

    def raise_errors(self) -> None:
        """Raise all the errors together, if there are any."""
        if self.errors:
            raise ContentError(*dict.fromkeys(self.errors))


def content_error(path: Path, cause: str, fix: str, place: str = "") -> ContentError:
    """The error for a file with one fatal fault."""
    return ContentError(Problem(shown(path), place, cause, fix))


def shown(path: Path) -> str:
    """A path as short as the current folder allows. One in an unpacked zip starts at the zip."""
    for folder in path.parents:
        if folder.name.startswith(UNPACKED_PREFIX):
            return str(path.relative_to(folder))
    try:
        return str(path.relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def typed(*words: str) -> str:
    """Words as they must be typed into a shell."""
    return " ".join(map(windows_word, words)) if os.name == "nt" else shlex.join(words)


def windows_word(word: str) -> str:
    """A word for cmd and PowerShell alike, which share only double quotes.

    PowerShell expands ``$`` and backticks inside those, so such a word has single quotes, which
    ``prince`` removes when cmd passes them on.
    """
    if re.fullmatch(r"[\w=:./\\~+-]+", word):
        return word
    return f"'{word}'" if re.search("[$`]", word) and "'" not in word else f'"{word}"'


def command(*words: str) -> str:
    """A ``prince`` command to suggest, which works as it is pasted."""
    return typed("prince", *words)


def without_home(text: str) -> str:
    """Text that may be shared, with ``~`` wherever it names the user's home folder."""
    parts = re.split(r"[\\/]+", os.path.expanduser("~").rstrip("\\/"))  # noqa: PTH111 (no raise)
    if len(parts) < 2:
        return text
    return re.sub(r"[\\/]+".join(map(re.escape, parts)) + r"(?![\w-])", "~", text, flags=re.I)


def named(path: Path) -> str:
    """A file for a window: its name, then its folder."""
    folder, name = os.path.split(shown(path))
    return f"{name} (in {folder})" if folder else name


def name_first(notice: str) -> str:
    """A notice that begins with a file's path, with the folder moved to its end."""
    file, colon, _ = notice.partition(": ")
    folder, name = os.path.split(file)
    if not (colon and folder):
        return notice
    return f"{notice.replace(file.removesuffix(name), '')} (In {folder})"


def quoted(value: object) -> str:
    """A value from a file, fit to stand in a one-line message."""
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, int) and value.bit_length() > 4 * LONGEST_QUOTE:
        return "a huge number"
    text = str(value).lower() if isinstance(value, bool) else " ".join(str(value).split())
    if not (plain := text[:LONGEST_QUOTE]).isprintable():
        plain = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in plain)
    return f"`{plain}...`" if len(text) > LONGEST_QUOTE else f"`{plain}`"


def suggestion(word: str, known: Iterable[str]) -> str:
    """The fix for a name that is not known: the nearest one, or else the choices."""
    names = {name.lower(): name for name in known}
    word = word[:LONGEST_QUOTE].lower()
    near = difflib.get_close_matches(word, names, n=1) or [
        name for name in names if name.startswith(f"{word}_")
    ]
    if near:
        return f"did you mean `{names[near[0]]}`?"
    if not names:
        return "remove it"
    listed = ", ".join(list(names.values())[:MOST_NAMES_SHOWN])
    return f"use one of: {listed}" + (", ..." if len(names) > MOST_NAMES_SHOWN else "")
