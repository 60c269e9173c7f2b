"""Reads levels/figures.toml: one table for each kind of Drained."""

from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from prince.content.levels.kind import ORDINARY, Behaviour, BreedName, Kind
from prince.content.levels.level import SLOT_ROLES
from prince.content.problems import Report, quoted, suggestion
from prince.content.table import Table, normalized, toml_table

FIGURES_FILE = "figures.toml"
RESERVED = (*SLOT_ROLES, "gatekeeper", "wave", "boss", "follower")


def read_kinds(path: Path, report: Report, known: Mapping[str, Kind]) -> dict[str, Kind]:
    """The kinds of one file. Each may be ``like`` one that is ``known``, or is above it."""
    top, kinds = toml_table(path, report), dict[str, Kind]()
    for name in top.names():
        table = top.table(name)
        if name in RESERVED:
            table.refuse("", f"the game already uses the name {quoted(name)}", "choose another")
        kinds[name] = _kind(table, {**known, **kinds})
    return kinds


def _kind(table: Table, known: Mapping[str, Kind]) -> Kind:
    like = normalized(table.text("like"))
    if like and like not in known:
        table.refuse("like", f"no kind above it is named {quoted(like)}", suggestion(like, known))
    base = known.get(like, ORDINARY)
    kind = Kind(
        behaviour=table.choice("behaviour", get_args(Behaviour), base.behaviour),
        weight=table.whole("weight", base.weight, 0, 100),
        breed=table.choice("breed", get_args(BreedName), base.breed),
        speed=table.number("speed", base.speed, 0.05, 10),
        clips=normalized(table.text("clips", base.clips)),
        sounds=normalized(table.text("sounds", base.sounds)),
    )
    table.close()
    return kind
