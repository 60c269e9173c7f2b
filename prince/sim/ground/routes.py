"""The one route finder: a graph whose nodes are joins. Distances are measured along x.

Two ways are often equally long, such as over a bridge and under it, and then rounding picks one.
Replays depend on that pick, and Dijkstra's algorithm adds in another order than the table that they
were recorded with. So a group of up to ``TABLED_JOINS`` joins has a table, and the rest a search.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from msgspec import Struct

from prince.sim.ground.layout import Join, Port
from prince.sim.ground.shortest_paths import ShortestPaths, distance_table, reached

TABLED_JOINS = 48
LINK_M = 0.5
"""What a link costs beyond its width, so that walking wins a tie."""

Stop = tuple[float, int]
"""The x and the number of a join on some floor."""


class Link(NamedTuple):
    """A one-way move between floors that do not touch."""

    floor: int
    x: float
    to_floor: int
    to_x: float

    @property
    def length_m(self) -> float:
        """What it adds to a route."""
        return abs(self.to_x - self.x) + LINK_M


class Leg(Struct, frozen=True, gc=False):
    """The first straight stretch of a route, and the length of the whole route.

    Links are numbered on from the last floor, so ``floor`` can be one of them.
    """

    floor: int
    from_x: float
    to_x: float
    total_m: float


class RouteFinder:
    """Routes along floors between their ``barriers``, through joins, and over any links."""

    def __init__(
        self, joins: Sequence[Join], barriers: Sequence[list[float]], links: Sequence[Link] = ()
    ) -> None:
        self._joins, self._barriers = list(joins), barriers
        self._join_at: list[dict[float, int]] = [{} for _ in barriers]
        for join, ports in enumerate(joins):
            for floor, x in ports:
                self._join_at[floor][x] = join
        self._links: dict[int, list[tuple[int, Link, int]]] = {}
        for number, link in enumerate(links, len(barriers)):
            start, end = self._node(link.floor, link.x), self._node(link.to_floor, link.to_x)
            self._links.setdefault(start, []).append((number, link, end))
        self.join_xs = [sorted(on_floor) for on_floor in self._join_at]
        self._rows: dict[int, dict[int, float] | None] = {}
        self._stops_by_stretch: dict[tuple[int, int, int, int], list[Stop]] = {}
        self._from_start = ShortestPaths(self._steps_from)
        self._from_goal = ShortestPaths(lambda join: self._steps_to[join])

    def route(self, floor: int, x: float, goal_floor: int, goal_x: float) -> Leg | None:
        """The start of the shortest way from one place to another, if there is a way."""
        if floor == goal_floor and self.is_open(floor, x, goal_x):
            return Leg(floor, x, goal_x, abs(goal_x - x))
        best = None
        lasts = self._stops(goal_floor, goal_x)
        for on, at in self.ports(floor, x):
            if on == goal_floor and self.is_open(on, at, goal_x):
                return Leg(on, at, goal_x, abs(goal_x - at))
            for join_x, join in self._stops(on, at):
                if join_x != at:
                    total_m = abs(join_x - at) + self._rest_m(join, lasts, goal_x)
                    if total_m < (best.total_m if best else inf):
                        best = Leg(on, at, join_x, total_m)
        for number, link, join in self._links.get(self._join_at[floor].get(x, -1), ()):
            total_m = link.length_m + self._rest_m(join, lasts, goal_x)
            if total_m < (best.total_m if best else inf):
                best = Leg(number, link.x, link.to_x, total_m)
        return best

    def reaches(self, floor: int, x: float, goal_floor: int, goal_x: float) -> bool:
        """Whether there is a route. It is the quicker for many goals, as ``route`` is for one."""
        return (floor == goal_floor and self.is_open(floor, x, goal_x)) or any(
            self._from_start.apart_m(first, last) < inf
            for _, first in self._beside(floor, x)
            for _, last in self._beside(goal_floor, goal_x)
        )

    def ports(self, floor: int, x: float) -> tuple[Port, ...]:
        """This place, on every floor that it belongs to."""
        join = self._join_at[floor].get(x)
        return ((floor, x),) if join is None else self._joins[join]

    def is_open(self, floor: int, x0: float, x1: float) -> bool:
        """Whether no wall parts two places on one floor."""
        barriers = self._barriers[floor]
        return not barriers or bisect_left(barriers, x0) == bisect_left(barriers, x1)

    def joins_from(self, floor: int, x: float) -> Iterator[Stop]:
        """Every join that can be walked to without leaving this floor."""
        return (stop for stop in self._join_at[floor].items() if self.is_open(floor, x, stop[0]))

    def _node(self, floor: int, x: float) -> int:
        """The join at a place. If there is none, it becomes a join of one floor."""
        if x not in self._join_at[floor]:
            self._join_at[floor][x] = len(self._joins)
            self._joins.append(((floor, x),))
        return self._join_at[floor][x]

    def _beside(self, floor: int, x: float) -> list[Stop]:
        """The nearest join each way along a floor, and any at x itself."""
        xs, join_at = self.join_xs[floor], self._join_at[floor]
        near = xs[max(bisect_left(xs, x) - 1, 0) : bisect_right(xs, x) + 1]
        return [(at, join_at[at]) for at in near if self.is_open(floor, x, at)]

    def _stops(self, floor: int, x: float) -> list[Stop]:
        """The joins by which a route may leave or reach a place.

        They are the same all along a stretch between two joins or walls, so they are kept by that.
        """
        xs, barriers = self.join_xs[floor], self._barriers[floor]
        stretch = floor, bisect_left(xs, x), bisect_right(xs, x), bisect_left(barriers, x)
        if (stops := self._stops_by_stretch.get(stretch)) is None:
            stops = self._beside(floor, x)
            if stops and self._row(stops[0][1]):
                stops = list(self.joins_from(floor, x))
            self._stops_by_stretch[stretch] = stops
        return stops

    def _rest_m(self, join: int, lasts: list[Stop], goal_x: float) -> float:
        row, rest_m = self._row(join), inf
        for last_x, last in lasts:
            apart_m = row.get(last, inf) if row else self._from_goal.apart_m(last, join)
            if (by_last_m := apart_m + abs(goal_x - last_x)) < rest_m:
                rest_m = by_last_m
        return rest_m

    def _row(self, join: int) -> dict[int, float] | None:
        """The distances from a join, if its group has a table. No replay depends on links."""
        if self._links:
            return None
        if join not in self._rows:
            group = reached(self._steps_from, join, TABLED_JOINS)
            if len(group) <= TABLED_JOINS:
                self._rows.update(distance_table(self._strides_from, group))
        return self._rows.setdefault(join, None)

    def _steps_from(self, join: int) -> dict[int, float]:
        """How far it is to the next joins along each floor, and over each link."""
        steps = [(end, link.length_m) for _, link, end in self._links.get(join, ())]
        for floor, x in self._joins[join]:
            steps += [(other, abs(at - x)) for at, other in self._beside(floor, x)]
        return _shortest(steps)

    def _strides_from(self, join: int) -> dict[int, float]:
        """How far it is to every join that needs no change of floor."""
        ports = self._joins[join]
        return _shortest(
            [(other, abs(at - x)) for on, x in ports for at, other in self.joins_from(on, x)]
        )

    @cached_property
    def _steps_to(self) -> list[dict[int, float]]:
        steps: list[dict[int, float]] = [{} for _ in self._joins]
        for join in range(len(self._joins)):
            for other, step_m in self._steps_from(join).items():
                steps[other][join] = step_m
        return steps


def _shortest(steps: list[tuple[int, float]]) -> dict[int, float]:
    """The shortest step to each join: of two with one key, a dict keeps the later."""
    return dict(sorted(steps, reverse=True))
