"""Mistakes that leave a map loadable: a name that another file lacks, or a part that does nothing.

The game warns of each as a level starts or reloads. ``prince check`` fails unless it is harmless.
"""

from collections.abc import Iterator
from pathlib import Path

from prince.content.levels.level import Level
from prince.content.levels.map_lookup import maps_in
from prince.content.levels.people_file import PEOPLE_FILE
from prince.content.levels.storms_file import STORMS_FILE
from prince.content.levels.waves_file import missing_mode
from prince.content.load import Content
from prince.content.problems import Problem, quoted, shown, suggestion

Finding = tuple[str, str, str]
"""A place, a cause and a fix."""


def loose_ends(path: Path, level: Level, content: Content) -> list[Problem]:
    """Every such mistake of the level that this map gives."""
    faults = (*_storm(level, content), *_people(level, content), *_order(path, level, content))
    return [
        *missing_mode(path, level, content.modes),
        *(Problem(shown(path), *fault) for fault in faults),
        *(Problem(shown(path), *idle, harmless=True) for idle in _idle_parts(level, content)),
    ]


def _storm(level: Level, content: Content) -> Iterator[Finding]:
    if level.storm is not None and level.storm not in content.storms:
        cause = f"the level {quoted(level.name)} names the storm {quoted(level.storm)}"
        fix = suggestion(level.storm, content.storms)
        yield "", f"{cause}, which is not in levels/{STORMS_FILE}", fix


def _people(level: Level, content: Content) -> Iterator[Finding]:
    named = [(slot.label, slot.person) for slot in level.slots]
    houses = (content.houses[door.house] for door in level.doors if door.house in content.houses)
    named += [(f"page `{page.id}`", page.witness) for house in houses for page in house.pages]
    ids = {person.name.lower(): key for key, person in content.people.items()}
    for place, key in named:
        if key and key not in content.people:
            fix = f"write the id, `{ids[key]}`" if key in ids else suggestion(key, content.people)
            yield place, f"there is no {quoted(key)} in levels/{PEOPLE_FILE}", fix


def _order(path: Path, level: Level, content: Content) -> Iterator[Finding]:
    """Whatever keeps a level from its place in the night."""
    for key, name in (("next", level.next), ("after", level.after)):
        if name and name not in content.level_files and name not in maps_in(path.parent, "."):
            cause = f"its `{key}` is {quoted(name)}, and there is no such level"
            yield "", cause, suggestion(name, content.level_files)
    before = content.levels.get(level.after or "")
    if level.after == level.name:
        yield "", "its `after` is its own name", "name the level that comes before it"
    elif before and not before.exit:
        cause = f"its `after` is {quoted(before.name)}, which has no exit"
        others = [one.name for one in content.levels.values() if one.exit and one is not level]
        yield "", cause, f"use one of: {', '.join(others)}"
    if level.after and not level.way_out:
        yield "", "it has an `after` and no exit, so the night would stop here", "add an `exit`"


def _idle_parts(level: Level, content: Content) -> Iterator[Finding]:
    if level.next and not level.way_out and not level.waves:
        yield "", "it has a `next` and no exit, so it leads nowhere", "add an `exit`"
    passed, ahead = [level.name], level.next
    while ahead in content.levels and ahead not in passed:
        passed.append(ahead)
        ahead = content.levels[ahead].next
    if ahead == level.name:
        cause = f"its `next` leads back to it ({', '.join([*passed, ahead])}), so no dawn comes"
        yield "", cause, "name another level, or none"
    opened = {plate.opens for plate in level.plates}
    for portcullis in level.portcullises:
        if portcullis.name not in opened:
            fix = "name it, and add a `plate` whose `opens` is that name"
            yield portcullis.label, "no plate opens it", fix
    for slot in level.slots:
        if slot.loop and slot.kind in (None, "still", "pacer"):
            yield slot.label, "its `loop` is never played", "set its `kind` to `worker`"
        prefix = content.kinds[slot.kind].sounds if slot.kind in content.kinds else ""
        if prefix and not any(name.startswith(f"{prefix}_") for name in content.sounds):
            cause = f"its kind's `sounds` is {quoted(prefix)}, and no sound's name begins so"
            fix = f"add one such as sounds/{prefix}_step_down.wav, or mend figures.toml"
            yield slot.label, cause, fix
    drawn_from_map = level.masonry or any(room.air for room in level.rooms)
    if drawn_from_map and not level.is_built:
        fix = "give the map all three of `dark` = true, a `room` and some `masonry`"
        yield "", "masonry and a room's `air` are drawn only in a built level", fix
