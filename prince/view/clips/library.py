"""Looks up clips by name and build, with a placeholder for any that is missing."""

import logging
from collections.abc import Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from prince.content.levels.houses import House
from prince.content.levels.level import Level
from prince.content.sprites.clip import Clip
from prince.view.clips.companions import fits, goes_with
from prince.view.clips.cone_clips import RAYED, SMOKY_CLIPS, cone_clips
from prince.view.clips.figure_clips import Kinds, clip_name
from prince.view.clips.placeholder import stand_in_clip
from prince.view.clips.player import Pose
from prince.view.clips.required import (
    BUILD_SUFFIXES,
    DYES,
    distant_layers,
    has_stand_in,
    needed_clips,
    optional_clips,
    stand_in_for,
)
from prince.view.clips.sheets import Sheets

DECODING_THREADS: Final = 2  # each holds up to 60 MB while it works

log = logging.getLogger(__name__)


class ClipLibrary:
    """Clips and their sheets."""

    def __init__(self, clips: Mapping[str, Clip]) -> None:
        self.sheets = Sheets()
        self.edition = 0  # rises whenever pictures that were handed out go out of date
        self._clips = clips
        self._missing: dict[str, Clip] = {}
        self._built: dict[tuple[str, int], Clip] = {}
        self._acts: dict[tuple[str, str, int], Clip] = {}
        self._stills: dict[str, Pose | None] = {}
        self._reaches_m: dict[str, float] = {}
        self._companions: dict[tuple[str, str], Clip | None] = {}

    @property
    def clips(self) -> Mapping[str, Clip]:
        """Every clip that a manifest gives."""
        return self._clips

    def has(self, name: str) -> bool:
        """Whether a manifest gives this clip."""
        return name in self._clips

    def clip(self, name: str, build: int = 0) -> Clip:
        """A clip, in this build unless an assets folder has replaced only the plain one."""
        if (clip := self._built.get((name, build))) is None:
            clip = self._built[name, build] = self._find(name, build)
        return clip

    def act(self, clip_set: str, act: str, build: int = 0) -> Clip:
        """A figure's clip for an act, or the nearest one that there is."""
        if (clip := self._acts.get(key := (clip_set, act, build))) is None:
            name = clip_name(lambda name: self.has(name) or has_stand_in(name), clip_set, act)
            clip = self._acts[key] = self.clip(name, build)
        return clip

    def companion(self, name: str, build: int, clip: Clip) -> Clip | None:
        """An optional clip that was drawn to go with ``clip``, unless a mod has changed that."""
        if (key := (name, clip.name)) not in self._companions:
            extra = self.clip(name, build) if self.has(name) else None
            self._companions[key] = extra if extra and goes_with(extra, clip) else None
        return self._companions[key]

    def dyes_for(self, clip: Clip) -> Clip | None:
        """A clip's dye map or coloured art, if there is one that fits it."""
        if (key := (DYES, clip.name)) not in self._companions:
            dyes = self._clips.get(DYES + clip.name)
            self._companions[key] = dyes if dyes and fits(dyes, clip, self.sheets) else None
        return self._companions[key]

    def still(self, name: str) -> Pose | None:
        """A clip's only pose, if it has but one frame."""
        if name not in self._stills:
            clip = self.clip(name)
            self._stills[name] = Pose(clip) if len(clip.frames) == 1 else None
        return self._stills[name]

    def reach_m(self, name: str) -> float:
        """How far to either side of its pivot a clip, or its stand-in, can be drawn."""
        if name not in self._reaches_m:
            clip = self.clip(name)
            reach_px = max(max(f.pivot[0], f.size[0] - f.pivot[0]) for f in clip.frames)
            reach_m = reach_px / clip.pixels_per_metre
            self._reaches_m[name] = max(reach_m, stand_in_for(name).width_m)
        return self._reaches_m[name]

    def _find(self, name: str, build: int) -> Clip:
        plain = self._clips.get(name)
        if plain is None:
            if name not in self._missing:
                log.warning("clips/ gives no usable clip `%s`; drawing a stand-in", name)
                self._missing[name] = stand_in_clip(name)
            return self._missing[name]
        variant = self._clips.get(name + BUILD_SUFFIXES[build % len(BUILD_SUFFIXES)])
        return variant if variant and variant.layer >= plain.layer else plain

    def preload(
        self, level: Level, houses: Mapping[str, House] | None = None, kinds: Kinds | None = None
    ) -> None:
        """Decode every sheet that this level can show, and name whatever is missing."""
        clips = self.one_per_sheet(level, houses, kinds)
        with ThreadPoolExecutor(DECODING_THREADS) as threads:
            list(threads.map(self.sheets.load, clips))

    def check_dyes(self, level: Level, houses: Mapping[str, House], kinds: Kinds) -> None:
        """Judge the dye maps of a level's decoded clips now, and not when a figure is first lit."""
        for clip in () if level.waves else self._clips_of(level, houses, kinds):
            self.dyes_for(clip)

    def one_per_sheet(
        self, level: Level, houses: Mapping[str, House] | None, kinds: Kinds | None = None
    ) -> list[Clip]:
        """A clip from each sheet that this level can show, with the distance first."""
        clips = [*self._distance_of(level), *self._clips_of(level, houses, kinds)]
        return list({(clip.image, clip.mask): clip for clip in clips}.values())

    def has_distance(self, level: Level) -> bool:
        """Whether the sheets of the level's distant layers are decoded."""
        return all(map(self.sheets.is_at_hand, self._distance_of(level)))

    def reload_clips(self, clips: Mapping[str, Clip], changed: Collection[str]) -> None:
        """Replace the clips, and drop the cached pictures of those named in ``changed``."""
        self._clips, self._built, self._stills, self._reaches_m = clips, {}, {}, {}
        self._companions, self._acts = {}, {}
        self.edition += 1
        self.sheets.forget([clips[name] for name in changed])

    def keep_only(
        self, level: Level, houses: Mapping[str, House], kinds: Kinds | None = None
    ) -> None:
        """Free every sheet that this level cannot show."""
        self.edition += 1
        self.sheets.keep_only(self._clips_of(level, houses, kinds))

    def _distance_of(self, level: Level) -> list[Clip]:
        return [self.clip(prop.clip) for layer in distant_layers(level) for prop in layer.props]

    def _clips_of(
        self, level: Level, houses: Mapping[str, House] | None, kinds: Kinds | None
    ) -> list[Clip]:
        names = [*needed_clips(level, houses), *filter(self.has, optional_clips(level, kinds))]
        if cone_clips(self) is RAYED:
            names = [name for name in names if name not in SMOKY_CLIPS]
        return [self.clip(name, build) for name in names for build in range(len(BUILD_SUFFIXES))]
