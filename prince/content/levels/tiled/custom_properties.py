"""The custom properties of an object, a layer or a map, with those that it inherits."""

from collections.abc import Mapping
from typing import Any

from msgspec import structs

from prince.content.problems import quoted
from prince.content.table import Table


def ignored(table: Table, cause: str, fix: str) -> None:
    """Note something that Tiled shows and the game does not follow. It fails no check."""
    report = table.source.report
    report.warnings.append(structs.replace(table.problem("", cause, fix), harmless=True))


class CustomProperties(Table):
    """A class or a tile may serve other ends too, so what it adds is never unknown."""

    _inherited: frozenset[str] = frozenset()

    def inherit(self, values: Mapping[str, Any], *, strictly: bool = False) -> None:
        """Fill in the keys that it lacks."""
        lacking = {key: value for key, value in values.items() if key not in self._data}
        self._data |= lacking
        self._inherited |= frozenset(() if strictly else lacking)

    def close(self, noun: str = "key") -> None:
        """Refuse its own keys that nobody asked for, and note the inherited ones."""
        for key in sorted(self._inherited.difference(self._asked)):
            del self._data[key]
            cause = f"the {noun} {quoted(key)}, from its class or tile, is ignored"
            ignored(self, cause, "check its spelling there")
        self._inherited = frozenset()
        super().close(noun)
