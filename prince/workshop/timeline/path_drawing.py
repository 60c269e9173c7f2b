"""The two futures as lines: over the world where they went, and on a chart of place against time.

In the world everyone walks the same road, so each future has heights of its own, and the old one
leaves a ghost where it would be at the cursor.
"""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from prince.render.canvas import Colour, Point, dimmed
from prince.sim.events import PRINCE, Id
from prince.workshop.overlay import inks
from prince.workshop.overlay.pen import Pen
from prince.workshop.timeline.history import HistoryFrame, Sort, name_of
from prince.workshop.timeline.path_data import FigurePath, FigurePaths, Waypoint

FIGURE_SHADE: Final = 0.85
MOST_FIGURES: Final = 24
GHOST_M: Final = (0.22, 1.75)
MOST_GHOSTS: Final = 6
APART_M: Final = 0.05
SHAPES: Final[dict[Sort, tuple[Colour, float, int]]] = {
    "reveal": (inks.LIGHT, 8, 4),
    "hit": (inks.SWORD, 5, 8),
    "felled": (inks.SWORD, 9, 3),
    "hurt": (inks.HARM, 6, 8),
    "death": (inks.HARM, 12, 4),
    "page": (inks.USE, 8, 5),
    "blast": (inks.WALL, 7, 6),
    "place": (inks.ROOM, 7, 4),
}


class PathStyle(NamedTuple):
    """How one future is told from the other. The old one's marks are hollow."""

    colour: Colour
    prince_m: float
    figure_m: float
    solid: bool


OLD: Final = PathStyle((96, 190, 255), 0.75, 0.3, solid=False)
NEW: Final = PathStyle((255, 190, 70), 1.0, 0.5, solid=True)

Placing = Callable[[Id, Waypoint], Point]


def draw_mark(pen: Pen, at: Point, sort: Sort, *, solid: bool = True) -> None:
    """The sign for a sort of event."""
    pen.spot(at, *SHAPES[sort], solid=solid)


def draw_trails(
    pen: Pen,
    trails: Iterable[FigurePath],
    since_tick: int,
    look: PathStyle,
    place: Placing,
    *,
    cased: bool,
) -> None:
    """Draw the prince's path over those of the first ``MOST_FIGURES`` figures."""
    moving = [trail for trail in trails if trail.points[-1].tick > since_tick]
    own = [trail for trail in moving if trail.who == PRINCE]
    others = [trail for trail in moving if trail.who != PRINCE]
    for trail in (*others[:MOST_FIGURES], *own):
        points = [place(trail.who, point) for point in trail.since(since_tick)]
        if trail.who == PRINCE:
            pen.line(points, look.colour, 4 + 4 * cased, cased=cased)
        else:
            pen.line(points, dimmed(look.colour, FIGURE_SHADE), 2 + 3 * cased, cased=cased)


def draw_over_world(
    pen: Pen, trails: FigurePaths, level: str, since_tick: int, look: PathStyle
) -> None:
    """One future, as far as it lies in this level."""

    def place(who: Id, point: Waypoint) -> Point:
        return point.x, point.y + (look.prince_m if who == PRINCE else look.figure_m)

    here = [trail for trail in trails.trails if trail.level == level]
    draw_trails(pen, here, since_tick, look, place, cased=True)
    for mark, its_level, point in trails.marks:
        if its_level == level and point.tick >= since_tick and mark.sort != "blast":
            draw_mark(pen, place(mark.who, point), mark.sort, solid=look.solid)


def draw_ghosts(pen: Pen, old: HistoryFrame, new: HistoryFrame) -> None:
    """Outline the characters nearest the prince whose position or state differs on this tick."""
    if old.level != new.level:
        return
    differing = [
        (who, was)
        for who, was in old.actors.items()
        if (now := new.actors.get(who)) is None
        or now.doing != was.doing
        or abs(now.x - was.x) + abs(now.y - was.y) > APART_M
    ]
    differing.sort(key=lambda pair: abs(pair[1].x - new.actors[PRINCE].x))
    half_m, high_m = GHOST_M
    for who, was in differing[:MOST_GHOSTS]:
        pen.frame((was.x - half_m, was.y), (was.x + half_m, was.y + high_m), OLD.colour, 0.15)
        words = f"{name_of(who)} was: {was.doing}".replace("_", " ")
        pen.tag((was.x, was.y - 1.0), OLD.colour, words)
