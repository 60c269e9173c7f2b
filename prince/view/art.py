"""The clips in force, as the view asks for them: by name and build, and never missing."""

import logging
from collections.abc import Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from prince.content.clip import Clip
from prince.content.houses import House
from prince.content.level import Level
from prince.view.needs import BUILD_SUFFIXES, needed_clips, optional_clips
from prince.view.sheets import Sheets
from prince.view.stand_in import stand_in_clip

DECODING_THREADS: Final = 4

log = logging.getLogger(__name__)


class Art:
    """Clips and their sheets."""

    def __init__(self, clips: Mapping[str, Clip]) -> None:
        self.sheets = Sheets()
        self._clips = clips
        self._missing: dict[str, Clip] = {}

    def has(self, name: str) -> bool:
        """Whether a manifest gives this clip."""
        return name in self._clips

    def clip(self, name: str, build: int = 0) -> Clip:
        """A clip, in this build unless an assets folder has replaced only the plain one."""
        plain = self._clips.get(name)
        if plain is None:
            if name not in self._missing:
                log.warning("clips/ gives no usable clip `%s`; drawing a stand-in", name)
                self._missing[name] = stand_in_clip(name)
            return self._missing[name]
        variant = self._clips.get(name + BUILD_SUFFIXES[build % len(BUILD_SUFFIXES)])
        return variant if variant and variant.layer >= plain.layer else plain

    def preload(self, level: Level, houses: Mapping[str, House] | None = None) -> None:
        """Decode every sheet that this level can show, and name whatever is missing."""
        with ThreadPoolExecutor(DECODING_THREADS) as threads:
            list(threads.map(self.sheets.load, self.one_per_sheet(level, houses)))

    def one_per_sheet(self, level: Level, houses: Mapping[str, House] | None) -> list[Clip]:
        """A clip from each sheet that this level can show."""
        clips = self._clips_of(level, houses)
        return list({(clip.image, clip.mask): clip for clip in clips}.values())

    def redress(self, clips: Mapping[str, Clip], changed: Collection[str]) -> None:
        """Put other clips in force, of which those named look different."""
        self._clips = clips
        self.sheets.forget([clips[name] for name in changed])

    def keep_only(self, level: Level, houses: Mapping[str, House]) -> None:
        """Let go of every sheet that this level cannot show."""
        self.sheets.keep_only(self._clips_of(level, houses))

    def _clips_of(self, level: Level, houses: Mapping[str, House] | None) -> list[Clip]:
        names = [*needed_clips(level, houses), *filter(self.has, optional_clips(level))]
        return [self.clip(name, build) for name in names for build in range(len(BUILD_SUFFIXES))]
