"""The decoded sounds that are in memory: those that are wanted now, and those still playing.

The mixer plays only whole sounds, in stereo and at its own rate, which makes them several times
the size of their files. So they are decoded on a thread when first wanted, and let go afterwards.
"""

import logging
from collections.abc import Collection, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Final

from prince.audio.catalogue import FILES
from prince.audio.check import missing
from prince.audio.mixer import SoundShape
from prince.audio.sdl_output import Decoded, decode
from prince.content.problems import Problem, Report
from prince.content.sounds import sound_files

# Decoding takes a few times the room of the result. Short sounds then fill what long ones left.
LOOPS_FIRST: Final = FILES[::-1]

Stamp = tuple[Path, int, int]
Loaded = dict[str, tuple[Stamp | None, Decoded | None, list[Problem]]]

log = logging.getLogger(__name__)


class Bank:
    """``files`` and ``shapes`` have the same names. Nothing in it waits, but ``reload``."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self.files: dict[str, Decoded] = {}
        self.shapes: dict[str, SoundShape] = {}
        self._roots = roots
        self._sources = _sources_in(roots)
        self._held_from: dict[str, Stamp] = {}
        self._problems: dict[str, list[Problem]] = {}
        self._wanted: frozenset[str] = frozenset()
        self._tried: set[str] = set()
        self._thread = ThreadPoolExecutor(1, "sound")
        self._loading: Future[Loaded] | None = None
        self._closed = False

    def want(self, files: frozenset[str]) -> None:
        """Have these ready soon, and let the others go."""
        self._wanted = files

    def also_want(self, files: frozenset[str]) -> None:
        """Keep these too, until the next ``want``."""
        self._wanted |= files

    def tick(self, playing: Iterable[str]) -> None:
        """Take in what has been decoded, let go of what has ended, and set about the rest."""
        if self._loading:
            if self._loading.done():
                self._finish_loading()
        elif self._tried != self._wanted:
            self._let_go(self._tried.difference(self._wanted, playing))
            if lacking := self._wanted - self._tried:
                self._loading = self._thread.submit(self._decode, lacking)

    def reload(self) -> list[Problem]:
        """Decode what is wanted or has changed on disk, and return all that is wrong."""
        self._finish_loading()
        before, self._sources = self._sources, _sources_in(self._roots)
        changed = {name for name in FILES if before[name] != self._sources[name]}
        self._take_in(self._decode(changed | (self._wanted - self._tried)))
        absent = missing([name for name in FILES if self._sources[name]])
        return absent + [problem for name in FILES for problem in self._problems.get(name, ())]

    def close(self) -> None:
        """Stop decoding, and hold nothing."""
        self._closed = True
        self._thread.shutdown()
        self._loading = None
        self._let_go(set(self._tried))

    def _finish_loading(self) -> None:
        if self._loading:
            loaded, self._loading = self._loading.result(), None
            for name in loaded.keys() - self._problems.keys():
                for problem in loaded[name][2]:
                    log.warning("%s", problem)
            self._take_in(loaded)

    def _decode(self, names: Collection[str]) -> Loaded:
        """Each from the topmost folder in which it can be played, unless a good one is held."""
        loaded: Loaded = {}
        for name in (name for name in LOOPS_FIRST if name in names and not self._closed):
            held, file, report = self._held_from.get(name), None, Report()
            for stamp in self._sources[name]:
                if stamp != held:
                    with report.catching():
                        file, held = decode(name, stamp[0]), stamp
                if held and held[0] == stamp[0]:
                    break
            loaded[name] = held, file, report.errors
        return loaded

    def _take_in(self, loaded: Loaded) -> None:
        for name, (stamp, file, problems) in loaded.items():
            self._tried.add(name)
            self._problems[name] = problems
            if stamp and file:
                self.files[name], self.shapes[name], self._held_from[name] = file, file.shape, stamp

    def _let_go(self, names: set[str]) -> None:
        self._tried -= names
        for name in names & self.files.keys():
            del self.files[name], self.shapes[name], self._held_from[name]


def _sources_in(roots: Sequence[Path]) -> dict[str, list[Stamp]]:
    """Each sound's files, topmost first."""
    layers = [sound_files([root]) for root in reversed(roots)]
    return {name: [_stamp_of(layer[name]) for layer in layers if name in layer] for name in FILES}


def _stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return path, 0, 0
    return path, status.st_mtime_ns, status.st_size
