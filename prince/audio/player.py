"""``Sound``: the app's one interface to audio.

With no device the director still runs, so captions work, and a device is looked for every few
seconds. Only the sounds that the level or the mood can need are in memory, and a sound that is not
loaded yet is skipped.
"""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Final

import pygame

from prince.audio.bank import Bank
from prince.audio.catalogue import SHOTS, Shot
from prince.audio.check import missing
from prince.audio.director import Caption, Director, Mood
from prince.audio.footsteps import Feet
from prince.audio.mixer import Mixer
from prince.audio.own_sounds import stems_in
from prince.audio.preload import files_of, preload_files
from prince.audio.room_air import sounds_of_airs
from prince.audio.sdl_output import Speakers, open_mixer, rate_for
from prince.content.levels.level import Level
from prince.content.problems import Problem
from prince.content.sounds import sound_files
from prince.content.sprites.clip import Clip
from prince.sim.context import TickContext
from prince.sim.events import Event
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import ticks
from prince.view.clips.figure_clips import Kinds
from prince.view.easing import clamp

RETRY_TICKS: Final = ticks(3)

log = logging.getLogger(__name__)


class Sound:
    """Plays the sounds/ of some asset folders. Given none, it is silent and opens no device."""

    _speakers: Speakers | None

    def __init__(
        self, roots: Sequence[Path] = (), clock_s: Callable[[], float] = time.monotonic
    ) -> None:
        self._roots, self._clock_s = roots, clock_s
        self._director = Director()
        self._level: Level | None = None
        self._kinds: Kinds = {}
        self._asked: set[str] = set()
        self._paused = False
        self._clips: Mapping[str, Clip] | None = None
        self._silent_ticks = 0
        files = sound_files(roots)
        self._open(rate_for(files.values()))
        if roots and not self._speakers:
            log.warning("no sound device could be opened, so the game is silent until there is one")
        for problem in missing(files) if self._speakers else ():
            log.warning("%s", problem)

    @property
    def captions(self) -> Sequence[Caption]:
        """The sounds of the last few seconds of play that meant something, oldest first."""
        return self._director.captions

    def follow_clips(self, clips: Mapping[str, Clip]) -> None:
        """Take footsteps from the cues of these clips, and each room's ambience from their airs."""
        self._clips = self._director.room_air.clips = clips
        self._choose_files()
        self._director.feet = Feet(clips) if self._speakers else None

    def expect(self, level: Level, kinds: Kinds | None = None) -> None:
        """Get this level's sounds ready, in place of the last one's."""
        kinds = self._kinds if kinds is None else kinds
        if level is not self._level or kinds is not self._kinds:
            self._level, self._kinds = level, kinds
            self._choose_files()

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        ctx = TickContext(run, rules)
        self.expect(ctx.level, rules.kinds)
        shots = self._director.observe(ctx, events)
        self._ask_for([*self._director.beds(False), *(shot.name for shot in shots)])
        self._ask_for([shot.own for shot in shots if shot.own])
        if shots:
            self._play(shots)

    def tick(self) -> None:
        """Move the fades on. Call it every tick, whichever screen is on top."""
        if self._speakers:
            self.bank.tick(voice.file for voice in self.mixer.voices.values())
        elif self._roots:  # SDL tells of a new device only while it has one open
            self._silent_ticks += 1
            if self._silent_ticks % RETRY_TICKS == 0 and open_mixer(self._rate_hz):
                self.reconnect()
        self._play(self._director.idle())

    def cue(self, name: str) -> None:
        """Play a sound of the catalogue now. A menu's are ``move``, ``accept`` and ``back``."""
        name = name if name in SHOTS else f"menu_{name}"
        self._ask_for([name])
        self._play([Shot(name)])

    def set_volumes(self, master: float, effects: float, music: float) -> None:
        """Each from 0 to 1. They are squared, so that half way sounds about half as loud."""
        self.mixer.effects = (clamp(master) * clamp(effects)) ** 2
        self.mixer.music = (clamp(master) * clamp(music)) ** 2

    def pause(self, paused: bool) -> None:
        """Duck the world under a menu, or bring it back."""
        self._paused = paused

    def hush(self) -> None:
        """Fade out every loop but the ambience, until the run's next tick."""
        self._director.hushed = True

    def mood(self, mood: Mood) -> None:
        """Play the music of the title, an ending or dawn, or with None follow the run."""
        self._director.mood = mood
        self._choose_files()

    def reload(self) -> list[Problem]:
        """Load the files that have changed. A faulty one is named, and its last sound is kept."""
        if self._speakers is None:
            return []
        held, problems = dict(self.bank.files), self.bank.reload()
        self._asked.clear()  # a sound that was asked for in vain may be there now
        if any(self.bank.files[name] is not file for name, file in held.items()):
            self.mixer.voices = {}  # all start again together, so the score stays in step
        if (rate_hz := rate_for(sound_files(self._roots).values())) > self._rate_hz:
            held.clear()
            self.close()
            self._open(rate_hz)
            return list(dict.fromkeys([*problems, *self.reload()]))
        return problems

    def reconnect(self) -> None:
        """Open the system's device afresh, as when one has come or gone."""
        self.close()
        self._open(self._rate_hz)
        if self._clips is not None:
            self.follow_clips(self._clips)

    def close(self) -> None:
        """Close the device. Call it before pygame quits."""
        self.bank.close()
        if self._speakers:
            pygame.mixer.quit()
        self._speakers = None

    def _open(self, rate_hz: int) -> None:
        self._rate_hz = rate_hz
        self._speakers = Speakers() if self._roots and open_mixer(rate_hz) else None
        self.bank = Bank(self._roots)
        self.mixer = Mixer(self.bank.shapes)
        self._choose_files()

    def _choose_files(self) -> None:
        self._asked.clear()
        self.bank.wanted = preload_files(self._level, self._director.mood, self._kinds)
        if self._level and not self._director.mood:
            self.bank.wanted |= self.bank.takes_of(stems_in(self._level, self._kinds))
            self.bank.wanted |= files_of(sounds_of_airs(self._level, self._director.room_air.clips))

    def _ask_for(self, names: Sequence[str]) -> None:
        """Load sounds that were not preloaded, as when a tool adds a storm to a level."""
        if not self._asked.issuperset(names):
            self._asked.update(names)
            self.bank.wanted |= files_of(names) | self.bank.takes_of(names)

    def _play(self, shots: Sequence[Shot]) -> None:
        if self._speakers:
            beds = self._director.beds(self._paused)
            ducked = self._paused and self._director.mood is None
            self.mixer.mix(self._clock_s(), shots, beds, ducked)
            self._speakers.follow(self.mixer.voices, self.bank.files)
