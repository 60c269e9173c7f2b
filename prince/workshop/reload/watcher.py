"""A file watcher that works however an editor saves.

File system events only trigger a scan, which compares each file's mtime, size and inode with the
last ones seen. The watch is then set again, so a file or a whole folder that is renamed over, or
deleted and made again, is never lost.

Some saves raise no event: one made through a link from elsewhere, or a second one within the same
second where watchfiles polls, as under WSL. So linked and lately saved files are also polled here.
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

from prince.content.levels.tiled import MAP_SUFFIXES, PART_SUFFIXES
from prince.content.mods.assets import shipped_root
from prince.content.sounds import SOUND_SUFFIXES
from prince.content.sprites.formats.readers import SHEET_SUFFIXES

SUFFIXES: Final = (".toml", *SHEET_SUFFIXES, *MAP_SUFFIXES, *PART_SUFFIXES, *SOUND_SUFFIXES)
QUIET_MS: Final = 40  # a save is taken to be over after this long without a write
LONGEST_WAIT_MS: Final = 200
LOOK_FOR_FOLDERS_MS: Final = 150
SHIPPED: Final = shipped_root()
LATELY_S: Final = 3.0  # FAT keeps times to two seconds

Stamps = dict[Path, tuple[int, int, int]]


class Watcher:
    """Watches ``trees`` with everything under them, and ``folders`` without. Any may be missing."""

    def __init__(self, trees: Iterable[Path], folders: Iterable[Path]) -> None:
        self._trees, self._folders = set(trees), set(folders)
        self._found: set[Path] = set()
        self._linked: set[Path] = set()
        self._stamps = self._scan()
        self._saved_at_s = {
            path: time.monotonic()
            for path, (written_ns, _, _) in self._stamps.items()
            if abs(time.time() - written_ns / 1e9) < LATELY_S
        }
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

    def add(self, folders: Iterable[Path]) -> None:
        """Watch these folders too. What is in them already is no change."""
        if new := set(folders) - self._folders:
            with self._comparing:
                self._folders = self._folders | new
                unwatched = new - self._found
                found = self._scan().items()
                self._stamps |= {path: stamp for path, stamp in found if path.parent in unwatched}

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
            if count == 0:
                self._compare()  # for whatever was saved while the watch was being set
            if self._has_silent_change():
                return
            missing = (self._trees | self._folders) - watched
            if self._found != watched or any(map(os.path.isdir, missing)):
                return

    def _has_silent_change(self) -> bool:
        with self._comparing:
            since_s = time.monotonic() - LATELY_S
            self._saved_at_s = {path: s for path, s in self._saved_at_s.items() if s > since_s}
            polled = self._linked.union(self._saved_at_s)
            differ = {
                path: now for path in polled if (now := _stamp(path)) != self._stamps.get(path)
            }
        if differ:
            self._stop.wait(QUIET_MS / 1000)
        return any(_stamp(path) == stamp for path, stamp in differ.items())

    def _compare(self) -> None:
        with self._comparing:
            old, self._stamps = self._stamps, self._scan()
            if changed := {path for path, _ in old.items() ^ self._stamps.items()}:
                self._saved_at_s |= dict.fromkeys(changed, time.monotonic())
                self._changes.put(changed)

    def _scan(self) -> Stamps:
        stamps: Stamps = {}
        found: set[Path] = set()
        linked: set[Path] = set()
        ahead = [(folder, False) for folder in self._folders]
        ahead += [(tree, True) for tree in self._trees]
        while ahead:
            folder, deep = ahead.pop()
            with suppress(OSError), os.scandir(folder) as entries:
                found.add(folder)
                for entry in entries:
                    path = folder / entry.name
                    with suppress(OSError):
                        if deep and entry.is_dir():
                            ahead += [] if _leads_back(entry, folder) else [(path, True)]
                        elif _is_content(entry.name):
                            if entry.is_symlink():
                                linked.add(path)
                            stat = os.stat(entry)  # noqa: PTH116 (Windows lists no inodes)
                            stamps[path] = stat.st_mtime_ns, stat.st_size, stat.st_ino
                            # Installers hard-link the shipped files, which are too many to poll.
                            if stat.st_nlink > 1 and not path.is_relative_to(SHIPPED):
                                linked.add(path)
        self._found, self._linked = found, linked
        return stamps


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_mtime_ns, stat.st_size, stat.st_ino


def _leads_back(entry: os.DirEntry[str], folder: Path) -> bool:
    """Whether it is a link to a folder on the way here, or above one, which would never end."""
    if not entry.is_symlink():
        return False
    target = Path(entry).resolve()
    return any(up.resolve().is_relative_to(target) for up in (folder, *folder.parents))


def _is_content(name: str) -> bool:
    return name.lower().endswith(SUFFIXES) and not name.startswith((".", "~"))


def _matters(path: Path, watched: set[Path]) -> bool:
    return _is_content(path.name) or path in watched or os.path.isdir(path)  # noqa: PTH112
