"""Walls by place, so that a query costs the same in a map of any length."""

from collections.abc import Callable, Iterable
from math import inf

from prince.content.levels.box_index import Box, BoxIndex, box_of
from prince.content.levels.level import Wall

COLUMN_M = 4.0


class WallIndex:
    """Some walls, and the means to find those in a box."""

    def __init__(self, walls: Iterable[Wall]) -> None:
        self.walls = tuple(walls)
        self._boxes = BoxIndex(map(box_of, self.walls))

    def touching(self, box: Box) -> tuple[Wall, ...]:
        """The walls whose own boxes touch this one, in their first order."""
        return tuple(map(self.walls.__getitem__, self._boxes.touching(*box)))


class WallColumns:
    """Keeps a search's answers by whole columns, for the queries that every tick makes."""

    def __init__(self, search: Callable[[Box], tuple[Wall, ...]]) -> None:
        self._search = search
        self._found: dict[tuple[float, float], tuple[Wall, ...]] = {}

    def near(self, x: float, within_m: float) -> tuple[Wall, ...]:
        """Every wall that comes within this distance of x, and some that do not."""
        columns = (x - within_m) // COLUMN_M, (x + within_m) // COLUMN_M
        if (found := self._found.get(columns)) is None:
            left, right = columns[0] * COLUMN_M, (columns[1] + 1) * COLUMN_M
            found = self._found[columns] = self._search((left, -inf, right, inf))
        return found
