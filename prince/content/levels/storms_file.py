"""Reads levels/storms.toml: one table for each storm."""

from itertools import pairwise
from pathlib import Path
from typing import Literal

from prince.content.levels.storm import (
    DISTANCE_M,
    FASTEST_MPS,
    GUST_S,
    HEIGHT_M,
    LONGEST_S,
    MASS_KG,
    SEED,
    DebrisEvent,
    Storm,
)
from prince.content.problems import Report, quoted
from prince.content.table import BadValueError, Table, as_number, as_pair, normalized, toml_table

STORMS_FILE = "storms.toml"
LANES: tuple[Literal["road", "back"], ...] = ("road", "back")


def read_storms(path: Path, report: Report) -> dict[str, Storm]:
    """The storms of one file, by name."""
    top = toml_table(path, report)
    return {name: _storm(top.table(name)) for name in top.names()}


def _storm(table: Table) -> Storm:
    table.require("wind")
    wind = table.read("wind", _as_curve, ((float(LONGEST_S), 0.0),))
    repeats = table.flag("repeats", False)
    if repeats and wind[-1][0] < 1:
        table.refuse("repeats", "it repeats, but `wind` ends within a second", "add a later point")
    last_s = wind[-1][0] if repeats else LONGEST_S
    storm = Storm(
        wind=wind,
        way=1 if table.choice("blows", ("left", "right"), "left") == "right" else -1,
        seed=table.whole("seed", 0, *SEED),
        gust_mps=table.number("gust_mps", 0.0, 0, FASTEST_MPS),
        gust_s=table.number("gust_s", 4.0, *GUST_S),
        repeats=repeats,
        debris=tuple(_event(entry, last_s) for entry in table.tables("debris")),
    )
    table.close()
    return storm


def _event(table: Table, last_s: float) -> DebrisEvent:
    table.require("at_s", "kind")
    event = DebrisEvent(
        at_s=table.number("at_s", 0.0, 0, last_s),
        kind=normalized(table.text("kind")),
        mass_kg=table.number("mass_kg", None, *MASS_KG),
        height_m=table.number("height_m", None, *HEIGHT_M),
        lane=table.choice("lane", LANES, "road"),
        distance_m=table.number("distance_m", 18.0, *DISTANCE_M),
        caption=table.text("caption") or None,
    )
    table.close()
    return event


def _as_curve(value: object) -> tuple[tuple[float, float], ...]:
    if not isinstance(value, list) or not value:
        raise BadValueError(f"is {quoted(value)}", "list [seconds, m/s] pairs: [[0, 5], [10, 19]]")
    curve = tuple(
        (as_number(at_s, 0, LONGEST_S), as_number(speed_mps, 0, FASTEST_MPS))
        for at_s, speed_mps in map(as_pair, value)
    )
    for (before_s, _), (at_s, _) in pairwise(curve):
        if at_s <= before_s:
            raise BadValueError(f"has {at_s:g} s after {before_s:g} s", "put the times in order")
    return curve
