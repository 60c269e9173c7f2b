"""Summarises a night's deeds for the ending: the parade's silhouettes, the totals and the text.

Each figure stands once and is counted once, as the furthest that things went with it. A wrong pin
and a death stand apart, once for each figure concerned, so a long night's strip stays readable.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from prince.content.levels.level import Level
from prince.sim.rules import Rules
from prince.sim.story import deal
from prince.sim.world import Deed, Note, Run

FATES: Final = ("glanced", "fight", "felled", "sent_home")
NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
MANY: Final = 5


class Silhouette(NamedTuple):
    """One silhouette. ``counts`` is what it adds to the totals."""

    deed: Deed
    counts: Counter[str]


class NightSummary:
    """The account of a night that began at ``first_level``."""

    def __init__(self, run: Run, rules: Rules, first_level: str) -> None:
        deeds = run.account.deeds
        self.levels = _levels_crossed(rules, first_level, run.world.level)
        self.marks = _marks(deeds)
        self.totals = sum((mark.counts for mark in self.marks), Counter[str]())
        self.fights = len({(deed.level, deed.figure) for deed in deeds if deed.what == "fight"})
        self.needed = sum(door.has_writer for level in self.levels for door in level.doors)
        strangers = [deed for deed in deeds if deed.what == "fight" and deed.carries is None]
        self.invited = sum(
            any(deed.level == level.name for deed in strangers)
            for level in self.levels
            if any(lesson.when == "hunted" for lesson in level.lessons)
        )
        self.needless = len(strangers) - self.invited

    @property
    def headline(self) -> str:
        """The prince's fights, against those that the night needed."""
        fights = _so_many(self.fights, "fight").capitalize()
        return f"{fights}. The night needed {_number(self.needed) if self.needed else 'none'}."

    @property
    def words(self) -> list[str]:
        """A few lines on how the prince used the torch."""
        lines = [self._of_strangers()]
        if self.invited:
            lines.insert(0, "One was on the road, before he knew better. That one is forgiven.")
        if wronged := self.totals["wronged"]:
            lines.append(f"{_times(wronged)} he hung someone’s last words on a stranger’s door.")
        elif self.needed:
            lines.append("He read with care, and every page went to its own door.")
        if deaths := self.totals["death"]:
            lines.append(f"{_times(deaths)} he fell, and got up, as they do.")
        return lines

    def _of_strangers(self) -> str:
        if not self.needless:
            return f"He troubled nobody{' else' * self.invited} who had nothing to give him."
        if self.needless == 1:
            return "He stared at one who had nothing for him. A glance would have told him so."
        woke = f"He woke {_number(self.needless)} who had nothing for him."
        if self.needless < MANY:
            return f"{woke} They had only been standing there."
        return f"{woke} It was easier than looking."


def weavers_page(run: Run, rules: Rules) -> Note | None:
    """What this night's loom holds, whether or not the prince found it."""
    for level in rules.levels.values():
        for house in (shelf.house for shelf in level.shelves if shelf.loom):
            text_id = deal.new_world(rules, level.name, run.seed).texts.get(house, "")
            return Note(house, house, text_id, "loom")
    return None


def _levels_crossed(rules: Rules, first: str, last: str) -> list[Level]:
    levels = rules.levels_from(first)
    names = [level.name for level in levels]
    return levels[: names.index(last) + 1] if last in names else [*levels, rules.levels[last]]


def _marks(deeds: Sequence[Deed]) -> list[Silhouette]:
    stories: dict[tuple[str, int, str], list[Deed]] = {}
    for deed in deeds:
        apart = "" if deed.what in FATES else deed.what
        stories.setdefault((deed.level, deed.figure, apart), []).append(deed)
    marks = []
    for (_, _, apart), story in stories.items():
        if apart:
            marks.append(Silhouette(story[0], Counter({apart: len(story)})))
            continue
        furthest = max(story, key=lambda deed: FATES.index(deed.what))
        marks.append(Silhouette(furthest, Counter([furthest.what])))
    return sorted(marks, key=lambda mark: mark.deed.tick)


def _number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


def _so_many(count: int, thing: str) -> str:
    return f"{_number(count)} {thing}{'' if count == 1 else 's'}"


def _times(count: int) -> str:
    return {1: "Once", 2: "Twice"}.get(count) or _so_many(count, "time").capitalize()
