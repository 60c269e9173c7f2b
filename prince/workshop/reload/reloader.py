"""Reloads content files as they change on disk.

Each file stands alone: one that is broken keeps what it last gave and is named in ``problems``
until it is mended, while the others go on reloading. A house, a page or a storm may be added or
changed but not taken away, since a run in progress may hold its name.
"""

import os
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from prince.content.levels.figures_file import FIGURES_FILE, read_kinds
from prince.content.levels.houses import House
from prince.content.levels.kind import Kind
from prince.content.levels.level import Level
from prince.content.levels.level_file import load_level
from prince.content.levels.map_lookup import maps_in
from prince.content.levels.mode import Mode
from prince.content.levels.pages_file import PAGES_FILE, read_houses
from prince.content.levels.people_file import PEOPLE_FILE, read_people
from prince.content.levels.storm import Storm
from prince.content.levels.storms_file import STORMS_FILE, read_storms
from prince.content.levels.tiled import PROJECT_SUFFIX
from prince.content.levels.tiled.map_file import files_behind
from prince.content.levels.waves_file import (
    RELICS_FILE,
    WAVES_FILE,
    missing_mode,
    read_modes,
    read_relics,
)
from prince.content.load import Content, unread_rivals
from prince.content.mods.assets import FOLDERS, TUNING_FILE, asset_roots, find
from prince.content.problems import Problem, Report, content_error, quoted, suggestion
from prince.content.sounds import SOUND_SUFFIXES
from prince.content.sprites.formats.readers import SHEET_SUFFIXES
from prince.content.table import normalized
from prince.content.tuning_file import read_settings, read_tuning
from prince.tuning import Tuning, retuned
from prince.workshop.reload.clips import ClipReloader
from prince.workshop.reload.last_good import START_AGAIN, LastGood
from prince.workshop.reload.watcher import Watcher


class Reload(NamedTuple):
    """The result of one poll: the content ``before``, and the files and clips that changed."""

    before: Content
    files: frozenset[Path]
    clips: frozenset[str]
    sounds: bool


class Reloader:
    """Takes the result and arguments of ``load_content``, and any map named by its path.

    ``filed`` is the tuning as the files alone have it, and ``settings`` what ``--set`` lays on it.
    Whoever plays the sounds sets ``reload_sounds``, which returns what is wrong with them.
    """

    def __init__(
        self,
        content: Content,
        assets: Path | None = None,
        tuning_file: Path | None = None,
        settings: Sequence[str] = (),
        level_file: Path | None = None,
    ) -> None:
        self.content = content
        self.problems: list[Problem] = []
        self.settings = read_settings(settings, Report())
        self._roots = asset_roots(assets)
        self._tuning_file = [tuning_file] if tuning_file else []
        self._level_file = [level_file] if level_file else []
        trees = [find(root, name) or root / name for root in self._roots for name in FOLDERS]
        loose = {
            file
            for clip in content.clips.values()
            if clip.layer
            for file in (clip.image, *clip.parts)
        }
        loose |= {*self._tuning_file, *self._level_file}
        self._watcher = Watcher(trees, [*self._roots, *(path.parent for path in loose)])
        self._tunings = LastGood(read_tuning)
        self._pages = LastGood(self._read_houses)
        self._storms = LastGood(self._read_storms)
        self._people = LastGood(read_people)
        self._kinds = LastGood(self._read_kinds)
        self._modes = LastGood(self._read_modes)
        self._relics = LastGood(read_relics)
        self._levels = LastGood(self._read_level)
        self._levels.good = {content.level_files[name]: one for name, one in content.levels.items()}
        self._behind: dict[Path, list[Path]] = {}
        self._clips = ClipReloader(self._roots, content)
        self.reload_sounds: Callable[[], list[Problem]] = list
        self._sound_faults: list[Problem] = []
        self._read_rules(())

    @property
    def held_clips(self) -> set[str]:
        """The clips that stay as they last were, because their files cannot be read."""
        return self._clips.held

    def poll(self, *, look_now: bool = False) -> Reload | None:
        """Read whatever has been saved since the last call. With nothing to read, it is free."""
        changed = self._watcher.changed(look_now=look_now)
        if not changed:
            return None
        before = self.content
        self._read_rules(changed)
        art = [path for path in changed if self._is_art(path)]
        redrawn = self._clips.refresh(art) if art else set()
        self.content = structs.replace(self.content, clips=self._clips.clips)
        if sounds := any(path.suffix.lower() in SOUND_SUFFIXES for path in changed):
            self._sound_faults = self.reload_sounds()
        kinds = (self._tunings, self._pages, self._storms, self._people, self._kinds, self._levels)
        faults = [
            found for kind in (*kinds, self._modes, self._relics) for found in kind.faults.values()
        ]
        faults += [self._clips.problems, self._sound_faults, unread_rivals(self._roots)]
        self.problems = list(dict.fromkeys(problem for found in faults for problem in found))
        return Reload(before, frozenset(changed), frozenset(redrawn), sounds)

    def close(self) -> None:
        """Stop watching."""
        self._watcher.close()

    def _read_rules(self, changed: Collection[Path]) -> None:
        files = [*self._in_each_root(TUNING_FILE), *self._tuning_file]
        self.filed = Tuning()
        for changes in self._tunings.refresh(files, changed):
            self.filed = retuned(self.filed, changes)
        houses, storms = dict(self.content.houses), dict(self.content.storms)
        for more_houses in self._pages.refresh(self._in_each_root(f"levels/{PAGES_FILE}"), changed):
            houses |= more_houses
        for more in self._storms.refresh(self._in_each_root(f"levels/{STORMS_FILE}"), changed):
            storms |= more
        people = dict(self.content.people)
        for cast in self._people.refresh(self._in_each_root(f"levels/{PEOPLE_FILE}"), changed):
            people |= cast
        kinds, files = dict(self.content.kinds), self._in_each_root(f"levels/{FIGURES_FILE}")
        # A kind can be `like` one in the file beneath, so the files are read again together.
        for rows in self._kinds.refresh(files, files if set(files) & set(changed) else ()):
            kinds |= rows
        tuning = retuned(self.filed, self.settings)
        self.content = structs.replace(
            self.content, tuning=tuning, houses=houses, storms=storms, people=people, kinds=kinds
        )
        modes, relics = dict(self.content.modes), dict(self.content.relics)
        for table in self._modes.refresh(self._in_each_root(f"levels/{WAVES_FILE}"), changed):
            modes |= table
        for hoard in self._relics.refresh(self._in_each_root(f"levels/{RELICS_FILE}"), changed):
            relics |= hoard
        self.content = structs.replace(self.content, modes=modes, relics=relics)
        maps = self._maps()
        self._levels.refresh(maps, self._stale_maps(maps, changed))
        read = {self._levels.good[path].name: path for path in maps if path in self._levels.good}
        levels = {name: self._levels.good[path] for name, path in read.items()}
        self.content = structs.replace(self.content, levels=levels, level_files=read)

    def _in_each_root(self, name: str) -> list[Path]:
        """A file that has gone keeps the place and the spelling that it had."""
        known = [*self._tunings.good, *self._pages.good, *self._storms.good, *self._people.good]
        known += [*self._kinds.good, *self._modes.good, *self._relics.good]
        spelt = {normalized(str(path)): path for path in known}
        return [
            find(root, name) or spelt.get(normalized(str(root / name)), root / name)
            for root in self._roots
        ]

    def _maps(self) -> list[Path]:
        """Every map that is or was in force, each after those that it lies over."""
        maps: list[Path] = []
        for root in self._roots:
            known = [path for path in self._levels.good if path.parent.parent == root]
            in_force = maps_in(root)
            for path in known:  # one that was saved in the other format has not gone
                if in_force.get(self._levels.good[path].name, path) == path:
                    maps.append(path)
            maps += (path for path in in_force.values() if path not in known)
        return [*maps, *self._level_file]

    def _stale_maps(self, maps: list[Path], changed: Collection[Path]) -> set[Path]:
        """The maps that have changed, or whose template, tileset or project has."""
        touched = {Path(os.path.normpath(path)) for path in changed}
        own = [path for path in maps if path.parent.parent != self._roots[0]]
        any_project = any(path.suffix.lower() == PROJECT_SUFFIX for path in changed)
        stale = set(changed)
        for path in own:
            if any_project or not touched.isdisjoint(self._behind.get(path, ())):
                stale.add(path)
            if path in stale or path not in self._behind or path in self._levels.faults:
                self._behind[path] = files_behind(path)
                self._watcher.add(part.parent for part in self._behind[path])
        return stale

    def _read_level(self, path: Path, report: Report) -> Level:
        level, storms = (
            load_level(path, self.content.houses, self.content.kinds),
            self.content.storms,
        )
        if level.storm and level.storm not in storms:
            cause = f"its storm {quoted(level.storm)} is not in levels/{STORMS_FILE}"
            raise content_error(path, cause, suggestion(level.storm, storms))
        report.errors += missing_mode(path, level, self.content.modes)
        return level

    def _read_houses(self, path: Path, report: Report) -> dict[str, House]:
        houses = read_houses(path, report)
        if not report.errors:
            was = self._pages.good.get(path, {})
            _check_kept(path, "house", was, houses)
            in_force = self.content.houses if path.parent.parent == self._roots[-1] else was
            for name in houses.keys() & in_force.keys():
                ids = {page.id for page in houses[name].pages}
                _check_kept(path, "page", [p.id for p in in_force[name].pages], ids)
        return houses

    def _read_storms(self, path: Path, report: Report) -> dict[str, Storm]:
        storms = read_storms(path, report)
        _check_kept(path, "storm", self._storms.good.get(path, {}), storms)
        return storms

    def _read_kinds(self, path: Path, report: Report) -> dict[str, Kind]:
        files, beneath = self._in_each_root(f"levels/{FIGURES_FILE}"), dict[str, Kind]()
        for file in files[: files.index(path)]:
            beneath |= self._kinds.good.get(file, {})
        return read_kinds(path, report, beneath)

    def _read_modes(self, path: Path, report: Report) -> dict[str, Mode]:
        return read_modes(path, report, self.content.kinds)

    def _is_art(self, path: Path) -> bool:
        if path.suffix.lower() == ".toml":
            return normalized(path.parent.name) == "clips"
        return path.suffix.lower() in SHEET_SUFFIXES and path not in self._tuning_file


def _check_kept(path: Path, noun: str, names: Collection[str], kept: Collection[str]) -> None:
    for name in names:
        if name not in kept:
            cause = f"the {noun} {quoted(name)} is gone, and this run may need it"
            raise content_error(path, cause, f"put it back, {START_AGAIN}")
