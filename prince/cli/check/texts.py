"""The part of ``prince check`` that reads what players will: letters and lessons' glyphs."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, structs

from prince.app.input.bindings import STORY
from prince.app.ui.rich_text import NAMES
from prince.content.levels.level import Level
from prince.content.levels.pages_file import PAGES_FILE
from prince.content.levels.people_file import PEOPLE_FILE
from prince.content.levels.storms_file import STORMS_FILE
from prince.content.levels.waves_file import RELICS_FILE, WAVES_FILE
from prince.content.load import Content
from prince.content.problems import Problem, quoted, shown, suggestion
from prince.render.text import lacking

MOST_LETTERS_NAMED = 5
UNSHOWN_FIELDS = ("label", "behind", "in_front", "floors", "walls", "masonry", "quick", "gentle")


def of_level(path: Path, level: Level) -> Iterator[Problem]:
    """Each text of a map that will not draw as it is written."""
    yield from _boxes(shown(path), "map properties", level)
    names = [name for name, actions in NAMES.items() if actions[0] in STORY]
    for lesson in level.lessons:
        for name in re.findall(r"\{[^{}]*\}", lesson.text):
            if name not in names:
                cause = f"{quoted(name)} is no button, so it is shown as it is written"
                fix = suggestion(name, names)
                yield Problem(shown(path), lesson.label, cause, fix, harmless=True)


def of_tables(content: Content) -> Iterator[Problem]:
    """The same for the pages, the people, the storms' captions, the modes and the relics."""
    tables = {PAGES_FILE: content.houses, PEOPLE_FILE: content.people, STORMS_FILE: content.storms}
    tables |= {WAVES_FILE: content.modes, RELICS_FILE: content.relics}
    for file, table in tables.items():
        for name, entry in table.items():  # type: ignore[attr-defined]
            yield from _boxes(f"levels/{file}", f"[{name}]", entry)


def _boxes(file: str, place: str, value: object, key: str = "") -> Iterator[Problem]:
    if isinstance(value, Struct):
        for field, part in structs.asdict(value).items():
            if field not in UNSHOWN_FIELDS:
                yield from _boxes(file, getattr(value, "label", place), part, field)
    elif isinstance(value, tuple):
        for part in value:
            yield from _boxes(file, place, part, key)
    elif isinstance(value, str) and (letters := lacking(value)):
        named = ", ".join(map(_named, letters[:MOST_LETTERS_NAMED]))
        more = " and more" * (len(letters) > MOST_LETTERS_NAMED)
        cause = f"`{key}` has {named}{more}, which the font lacks, so a box is drawn"
        yield Problem(file, place, cause, "keep to Latin, Greek and Cyrillic", harmless=True)


def _named(letter: str) -> str:
    return f"{quoted(letter)} (U+{ord(letter):04X} {unicodedata.name(letter, 'unnamed').lower()})"
