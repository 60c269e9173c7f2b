"""Reads levels/figures.toml: one table for each kind of Drained."""

from collections.abc import Collection, Mapping
from functools import partial
from pathlib import Path
from typing import get_args

from prince.content.levels.kind import ORDINARY, Behaviour, BreedName, Kind
from prince.content.levels.level import SLOT_ROLES
from prince.content.problems import Report, quoted, suggestion
from prince.content.table import BadValueError, Table, as_choice, as_text, normalized, toml_table

FIGURES_FILE = "figures.toml"
RESERVED = (*SLOT_ROLES, "gatekeeper", "wave", "boss", "follower")


def read_kinds(path: Path, report: Report, known: Mapping[str, Kind]) -> dict[str, Kind]:
    """The kinds of one file. Each may be ``like`` one that is ``known``, or is above it."""
    top, kinds = toml_table(path, report), dict[str, Kind]()
    names = top.names()
    for name in names:
        errors = len(report.errors)
        table = top.table(name)
        if len(report.errors) > errors:  # it is a key outside any table
            continue
        if name in RESERVED:
            table.refuse("", f"the game already uses the name {quoted(name)}", "choose another")
        kinds[name] = _kind(table, {**known, **kinds}, names)
    return kinds


def _kind(table: Table, known: Mapping[str, Kind], in_file: Collection[str]) -> Kind:
    like = normalized(table.text("like"))
    if like and like not in known:
        fix = f"move [{like}] above it" if like in in_file else suggestion(like, known)
        table.refuse("like", f"no kind above it is named {quoted(like)}", fix)
    base = known.get(like, ORDINARY)
    kind = Kind(
        behaviour=table.read("behaviour", partial(_as_behaviour, known), base.behaviour),
        weight=table.whole("weight", base.weight, 0, 100),
        breed=table.choice("breed", get_args(BreedName), base.breed),
        speed=table.number("speed", base.speed, 0.05, 10),
        clips=normalized(table.text("clips", base.clips)),
        sounds=normalized(table.text("sounds", base.sounds)),
    )
    table.close()
    return kind


def _as_behaviour(kinds: Collection[str], value: object) -> Behaviour:
    word, behaviours = normalized(as_text(value)), get_args(Behaviour)
    if word in kinds and word not in behaviours:
        raise BadValueError(f"is {quoted(word)}, which is a kind", f'write `like = "{word}"`')
    behaviour: Behaviour = as_choice(value, behaviours)
    return behaviour
