"""The timeline's chart: position against time, with a row of event marks for each future.

Trails in the world hide a wait and a turning back. Here both show, and so does the moment at which
two futures part. Dragging anywhere on the chart scrubs.
"""

from typing import Final

from prince.render.canvas import Box, Colour, Point
from prince.render.text import CENTRE
from prince.sim.events import PRINCE, Id
from prince.tuning import TICK_S, TICKS_PER_S
from prince.workshop.overlay.pen import Pen, on_frame
from prince.workshop.timeline.path_data import FigurePaths, Waypoint
from prince.workshop.timeline.path_drawing import NEW, OLD, draw_mark, draw_trails
from prince.workshop.timeline.rewind import Rewind
from prince.workshop.widgets import Widgets, style
from prince.workshop.widgets.focus import HitArea

BOX: Final[Box] = (76, 816, 1180, 188)
MARKS_PX: Final = 26
PLOT: Final[Box] = (BOX[0], BOX[1] + 2 * MARKS_PX, BOX[2], BOX[3] - 2 * MARKS_PX)
AROUND_M: Final = 5.0  # shown beyond the ends of the prince's path


def ago(rewind: Rewind, tick: int) -> str:
    """A tick, as seconds before the present."""
    before_s = (rewind.past.last_tick - tick) * TICK_S
    return f"\N{MINUS SIGN}{before_s:.2f} s" if before_s else "now"


def x_of(rewind: Rewind, tick: int) -> float:
    """Where a tick lies across the frame."""
    first, last = rewind.past.first_tick, rewind.past.last_tick
    return BOX[0] + BOX[2] * (tick - first) / max(last - first, 1)


def draw_chart(widgets: Widgets, rewind: Rewind) -> None:
    """Draw the chart, and let the pointer scrub on it."""
    past, future, (left, top, width, height) = rewind.past, rewind.future, BOX
    first, last = past.first_tick, past.last_tick

    def scrub(at: Point) -> None:
        rewind.go_to(round(first + (last - first) * (at[0] - left) / width))

    def wheel(turn: float) -> None:
        rewind.go_to(rewind.cursor - int(turn))

    def upright(tick: int, colour: Colour, wide_px: float) -> None:
        widgets.fill((x_of(rewind, tick) - wide_px / 2, top, wide_px, height), colour)

    widgets.fill(BOX, style.WELL)
    if future:
        fork_x = x_of(rewind, rewind.fork_tick)
        widgets.fill((fork_x, top, left + width - fork_x, height), NEW.colour, 0.1)
    every_s = 5 if last - first > 12 * TICKS_PER_S else 1
    for tick in range(last, first - 1, -every_s * TICKS_PER_S):
        upright(tick, style.RAISED, 1.5)
        words = ago(rewind, tick).replace(".00", "")
        box = x_of(rewind, tick) - 40, top + height, 80, 26
        widgets.label(box, words, style.QUIET, style.SMALL, CENTRE)
    rows = [("old" if future else "", rewind.old, first, OLD)]
    if future:
        rows.append(("new", future.trails, future.fork_tick, NEW))
    low_m, high_m = _extent_m([trails for _, trails, _, _ in rows], first)

    def place(who: Id, point: Waypoint) -> Point:
        return x_of(rewind, point.tick), PLOT[1] + PLOT[3] * (high_m - point.x) / (high_m - low_m)

    plot, pen = (Pen(widgets.canvas, widgets.lettering, on_frame, box) for box in (PLOT, BOX))
    for row, (name, trails, since_tick, look) in enumerate(rows):
        y = top + row * MARKS_PX
        widgets.label((20, y, 56, MARKS_PX), name, look.colour, style.SMALL)
        draw_trails(plot, trails.trails, since_tick, look, place, cased=False)
        for mark, _, point in trails.marks:
            at = x_of(rewind, point.tick), y + MARKS_PX / 2
            if point.tick >= since_tick:
                draw_mark(pen, at, mark.sort, solid=look.solid or not future)
    widgets.label((20, PLOT[1], 56, PLOT[3]), "place", style.QUIET, style.SMALL)
    if future and future.parting:
        x = x_of(rewind, future.parting.tick)
        pen.line([(x, top), (x, top + height)], NEW.colour, 2, dashed=True, cased=False)
    upright(rewind.cursor, style.BRIGHT, 3)
    x = x_of(rewind, rewind.cursor)
    widgets.canvas.polygon([(x - 10, top - 10), (x + 10, top - 10), (x, top + 2)], style.BRIGHT)
    handle = left - 14, top - 12, width + 28, height + 38
    widgets.add(HitArea("timeline", handle, drag=scrub, wheel=wheel))


def _extent_m(futures: list[FigurePaths], since_tick: int) -> tuple[float, float]:
    own = [trail for paths in futures for trail in paths.trails if trail.who == PRINCE]
    xs = [point.x for trail in own for point in trail.since(since_tick)]
    return min(xs) - AROUND_M, max(xs) + AROUND_M
