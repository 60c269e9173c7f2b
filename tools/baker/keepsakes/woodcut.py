"""The block that keepsakes are cut on: flat tones, a hatched shadow side and a bold ink edge.

Drawings are in pixels at 450 to the metre, about the middle of the table they stand on, with y
up. An outline is written "x,y x,y ...". It is straight-sided unless it starts with "~", which
makes it a curve; a "!" after a point of a curve keeps that corner sharp.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import TypeAlias

import numpy as np
import skia
from scipy import ndimage

from tools.baker.export import Frame
from tools.baker.ink import BLACK, Array, Colour, Ink, flat, mix, over, spline, turn

WIDTH_PX, HEIGHT_PX = 314, 270
EDGE_PX = 4.2
SHADOW_PX = 21

# No red and no gold: only the prince wears them.
WHITE = "#e6e6dc"
PAPER = "#d3d0bf"
LINEN = "#b9b8a8"
PINE = "#aa9f88"
CLAY = "#948672"
WOOD = "#776a5a"
LEATHER = "#5a5048"
RUST = "#6a5648"
STEEL = "#a5b3b8"
IRON = "#64737c"
SLATE = "#38444d"
SOOT = "#20252b"
GLASS = "#bdd2d2"
SKY = "#7fa2bd"
BLUE = "#4d6985"
VERDIGRIS = "#6ba191"
MOSS = "#5c7355"

Outline: TypeAlias = str | Array


def traced(outline: Outline, closed: bool = True) -> Array:
    """The points of an outline."""
    if not isinstance(outline, str):
        return outline
    words = outline.lstrip("~").split()
    points = np.array([complex(*map(float, word.rstrip("!").split(","))) for word in words])
    corners = [index for index, word in enumerate(words) if word.endswith("!")]
    if not outline.startswith("~"):
        return points
    if closed and not corners:
        return spline(points, True)
    ends = [*corners, corners[0] + len(words)] if closed else sorted({0, *corners, len(words) - 1})
    twice = np.r_[points, points]
    return np.concatenate([spline(twice[a : b + 1]) for a, b in pairwise(ends)])


def oval(x: float, y: float, rx: float, ry: float, start: float = 0, end: float = 360) -> Array:
    """An ellipse, or the arc of it between two angles."""
    around = turn(np.linspace(start, end, 48))
    return np.asarray(x + rx * around.real + 1j * (y + ry * around.imag))


def slab(left: float, bottom: float, right: float, top: float) -> Array:
    """An upright rectangle."""
    return traced(f"{left},{bottom} {right},{bottom} {right},{top} {left},{top}")


def turned(profile: str) -> Array:
    """A whole pot from its right side."""
    half = traced(profile, closed=False)
    return np.concatenate([half, -half.conj()[::-1]])


def _path(points: Array, closed: bool = True) -> skia.Path:
    path = skia.Path()
    path.addPoly([(z.real, z.imag) for z in points.tolist()], closed)
    return path


class Block(Ink):
    """One keepsake's canvas. Whatever is drawn later stands in front."""

    def __init__(self) -> None:
        self.pivot = complex(WIDTH_PX / 2, HEIGHT_PX - EDGE_PX)
        self.rng = np.random.default_rng(60)
        super().__init__(WIDTH_PX, HEIGHT_PX, self.pivot, up=True)

    @contextmanager
    def at(
        self, x: float, y: float = 0, scale: float = 1, deg: float = 0, flip: bool = False
    ) -> Iterator[None]:
        """Moves, turns, scales and mirrors whatever is drawn."""
        self.c.save()
        self.c.translate(x, y)
        self.c.rotate(deg)
        self.c.scale(-scale if flip else scale, scale)
        yield
        self.c.restore()

    @contextmanager
    def inside(self, outline: Outline) -> Iterator[None]:
        """Confines drawing to an outline."""
        self.c.save()
        self.c.clipPath(_path(traced(outline)), skia.ClipOp.kIntersect, True)
        yield
        self.c.restore()

    def line(self, outline: Outline, width: float = 2.4, colour: Colour = BLACK) -> None:
        """An even line with round ends."""
        paint = self.paint(colour)
        paint.setStyle(skia.Paint.kStroke_Style)
        paint.setStrokeWidth(width)
        paint.setStrokeCap(skia.Paint.kRound_Cap)
        paint.setStrokeJoin(skia.Paint.kRound_Join)
        self.c.drawPath(_path(traced(outline, closed=False), False), paint)

    def cuts(self, outlines: str, width: float = 3.2, colour: Colour = BLACK) -> None:
        """Gouge marks that taper at both ends, separated by "|"."""
        for outline in outlines.split("|"):
            self.stroke(traced(outline), [0.6, width, width, 0.6], colour, n=8)

    def rod(self, outline: Outline, width: float, colour: Colour) -> None:
        """Anything long and thin, edged with ink: a handle, a rope, a wire."""
        self.line(outline, width + 5, BLACK)
        self.line(outline, width, colour)

    def patch(self, outline: Outline, colour: Colour | None) -> None:
        """A stain or a hole, with no edge."""
        self.poly(traced(outline), colour)

    def plain(self, outline: Outline, colour: Colour | None, edge: float = 2.8) -> None:
        """A flat shape edged with ink."""
        points = traced(outline)
        self.poly(points, colour)
        self.line(np.r_[points, points[0]], edge)

    def solid(self, outline: Outline, colour: Colour) -> None:
        """A shape with body: lit from the upper left, and hatched where it turns away."""
        points = traced(outline)
        left, right = points.real.min(), points.real.max()
        low, high = points.imag.min(), points.imag.max()
        depth = min(SHADOW_PX, 0.2 * min(right - left, high - low))
        self.poly(points, mix(colour, WHITE, 0.35))
        with self.inside(points):
            self.poly(points + 0.3 * depth * (1 - 0.7j), colour)
            self.c.clipPath(_path(points - depth * (1 - 0.4j)), skia.ClipOp.kDifference, True)
            self.poly(points, mix(colour, SOOT, 0.3))
            for y in np.arange(low - (right - left), high, 7.5):
                self.line(np.array([left + y * 1j, right + (y + right - left) * 1j]), 1.4)
        self.line(np.r_[points, points[0]], 3.2)

    def dot(self, x: float, y: float, radius: float, colour: Colour | None = BLACK) -> None:
        """A rivet, an eye or a hole."""
        self.disc(complex(x, y), radius, colour)

    def freckle(self, outline: Outline, count: int, radius: float, colour: Colour) -> None:
        """Spots scattered over a shape: burns, rust, mould or flour."""
        points = traced(outline)
        with self.inside(points):
            for _ in range(count):
                x = self.rng.uniform(points.real.min(), points.real.max())
                y = self.rng.uniform(points.imag.min(), points.imag.max())
                self.dot(x, y, radius * self.rng.uniform(0.4, 1), colour)

    def writing(
        self, x: float, y: float, width: float, rows: int = 1, colour: Colour = BLACK
    ) -> None:
        """Rows of handwriting, downward from (x, y), too small to read."""
        for row in range(rows):
            across = np.arange(0, width * self.rng.uniform(0.8, 1), 2.6)
            tall = self.rng.choice([1.5, 2.2, 2.6, 5.5], len(across))
            rise = np.where(np.arange(len(across)) % 2, tall, -1.5)
            scrawl = x + across + 0.4 * rise + 1j * (y - 14 * row + rise)
            for word in np.array_split(scrawl, max(1, round(width / 30))):
                self.line(spline(word[:-1]), 1.6, colour)

    def frame(self) -> Frame:
        """The finished print, with a bold edge round the whole silhouette."""
        drawn = self.image()
        away = ndimage.distance_transform_edt(drawn[..., 3] < 0.5)
        edge = ndimage.gaussian_filter(np.clip(EDGE_PX - 1 - away, 0, 1), 0.6)
        return Frame(over(flat(BLACK, edge), drawn), self.pivot)
