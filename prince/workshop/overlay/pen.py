"""Debug drawing: lines, markers and text tags that are legible on any background.

A canvas only fills polygons, so a line is a thin one, with a dark outline. Tags are queued until
``finish``, so that they lie over every line, and each moves up until it is clear of the others.
"""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from prince.render.canvas import FRAME, Box, Canvas, Colour, Point
from prince.render.text import Face, Lettering, Style
from prince.view.palette import INK

LINE_PX: Final = 3.0
CASING_PX: Final = 3.0
DASH_PX: Final = 14.0
TAG: Final = Style(21, Face.SEMIBOLD, leading=1.15)
TAG_MARGIN_PX: Final = 6.0
GAUGE_PX: Final = 6.0
SMALLEST_REAL_PX: Final = (1.5, 13.0)  # a line and a tag, in a small window or a shrunk game
MOST_CLIMBS: Final = 3  # in a crowd, a tag that finds no room is left out

ToScreen = Callable[[float, float], Point]


class Label(NamedTuple):
    """Text anchored above a point of the frame, with a progress bar if ``share`` is given."""

    lines: Sequence[str]
    at: Point
    colour: Colour
    share: float | None


def on_frame(x_px: float, y_px: float) -> Point:
    """The ``to_screen`` of a pen that works in the frame's own pixels."""
    return x_px, y_px


def arc(centre: Point, radius: float, from_deg: float = 0, to_deg: float = 360) -> list[Point]:
    """Points along a circle, close enough for a large one to look round."""
    steps = max(2, math.ceil(abs(to_deg - from_deg) / (7.5 if radius > 1 else 30)))
    turns = (math.radians(from_deg + (to_deg - from_deg) * n / steps) for n in range(steps + 1))
    return [(centre[0] + radius * math.cos(t), centre[1] + radius * math.sin(t)) for t in turns]


class Pen:
    """Draws places given in some units, such as metres, and only within ``box``."""

    def __init__(
        self, canvas: Canvas, lettering: Lettering, to_screen: ToScreen, box: Box = FRAME
    ) -> None:
        self.to_screen = to_screen
        self._canvas, self._lettering, self._box = canvas, lettering, box
        self._tags: list[Label] = []
        self._thinnest_px, smallest_px = (size / canvas.density for size in SMALLEST_REAL_PX)
        self._type = TAG._replace(size_px=max(TAG.size_px, min(smallest_px, 1.5 * TAG.size_px)))

    def sees(self, at: Point, margin_px: float = 0.0) -> bool:
        """Whether a place is in the box."""
        (x, y), (left, top, width, height) = self.to_screen(*at), self._box
        within_x = -margin_px <= x - left <= width + margin_px
        return within_x and -margin_px <= y - top <= height + margin_px

    def line(
        self,
        points: Iterable[Point],
        colour: Colour,
        width_px: float = LINE_PX,
        *,
        dashed: bool = False,
        cased: bool = True,
    ) -> None:
        """Join the points."""
        places = [complex(*self.to_screen(*point)) for point in points]
        segments = [part for ends in pairwise(places) if (part := _clipped(*ends, self._box))]
        width_px = max(width_px, self._thinnest_px)
        if dashed:
            segments = list(_dashes(segments))
        for start, end in segments if cased else ():
            self._segment(start, end, INK, width_px + CASING_PX)
        for start, end in segments:
            self._segment(start, end, colour, width_px)

    def frame(self, corner: Point, opposite: Point, colour: Colour, fill: float = 0.0) -> None:
        """A rectangle: dashed, or, given a ``fill`` alpha, solid and tinted."""
        (x0, y0), (x1, y1) = corner, opposite
        corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
        self._canvas.polygon([self.to_screen(*point) for point in corners], colour, fill)
        self.line([*corners, corner], colour, 2, dashed=not fill)

    def patch(self, box: Box, colour: Colour, alpha: float = 1.0) -> None:
        """Fill a box of the frame."""
        x, y, w, h = box
        self._canvas.polygon([(x, y), (x + w, y), (x + w, y + h), (x, y + h)], colour, alpha)

    def spot(
        self, at: Point, colour: Colour, radius_px: float = 6, sides: int = 8, *, solid: bool = True
    ) -> None:
        """A small regular shape with a corner at the top, the same size at any zoom."""
        if not self.sees(at, radius_px):
            return
        centre = complex(*self.to_screen(*at))
        rays = [cmath.rect(1, math.tau * n / sides - math.pi / 2) for n in range(sides)]
        rim_px = 2.2 / math.cos(math.pi / sides)
        layers = [(radius_px + rim_px, INK), (radius_px, colour)]
        for size_px, ink in layers if solid else [*layers, (radius_px - rim_px, INK)]:
            corners = (centre + ray * size_px for ray in rays)
            self._canvas.polygon([(corner.real, corner.imag) for corner in corners], ink)

    def tag(self, at: Point, colour: Colour, *lines: str, share: float | None = None) -> None:
        """Queue text to draw above a point. Earlier tags win when there is too little room."""
        if self.sees(at):
            self._tags.append(Label(lines, self.to_screen(*at), colour, share))

    def finish(self) -> None:
        """Draw the tags."""
        taken: list[Box] = []
        for tag in self._tags:
            if box := self._room_for(tag, taken):
                taken.append(box)
                self._draw_tag(tag, box)
        self._tags.clear()

    def _room_for(self, tag: Label, taken: Sequence[Box]) -> Box | None:
        text_px = max(self._lettering.width(line, self._type) for line in tag.lines)
        width = text_px + 2 * TAG_MARGIN_PX
        height = len(tag.lines) * self._type.line_px + 4 + (0 if tag.share is None else GAUGE_PX)
        left = min(max(tag.at[0] - width / 2, self._box[0]), self._box[0] + self._box[2] - width)
        top = tag.at[1] - height
        for _ in range(MOST_CLIMBS + 1):
            in_the_way = [
                y
                for x, y, w, h in taken
                if x < left + width and left < x + w and y < top + height and top < y + h
            ]
            if not in_the_way:
                return left, top, width, height
            top = min(in_the_way) - height - 3
        return None

    def _draw_tag(self, tag: Label, box: Box) -> None:
        left, top, width, height = box
        self.patch(box, INK, 0.9)
        if tag.share is not None:
            full_px = width * min(max(tag.share, 0.0), 1.0)
            self.patch((left, top + height - GAUGE_PX, full_px, GAUGE_PX), tag.colour, 1.0)
        for row, line in enumerate(tag.lines, 1):
            x, y = left + TAG_MARGIN_PX, top + row * self._type.line_px - 4
            self._lettering.write(self._canvas, line, x, y, self._type, colour=tag.colour)

    def _segment(self, start: complex, end: complex, colour: Colour, width_px: float) -> None:
        aside = (end - start) / abs(end - start) * 1j * width_px / 2
        corners = start + aside, end + aside, end - aside, start - aside
        self._canvas.polygon([(corner.real, corner.imag) for corner in corners], colour)


def _clipped(start: complex, end: complex, box: Box) -> tuple[complex, complex] | None:
    """The part of a segment that lies in a box (Liang-Barsky clipping)."""
    way, enters, leaves = end - start, 0.0, 1.0
    for at, step, low, size in (
        (start.real, way.real, box[0], box[2]),
        (start.imag, way.imag, box[1], box[3]),
    ):
        if step:
            one, other = (low - at) / step, (low + size - at) / step
            enters, leaves = max(enters, min(one, other)), min(leaves, max(one, other))
        elif not low <= at <= low + size:
            return None
    if abs(way) * (leaves - enters) < 0.01:
        return None
    return start + way * enters, start + way * leaves


def _dashes(segments: Iterable[tuple[complex, complex]]) -> Iterator[tuple[complex, complex]]:
    """Split segments into dashes. The pattern continues round corners, so curves work too."""
    phase_px = 0.0
    for start, end in segments:
        length_px = abs(end - start)
        way, from_px = (end - start) / length_px, -phase_px
        while from_px < length_px:
            low_px, high_px = max(from_px, 0.0), min(from_px + DASH_PX, length_px)
            if high_px - low_px > 0.01:
                yield start + way * low_px, start + way * high_px
            from_px += 2 * DASH_PX
        phase_px = (phase_px + length_px) % (2 * DASH_PX)
