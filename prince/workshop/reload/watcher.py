"""A file watcher that works however an editor saves.

File system events only trigger a scan, which compares each file's mtime, size and inode with the
last ones seen. The watch is then set again, so a file or a whole folder that is renamed over, or
deleted and made again, is never lost.
"""

import os
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Final

import watchfiles

from prince.content.sprites.formats.readers import SHEET_SUFFIXES

SUFFIXES: Final = (".toml", ".tmj", ".wav", *SHEET_SUFFIXES)
QUIET_MS: Final = 40  # a save is taken to be over after this long without a write
LONGEST_WAIT_MS: Final = 200
LOOK_FOR_FOLDERS_MS: Final = 150
KEEP_LOOKING_S: Final = 2.0  # after a change: polling, as under WSL, sees one save a second

Stamps = dict[Path, tuple[int, int, int]]


class Watcher:
    """Watches ``trees`` with everything under them, and ``folders`` without. Any may be missing."""

    def __init__(self, trees: Iterable[Path], folders: Iterable[Path]) -> None:
        self._trees, self._folders = set(trees), set(folders)
        self._found: set[Path] = set()
        self._look_until_s = time.monotonic() + KEEP_LOOKING_S
        self._stamps = self._scan()
        self._changes: SimpleQueue[set[Path]] = SimpleQueue()
        self._stop = threading.Event()
        self._comparing = threading.Lock()
        self._thread = threading.Thread(target=self._watch, name="watcher", daemon=True)
        self._thread.start()

    def changed(self, *, look_now: bool = False) -> set[Path]:
        """The files written, made or removed since the last call.

        It never waits, and so may be a moment behind, unless it is told to ``look_now``.
        """
        if look_now:
            self._compare()
        paths: set[Path] = set()
        while not self._changes.empty():
            paths |= self._changes.get()
        return paths

    def close(self) -> None:
        """Stop watching."""
        self._stop.set()
        self._thread.join()

    def _watch(self) -> None:
        while not self._stop.is_set():
            try:
                self._wait_for_event()
            except (OSError, RuntimeError):  # a folder just went, or the system has no watch left
                self._stop.wait(LONGEST_WAIT_MS / 1000)
            self._compare()

    def _wait_for_event(self) -> None:
        watched = self._found
        batches = watchfiles.watch(
            *watched,
            watch_filter=None,
            debounce=LONGEST_WAIT_MS,
            step=QUIET_MS,
            stop_event=self._stop,
            rust_timeout=LOOK_FOR_FOLDERS_MS,
            yield_on_timeout=True,
            recursive=False,
        )
        for count, batch in enumerate(batches):
            if any(_matters(Path(name), watched) for _, name in batch):
                return
            if count == 0 or time.monotonic() < self._look_until_s:
                self._compare()  # for whatever was saved while the watch was being set
            missing = (self._trees | self._folders) - watched
            if self._found != watched or any(map(os.path.isdir, missing)):
                return

    def _compare(self) -> None:
        with self._comparing:
            old, self._stamps = self._stamps, self._scan()
            if changed := {path for path, _ in old.items() ^ self._stamps.items()}:
                self._changes.put(changed)
                self._look_until_s = time.monotonic() + KEEP_LOOKING_S

    def _scan(self) -> Stamps:
        stamps: Stamps = {}
        found: set[Path] = set()
        ahead = [(folder, False) for folder in self._folders]
        ahead += [(tree, True) for tree in self._trees]
        while ahead:
            folder, deep = ahead.pop()
            with suppress(OSError), os.scandir(folder) as entries:
                found.add(folder)
                for entry in entries:
                    if deep and entry.is_dir(follow_symlinks=False):
                        ahead.append((folder / entry.name, True))
                    elif _is_content(entry.name):
                        with suppress(OSError):
                            stat = entry.stat()
                            stamp = stat.st_mtime_ns, stat.st_size, stat.st_ino
                            stamps[folder / entry.name] = stamp
                            if entry.is_symlink():  # its target is saved, and that is elsewhere
                                found.add((folder / entry.name).resolve().parent)
        self._found = found
        return stamps


def _is_content(name: str) -> bool:
    return name.lower().endswith(SUFFIXES) and not name.startswith((".", "~"))


def _matters(path: Path, watched: set[Path]) -> bool:
    return _is_content(path.name) or path in watched or os.path.isdir(path)  # noqa: PTH112
