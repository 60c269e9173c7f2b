"""Checks the names by which a map's objects refer to each other."""

from collections.abc import Collection, Iterator
from typing import Final, NamedTuple

from prince.content.levels.figures_file import FIGURES_FILE
from prince.content.levels.level import SLOT_ROLES, HungWeight, Level, Span
from prince.content.levels.ways import way_faults
from prince.content.problems import quoted, suggestion

NAMED: Final = (
    *("marks", "braziers", "carts", "ropes", "bridges", "weights"),
    *("plates", "portcullises", "planks", "barred_doors"),
)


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
    gates = [portcullis.name for portcullis in level.portcullises]
    for plate in level.plates:
        yield from _missing(plate.label, "opens", plate.opens, "portcullis", gates)
    loads: list[Span | HungWeight] = [*level.bridges, *level.weights]
    for knot in level.ropes:
        names = [load.name for load in loads]
        yield from _missing(knot.label, "lets_fall", knot.lets_fall, "bridge or weight", names)
    for load in loads:
        if all(knot.lets_fall != load.name for knot in level.ropes):
            fix = "name it, and draw a `rope` whose `lets_fall` is that name"
            yield BrokenLink(load.label, "no rope holds it", fix)
    for slot in level.slots if kinds is not None else ():
        if slot.kind and slot.kind not in (known := [*SLOT_ROLES, *(kinds or ())]):
            cause = f"its `kind` is {quoted(slot.kind)}, which is not in levels/{FIGURES_FILE}"
            yield BrokenLink(slot.label, cause, suggestion(slot.kind, known))
    for room in level.rooms:
        if room.quick and not room.gentle:
            fix = "add `gentle`, or if it has only one way, rename `quick` to that"
            yield BrokenLink(room.label, "it has a `quick` way and no `gentle` one", fix)
        for cause, fix in way_faults(room.quick + room.gentle, level):
            yield BrokenLink(room.label, cause, fix)


def _missing(label: str, key: str, name: str, noun: str, known: list[str]) -> Iterator[BrokenLink]:
    if name not in known:
        fix = suggestion(name, known) if any(known) else f"add a {noun}, and give it that name"
        yield BrokenLink(label, f"its `{key}` is {quoted(name)}, and no {noun} has that name", fix)
