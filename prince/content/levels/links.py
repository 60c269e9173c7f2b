"""Checks the names by which a map's objects refer to each other."""

from collections.abc import Collection, Iterator
from typing import Final, NamedTuple

from prince.content.levels.figures_file import FIGURES_FILE
from prince.content.levels.level import SLOT_ROLES, HungWeight, Level, Span
from prince.content.levels.ways import names_for, way_faults
from prince.content.problems import quoted, suggestion

NAMED: Final = (
    *("marks", "braziers", "carts", "ropes", "bridges", "weights"),
    *("plates", "portcullises", "planks", "barred_doors"),
)
NARROWEST_VIEW_M: Final = 4


class BrokenLink(NamedTuple):
    """An object whose name, or whose use of another's, is wrong."""

    label: str
    cause: str
    fix: str


def broken_links(level: Level, kinds: Collection[str] | None = None) -> Iterator[BrokenLink]:
    """Every such fault. Slots' kinds are checked against ``kinds``, if they are given."""
    for fields in (NAMED, ("rooms",)):
        first: dict[str, str] = {}
        for thing in (one for field in fields for one in getattr(level, field) if one.name):
            if first.setdefault(thing.name, thing.label) != thing.label:
                yield BrokenLink(thing.label, f"{first[thing.name]} has that name", "rename one")
    gates = dict.fromkeys(portcullis.name for portcullis in level.portcullises)
    for plate in level.plates:
        yield from _missing(plate.label, "opens", plate.opens, "portcullis", gates)
    loads: list[Span | HungWeight] = [*level.bridges, *level.weights]
    names, held = dict.fromkeys(load.name for load in loads), {k.lets_fall for k in level.ropes}
    for knot in level.ropes:
        yield from _missing(knot.label, "lets_fall", knot.lets_fall, "bridge or weight", names)
    for load in loads:
        if load.name not in held:
            fix = "name it, and draw a `rope` whose `lets_fall` is that name"
            yield BrokenLink(load.label, "no rope holds it", fix)
    for slot in level.slots if kinds is not None else ():
        if slot.kind and slot.kind not in (known := [*SLOT_ROLES, *(kinds or ())]):
            cause = f"its `kind` is {quoted(slot.kind)}, which is not in levels/{FIGURES_FILE}"
            yield BrokenLink(slot.label, cause, suggestion(slot.kind, known))
    for_goals = names_for(level)
    for room in level.rooms:
        if room.quick and not room.gentle:
            fix = "add `gentle`, or if it has only one way, rename `quick` to that"
            yield BrokenLink(room.label, "it has a `quick` way and no `gentle` one", fix)
        if room.gentle and room is level.rooms[-1] and not level.way_out:
            fix = "add an `exit`, or another room"
            yield BrokenLink(room.label, "its ways have nowhere to end", fix)
        if 0 < room.view_width_m < NARROWEST_VIEW_M:
            fix = f"use {NARROWEST_VIEW_M} or more, or 0 for the level's"
            yield BrokenLink(room.label, f"its `view_width_m` is {room.view_width_m:g}", fix)
        for cause, fix in way_faults(room.quick + room.gentle, for_goals):
            yield BrokenLink(room.label, cause, fix)


def _missing(
    label: str, key: str, name: str, noun: str, known: Collection[str]
) -> Iterator[BrokenLink]:
    if name not in known:
        fix = suggestion(name, known) if any(known) else f"add a {noun}, and give it that name"
        yield BrokenLink(label, f"its `{key}` is {quoted(name)}, and no {noun} has that name", fix)
