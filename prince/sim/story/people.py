"""Who each figure is, and what the prince reads on knowing one."""

from collections.abc import Mapping
from typing import NamedTuple

from prince.content.levels.level import Level
from prince.content.levels.person import BUILD_NAMES, Person
from prince.sim.dice import Dice
from prince.sim.rules import Rules
from prince.sim.world import Deed, Figure, Run


class Acquaintance(NamedTuple):
    """An entry of the prince's book. ``deed`` is the moment of knowing."""

    deed: Deed
    person: Person
    line: str
    woke: bool


def cast(figures: list[Figure], level: Level, people: Mapping[str, Person], seed: int) -> None:
    """Give each figure a person: its page's writer, its slot's, or one dealt from the level's."""
    local = {key: person for key, person in people.items() if person.level == level.name}
    writers = {person.writes: key for key, person in local.items() if person.writes}
    placed = {slot.person for slot in level.slots}
    free = [key for key, one in local.items() if not (one.writes or one.crowd or key in placed)]
    free = Dice.keyed(seed, f"people of {level.name}").shuffled(free)
    crowds = [key for key, person in local.items() if person.crowd]
    crowds = crowds or [key for key, one in people.items() if one.crowd and not one.level]
    for figure in figures:
        named = None if figure.slot is None else level.slots[figure.slot].person
        key = writers.get(figure.carries or "") or (named if named in people else None)
        key = key or (free.pop() if free else crowds[figure.id % len(crowds)] if crowds else None)
        figure.person = key
        if key and (build := people[key].build):
            figure.build = BUILD_NAMES.index(build)


def line_of(key: str, rules: Rules, texts: Mapping[str, str]) -> str:
    """What a person is thinking tonight: their own line, unless they witness a torn page."""
    dealt = (
        page
        for name, house in rules.houses.items()
        for page in house.pages
        if page.witness == key and page.id == texts.get(name)
    )
    return " ".join(page.witness_line for page in dealt) or rules.people[key].line


def book(run: Run, rules: Rules) -> list[Acquaintance]:
    """Everyone whom the prince has known, in order, and whether he went on to wake them."""
    deeds = run.account.deeds
    woken = {(deed.level, deed.figure) for deed in deeds if deed.what == "fight"}
    return [
        Acquaintance(
            deed,
            rules.people[deed.person],
            line_of(deed.person, rules, run.world.texts),
            (deed.level, deed.figure) in woken,
        )
        for deed in deeds
        if deed.what == "known" and deed.person is not None and deed.person in rules.people
    ]
