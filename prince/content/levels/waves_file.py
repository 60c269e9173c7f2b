"""Reads levels/waves.toml, with one table for each mode, and levels/relics.toml."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Final, Literal, get_args

from prince.content.levels.figures_file import FIGURES_FILE
from prince.content.levels.kind import BreedName, Kind
from prince.content.levels.level import Level
from prince.content.levels.mode import LAST_WAVE, Group, Mode, Newcomer, Relic, WavePlan
from prince.content.problems import Problem, Report, quoted, shown, suggestion
from prince.content.table import FLAGS, BadValueError, Table, as_text, normalized, toml_table
from prince.content.tuning_layer import read_layer

WAVES_FILE: Final = "waves.toml"
RELICS_FILE: Final = "relics.toml"
FELLABLE: Final = ("hunter", "guard", "lamplighter")
"""The behaviours that a wave can have: it ends only when the sword has felled everyone."""

WAVES: tuple[Literal["arriving", "standing"], ...] = ("arriving", "standing")
LARGEST_GROUP: Final = 100


def read_modes(path: Path, report: Report, kinds: Mapping[str, Kind]) -> dict[str, Mode]:
    """The modes of one file, by the names that maps give as their ``waves``."""
    top, modes = toml_table(path, report), dict[str, Mode]()
    for name in top.names():
        table = top.table(name)
        if name in FLAGS:
            table.refuse("", f"a map would read {quoted(name)} as yes or no", "choose another name")
        modes[name] = _mode(name, table, kinds)
    return modes


def read_relics(path: Path, report: Report) -> dict[str, Relic]:
    """The relics of one file, by id."""
    top, relics = toml_table(path, report), dict[str, Relic]()
    for name in top.names():
        table = top.table(name)
        table.require("name", "line")
        relics[name] = Relic(table.text("name"), table.text("line"), read_layer(table))
        table.close()
    return relics


def missing_mode(path: Path, level: Level, modes: Mapping[str, Mode]) -> Iterator[Problem]:
    """The mode that a level names, if there is none, or the marks that its mode needs."""
    if not level.waves:
        return
    if level.waves not in modes:
        cause = f"its `waves` is {quoted(level.waves)}, which is not in levels/{WAVES_FILE}"
        yield Problem(shown(path), "", cause, suggestion(level.waves, modes))
        return
    marks = [mark.name for mark in level.marks]
    for plan in modes[level.waves].plans:
        for at in (group.at for group in plan.groups if group.at not in marks):
            cause = f"wave {plan.number} of {quoted(level.waves)} stands at the mark {quoted(at)}"
            fix = "add a `mark` of that name"
            yield Problem(shown(path), "", f"{cause}, which is missing", fix)


def _mode(name: str, table: Table, kinds: Mapping[str, Kind]) -> Mode:
    known = [*get_args(BreedName), *(key for key in kinds if kinds[key].behaviour in FELLABLE)]
    blind = [key for key in kinds if kinds[key].behaviour == "warden"]
    mode = Mode(
        title=table.text("title", name),
        line=table.text("line"),
        scoring=table.choice("scoring", ("calls", "hunters"), "calls"),
        waves=table.choice("waves", WAVES, WAVES[0]),
        oil=table.flag("oil", False),
        boss=table.choice("boss", blind, ""),
        newcomers=tuple(_newcomer(entry, known) for entry in table.tables("newcomers")),
        plans=tuple(_plan(entry, known) for entry in table.tables("wave")),
        layer=read_layer(table),
    )
    numbers = [plan.number for plan in mode.plans]
    for number in sorted({number for number in numbers if numbers.count(number) > 1}):
        table.refuse("", f"wave {number} is given twice", "keep one of them")
    placed = mode.boss or mode.newcomers or any(plan.groups for plan in mode.plans)
    if placed and mode.waves != "standing":
        cause = "`boss`, `newcomers` and `groups` are for waves that stand"
        table.refuse("", cause, 'add `waves = "standing"`, or take them out')
    table.close()
    return mode


def _newcomer(table: Table, known: list[str]) -> Newcomer:
    table.require("who", "first_wave", "every")
    newcomer = Newcomer(
        table.read("who", partial(_as_member, known=known), ""),
        table.whole("first_wave", 1, 1, LAST_WAVE),
        table.whole("every", 1, 1, 1000),
    )
    table.close()
    return newcomer


def _plan(table: Table, known: list[str]) -> WavePlan:
    table.require("number")
    plan = WavePlan(
        table.whole("number", 1, 1, LAST_WAVE),
        table.text("line"),
        tuple(_group(entry, known) for entry in table.tables("groups")),
        read_layer(table),
    )
    table.close()
    return plan


def _group(table: Table, known: list[str]) -> Group:
    table.require("at", "who")
    who: tuple[str, ...] = table.read("who", partial(_as_members, known=known), ())
    group = Group(normalized(table.text("at")), who, table.text("lesson"))
    table.close()
    return group


def _as_members(value: object, known: list[str]) -> tuple[str, ...]:
    members = value if isinstance(value, list) else [value]
    if not 1 <= len(members) <= LARGEST_GROUP:
        raise BadValueError(f"has {len(members)} figures", f"list 1 to {LARGEST_GROUP}")
    return tuple(_as_member(member, known) for member in members)


def _as_member(value: object, known: list[str]) -> str:
    name = normalized(as_text(value))
    if name not in known:
        cause = f"names {quoted(name)}, which is no breed, and no kind in {FIGURES_FILE} that falls"
        raise BadValueError(f"{cause} to the sword", suggestion(name, known))
    return name
