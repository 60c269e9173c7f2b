"""Which joins each figure has. A hunter's sheet also holds its grab."""

from collections.abc import Mapping, Sequence
from functools import partial

from tools.baker.figures import breeds, drained, prince
from tools.baker.figures.clip import Clip, Figure
from tools.baker.figures.joins import CYCLE_EXITS, Join, sheet_with_joins
from tools.baker.figures.seizing import grab
from tools.baker.recipe import Recipe

Cast = tuple[Figure, list[Join], list[Clip]]


def _by_name(sheets: Mapping[str, tuple[Figure, Sequence[Clip]]], *names: str) -> dict[str, Clip]:
    return {clip.name: clip for name in names or sheets for clip in sheets[name][1]}


def _prince() -> dict[str, Cast]:
    his = _by_name(prince.SHEETS)
    rests, run, walk = (his["idle"], his["guard"]), his["run"], his["walk"]
    afoot = [
        *(Join(run, rest, 0.2, 5, CYCLE_EXITS, sink=9) for rest in rests),
        *(Join(walk, rest, 0.15, 3, CYCLE_EXITS) for rest in rests),
        *(Join(rest, run, 0.14, 7, sink=6) for rest in rests),
        *(Join(rest, walk, 0.2, 6) for rest in rests),
        Join(*rests, 0.2, 5),
        Join(*rests[::-1], 0.3, 7),
        Join(his["fall"], run, 0.2, 8, sink=22),
        Join(his["roll"], run, 0.12, 5),
    ]
    brisk = [
        Join(his[gesture], gait, 0.3, 10, overlaid=True)
        for gesture in ("throw", "hurt")
        for gait in (run, walk)
    ]
    quick = partial(Join, exits=CYCLE_EXITS, quick=True)
    in_stride = [
        quick(walk, run, 2 / 30, 2),
        quick(run, walk, 0.1, 2),
        quick(run, his["swing"], 2 / 30, 2),
        quick(run, his["jump"], 2 / 30, 1),
        quick(run, his["roll"], 2 / 30, 2),
    ]
    sheets = {"prince": afoot, "prince_stride": in_stride, "prince_arena": brisk}
    return {name: (prince.FIGURE, joins, []) for name, joins in sheets.items()}


def _villager(name: str) -> Cast:
    figure = drained.SHEETS[f"{name}_fight"][0]
    its = _by_name(drained.SHEETS, f"{name}_wander", f"{name}_fight")
    stir, rush = its["stir"], its["rush"]
    joins = [
        *(Join(its[act], stir, 0.36, 4, CYCLE_EXITS) for act in ("swing", "haul", "sweep", "walk")),
        *(Join(its[f"still_{pose}"], stir, 0.36, 4) for pose in (2, 3, 4)),
        *(Join(its[act], rush, 0.2, 8, sink=6) for act in ("stagger", "rising", "stir")),
        Join(its["rising"], its["walk"], 0.3, 8),
    ]
    return figure, joins, [grab(rush, figure.body.size)]


def _breed(name: str) -> Cast:
    figure, its = breeds.SHEETS[name][0], _by_name(breeds.SHEETS, name)
    joins = [Join(its[act], its["rush"], 0.2, 6) for act in ("stagger", "stir") if act in its]
    return figure, joins, [grab(its["rush"], figure.body.size)]


SHEETS = {
    f"{name}_joins": cast
    for name, cast in {
        **_prince(),
        **{f"drained{b}": _villager(f"drained{b}") for b in ("", "_hat", "_scarf", "_hood")},
        **{name: _breed(name) for name in breeds.SHEETS},
    }.items()
}
RECIPES = [
    Recipe(f"figures/{name}", partial(sheet_with_joins, *cast)) for name, cast in SHEETS.items()
]
