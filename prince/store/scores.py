"""The player's best results, the texts read so far, and the chapters finished.

A result is ranked only against those with the same map, start and flags (``marks``). So a run
with assists or changed tuning is kept and shown, and never pushes out one without.
"""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Final

from msgspec import Meta, Struct, structs

from prince.store.edits import Plain
from prince.store.json_file import JsonFile
from prince.store.migrations import SCORES

SCORES_KEPT: Final = 5  # for each map, start and set of flags
ASSISTED: Final = "assisted"
TUNED: Final = "tuned"
ALONE: Final = "alone"  # one chapter, and not a whole night

Count = Annotated[int, Meta(ge=0, le=10**15)]


class Dawn(Struct, frozen=True):
    """A finished night: how many the prince woke and knew, and how many blows he landed."""

    first_level: str
    fights: Count
    ticks: Count
    seed: int = 0
    day: str = ""
    marks: tuple[str, ...] = ()
    known: Count = 0
    blows: Count = 0
    ending: str = ""

    @property
    def rank(self) -> tuple[int, int, int, int]:
        """Lower is better: fewer fights, then more known, then fewer blows, then less time."""
        return self.fights, -self.known, self.blows, self.ticks

    @property
    def like(self) -> tuple[str, tuple[str, ...]]:
        """The ranking group: the first level and the flags."""
        return self.first_level, self.marks


class ArenaScore(Struct, frozen=True):
    """One run in the arena whose map is ``level``."""

    score: Count
    wave: Count
    first_wave: Count = 1
    seed: int = 0
    day: str = ""
    marks: tuple[str, ...] = ()
    level: str = "arena"

    @property
    def like(self) -> tuple[str, int, tuple[str, ...]]:
        """The ranking group: the map, the first wave and the flags."""
        return self.level, self.first_wave, self.marks


class Scores(Struct, frozen=True):
    """The field names are the file's keys. A text is named ``house/id``."""

    dawns: tuple[Dawn, ...] = ()
    arena: tuple[ArenaScore, ...] = ()
    texts_read: tuple[str, ...] = ()
    chapters: tuple[str, ...] = ()  # the levels that the prince has got past

    def best_dawn(self, first_level: str, marks: tuple[str, ...] = ()) -> Dawn | None:
        """The dawn to beat."""
        alike = [dawn for dawn in self.dawns if dawn.like == (first_level, marks)]
        return min(alike, key=lambda dawn: dawn.rank, default=None)

    def best_score(self, level: str, first_wave: int = 1, marks: tuple[str, ...] = ()) -> int:
        """The score to beat."""
        like = level, first_wave, marks
        return max((go.score for go in self.arena if go.like == like), default=0)

    def with_dawn(self, dawn: Dawn) -> "Scores":
        """These scores after a night. Only the best of each ranking group is kept."""
        best = self.best_dawn(*dawn.like)
        if best and best.rank <= dawn.rank:
            return self
        others = (one for one in self.dawns if one.like != dawn.like)
        return structs.replace(self, dawns=(*others, dawn))

    def with_score(self, go: ArenaScore) -> "Scores":
        """These scores after an arena run, highest first."""
        ranked = sorted([*self.arena, go], key=lambda one: -one.score)
        for beaten in [one for one in ranked if one.like == go.like][SCORES_KEPT:]:
            ranked.remove(beaten)
        return structs.replace(self, arena=tuple(ranked))

    def with_texts(self, texts: Iterable[tuple[str, str]]) -> "Scores":
        """These scores after reading some texts, each given as its house and its id."""
        read = {*self.texts_read, *(text_name(*text) for text in texts)}
        return structs.replace(self, texts_read=tuple(sorted(read)))

    def with_chapters(self, levels: Iterable[str]) -> "Scores":
        """These scores after getting past some levels."""
        return structs.replace(self, chapters=tuple(dict.fromkeys([*self.chapters, *levels])))


def text_name(house: str, text_id: str) -> str:
    """How the file names a text."""
    return f"{house}/{text_id}"


class ScoresFile(JsonFile[Scores]):
    """The scores on disk. Writing merges in those that another running copy has stored."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, Scores, SCORES)

    def _joined(self, value: Scores, stored: Plain) -> Scores:
        theirs, _ = self._decoded(stored)
        for dawn in theirs.dawns:
            value = value.with_dawn(dawn)
        for go in (Counter(theirs.arena) - Counter(value.arena)).elements():
            value = value.with_score(go)
        read = {*value.texts_read, *theirs.texts_read}
        return structs.replace(value, texts_read=tuple(sorted(read))).with_chapters(theirs.chapters)
