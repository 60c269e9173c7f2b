"""Reloads only the clips that a changed manifest or sheet affects.

A clip that can no longer be read stays as it was, and so do the others cut from its sheet, since
they share the pixels that are in memory.
"""

import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from prince.content.load import Content
from prince.content.problems import Problem, Report, content_error, quoted
from prince.content.sprites.clip import Clip
from prince.content.sprites.formats.readers import check_image
from prince.content.sprites.manifest import clips_of_layers, entries_in, entries_in_force
from prince.content.sprites.pixel_limit import check_total_pixels
from prince.content.sprites.sheet_lookup import ClipEntry, sheet_stem
from prince.content.table import normalized
from prince.workshop.reload.last_good import START_AGAIN, check_written, gone


class ClipReloader:
    """``clips`` are those in force, and ``problems`` say why any could not be reloaded.

    Art that was missing from the start has been warned of already, and is not reported again.
    """

    def __init__(self, roots: Sequence[Path], content: Content) -> None:
        self.clips = content.clips
        self._known_missing = {(problem.file, problem.cause) for problem in content.warnings}
        self.problems: list[Problem] = []
        self._roots = roots
        self._entries = entries_in_force(roots, Report())
        self.held: set[str] = set()
        self._unread: set[Path] = set()
        self._checked: set[Path] = set()  # in this refresh, since many clips share a sheet

    def refresh(self, changed: Collection[Path]) -> set[str]:
        """Take in changed files, and return the names of the clips that now look different."""
        report = Report()
        layers = [entries_in(root, layer, report) for layer, root in enumerate(self._roots)]
        entries = {name: entry for layer in layers for name, entry in layer.items()}
        changed = {*changed, *self._made_from(changed)}
        self._unread |= changed
        self._checked = set()
        held = self._orphans(entries, report)
        edited = {name for name in entries if not _same(entries[name], self._entries.get(name))}
        wanted = (self.held | edited | self._cut_from(changed, entries)) - held
        fresh = clips_of_layers(self._roots, layers, report, wanted)
        if not self._is_within_limit(fresh, report):
            held |= fresh.keys()
        for name in (wanted & entries.keys()) - held:
            if name not in fresh or not self._is_valid(fresh[name], name in edited, report):
                held.add(name)
        shared = {self.clips[name].image for name in held & self.clips.keys()} & self._unread
        held |= {name for name, clip in fresh.items() if clip.image in shared}
        redrawn = {
            name
            for name, clip in fresh.items()
            if name not in held and (clip != self.clips.get(name) or clip.image in self._unread)
        }
        self.clips = self.clips | {name: fresh[name] for name in redrawn}
        self._entries |= {name: entries[name] for name in fresh.keys() - held}
        self.held = held
        self._unread &= {
            clips[name].image for clips in (fresh, self.clips) for name in held & clips.keys()
        }
        missing = [problem for problem in report.warnings if not problem.harmless]
        self._known_missing &= {(problem.file, problem.cause) for problem in missing}
        missing = [one for one in missing if (one.file, one.cause) not in self._known_missing]
        self.problems = list(dict.fromkeys([*report.errors, *missing]))
        return redrawn

    def _orphans(self, entries: Mapping[str, ClipEntry], report: Report) -> set[str]:
        """Clips whose manifest has lost them by accident. Taking one out of a mod is no fault."""
        lost: dict[Path, list[str]] = {}
        for name, was in self._entries.items():
            if name not in entries or entries[name].layer < was.layer:
                lost.setdefault(was.manifest, []).append(name)
        orphans: set[str] = set()
        for manifest, names in lost.items():
            own = Report()
            with own.catching():
                check_written(manifest)
                entry = self._entries[names[0]]
                if not any(one.file == entry.table.source.name for one in report.errors):
                    if entry.layer:
                        continue
                    cause = f"no longer gives the clip {quoted(names[0])}"
                    raise content_error(manifest, cause, f"put it back, {START_AGAIN}")
            report.errors += own.errors
            orphans.update(names)
        return orphans

    def _made_from(self, changed: Collection[Path]) -> set[Path]:
        """The sheets that have a changed file as a page, or in their folder of frames."""
        touched = {*changed, *(folder for path in changed for folder in path.parents[:2])}
        sheets = {clip.image: clip.parts for clip in self.clips.values() if clip.parts}
        return {image for image, parts in sheets.items() if not touched.isdisjoint((image, *parts))}

    def _cut_from(self, changed: Collection[Path], entries: Mapping[str, ClipEntry]) -> set[str]:
        """An export and its picture share a stem, and so does a mod's replacement of either."""
        stems = {normalized(path.stem) for path in changed if path.suffix.lower() != ".toml"}
        names = {name for name, clip in self.clips.items() if normalized(clip.image.stem) in stems}
        for name, entry in entries.items():
            if sheet_stem(str(entry.table.raw("sheet"))) in stems or name not in self.clips:
                names.add(name)
        return names

    def _is_within_limit(self, fresh: Mapping[str, Clip], report: Report) -> bool:
        errors = len(report.errors)
        with report.catching():
            check_total_pixels(self._roots[-1], (self.clips | dict(fresh)).values())
        return len(report.errors) == errors

    def _is_valid(self, clip: Clip, edited: bool, report: Report) -> bool:
        """Whether a clip that could be read is also free of faults, down to its last pixel."""
        own = Report()
        with own.catching():
            was = self.clips.get(clip.name)
            if was and not edited and not os.path.exists(was.image):  # noqa: PTH110
                raise gone(was.image)
            unseen = clip.image in self._unread or was is None or was.image != clip.image
            if unseen and clip.image not in self._checked:
                check_image(clip.image)
                self._checked.add(clip.image)
        report.errors += own.errors
        tables = f"[{clip.name}]", f"[{clip.name}."
        blamed = any(table in problem.place for problem in report.errors for table in tables)
        return not own.errors and not blamed


def _same(entry: ClipEntry, was: ClipEntry | None) -> bool:
    return was is not None and entry.layer == was.layer and entry.table.says_the_same_as(was.table)
