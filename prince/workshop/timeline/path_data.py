"""Each character's path through a history, simplified to where speed or direction changed.

Half a minute of a crowd is some fifty thousand places, and a frame can draw a few hundred lines.
"""

from typing import Final, NamedTuple

from prince.sim.events import PRINCE, Id
from prince.workshop.timeline.history import EventMark, HistoryFrame

ASTRAY_M: Final = 0.06
LEAP_M: Final = 1.0  # nobody goes this far in a tick, so it is a death or a door: the line breaks


class Waypoint(NamedTuple):
    """A position at a tick. Between two waypoints the velocity is constant."""

    tick: int
    x: float
    y: float


class FigurePath(NamedTuple):
    """One character's continuous path."""

    who: Id
    level: str
    points: list[Waypoint]

    def since(self, tick: int) -> list[Waypoint]:
        """The part of the path from a tick on."""
        later = [point for point in self.points if point.tick >= tick]
        if not later or len(later) == len(self.points):
            return later
        before, after = self.points[-len(later) - 1], later[0]
        share = (tick - before.tick) / (after.tick - before.tick)
        x, y = before.x + (after.x - before.x) * share, before.y + (after.y - before.y) * share
        return [Waypoint(tick, x, y), *later]


class PathMark(NamedTuple):
    """A mark, with when and where it was made."""

    mark: EventMark
    level: str
    at: Waypoint


class FigurePaths:
    """Every character's paths and marks, built from frames that are added in order."""

    def __init__(self) -> None:
        self.trails: list[FigurePath] = []
        self.marks: list[PathMark] = []
        self._open: dict[Id, tuple[FigurePath, float, float]] = {}

    def add(self, frame: HistoryFrame) -> None:
        """Extend each path, by moving its last waypoint if that stays within ``ASTRAY_M``."""
        tick = frame.tick
        for who, (x, y, _, _) in frame.actors.items():
            point = Waypoint(tick, x, y)
            if who not in self._open:
                self._begin(who, frame.level, point)
                continue
            trail, pace_x, pace_y = self._open[who]
            since, last = trail.points[-2:]
            if trail.level != frame.level or tick - last.tick > 1 or abs(x - last.x) > LEAP_M:
                self._begin(who, frame.level, point)
                continue
            span = tick - since.tick
            if abs(since.x + pace_x * span - x) + abs(since.y + pace_y * span - y) <= ASTRAY_M:
                trail.points[-1] = point
            else:
                trail.points.append(point)
                self._open[who] = trail, x - last.x, y - last.y
        for mark in frame.marks:
            # One that a blast killed is no longer a figure, so its trail says where it was.
            trail = self._open.get(mark.who, self._open[PRINCE])[0]
            self.marks.append(PathMark(mark, frame.level, trail.points[-1]._replace(tick=tick)))

    def _begin(self, who: Id, level: str, point: Waypoint) -> None:
        self.trails.append(FigurePath(who, level, [point, point]))
        self._open[who] = self.trails[-1], 0.0, 0.0
