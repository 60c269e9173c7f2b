"""Reads levels/people.toml: one table for each person."""

from pathlib import Path

from prince.content.levels.pages_file import paragraphs
from prince.content.levels.person import BUILD_NAMES, Person
from prince.content.problems import Report
from prince.content.sprites.dye_map import DYE_NAMES
from prince.content.table import Table, as_colour, normalized, toml_table

PEOPLE_FILE = "people.toml"


def read_people(path: Path, report: Report) -> dict[str, Person]:
    """The people of one file, by id."""
    top = toml_table(path, report)
    return {name: _person(top.table(name)) for name in top.names()}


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
