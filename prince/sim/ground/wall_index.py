"""A spatial index of walls: a grid of columns, so that a query costs the same in any map."""

from collections.abc import Iterable

from prince.content.levels.level import Wall

COLUMN_M = 4.0


class WallIndex:
    """Finds the walls near an x, in their first order. Answers are kept."""

    def __init__(self, walls: Iterable[Wall]) -> None:
        self._spans = [(min(wall.x0, wall.x1), max(wall.x0, wall.x1), wall) for wall in walls]
        self._found: dict[tuple[float, float], tuple[Wall, ...]] = {}

    def near(self, x: float, within_m: float) -> tuple[Wall, ...]:
        """Every wall that comes within this distance of x, and some that do not."""
        columns = (x - within_m) // COLUMN_M, (x + within_m) // COLUMN_M
        if (found := self._found.get(columns)) is None:
            left, right = columns[0] * COLUMN_M, (columns[1] + 1) * COLUMN_M
            found = tuple(wall for x0, x1, wall in self._spans if x0 <= right and x1 >= left)
            self._found[columns] = found
        return found
