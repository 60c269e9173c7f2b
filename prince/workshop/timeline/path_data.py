"""Everyone's way through a reel, boiled down to the few points where a pace or a heading changed.

Half a minute of a crowd is some fifty thousand places, and a frame can draw a few hundred lines.
"""

from typing import Final, NamedTuple

from prince.sim.events import PRINCE, Id
from prince.workshop.timeline.history import EventMark, HistoryFrame

ASTRAY_M: Final = 0.06
LEAP_M: Final = 1.0  # nobody goes this far in a tick, so it is a death or a door: the line breaks


class Knot(NamedTuple):
    """A place at a tick. Between two knots the pace is even."""

    tick: int
    x: float
    y: float


class FigurePath(NamedTuple):
    """One unbroken way."""

    who: Id
    level: str
    knots: list[Knot]

    def since(self, tick: int) -> list[Knot]:
        """The part of it from a tick on."""
        later = [knot for knot in self.knots if knot.tick >= tick]
        if not later or len(later) == len(self.knots):
            return later
        before, after = self.knots[-len(later) - 1], later[0]
        share = (tick - before.tick) / (after.tick - before.tick)
        x, y = before.x + (after.x - before.x) * share, before.y + (after.y - before.y) * share
        return [Knot(tick, x, y), *later]


class PathMark(NamedTuple):
    """A mark, with when and where it was made."""

    mark: EventMark
    level: str
    at: Knot


class FigurePaths:
    """Give it frames in order."""

    def __init__(self) -> None:
        self.trails: list[FigurePath] = []
        self.pins: list[PathMark] = []
        self._open: dict[Id, tuple[FigurePath, float, float]] = {}

    def add(self, frame: HistoryFrame) -> None:
        """Lengthen each trail, by moving its last knot if that keeps it true."""
        tick = frame.tick
        for who, (x, y, _, _) in frame.stands.items():
            knot = Knot(tick, x, y)
            if who not in self._open:
                self._begin(who, frame.level, knot)
                continue
            trail, pace_x, pace_y = self._open[who]
            since, last = trail.knots[-2:]
            if trail.level != frame.level or tick - last.tick > 1 or abs(x - last.x) > LEAP_M:
                self._begin(who, frame.level, knot)
                continue
            span = tick - since.tick
            if abs(since.x + pace_x * span - x) + abs(since.y + pace_y * span - y) <= ASTRAY_M:
                trail.knots[-1] = knot
            else:
                trail.knots.append(knot)
                self._open[who] = trail, x - last.x, y - last.y
        for mark in frame.marks:
            # One that a blast killed is no longer a figure, so its trail says where it was.
            trail = self._open.get(mark.who, self._open[PRINCE])[0]
            self.pins.append(PathMark(mark, frame.level, trail.knots[-1]._replace(tick=tick)))

    def _begin(self, who: Id, level: str, knot: Knot) -> None:
        self.trails.append(FigurePath(who, level, [knot, knot]))
        self._open[who] = self.trails[-1], 0.0, 0.0
