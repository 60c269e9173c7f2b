"""What no switch changes in a level's terrain. It is indexed once, and every terrain shares it."""

from bisect import insort
from collections.abc import Collection, Iterable
from itertools import pairwise

from prince.content.levels.box_index import Box, BoxIndex, box_of
from prince.content.levels.level import SEE_THROUGH, Level, Wall
from prince.sim.ground.wall_index import WallIndex
from prince.sim.trig import clamp

JOIN_M = 0.05
"""How nearly a floor's end must touch another floor to join it."""

STEP_UP_M = 0.3
HEADROOM_M = 1.7
"""A wall stops a walker if it reaches between these two heights above the feet."""

Port = tuple[int, float]
"""A floor and an x on it."""

Join = tuple[Port, ...]
"""One place, on each floor that it belongs to."""


class Layout:
    """A level's fixed walls, and all its floors whether or not they are there just now."""

    def __init__(self, level: Level) -> None:
        self.floors, walls = level.floors, level.walls
        boxes = [box_of(floor) for floor in self.floors]
        lefts, bottoms, rights, _ = zip(*boxes, strict=True)
        self.left_x, self.lowest_y, self.right_x = min(lefts), min(bottoms), max(rights)
        self.floor_boxes = BoxIndex(boxes)
        self.pits, self.pit_boxes = level.pits, BoxIndex(map(box_of, level.pits))
        self.uprights = WallIndex(
            Wall(*box_of(wall), wall.material) for wall in walls if wall.x0 == wall.x1
        )
        self.roofs = WallIndex(wall for wall in walls if wall.x0 != wall.x1)
        self.opaque = WallIndex(wall for wall in walls if wall.material not in SEE_THROUGH)
        self.panes = tuple(wall for wall in walls if wall.material in SEE_THROUGH)
        self._ground = [
            (index, Wall(x0, y0, x1, y1))
            for index, floor in enumerate(self.floors)
            if not floor.stairs
            for (x0, y0), (x1, y1) in pairwise(zip(floor.xs, floor.ys, strict=True))
        ]
        self._ground_boxes = BoxIndex(box_of(wall) for _, wall in self._ground)
        self._barriers = self._barred([[] for _ in self.floors], self.uprights.walls)
        self._meetings: dict[tuple[float, float], Join] = {}

    def ground(self, missing: Collection[int], box: Box | None = None) -> tuple[Wall, ...]:
        """The floors that are there as solid segments, or those in a box. Stairs are not solid."""
        pieces = self._ground
        if box:
            pieces = [pieces[at] for at in self._ground_boxes.touching(*box)]
        return tuple(wall for floor, wall in pieces if floor not in missing)

    def barriers(self, shut: Iterable[Wall]) -> list[list[float]]:
        """For each floor, the rising xs at which a fixed wall or one of these stops a walker."""
        return self._barred([list(xs) for xs in self._barriers], shut)

    def joins(self, missing: Collection[int]) -> list[Join]:
        """Every place where the end of a floor that is there touches another."""
        joins: list[Join] = []
        joined: set[Port] = set()
        for index, floor in enumerate(self.floors):
            for end in () if index in missing else (0, -1):
                if (index, floor.xs[end]) not in joined:
                    met = self._meeting(floor.xs[end], floor.ys[end])
                    if len(ports := tuple(port for port in met if port[0] not in missing)) > 1:
                        joins.append(ports)
                        joined.update(ports)
        return joins

    def _barred(self, barriers: list[list[float]], uprights: Iterable[Wall]) -> list[list[float]]:
        for wall in uprights:
            x = wall.x0
            for floor in self.floor_boxes.touching(x, wall.y0 - HEADROOM_M - JOIN_M, x, wall.y1):
                if stops_walker(wall, self.floors[floor].height(x)):
                    insort(barriers[floor], x)
        return barriers

    def _meeting(self, x: float, y: float) -> Join:
        """The place on each floor that touches a point."""
        if (x, y) not in self._meetings:
            ports = []
            for index in self.floor_boxes.around(x, y, 2 * JOIN_M):
                floor = self.floors[index]
                ends = [end for end in (floor.xs[0], floor.xs[-1]) if abs(end - x) <= JOIN_M]
                at = ends[0] if ends else clamp(x, floor.xs[0], floor.xs[-1])
                if abs(at - x) <= JOIN_M and abs(floor.height(at) - y) <= JOIN_M:
                    ports.append((index, at))
            self._meetings[x, y] = tuple(ports)
        return self._meetings[x, y]


def stops_walker(wall: Wall, feet_y: float, step_up_m: float = STEP_UP_M) -> bool:
    """Whether an upright wall is in the way of feet at this height."""
    return wall.y1 > feet_y + step_up_m and wall.y0 < feet_y + HEADROOM_M
