"""The block that keepsakes are modelled on, a shape at a time, before `relief` lights them.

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

from tools.baker.export import Frame
from tools.baker.ink import BLACK, Array, Colour, Ink, blur, flat, mix, over, spline, turn
from tools.baker.keepsakes.relief import Relief

WIDTH_PX, HEIGHT_PX = 314, 270
FOOT_PX = 4.2
SHADOW_PX = 2
FINER = 2  # it is modelled this many times larger
SHADES = 85

# No red and no gold: only the prince wears them.
WHITE = "#e6e6dc"
PAPER = "#d3d0bf"
LINEN = "#b9b8a8"
PINE = "#aa9f88"
STONEWARE = "#aaa08c"
CLAY = "#948672"
WOOD = "#776a5a"
LEATHER = "#5a5048"
HIDE = "#756656"
RUST = "#6a5648"
STEEL = "#a5b3b8"
IRON = "#64737c"
SLATE = "#38444d"
SOOT = "#20252b"
GLASS = "#587884"
WATER = "#bdd8dc"
SKY = "#7fa2bd"
BLUE = "#4d6985"
VERDIGRIS = "#6ba191"
MOSS = "#5c7355"
GLOSS = {STEEL: 0.8, IRON: 0.6, SLATE: 0.2, GLASS: 1.0, WATER: 0.7, VERDIGRIS: 0.3, SOOT: 0.14}
GRAIN = {WOOD: 0.13, PINE: 0.08, LEATHER: 0.05}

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


def _trace(ink: Ink, outline: Outline, width: float, colour: Colour, alpha: float) -> None:
    paint = ink.paint(colour, alpha)
    paint.setStyle(skia.Paint.kStroke_Style)
    paint.setStrokeWidth(width)
    paint.setStrokeCap(skia.Paint.kRound_Cap)
    paint.setStrokeJoin(skia.Paint.kRound_Join)
    ink.c.drawPath(_path(traced(outline, closed=False), False), paint)


class Block(Ink):
    """One keepsake's canvas. Whatever is drawn later stands in front."""

    def __init__(self) -> None:
        self.pivot = complex(WIDTH_PX / 2, HEIGHT_PX - FOOT_PX)
        self.rng = np.random.default_rng(60)
        size = WIDTH_PX * FINER, HEIGHT_PX * FINER
        super().__init__(*size, self.pivot * FINER, FINER, up=True)
        self._stencil = Ink(*size, self.pivot * FINER, FINER, up=True)
        self._relief = Relief(*size, FINER)

    @contextmanager
    def _saved(self) -> Iterator[tuple[skia.Canvas, skia.Canvas]]:
        canvases = self.c, self._stencil.c
        for canvas in canvases:
            canvas.save()
        yield canvases
        for canvas in canvases:
            canvas.restore()

    @contextmanager
    def at(
        self, x: float, y: float = 0, scale: float = 1, deg: float = 0, flip: bool = False
    ) -> Iterator[None]:
        """Moves, turns, scales and mirrors whatever is drawn."""
        with self._saved() as canvases:
            for canvas in canvases:
                canvas.translate(x, y)
                canvas.rotate(deg)
                canvas.scale(-scale if flip else scale, scale)
            yield

    @contextmanager
    def inside(self, outline: Outline) -> Iterator[None]:
        """Confines drawing to an outline."""
        with self._saved() as canvases:
            for canvas in canvases:
                canvas.clipPath(_path(traced(outline)), skia.ClipOp.kIntersect, True)
            yield

    def _raise(self, colour: Colour, round_by: float, stands: float) -> None:
        """Gives body to the shape on the stencil, and wipes it."""
        gloss, grain = (table.get(str(colour), 0.0) for table in (GLOSS, GRAIN))
        self._relief.lay(self._stencil.image()[..., 3], round_by, stands, gloss, grain)
        self._stencil.c.clear(0)

    def line(self, outline: Outline, width: float = 2.4, colour: Colour = BLACK) -> None:
        """An even line with round ends. A black one is a crease, and is drawn lightly."""
        faint = str(colour) == BLACK
        _trace(self, outline, width * (0.75 if faint else 1), colour, 0.72 if faint else 1)

    def cuts(self, outlines: str, width: float = 3.2, colour: Colour = BLACK) -> None:
        """Folds, scores and streaks that taper at both ends, separated by "|"."""
        for outline in outlines.split("|"):
            points = traced(outline)
            self.stroke(points, [0, 2 * width, 0], colour, n=8, alpha=0.4, blur=width, atop=True)
            self.stroke(points, [0.2, 0.6 * width, 0.6 * width, 0.2], colour, n=8, alpha=0.7)

    def rod(self, outline: Outline, width: float, colour: Colour) -> None:
        """Anything long and thin: a handle, a rope, a wire."""
        for ink in (self, self._stencil):
            _trace(ink, outline, width + 2, colour, 1)
        self._raise(colour, width, 3)

    def patch(self, outline: Outline, colour: Colour | None) -> None:
        """A stain or a hole, with a soft edge."""
        self.poly(traced(outline), colour, blur=1.2, atop=True)

    def plain(self, outline: Outline, colour: Colour | None, edge: float = 2.8) -> None:
        """A thin shape with a bevel, which lies on whatever is behind it. None cuts a hole."""
        self._shape(traced(outline), colour, 40 if str(colour) in (GLASS, WATER) else edge, 2)

    def solid(self, outline: Outline, colour: Colour) -> None:
        """A shape with body: a belly if it is curved, or else worn corners."""
        points = traced(outline)
        curved = len(points) > 12
        self._shape(points, colour, 80 if curved else 5, 8)

    def _shape(self, points: Array, colour: Colour | None, round_by: float, stands: float) -> None:
        self.poly(points, colour)
        if colour is not None:
            _trace(self, np.r_[points, points[0]], 1, mix(colour, BLACK, 0.6), 0.6)
            self._stencil.poly(points)
            self._raise(colour, round_by, stands)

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
                size = radius * self.rng.uniform(0.3, 1)
                self.disc(complex(x, y), size, colour, alpha=0.8, blur=size * 0.3)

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
        """The thing as he holds the torch to it."""
        fine = self._relief.lit(self.image())
        img = fine.reshape(HEIGHT_PX, FINER, WIDTH_PX, FINER, 4).mean(axis=(1, 3))
        # Without a little dark behind it, brown wood is lost in the torch's glow.
        img = over(flat(BLACK, 1.3 * blur(img[..., 3], SHADOW_PX)), img)
        alpha = img[..., 3:]
        colour = np.round(img[..., :3] / np.maximum(alpha, 1e-4) * SHADES) / SHADES
        return Frame(np.dstack([colour * alpha, alpha]), self.pivot)
