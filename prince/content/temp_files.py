"""Temporary files and folders that a later start can clear if this process is killed.

Each has a lock file beside it. The system lets go of a lock when its process ends, however it ends,
so whatever can be locked has been abandoned.
"""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

LOCK_SUFFIX = ".lock"
LOCK_WAIT_S = 2.0  # a new name is locked by others only for the moment of a clearing


@contextmanager
def claimed(path: Path) -> Iterator[Path]:
    """Lock a unique temporary path. Whatever is at that path at the end is removed."""
    with ExitStack() as leaving:
        with suppress(OSError):  # a disk that has no locks is still written, and never cleared
            leaving.enter_context(_locked(path, wait_s=LOCK_WAIT_S))
        leaving.callback(_remove, path)
        yield path


def claims_in(folder: Path, name: re.Pattern[str]) -> set[Path]:
    """The paths of this form that a folder holds, or holds the lock of."""
    try:
        names = {entry.removesuffix(LOCK_SUFFIX) for entry in os.listdir(folder)}  # noqa: PTH208
    except (OSError, ValueError):
        return set()
    return {folder / one for one in names if name.fullmatch(one)}


def clear_if_abandoned(path: Path) -> None:
    """Remove a claimed path, unless a running process holds it."""
    with suppress(OSError), _locked(path, wait_s=0):  # the lock's Timeout is an OSError
        _remove(path)


def lock_of(path: Path) -> Path:
    """Where the lock on a path is."""
    return path.with_name(path.name + LOCK_SUFFIX)


@contextmanager
def _locked(path: Path, wait_s: float) -> Iterator[None]:
    from filelock import FileLock  # slow to import, and most starts never need it

    lock = FileLock(lock_of(path), timeout=wait_s, thread_local=False)
    lock.acquire()
    try:
        yield
    finally:
        lock.release()
        _remove(lock_of(path))


def _remove(path: Path) -> None:
    with suppress(OSError):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
