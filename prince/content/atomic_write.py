"""Atomic file writes. Every file that the game writes goes through here.

The data goes to a hidden temporary file (a draft) beside the target, is flushed to disk, and is
renamed over the target. A symlink is followed, so it stays a link, and an existing file's
permissions are kept.
"""

import os
import re
import secrets
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from prince.content.temp_files import claimed, claims_in, clear_if_abandoned

DRAFT_NAME = re.compile(r"\..+\.[0-9]+\.part")
NAME_IN_DRAFT = 50  # characters, so that the draft of the longest name still has a legal one
STANDARD_OUTPUTS = (1, 2)
IN_USE_WINERRORS = (5, 32, 33)  # access denied, and sharing and lock violations
IN_USE_FIX = "close any program that has it open, and check that it is not read-only"
RETRY_WAITS_S = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3)


def write_atomic(path: Path, data: bytes, *, keep_old_as: Path | None = None) -> None:
    """Write a file so that nobody ever sees half of it.

    With ``keep_old_as``, the file that was there is copied to that name once the new one is safe.
    """
    with open_atomic(path, keep_old_as=keep_old_as) as file:
        file.write(data)


@contextmanager
def open_atomic(path: Path, *, keep_old_as: Path | None = None) -> Iterator[BinaryIO]:
    """``write_atomic`` piece by piece. If the block raises, the old file stays.

    A stream cannot be swapped, and is written as it comes.
    """

    def keep_old() -> None:
        if keep_old_as and path.exists():
            with _replacing(keep_old_as, keep_old_as if keep_old_as.exists() else path) as copy:
                copy.write(path.read_bytes())

    with _opened_stream(path) if is_stream(path) else _replacing(path, path, keep_old) as file:
        yield file


def move_file(source: Path, target: Path) -> Path:
    """``Path.replace``, which waits a moment for a virus scanner or an editor to let go."""
    for wait_s in RETRY_WAITS_S:
        try:
            return source.replace(target)
        except OSError as error:
            if not is_in_use(error):
                raise
        time.sleep(wait_s)
    return source.replace(target)


def is_in_use(error: OSError) -> bool:
    """Whether Windows may have refused because another program has the file open."""
    return getattr(error, "winerror", None) in IN_USE_WINERRORS


def draft_for(path: Path) -> AbstractContextManager[Path]:
    """A hidden name beside a path, for a file or folder that is gone when the block ends."""
    path.parent.mkdir(parents=True, exist_ok=True)
    clear_stale_drafts(path.parent)
    return claimed(path.with_name(f".{path.name[:NAME_IN_DRAFT]}.{secrets.randbits(48)}.part"))


def clear_stale_drafts(folder: Path) -> None:
    """Remove the drafts that a killed process left directly in a folder. It never raises."""
    for draft in claims_in(folder, DRAFT_NAME):
        clear_if_abandoned(draft)


def is_stream(path: Path) -> bool:
    """Whether a path is a device, a pipe, or this process's own stdout or stderr."""
    return (path.exists() and not path.is_file()) or _own_descriptor(path) is not None


def _own_descriptor(path: Path) -> int | None:
    for descriptor in STANDARD_OUTPUTS:
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


def _opened_stream(path: Path) -> BinaryIO:
    """Opening /dev/stdout afresh would empty the file that it has been sent to."""
    descriptor = _own_descriptor(path)
    return path.open("wb") if descriptor is None else os.fdopen(os.dup(descriptor), "wb")


@contextmanager
def _replacing(
    path: Path, mode_from: Path, before_swap: Callable[[], None] | None = None
) -> Iterator[BinaryIO]:
    real = Path(os.path.realpath(path))
    with draft_for(real) as draft:
        try:
            file = draft.open("xb")
        except OSError as error:
            error.filename = str(path)
            raise
        with file:
            with suppress(OSError):  # there is no such file yet, or the disk keeps no modes
                shutil.copymode(mode_from, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        if before_swap:
            before_swap()
        try:
            move_file(draft, real)
        except OSError as error:
            error.filename, error.filename2 = str(path), None
            raise
