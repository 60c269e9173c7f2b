"""Voice allocation and limiting: which file is on which channel, and at what gains.

It is arithmetic alone, so a test can mix with it offline. Each loop has a channel of its own, and
the shots share the rest.

A look-ahead limiter prevents clipping. Each file's highest remaining peak is known, so the sum of
those peaks times their gains bounds the output until the next update, however late that is. Where
the bound passes the ceiling everything is turned down together, and eased back afterwards.
"""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from prince.audio.catalogue import LOOPS, SCORE, SHOTS, Bed, Bus, Rank, Shot, takes_of
from prince.audio.own_sounds import takes_among
from prince.view.easing import clamp, mix

VOICES: Final = 20
CHANNELS: Final = len(LOOPS) + VOICES
MOST_OF_ONE: Final = 4
SOONEST_AGAIN_S: Final = 0.045  # two of one sound closer than this are heard as one louder one
CEILING: Final = 0.97
RECOVERY_S: Final = 0.35
DUCKED: Final = 0.3
DUCKING_S: Final = 0.12
FADING_S: Final = 0.25
INAUDIBLE: Final = 0.004
BLOCK_S: Final = 0.02
DEVICE_LAG_S: Final = 0.06  # the device may be this far behind the clock


class SoundShape(NamedTuple):
    """A file's length, and its highest peak from each ``BLOCK_S`` onward."""

    length_s: float
    peaks: Sequence[float]


@dataclass
class Voice:
    """A file that is playing. ``left`` and ``right`` are its final gains."""

    name: str
    file: str
    bus: Bus
    began_s: float
    gain: float = 0.0
    pan: float = 0.0
    left: float = 0.0
    right: float = 0.0
    fading: bool = False

    @property
    def loops(self) -> bool:
        """Whether the voice repeats until it is stopped."""
        return self.name in LOOPS


class Mixer:
    """``voices`` is what should be playing, by channel. A file with no shape is not yet loaded."""

    def __init__(self, shapes: Mapping[str, SoundShape], seed: int = 0) -> None:
        self.voices: dict[int, Voice] = {}
        self.effects = self.music = 1.0
        self.limit = 1.0
        self._shapes = shapes
        self._random = random.Random(seed)
        self._last_take: dict[str, str] = {}
        self._duck = 1.0
        self._time_s = 0.0

    def mix(
        self, time_s: float, shots: Sequence[Shot], beds: Mapping[str, Bed], paused: bool
    ) -> None:
        """Move on to this time: end what is over, start these shots, and set every gain."""
        step_s, self._time_s = clamp(time_s - self._time_s, 0, 0.1), time_s
        self.voices = {
            channel: voice
            for channel, voice in self.voices.items()
            if voice.loops or self._played_s(voice) < self._shapes[voice.file].length_s
        }
        self._follow(beds, step_s)
        for voice in (voice for voice in self.voices.values() if voice.fading):
            voice.gain *= math.exp(-step_s / FADING_S)
        for shot in sorted(shots, key=lambda shot: -shot.gain):
            self._start(shot)
        self._duck = mix(DUCKED if paused else 1.0, self._duck, math.exp(-step_s / DUCKING_S))
        self._set_gains(step_s)

    def fade_out(self, name: str) -> None:
        """Let a one-shot sound die away early."""
        for voice in self.voices.values():
            voice.fading |= voice.name == name

    def _played_s(self, voice: Voice) -> float:
        return max(0.0, self._time_s - voice.began_s - DEVICE_LAG_S)

    def _follow(self, beds: Mapping[str, Bed], step_s: float) -> None:
        """Fade the loops. The score's parts all start and stop together, to stay in sync."""
        live = {name for name, bed in beds.items() if bed.gain > INAUDIBLE}
        live |= {v.name for v in self.voices.values() if v.loops and v.gain > INAUDIBLE}
        if live.intersection(SCORE):
            live.update(SCORE)
        for channel, (name, loop) in enumerate(LOOPS.items()):
            if name not in live or name not in self._shapes:
                self.voices.pop(channel, None)
                continue
            voice = self.voices.setdefault(channel, Voice(name, name, loop.bus, self._time_s))
            bed, kept = beds.get(name, Bed(0.0, voice.pan)), math.exp(-step_s / loop.lag_s)
            voice.gain, voice.pan = mix(bed.gain, voice.gain, kept), mix(bed.pan, voice.pan, kept)

    def _start(self, shot: Shot) -> None:
        entry = SHOTS[shot.name]
        takes = takes_among(self._shapes, shot.own) if shot.own else []
        takes = takes or [take for take in takes_of(shot.name) if take in self._shapes]
        channel = self._channel_for(shot.name, entry.rank)
        if channel is None or not takes or shot.gain < INAUDIBLE:
            return
        file = self._random.choice(
            [t for t in takes if t != self._last_take.get(shot.name)] or takes
        )
        self._last_take[shot.name] = file
        gain = shot.gain * (1.0 if entry.rank is Rank.NEWS else self._random.uniform(0.8, 1))
        self.voices[channel] = Voice(shot.name, file, entry.bus, self._time_s, gain, shot.pan)

    def _channel_for(self, name: str, rank: Rank) -> int | None:
        """A free channel, or else one stolen from the oldest voice of the lowest rank."""
        shots = {channel: voice for channel, voice in self.voices.items() if not voice.loops}
        same = [channel for channel, voice in shots.items() if voice.name == name]
        if any(self._time_s - shots[channel].began_s < SOONEST_AGAIN_S for channel in same):
            return None
        free = next((c for c in range(len(LOOPS), CHANNELS) if c not in shots), None)
        if free is not None and len(same) < MOST_OF_ONE:
            return free
        rivals = same if len(same) >= MOST_OF_ONE else shots
        weakest = min(rivals, key=lambda c: (SHOTS[shots[c].name].rank, shots[c].began_s))
        return weakest if SHOTS[shots[weakest].name].rank <= rank else None

    def _set_gains(self, step_s: float) -> None:
        ducked = self.effects * self._duck
        buses = {Bus.WORLD: ducked, Bus.FRONT: self.effects, Bus.MUSIC: self.music}
        left = right = 0.0
        for voice in self.voices.values():
            gain, peaks = clamp(voice.gain * buses[voice.bus]), self._shapes[voice.file].peaks
            voice.left, voice.right = gain * min(1, 1 - voice.pan), gain * min(1, 1 + voice.pan)
            peak = peaks[0 if voice.loops else int(self._played_s(voice) / BLOCK_S)]
            left, right = left + peak * voice.left, right + peak * voice.right
        recovered = mix(1.0, self.limit, math.exp(-step_s / RECOVERY_S))
        self.limit = min(recovered, CEILING / max(left, right, CEILING))
        for voice in self.voices.values():
            voice.left, voice.right = voice.left * self.limit, voice.right * self.limit
