"""``Sound``: the one thing that the app asks for anything heard.

With no device it still directs, so captions work. Files are decoded on a thread, and until they
are ready the game is simply quiet.
"""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pygame

from prince.content.clip import Clip
from prince.content.problems import Problem, Report
from prince.content.sounds import sound_files
from prince.sim.events import Event
from prince.sim.moment import Moment
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.view.easing import clamp
from prince.view.sound.catalogue import FILES, SHOTS, Shot
from prince.view.sound.desk import Desk, Shape
from prince.view.sound.director import Caption, Director, Mood
from prince.view.sound.feet import Feet
from prince.view.sound.files import missing
from prince.view.sound.speakers import Decoded, Speakers, decode, open_mixer

Loaded = tuple[dict[str, Decoded], list[Problem]]

log = logging.getLogger(__name__)


class Sound:
    """Plays the sounds/ of some asset folders. Given none, it is silent and opens no device."""

    def __init__(
        self, roots: Sequence[Path] = (), clock_s: Callable[[], float] = time.monotonic
    ) -> None:
        self._roots, self._clock_s = roots, clock_s
        self._files: dict[str, Decoded] = {}
        self._shapes: dict[str, Shape] = {}
        self._stamps: dict[str, tuple[Path, int, int]] = {}
        self._director = Director()
        self.desk = Desk(self._shapes)
        self._paused = False
        self._speakers = Speakers() if roots and open_mixer() else None
        self._loading: Future[Loaded] | None = None
        if self._speakers:
            thread = ThreadPoolExecutor(1, "sound")
            self._loading = thread.submit(self._decode_changed)
            thread.shutdown(wait=False)

    @property
    def audible(self) -> bool:
        """Whether it has a device."""
        return self._speakers is not None

    @property
    def captions(self) -> Sequence[Caption]:
        """The sounds of the last few seconds of play that meant something, oldest first."""
        return self._director.captions

    def follow_clips(self, clips: Mapping[str, Clip]) -> None:
        """Take footsteps from the cues of these clips."""
        self._director.feet = Feet(clips) if self._speakers else None

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        self._play(self._director.observe(Moment(run, rules), events))

    def tick(self) -> None:
        """Move the fades on. Call it every tick, whichever screen is on top."""
        if self._loading and self._loading.done():
            for problem in self._take_in(self._loading.result()):
                log.warning("%s", problem)
        self._play(self._director.idle())

    def cue(self, name: str) -> None:
        """Play a sound of the catalogue now. A menu's are ``move``, ``accept`` and ``back``."""
        self._play([Shot(name if name in SHOTS else f"menu_{name}")])

    def set_volumes(self, master: float, effects: float, music: float) -> None:
        """Each from 0 to 1. They are squared, so that half way sounds about half as loud."""
        self.desk.effects = (clamp(master) * clamp(effects)) ** 2
        self.desk.music = (clamp(master) * clamp(music)) ** 2

    def pause(self, paused: bool) -> None:
        """Duck the world under a menu, or bring it back."""
        self._paused = paused

    def mood(self, mood: Mood) -> None:
        """Play the title's music or dawn's, or with None follow the run."""
        self._director.mood = mood

    def reload(self) -> list[Problem]:
        """Load the files that have changed. A faulty one is named, and its last sound is kept."""
        if self._speakers is None:
            return []
        if self._loading:
            self._take_in(self._loading.result())
        return self._take_in(self._decode_changed())

    def close(self) -> None:
        """Give the device back. Call it before pygame quits."""
        if self._loading:
            self._roots = ()  # which ends the loading early
            self._loading.result()
        if self._speakers:
            pygame.mixer.quit()
        self._speakers = self._loading = None

    def _play(self, shots: Sequence[Shot]) -> None:
        if self._speakers:
            beds = self._director.beds(self._paused)
            ducked = self._paused and self._director.mood is None
            self.desk.mix(self._clock_s(), shots, beds, ducked)
            self._speakers.follow(self.desk.voices, self._files)

    def _decode_changed(self) -> Loaded:
        """Each changed sound, from the topmost folder in which it can be played."""
        layers = [sound_files([root]) for root in reversed(self._roots)]
        decoded, report = {}, Report()
        report.errors += missing({name for layer in layers for name in layer})
        for name in FILES:
            for path in (layer[name] for layer in layers if name in layer and self._roots):
                stamp = _stamp_of(path)
                if self._stamps.get(name) == stamp:
                    break
                with report.catching():
                    decoded[name], self._stamps[name] = decode(name, path), stamp
                if name in self._stamps and self._stamps[name][0] == path:
                    break
        return decoded, report.errors

    def _take_in(self, loaded: Loaded) -> list[Problem]:
        decoded, problems = loaded
        self._loading = None
        self._files |= decoded
        self._shapes |= {name: file.shape for name, file in decoded.items()}
        if decoded:
            self.desk.voices = {}  # all start again together, so the score stays in step
        return problems


def _stamp_of(path: Path) -> tuple[Path, int, int]:
    try:
        status = path.stat()
    except OSError:
        return path, 0, 0
    return path, status.st_mtime_ns, status.st_size
