"""Summarises a night's deeds for the ending: the parade's silhouettes, the totals and the text.

Each figure stands once and is counted once, as the furthest that things went with it. A wrong pin
and a death stand apart, once for each figure concerned, and a crowd stands as one, so a long
night's strip stays readable.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from prince.app.room_people import deeds_in
from prince.app.screens.book import head_count
from prince.content.levels.level import Level, Room
from prince.sim.rules import Rules
from prince.sim.story import deal
from prince.sim.world import Deed, Note, Run

FATES: Final = ("glanced", "known", "fight", "felled", "sent_home")
APART: Final = ("wronged", "death")
NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
MANY: Final = 5
MOST_NAMED: Final = 4


class Silhouette(NamedTuple):
    """One silhouette. ``counts`` is what it adds to the totals."""

    deed: Deed
    counts: Counter[str]
    robbed: bool = False


class NightGoal(NamedTuple):
    """One part of the best possible night, and whether this night met it."""

    words: str
    met: bool


class Passage(NamedTuple):
    """How the prince got through one puzzle room."""

    title: str
    words: str
    gentle: bool


class NightSummary:
    """The account of a night that began at ``first_level``, and perhaps at one of its rooms."""

    def __init__(
        self, run: Run, rules: Rules, first_level: str, first_room: str | None = None
    ) -> None:
        self._deeds, self._people, self.blows = run.account.deeds, rules.people, run.account.blows
        self.ending = run.ending
        self.levels = levels_crossed(rules, first_level, run.world.level)
        self.kinds, self.marks = rules.kinds, self._marks()
        self.totals = sum((mark.counts for mark in self.marks), Counter[str]())
        self.known, self.fights = len(self._done("known")), len(self._done("fight"))
        self.everyone = sum(head_count(rules, level.name, run.seed) for level in self.levels)
        self.needed = sum(door.has_writer for level in self.levels for door in level.doors)
        woken = [deed for deed in self._done("fight") if deed.carries is None]
        searched = {level.name for level in self.levels if level.doors}
        self._strangers = [deed for deed in woken if deed.level in searched]
        self._used = [deed for deed in woken if deed.level not in searched]
        self.needless = len(woken)
        first = self.levels[0]
        skipped = first.rooms[: first.rooms.index(one)] if (one := first.room(first_room)) else ()
        self.passages = [
            self._passage(level, room)
            for level in self.levels
            for room in level.rooms
            if room.puzzle and room not in skipped
        ]

    @property
    def headline(self) -> str:
        """How many the prince knew and woke. An old replay, which has no people, counts fights."""
        if not self.everyone:
            fights = _so_many(self.fights, "fight").capitalize()
            return f"{fights}. The night needed {_number(self.needed) if self.needed else 'none'}."
        knew = "all" if self.known >= self.everyone else f"{self.known or 'none'} of the"
        woke = _number(self.fights) if self.fights else "none"
        woke += " on his way" * (self.ending == "beacon")  # which wakes them all
        blows = _so_many(self.blows, "blow") if self.blows else "no blow"
        return f"He knew {knew} {self.everyone}, woke {woke}, and struck {blows}."

    @property
    def words(self) -> list[str]:
        """A few lines on whom the prince spared, used and wronged."""
        lines = [self._of_the_spared(), self._of_the_writers(), self._of_strangers()]
        lines.append(self._of_the_used())
        slips = []
        if wronged := self.totals["wronged"]:
            slips.append(f"{_times(wronged)} he hung someone’s last words on a stranger’s door.")
        elif self.needed:
            slips.append("Every page went to its own door.")
        if deaths := self.totals["death"]:
            slips.append(f"{_times(deaths)} he fell, and got up, as they do.")
        return list(filter(None, [*lines, " ".join(slips), self._of_the_ending()]))

    @property
    def goals(self) -> list[NightGoal]:
        """The best night that there can be, in three parts."""
        if not self.everyone:
            return []
        writers = "writer" if self.needed == 1 else f"{_number(self.needed)} writers"
        return [
            NightGoal("Everyone known", self.known >= self.everyone),
            NightGoal(
                f"Only the {writers} woken" if self.needed else "Nobody woken", not self.needless
            ),
            NightGoal("No blow struck", not self.blows),
        ]

    @property
    def of_rooms(self) -> str:
        """In how many of the puzzle rooms the prince woke nobody."""
        gentle, rooms = sum(passage.gentle for passage in self.passages), len(self.passages)
        if gentle in (0, rooms):
            return f"He woke {'nobody in any' if gentle else 'somebody in every one'} of them."
        return f"He found the gentle way through {gentle} of the {rooms}."

    def _passage(self, level: Level, room: Room) -> Passage:
        woken = deeds_in(self._done("fight"), level, room)
        words = f"woke {self._names(woken, 2)}" if woken else "woke nobody"
        return Passage(room.title or room.name, words, not woken)

    def _of_the_ending(self) -> str:
        if self.ending != "beacon":
            return "He put out his torch, and kept still with the rest." if self.ending else ""
        home, left = self.totals["known"], self.everyone - self.totals["sent_home"]
        if not home:
            return "He lit the beacon, and they all ran for the tower."
        if home >= left:
            return "He lit the beacon, and every one of them walked home."
        walked, ran = _number(home).capitalize(), _number(left - home)
        return f"He lit the beacon. {walked} walked home, and {ran} ran for the tower."

    def _of_the_spared(self) -> str:
        woken = {_who(deed) for deed in self._deeds if deed.what in FATES[2:]}
        spared = [deed for deed in self._done("known") if _who(deed) not in woken]
        return f"He looked at {self._names(spared, 3)}, and let them be." if spared else ""

    def _of_the_writers(self) -> str:
        felled = [deed for deed in self._done("felled") if deed.carries]
        robbed = [one for one in self._done("snatched") if _who(one) not in map(_who, felled)]
        ways = ("robbed", robbed), ("cut down", felled)
        used = ", and ".join(f"{way} {self._names(deeds)}" for way, deeds in ways if deeds)
        return f"For their pages he {used}." if used else ""

    def _of_the_used(self) -> str:
        if not self._used:
            return ""
        used = set(map(_who, self._used))
        felled = [deed for deed in self._done("felled") if _who(deed) in used]
        if len(felled) == len(used):
            return f"To get through, he woke and felled {self._names(felled, 3)}."
        fell = f", and felled {self._names(felled, 2)}" if felled else ""
        return f"To get through, he woke {self._names(self._used, 3)}{fell}."

    def _of_strangers(self) -> str:
        if not self.needless:
            return "He woke nobody without need."
        if not self._strangers:
            return ""
        names = self._names(self._strangers, 3)
        if len(self._strangers) == 1:
            return f"He stared at {names}, who had nothing for him. A glance would have told him."
        woke = f"He woke {names}, who had nothing for him."
        if len(self._strangers) < MANY:
            return f"{woke} They had only been standing there."
        return f"{woke} It was easier than looking."

    def _names(self, deeds: Sequence[Deed], most: int = MOST_NAMED) -> str:
        """Such as "Hob, Maud and six more". A crowd's people are only counted."""
        people = (self._people.get(deed.person or "") for deed in deeds)
        names = [one.name_in_a_sentence for one in people if one and not one.crowd]
        names = names if len(deeds) <= most else names[: most - 1]
        if rest := len(deeds) - len(names):
            names.append(f"{_number(rest)}{' more' * bool(names)}")
        return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))

    def _done(self, what: str) -> list[Deed]:
        """One deed of this sort for each figure that it was done to."""
        return list({_who(deed): deed for deed in self._deeds if deed.what == what}.values())

    def _marks(self) -> list[Silhouette]:
        stories: dict[tuple[tuple[str, int], str], list[Deed]] = {}
        for deed in self._deeds:
            apart = deed.what if deed.what in APART else ""
            stories.setdefault((_who(deed), apart), []).append(deed)
        marks = []
        for (_, apart), story in stories.items():
            whats = [deed.what for deed in story]
            if apart:
                marks.append(Silhouette(story[0], Counter(whats)))
            elif fates := [deed for deed in story if deed.what in FATES]:
                last = max(fates, key=lambda deed: FATES.index(deed.what))
                marks.append(Silhouette(last, Counter([last.what]), "snatched" in whats))
        return sorted(self._gathered(marks), key=lambda mark: mark.deed.tick)

    def _gathered(self, marks: list[Silhouette]) -> list[Silhouette]:
        """One silhouette for all of a crowd to whom the same was done."""
        groups: dict[object, list[Silhouette]] = {}
        for mark in marks:
            deed, person = mark.deed, self._people.get(mark.deed.person or "")
            alike = (deed.level, deed.person, deed.what) if person and person.crowd else deed
            groups.setdefault(alike, []).append(mark)
        return [
            group[0]._replace(counts=sum((mark.counts for mark in group), Counter[str]()))
            for group in groups.values()
        ]


def weavers_page(run: Run, rules: Rules, first_level: str) -> Note | None:
    """What the loom holds, found or not, if this night passed one."""
    for level in levels_crossed(rules, first_level, run.world.level):
        for house in (shelf.house for shelf in level.shelves if shelf.loom):
            text_id = deal.new_world(rules, level.name, run.seed).texts.get(house, "")
            return Note(house, house, text_id, "loom")
    return None


def levels_crossed(rules: Rules, first: str, last: str) -> list[Level]:
    """The levels of a night from ``first`` to ``last``."""
    levels = rules.levels_from(first)
    names = [level.name for level in levels]
    return levels[: names.index(last) + 1] if last in names else [*levels, rules.levels[last]]


def _who(deed: Deed) -> tuple[str, int]:
    return deed.level, deed.figure


def _number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


def _so_many(count: int, thing: str) -> str:
    return f"{_number(count)} {thing}{'' if count == 1 else 's'}"


def _times(count: int) -> str:
    return {1: "Once", 2: "Twice"}.get(count) or _so_many(count, "time").capitalize()
