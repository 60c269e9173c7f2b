"""A level's floors as a graph, and the one route finder.

Floors can lie above each other, so there is no ground height for an x alone: a place is a floor
and an x. Wherever one floor's end touches another there is a join, and that is the only place
where a walker changes floor. Distances are measured along x.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise, product
from math import inf
from typing import NamedTuple

from prince.content.levels.level import SEE_THROUGH, Level, Wall
from prince.sim.ground.switches import ALL_OPEN, Switches
from prince.sim.ground.wall_index import WallIndex
from prince.sim.physics.solids import Solids
from prince.sim.trig import clamp, sign

JOIN_M = 0.05
"""How nearly a floor's end must touch another floor to join it."""

STEP_UP_M = 0.3
HEADROOM_M = 1.7
"""A wall stops a walker if it reaches between these two heights above the feet."""

LOST_BELOW_M = 3.0
"""A fall this far under the lowest floor will never land."""

Port = tuple[int, float]


class Leg(NamedTuple):
    """The first straight stretch of a route, and the length of the whole route."""

    floor: int
    from_x: float
    to_x: float
    total_m: float


class Terrain:
    """A level's geometry under one state of its switches, for walking, routes and line of sight.

    A floor that is missing keeps its index and its height, but nothing joins it or lands on it.
    """

    def __init__(self, level: Level, switches: Switches = ALL_OPEN) -> None:
        self.floors, self.missing = level.floors, switches.missing
        self.walls = walls = level.walls + switches.walls
        self._present = [at for at in range(len(self.floors)) if at not in self.missing]
        self.uprights = tuple(
            Wall(wall.x0, min(wall.y0, wall.y1), wall.x0, max(wall.y0, wall.y1), wall.material)
            for wall in walls
            if wall.x0 == wall.x1
        )
        self.ground = tuple(
            Wall(x0, y0, x1, y1)
            for floor in map(self.floors.__getitem__, self._present)
            if not floor.stairs
            for (x0, y0), (x1, y1) in pairwise(zip(floor.xs, floor.ys, strict=True))
        )
        self.ceilings = tuple(wall for wall in walls if wall.x0 != wall.x1) + self.ground
        self.panes = tuple(wall for wall in walls if wall.material in SEE_THROUGH)
        self.occluders = tuple(w for w in walls if w.material not in SEE_THROUGH) + self.ground
        self.uprights_near = WallIndex(self.uprights).near
        self.ceilings_near = WallIndex(self.ceilings).near
        self.occluders_near = WallIndex(self.occluders).near
        self.lowest_y = min(min(floor.ys) for floor in self.floors)
        self._barriers = [self._barriers_on(floor) for floor in range(len(self.floors))]
        self.joins = self._find_joins()
        self._join_at: list[dict[float, int]] = [{} for _ in self.floors]
        for join, ports in enumerate(self.joins):
            for floor, x in ports:
                self._join_at[floor][x] = join
        self._stops = [
            sorted({floor.xs[0], floor.xs[-1], *joins})
            for floor, joins in zip(self.floors, self._join_at, strict=True)
        ]
        self._apart_m = self._join_distances()

    @cached_property
    def solids(self) -> Solids:
        """The same walls and floors, for bodies."""
        return Solids(self.walls, self.ground)

    def height(self, floor: int, x: float) -> float:
        """The height of a floor at x, or at its nearer end."""
        return self.floors[floor].height(x)

    def covers(self, floor: int, x: float) -> bool:
        """Whether a floor reaches over x."""
        xs = self.floors[floor].xs
        return xs[0] <= x <= xs[-1]

    def slope(self, floor: int, x: float, way: int) -> float:
        """Height gained per metre on leaving x this way."""
        return (self.height(floor, x + way * JOIN_M) - self.height(floor, x)) / JOIN_M

    def walk(self, floor: int, x: float, dx: float, climb: int = 0) -> tuple[int, float, float]:
        """Follow the floors; return the floor, the x, and the distance left at an edge.

        At a join, ``climb`` asks for the way up or down. Without it a walker keeps to its floor.
        """
        way = 1 if dx > 0 else -1
        left_m = abs(dx)
        while left_m > 0:
            ahead = [port for port in self._ports(floor, x) if self._leads(port, way)]
            if not ahead:
                break
            floor, x = ahead[0] if len(ahead) == 1 else self._fork(ahead, floor, way, climb)
            stops = self._stops[floor]
            stop = stops[bisect_right(stops, x) if way > 0 else bisect_left(stops, x) - 1]
            if left_m < abs(stop - x):
                return floor, x + way * left_m, 0.0
            left_m -= abs(stop - x)
            x = stop
        return floor, x, left_m

    def route(self, floor: int, x: float, goal_floor: int, goal_x: float) -> Leg | None:
        """The start of the shortest way from one place to another, if there is a way."""
        if floor == goal_floor and self._open(floor, x, goal_x):
            return Leg(floor, x, goal_x, abs(goal_x - x))
        last_legs = [
            (join, abs(goal_x - join_x)) for join_x, join in self._joins_from(goal_floor, goal_x)
        ]
        best = None
        for on, at in self._ports(floor, x):
            if on == goal_floor and self._open(on, at, goal_x):
                return Leg(on, at, goal_x, abs(goal_x - at))
            for join_x, join in self._joins_from(on, at):
                if join_x == at:
                    continue
                apart_m = self._apart_m[join]
                rest_m = min((apart_m[last] + last_m for last, last_m in last_legs), default=inf)
                total_m = abs(join_x - at) + rest_m
                if total_m < (best.total_m if best else inf):
                    best = Leg(on, at, join_x, total_m)
        return best

    def stairs_way(self, floor: int, x: float, climb: int, within_m: float) -> int:
        """Which way to walk so as to go up or down the nearest stairs; 0 if none are near."""
        if self.floors[floor].stairs:
            for way in (1, -1):
                if self.slope(floor, x, way) * climb > 0:
                    return way
        for join_x, _ in sorted(self._joins_from(floor, x), key=lambda join: abs(join[0] - x)):
            for port in self._ports(floor, join_x) if abs(join_x - x) <= within_m else ():
                for way in (1, -1) if self.floors[port[0]].stairs else ():
                    if self.slope(*port, way) * climb > 0:
                        return sign(join_x - x) or way
        return 0

    def edges(self) -> Iterator[tuple[int, float, int]]:
        """Each floor, x and way where walking on would be a fall."""
        for floor in self._present:
            line = self.floors[floor]
            for x, way in ((line.xs[0], -1), (line.xs[-1], 1)):
                walled = any(
                    abs(wall.x0 - x) <= STEP_UP_M and stops_walker(wall, self.height(floor, x))
                    for wall in self.uprights_near(x, STEP_UP_M)
                )
                if not walled and not any(self._leads(p, way) for p in self._ports(floor, x)):
                    yield floor, x, way

    def landing(
        self, x0: float, y0: float, x1: float, y1: float, *, stairs: bool = True
    ) -> int | None:
        """The highest floor that feet moving between these points come down on."""
        met = [
            (height, floor)
            for floor in self._present
            if self.covers(floor, x1)
            and (stairs or not self.floors[floor].stairs)
            and y1 <= (height := self.height(floor, x1))
            and y0 >= self.height(floor, x0)
        ]
        return max(met)[1] if met else None

    def _ports(self, floor: int, x: float) -> tuple[Port, ...]:
        """This place, on every floor that it belongs to."""
        join = self._join_at[floor].get(x)
        return ((floor, x),) if join is None else self.joins[join]

    def _leads(self, port: Port, way: int) -> bool:
        floor, x = port
        xs = self.floors[floor].xs
        return x < xs[-1] if way > 0 else x > xs[0]

    def _fork(self, ahead: list[Port], floor: int, way: int, climb: int) -> Port:
        def cost(port: Port) -> tuple[float, bool, float]:
            slope = self.slope(*port, way)
            return -slope * climb, port[0] != floor, abs(slope)

        return min(ahead, key=cost)

    def _open(self, floor: int, x0: float, x1: float) -> bool:
        """Whether no wall parts two places on one floor."""
        barriers = self._barriers[floor]
        return bisect_left(barriers, x0) == bisect_left(barriers, x1)

    def _joins_from(self, floor: int, x: float) -> Iterator[tuple[float, int]]:
        for join_x, join in self._join_at[floor].items():
            if self._open(floor, x, join_x):
                yield join_x, join

    def _barriers_on(self, floor: int) -> list[float]:
        return sorted(
            wall.x0
            for wall in self.uprights
            if self.covers(floor, wall.x0) and stops_walker(wall, self.height(floor, wall.x0))
        )

    def _find_joins(self) -> list[tuple[Port, ...]]:
        joins: list[tuple[Port, ...]] = []
        for floor in self._present:
            line = self.floors[floor]
            for x, y in ((line.xs[0], line.ys[0]), (line.xs[-1], line.ys[-1])):
                if any((floor, x) in ports for ports in joins):
                    continue
                ports = tuple(self._touching(x, y))
                if len(ports) > 1:
                    joins.append(ports)
        return joins

    def _touching(self, x: float, y: float) -> Iterator[Port]:
        for floor in self._present:
            line = self.floors[floor]
            ends = [end for end in (line.xs[0], line.xs[-1]) if abs(end - x) <= JOIN_M]
            at = ends[0] if ends else clamp(x, line.xs[0], line.xs[-1])
            if abs(at - x) <= JOIN_M and abs(self.height(floor, at) - y) <= JOIN_M:
                yield floor, at

    def _join_distances(self) -> list[list[float]]:
        """The shortest way between every two joins (the Floyd-Warshall algorithm)."""
        joins = range(len(self.joins))
        apart_m = [[inf] * len(joins) for _ in joins]
        for join, ports in enumerate(self.joins):
            for floor, x in ports:
                for other_x, other in self._joins_from(floor, x):
                    apart_m[join][other] = min(apart_m[join][other], abs(other_x - x))
        for via, start, end in product(joins, repeat=3):
            detour_m = apart_m[start][via] + apart_m[via][end]
            apart_m[start][end] = min(apart_m[start][end], detour_m)
        return apart_m


def stops_walker(wall: Wall, feet_y: float, step_up_m: float = STEP_UP_M) -> bool:
    """Whether an upright wall is in the way of feet at this height."""
    return wall.y1 > feet_y + step_up_m and wall.y0 < feet_y + HEADROOM_M


def crossing(x0: float, y0: float, x1: float, y1: float, wall: Wall) -> float | None:
    """How far along a straight line, from 0 to 1, it meets a wall; None if it does not."""
    dx, dy = x1 - x0, y1 - y0
    wall_dx, wall_dy = wall.x1 - wall.x0, wall.y1 - wall.y0
    across = dx * wall_dy - dy * wall_dx
    if across == 0:
        return None
    gap_x, gap_y = wall.x0 - x0, wall.y0 - y0
    along = (gap_x * wall_dy - gap_y * wall_dx) / across
    up_wall = (gap_x * dy - gap_y * dx) / across
    return along if 0 <= along <= 1 and 0 <= up_wall <= 1 else None


def in_sight(x0: float, y0: float, x1: float, y1: float, walls: tuple[Wall, ...]) -> bool:
    """Whether a straight line meets none of these walls."""
    return all(crossing(x0, y0, x1, y1, wall) is None for wall in walls)
