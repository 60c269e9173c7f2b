"""Reads levels/people.toml: one table for each person."""

from collections.abc import Collection
from pathlib import Path

from prince.content.levels.pages_file import paragraphs
from prince.content.levels.person import BUILD_NAMES, Person
from prince.content.problems import Report, quoted, suggestion
from prince.content.sprites.dye_map import DYE_NAMES
from prince.content.table import Table, as_colour, normalized, toml_table

PEOPLE_FILE = "people.toml"


def read_people(
    path: Path, report: Report, levels: Collection[str] = (), houses: Collection[str] = ()
) -> dict[str, Person]:
    """The people of one file, by id. Given the levels and houses, it warns of any other named."""
    top, people = toml_table(path, report), {}
    for name in top.names():
        table = top.table(name)
        people[name] = person = _person(table)
        named = ("level", "level", person.level, levels), ("writes", "house", person.writes, houses)
        for key, noun, value, known in named:
            if value and known and value not in known:
                cause = f"`{key}` is {quoted(value)}, and there is no such {noun}"
                report.warnings.append(table.problem(key, cause, suggestion(value, known)))
    return people


def _person(table: Table) -> Person:
    table.require("name", "line")
    dyes = table.table("dyes")
    person = Person(
        name=paragraphs(table.text("name")),
        line=paragraphs(table.text("line")),
        level=normalized(table.text("level")),
        writes=normalized(table.text("writes")),
        crowd=table.flag("crowd", False),
        build=table.choice("build", BUILD_NAMES, None),
        dyes={key: dye for key in DYE_NAMES if (dye := dyes.read(key, as_colour, None))},
    )
    dyes.close("dye")
    table.close()
    return person
