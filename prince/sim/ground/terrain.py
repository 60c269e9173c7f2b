"""A level's floors and walls as they stand: for walking, falling, routes and line of sight.

Floors can lie above each other, so there is no ground height for an x alone: a place is a floor
and an x. Wherever one floor's end touches another there is a join, and that is the only place
where a walker changes floor. Distances are measured along x.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property

from prince.content.levels.box_index import Box
from prince.content.levels.level import SEE_THROUGH, Level, Wall
from prince.sim.ground.layout import HEADROOM_M as HEADROOM_M
from prince.sim.ground.layout import JOIN_M as JOIN_M
from prince.sim.ground.layout import STEP_UP_M as STEP_UP_M
from prince.sim.ground.layout import Layout, Port
from prince.sim.ground.layout import stops_walker as stops_walker
from prince.sim.ground.routes import RouteFinder
from prince.sim.ground.switches import ALL_OPEN, Switches
from prince.sim.ground.wall_index import WallColumns, WallIndex
from prince.sim.physics.solids import Solids
from prince.sim.trig import sign

LOST_BELOW_M = 3.0
"""A fall this far under the lowest floor will never land."""

FIRST_LOOK_M = 8.0
"""A long fall looks this far down for a floor, and then ever further."""

SLACK_M = 1e-6
"""More than any rounding in ``crossing``."""


class Terrain:
    """A level's geometry under one state of its switches, for walking, routes and line of sight.

    A floor that is missing keeps its index and its height, but nothing joins it or lands on it.
    """

    def __init__(
        self, level: Level, switches: Switches = ALL_OPEN, layout: Layout | None = None
    ) -> None:
        self.layout = layout = layout or Layout(level)
        self.floors, self.switches, self.missing = level.floors, switches, switches.missing
        self.lowest_y = layout.lowest_y
        shut = switches.walls
        self._shut = WallIndex(shut)
        self.walls, self.uprights = level.walls + shut, layout.uprights.walls + shut
        self.ground = layout.ground(self.missing)
        self.panes = layout.panes + tuple(wall for wall in shut if wall.material in SEE_THROUGH)
        self.occluders = layout.opaque.walls + _opaque(shut) + self.ground
        self.uprights_near = WallColumns(self.uprights_in).near
        self.ceilings_near = WallColumns(self.ceilings_in).near
        self.occluders_near = WallColumns(self.occluders_in).near
        self.joins, self.barriers = layout.joins(self.missing), layout.barriers(shut)
        self._routes = routes = RouteFinder(self.joins, self.barriers)
        self.route, self._ports = routes.route, routes.ports

    @cached_property
    def solids(self) -> Solids:
        """The same walls and floors, for bodies."""
        return Solids(self.walls, self.ground)

    def uprights_in(self, box: Box) -> tuple[Wall, ...]:
        """The upright walls in a box."""
        return self.layout.uprights.touching(box) + self._shut.touching(box)

    def ceilings_in(self, box: Box) -> tuple[Wall, ...]:
        """The other walls in a box, and the floors, which are ceilings from below."""
        return self.layout.roofs.touching(box) + self.layout.ground(self.missing, box)

    def occluders_in(self, box: Box) -> tuple[Wall, ...]:
        """The walls and floors in a box that stop light. A floor on masonry is given once."""
        walls = self.layout.opaque.touching(box) + _opaque(self._shut.touching(box))
        return tuple(dict.fromkeys(walls + self.layout.ground(self.missing, box)))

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
            ports = self._ports(floor, x)
            if len(ports) > 1 and (ahead := [port for port in ports if self._leads(port, way)]):
                floor, x = ahead[0] if len(ahead) == 1 else self._fork(ahead, floor, way, climb)
            elif not self._leads(ports[0], way):
                break
            stop = self._next_stop(floor, x, way)
            if left_m < abs(stop - x):
                return floor, x + way * left_m, 0.0
            left_m -= abs(stop - x)
            x = stop
        return floor, x, left_m

    def stairs_way(self, floor: int, x: float, climb: int, within_m: float) -> int:
        """Which way to walk so as to go up or down the nearest stairs; 0 if none are near."""
        if self.floors[floor].stairs:
            for way in (1, -1):
                if self.slope(floor, x, way) * climb > 0:
                    return way
        joins = self._routes.joins_from(floor, x)
        for join_x, _ in sorted(joins, key=lambda join: abs(join[0] - x)):
            for port in self._ports(floor, join_x) if abs(join_x - x) <= within_m else ():
                for way in (1, -1) if self.floors[port[0]].stairs else ():
                    if self.slope(*port, way) * climb > 0:
                        return sign(join_x - x) or way
        return 0

    def edges(self) -> Iterator[tuple[int, float, int]]:
        """Each floor, x and way where walking on would be a fall."""
        for floor in range(len(self.floors)):
            for way in (-1, 1):
                if (x := self.edge(floor, way)) is not None:
                    yield floor, x, way

    def edge(self, floor: int, way: int) -> float | None:
        """The x of a floor's end this way, if walking on there would be a fall."""
        x = self.floors[floor].xs[-1 if way > 0 else 0]
        if floor in self.missing or any(self._leads(port, way) for port in self._ports(floor, x)):
            return None
        y = self.height(floor, x)
        walls = self.uprights_in((x - STEP_UP_M, y, x + STEP_UP_M, y + HEADROOM_M))
        return None if any(stops_walker(wall, y) for wall in walls) else x

    def landing(
        self, x0: float, y0: float, x1: float, y1: float, *, stairs: bool = True
    ) -> int | None:
        """The highest floor that feet moving between these points come down on."""
        look_m = FIRST_LOOK_M
        while True:
            low_y = max(y1, y0 - look_m)
            met = [
                (height, floor)
                for floor in self.layout.floor_boxes.touching(x1, low_y - JOIN_M, x1, y0 + JOIN_M)
                if floor not in self.missing
                and (stairs or not self.floors[floor].stairs)
                and low_y <= (height := self.height(floor, x1))
                and y0 >= self.height(floor, x0)
            ]
            if met or low_y == y1:
                return max(met)[1] if met else None
            look_m *= 4

    def _next_stop(self, floor: int, x: float, way: int) -> float:
        """The x of the next join along a floor, or else of its end."""
        xs, ends = self._routes.join_xs[floor], self.floors[floor].xs
        at = bisect_right(xs, x) if way > 0 else bisect_left(xs, x) - 1
        if way > 0:
            return ends[0] if x < ends[0] else xs[at] if at < len(xs) else ends[-1]
        return ends[-1] if x > ends[-1] else xs[at] if at >= 0 else ends[0]

    def _leads(self, port: Port, way: int) -> bool:
        floor, x = port
        xs = self.floors[floor].xs
        return x < xs[-1] if way > 0 else x > xs[0]

    def _fork(self, ahead: list[Port], floor: int, way: int, climb: int) -> Port:
        def cost(port: Port) -> tuple[float, bool, float]:
            slope = self.slope(*port, way)
            return -slope * climb, port[0] != floor, abs(slope)

        return min(ahead, key=cost)


def _opaque(walls: tuple[Wall, ...]) -> tuple[Wall, ...]:
    return tuple(wall for wall in walls if wall.material not in SEE_THROUGH)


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
    left, right = (x0 - SLACK_M, x1 + SLACK_M) if x0 < x1 else (x1 - SLACK_M, x0 + SLACK_M)
    low, high = (y0 - SLACK_M, y1 + SLACK_M) if y0 < y1 else (y1 - SLACK_M, y0 + SLACK_M)
    for wall in walls:  # nearly all lie clear of the line's box
        if (wall.x0 > right and wall.x1 > right) or (wall.x0 < left and wall.x1 < left):
            continue
        if (wall.y0 < low and wall.y1 < low) or (wall.y0 > high and wall.y1 > high):
            continue
        if crossing(x0, y0, x1, y1, wall) is not None:
            return False
    return True
