"""Trims a recording to the content that its run used, so that sharing it spoils nothing else."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from msgspec import structs

from prince.content.levels.houses import House, PageText
from prince.content.levels.level import Level
from prince.content.levels.person import Person
from prince.content.levels.storm import Storm
from prince.sim.replay.recording import Change, Recording
from prince.sim.rules import Rules
from prince.sim.snapshot import restore
from prince.sim.story.deal import texts_dealt

Part = TypeVar("Part", Rules, Change)
TORN_KEY = "drained.torn_pages"


def excerpt(recording: Recording, level_names: Collection[str]) -> Recording:
    """The recording with only these levels, and their storms, people and dealt words.

    Every other house and page stays as a blank, since the deal counts them.
    """
    rules, changes = recording.rules, recording.changes
    run = restore(recording.snapshots[recording.first_tick])

    def played(levels: Mapping[str, Level]) -> dict[str, Level]:
        return {name: level for name, level in levels.items() if name in level_names}

    parts: list[Rules | Change] = [rules, *changes]
    maps = [level for part in parts for level in played(part.levels).values()]
    met = {door.house for level in maps for door in level.doors}
    met |= {*run.account.pages_read, *run.account.houses_read}
    met |= {house for note in run.account.notes for house in (note.house, note.found_in)}
    storms = {level.storm for level in maps} | {run.world.weather and run.world.weather.storm}
    dealt = {*run.world.texts.items(), *run.account.pages_read.items()}
    dealt |= {(note.house, note.text_id) for note in run.account.notes}
    torn_counts = {int(c.tuning[TORN_KEY]) for c in changes if TORN_KEY in c.tuning}
    torn_counts.add(rules.tuning.drained.torn_pages)
    for houses in (part.houses for part in parts if part.houses):
        for torn_count in torn_counts:
            dealt |= texts_dealt(houses, run.seed, torn_count).items()
    named = {slot.person for level in maps for slot in level.slots}

    def blanked(houses: Mapping[str, House]) -> dict[str, House]:
        return {name: _blanked(house, name, name in met, dealt) for name, house in houses.items()}

    def used_storms(known: Mapping[str, Storm]) -> dict[str, Storm]:
        return {name: storm for name, storm in known.items() if name in storms}

    def cast(people: Mapping[str, Person]) -> dict[str, Person]:
        return {
            key: person
            for key, person in people.items()
            if person.level in level_names or key in named or (person.crowd and not person.level)
        }

    def trimmed(part: Part) -> Part:
        return structs.replace(
            part,
            levels=played(part.levels),
            houses=part.houses and blanked(part.houses),
            storms=part.storms and used_storms(part.storms),
            people=part.people and cast(part.people),
        )

    return structs.replace(recording, rules=trimmed(rules), changes=[trimmed(c) for c in changes])


def _blanked(house: House, name: str, met: bool, dealt: Collection[tuple[str, str]]) -> House:
    def kept(page: PageText) -> PageText:
        if (name, page.id) not in dealt:
            return PageText("", "", torn=page.torn)
        return page if met else PageText(page.id, "", torn=page.torn)

    pages = tuple(map(kept, house.pages))
    return structs.replace(house, pages=pages) if met else House("", "", pages)
