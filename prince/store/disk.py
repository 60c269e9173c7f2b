"""The player's data folder: its location, atomic writes, locks and file errors."""

import os
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from prince.content import atomic_write
from prince.content.decode import read_at_most, unreadable
from prince.content.problems import ContentError, content_error

if TYPE_CHECKING:
    from filelock import FileLock

APP_NAME = "the-drained"
HOME_VARIABLE = "PRINCE_HOME"
LOCK_WAIT_S = 2


def home() -> Path:
    """The folder for everything that the game keeps."""
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path(APP_NAME, False)


def clear_drafts_at_home() -> None:
    """Remove whatever a killed copy of the game left half written among the player's files."""
    for folder in ("", "replays", "replays/best", "crashes", "unsaved"):
        atomic_write.clear_stale_drafts(home() / folder)


def write_stored(path: Path, data: bytes, *, keep_old_as: Path | None = None) -> None:
    """Write a file atomically. An ``OSError`` becomes a ``ContentError`` with a fix."""
    try:
        atomic_write.write_atomic(path, data, keep_old_as=keep_old_as)
    except OSError as error:
        raise cannot("written", path, error) from None


def read_stored(path: Path, most_bytes: int) -> bytes:
    """A file's bytes, up to a limit."""
    try:
        return read_at_most(path, most_bytes)
    except OSError as error:
        raise cannot("read", path, error) from None


def lock_beside(path: Path) -> "FileLock":
    """A file lock, so that two running copies of the game take turns at a file."""
    from filelock import FileLock  # slow to import, and the title needs no lock

    return FileLock(path.with_name(f".{path.name}.lock"), timeout=LOCK_WAIT_S)


def set_aside(path: Path) -> Path | None:
    """Rename a damaged file so that nothing overwrites it. Returns None if that fails."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    try:
        return atomic_write.move_file(path, next(name for name in names if not name.exists()))
    except OSError:
        return None


def cannot(verb: str, path: Path, error: OSError) -> ContentError:
    """The ``ContentError`` for a failed read, write or removal."""
    fix = "check its name and permissions"
    if os.path.isdir(path) and verb == "read":  # noqa: PTH112 (no raise)
        return unreadable(path, error)
    if atomic_write.is_in_use(error):
        fix = atomic_write.IN_USE_FIX
    elif verb == "written":
        fix = f"make room, or set {HOME_VARIABLE} to a folder that you can write to"
    return content_error(path, f"cannot be {verb} ({error.strerror or error})", fix)


class DamagedError(ContentError):
    """A stored file that is cut short, altered, or not ours."""

    @classmethod
    def of(
        cls, path: Path, cause: str, fix: str = "use another copy of it", place: str = ""
    ) -> "DamagedError":
        """The error for one such file."""
        return cls(*content_error(path, cause, fix, place).problems)


class TooNewError(ContentError):
    """A stored file from a later version of the game. It is never moved or overwritten."""

    @classmethod
    def of(cls, path: Path, found: int, known: int) -> "TooNewError":
        """The error for one such file."""
        cause = f"was written by a newer version (format {found}; this one reads up to {known})"
        return cls(*content_error(path, cause, "update the game").problems)
