"""Changes that a mode, a wave or a relic lays over the tuning for one run.

They are part of the game's rules, so unlike a tuning file they do not mark a score as tuned.
"""

from collections.abc import Iterable
from typing import Final

from msgspec import Struct

from prince.content.bounds import Finite
from prince.content.problems import quoted
from prince.content.table import Table
from prince.content.tuning_file import flattened, nearest_tunable, tuning_changes
from prince.tuning import Tuning, retuned, tunables, values

TUNABLES: Final = {tunable.key: tunable for tunable in tunables()}
MOST_TIMES: Final = 100


class TuningLayer(Struct, frozen=True):
    """Tunables to ``set``, then to multiply, then to add to. The last two follow live tuning."""

    set: dict[str, Finite] = {}
    times: dict[str, Finite] = {}
    plus: dict[str, Finite] = {}


def layered(tuning: Tuning, layers: Iterable[TuningLayer]) -> Tuning:
    """The tuning under these layers, with each result kept within its tunable's range."""
    base, changed = values(tuning), dict[str, float]()
    for layer in layers:
        changed |= layer.set
        for key, factor in layer.times.items():
            changed[key] = changed.get(key, base[key]) * factor
        for key, extra in layer.plus.items():
            changed[key] = changed.get(key, base[key]) + extra
    for key, value in changed.items():
        tunable = TUNABLES[key]
        changed[key] = min(max(round(value) if tunable.whole else value, tunable.low), tunable.high)
    return retuned(tuning, changed)


def read_layer(table: Table) -> TuningLayer:
    """The ``set``, ``times`` and ``plus`` tables inside a table."""
    return TuningLayer(
        tuning_changes(flattened(table.table("set"))),
        _amounts(flattened(table.table("times")), 0, MOST_TIMES),
        _amounts(flattened(table.table("plus")), -1e5, 1e5),
    )


def _amounts(table: Table, low: float, high: float) -> dict[str, float]:
    amounts: dict[str, float] = {}
    for key in table.names():
        if key not in TUNABLES:
            table.refuse(key, f"unknown tunable {quoted(key)}", nearest_tunable(key, [*TUNABLES]))
        elif table.require(key):
            amounts[key] = table.number(key, 0.0, low, high)
    return amounts
