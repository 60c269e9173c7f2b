"""Background loading and unloading of decoded sounds.

SDL's mixer plays only whole sounds, in stereo and at its own rate, which makes them several times
the size of their files. So they are decoded on a thread when first wanted, and freed once they are
neither wanted nor playing.
"""

import logging
from collections.abc import Collection, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from prince.audio.catalogue import FILES
from prince.audio.check import missing
from prince.audio.mixer import SoundShape
from prince.audio.own_sounds import is_played, takes_among
from prince.audio.sdl_output import Decoded, decode
from prince.content.problems import Problem, Report
from prince.content.sounds import sound_files

Stamp = tuple[Path, int, int]
Loaded = dict[str, tuple[Stamp | None, Decoded | None, list[Problem]]]

log = logging.getLogger(__name__)


class Bank:
    """Loads the files named in ``wanted`` into ``files`` and ``shapes``, without blocking."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self.files: dict[str, Decoded] = {}
        self.shapes: dict[str, SoundShape] = {}
        self._roots = roots
        self._sources = _sources_in(roots)
        self._held_from: dict[str, Stamp] = {}
        self._problems: dict[str, list[Problem]] = {}
        self.wanted: frozenset[str] = frozenset()
        self._tried: set[str] = set()
        self._thread = ThreadPoolExecutor(1, "sound")
        self._loading: Future[Loaded] | None = None
        self._closed = False

    def tick(self, playing: Iterable[str]) -> None:
        """Collect finished decodes, free unwanted sounds that have ended, and start new decodes."""
        if self._loading:
            if self._loading.done():
                self._finish_loading()
        elif self._tried != self.wanted:
            self._unload(self._tried.difference(self.wanted, playing))
            if lacking := self.wanted - self._tried:
                self._loading = self._thread.submit(self._decode, lacking)

    def reload(self) -> list[Problem]:
        """Decode at once what is wanted or has changed on disk, and return every problem."""
        self._finish_loading()
        before, self._sources = self._sources, _sources_in(self._roots)
        self._sources = {name: [] for name in before} | self._sources
        changed = {name for name, stamps in self._sources.items() if before.get(name) != stamps}
        self._store(self._decode(changed | (self.wanted - self._tried)))
        absent = missing([name for name in FILES if self._sources[name]])
        return absent + [
            problem for name in self._sources for problem in self._problems.get(name, ())
        ]

    def takes_of(self, stems: Iterable[str]) -> set[str]:
        """The files that there are for some optional sounds."""
        return {take for stem in stems for take in takes_among(self._sources, stem)}

    def close(self) -> None:
        """Stop decoding, and free every sound."""
        self._closed = True
        self._thread.shutdown()
        self._loading = None
        self._unload(set(self._tried))

    def _finish_loading(self) -> None:
        if self._loading:
            loaded, self._loading = self._loading.result(), None
            for name in loaded.keys() - self._problems.keys():
                for problem in loaded[name][2]:
                    log.warning("%s", problem)
            self._store(loaded)

    def _decode(self, names: Collection[str]) -> Loaded:
        """Decode each from the topmost folder where it is playable, unless it is loaded."""
        loaded: Loaded = {}
        # Decoding takes a few times the room of the result, so the long loops go first.
        for name in (
            name for name in reversed(self._sources) if name in names and not self._closed
        ):
            held, file, report = self._held_from.get(name), None, Report()
            for stamp in self._sources[name]:
                if stamp != held:
                    with report.catching():
                        file, held = decode(name, stamp[0]), stamp
                if held and held[0] == stamp[0]:
                    break
            loaded[name] = held, file, report.errors
        return loaded

    def _store(self, loaded: Loaded) -> None:
        for name, (stamp, file, problems) in loaded.items():
            self._tried.add(name)
            self._problems[name] = problems
            if stamp and file:
                self.files[name], self.shapes[name], self._held_from[name] = file, file.shape, stamp

    def _unload(self, names: set[str]) -> None:
        self._tried -= names
        for name in names & self.files.keys():
            del self.files[name], self.shapes[name], self._held_from[name]


def _sources_in(roots: Sequence[Path]) -> dict[str, list[Stamp]]:
    """Each sound's files, topmost first."""
    layers = [sound_files([root]) for root in reversed(roots)]
    names = [*sorted(filter(is_played, set().union(*layers).difference(FILES))), *FILES]
    return {name: [_stamp_of(layer[name]) for layer in layers if name in layer] for name in names}


def _stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return path, 0, 0
    return path, status.st_mtime_ns, status.st_size
