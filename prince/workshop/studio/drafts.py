"""Drafts: unsaved studio edits, stored in the player's folder and offered at the next start.

A draft is written once under a new name, and never changed, so two studios cannot write over each
other's. It is removed only when the artist discards it, or when its edits are safe elsewhere: in
the manifests, or in a later draft.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Final, NamedTuple

import msgspec

from prince.content.problems import ContentError, Problem
from prince.store.disk import DamagedError, write_stored
from prince.store.json_file import decoded, read_fields
from prince.store.migrations import DRAFTS, newest_format
from prince.workshop.studio.edits import Edit
from prince.workshop.studio.saving import home_of_edits
from prince.workshop.studio.values import is_possible
from prince.workshop.unsaved import new_unsaved_file, unsaved_folder

TOOL: Final = "studio"
QUIET_S: Final = 1.0  # edits are written once they have stayed the same this long


class Stored(msgspec.Struct, frozen=True):
    """A draft's file. ``folder`` is where a save would have gone, or empty if nowhere."""

    format: int
    folder: str
    written: str
    edits: list[Edit]


class Draft(NamedTuple):
    """A draft to offer. ``elsewhere`` names its folder, if that is not the one now open."""

    path: Path
    written: str
    elsewhere: str
    edits: list[Edit]


class Drafts:
    """Finds and writes drafts. ``offered`` are those that await an answer, newest first.

    A draft is offered in the folder that it was made in, or in any if that is no longer there.
    """

    def __init__(self, assets: Path | None) -> None:
        self.offered: list[Draft] = []
        self.unreadable: list[Problem] = []
        self.finishing = False
        self._folder = ""
        with suppress(ContentError):
            self._folder = os.fsencode(home_of_edits(assets).resolve()).decode(errors="replace")
        self._ours: list[Path] = []  # drafts that this studio wrote or restored
        self._last: list[Edit] = []
        self._due_s: float | None = None
        with suppress(OSError):
            for path in sorted(unsaved_folder().glob(f"{TOOL}_*.json"), reverse=True):
                self._consider(path)

    def take(self) -> None:
        """Mark the first offered draft as restored."""
        self._ours.append(self.offered.pop(0).path)
        self._due_s = QUIET_S

    def discard(self) -> None:
        """Delete the first offered draft."""
        if self.offered:
            _remove(self.offered.pop(0).path)

    def pass_over(self) -> None:
        """Leave the first offered draft for another time."""
        self.offered = self.offered[1:]

    def follow(self, edits: Sequence[Edit], elapsed_s: float) -> None:
        """Autosave. Call it every frame, so that the edits survive if the studio is killed."""
        if edits != self._last:
            self._last, self._due_s = list(edits), QUIET_S if edits else 0.0
        elif self._due_s is not None:
            self._due_s -= elapsed_s
        if self._due_s is not None and self._due_s <= 0:
            self._due_s = None
            with suppress(ContentError):  # it is tried again at the end, and reported then
                self._keep(edits)

    def finish(self, edits: Sequence[Edit]) -> str:
        """Keep these edits for next time, and return a message that says where."""
        self.finishing = True
        try:
            self._keep(edits)
        except ContentError as error:
            listed = self._encoded(edits).decode()
            return f"{error}\nSo the unsaved edits could not be kept. Here they are:\n{listed}"
        if not edits:
            return ""
        return f"The unsaved edits are kept in {self._ours[0]}\nThe studio offers them next time."

    def _keep(self, edits: Sequence[Edit]) -> None:
        paths = [new_unsaved_file(TOOL, ".json")] if edits else []
        for path in paths:
            write_stored(path, self._encoded(edits))
        replaced, self._ours = self._ours, paths
        for path in replaced:
            _remove(path)

    def _encoded(self, edits: Sequence[Edit]) -> bytes:
        written = f"{datetime.now():%Y-%m-%d %H:%M}"
        stored = Stored(newest_format(DRAFTS), self._folder, written, list(edits))
        return msgspec.json.encode(stored) + b"\n"

    def _consider(self, path: Path) -> None:
        try:
            stored = decoded(path, read_fields(path, DRAFTS), Stored)
            if not all(map(_is_valid, stored.edits)):
                raise DamagedError.of(path, "has an impossible edit", "mend or remove it")
        except ContentError as error:
            self.unreadable += error.problems
            return
        ours = stored.folder == self._folder
        if stored.edits and (ours or not os.path.isdir(stored.folder)):  # noqa: PTH112
            elsewhere = "" if ours else stored.folder
            self.offered.append(Draft(path, stored.written, elsewhere, stored.edits))


def _is_valid(edit: Edit) -> bool:
    """Whether the studio could have made this edit."""
    return is_possible(edit.key, edit.was) and is_possible(edit.key, edit.now)


def _remove(path: Path) -> None:
    with suppress(OSError):  # another studio may have been first
        path.unlink()
