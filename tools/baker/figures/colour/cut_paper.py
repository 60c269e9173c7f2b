"""Paints a dye map: pieces of paper laid one on another, each with an ink line round it.

Pieces are drawn at twice the size with no anti-aliasing, so that every sample is exactly one
region. Red holds the piece's cloth and shade, green its woven pattern, and blue what is sewn on
top. Halving the picture then counts the samples of ink.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Unpack

import numpy as np
import skia

from prince.content.sprites import dye_map
from tools.baker.figures.clip import Cell
from tools.baker.figures.pose import UNITS_PER_M
from tools.baker.ink import BLACK, Array, Brush, Colour, Ink, Points, ribbon, spline

Shape = list[Array]  # rings, of which the holes run the other way round
LINE = 1.7
SAMPLES = 2
_SHADED, _INKED = 64, 255
_PATTERNS = ("stripes", "hoops")
_CLOTHS = ("", *dict.fromkeys(region[-1] for region in dye_map.REGIONS))
_SEWN = (
    "",
    *dict.fromkeys(r[0] for r in dye_map.REGIONS if len(r) > 1 and r[0] not in _PATTERNS),
)


def _regions() -> Array:
    """The number of the region, by cloth, pattern and what is sewn on."""
    table = np.zeros((_SHADED, 2, len(_SEWN)), np.uint8)
    for number, (*over, cloth) in enumerate(dye_map.REGIONS):
        woven = int(any(name in _PATTERNS for name in over))
        if over:
            sewn = _SEWN.index(over[0]) if over[0] in _SEWN else 0
            table[_CLOTHS.index(cloth), woven, sewn] = number
        else:
            table[_CLOTHS.index(cloth)] = number
    return table


_REGIONS = _regions()


def ring_of(points: Points, way: int = 1) -> Array:
    """An outline that runs a known way round, so that overlapping ones add up."""
    ring = np.asarray(points, complex)
    area = (ring.conjugate() * np.roll(ring, -1)).imag.sum()
    return ring if area * way >= 0 else ring[::-1]


def blob(points: Points) -> Shape:
    return [ring_of(spline(points, True, 4))]


def band(points: Points, widths: Any) -> Shape:
    return [ring_of(ribbon(spline(np.asarray(points, complex), n=3), widths))]


def polygon(points: Points) -> Shape:
    return [ring_of(points)]


def disc(centre: complex, radius: float) -> Shape:
    return [centre + radius * np.exp(2j * np.pi * np.arange(14) / 14)]


def joined(shapes: Sequence[Shape]) -> Shape:
    return [ring for shape in shapes for ring in shape]


class Tracing(Ink):
    """Keeps the shapes that a silhouette is drawn from, in place of drawing them."""

    def __init__(self) -> None:
        self._shapes: list[Shape] = []
        self.everything: Shape = []

    def poly(
        self,
        p: Points,
        colour: Colour | None = BLACK,
        holes: Sequence[Points] = (),
        **brush: Unpack[Brush],
    ) -> None:
        self._shapes.append([ring_of(p), *(ring_of(hole, -1) for hole in holes)])
        self.everything += self._shapes[-1]

    def take(self) -> list[Shape]:
        """The shapes drawn since the last call."""
        shapes, self._shapes = self._shapes, []
        return shapes


def _path(shape: Shape) -> Any:
    path = skia.Path()
    for ring in shape:
        path.addPoly(list(zip(ring.real.tolist(), ring.imag.tolist(), strict=True)), True)
    return path


def _paint(red: int, green: int = 0, blue: int = 0, **more: Any) -> Any:
    return skia.Paint(Color=skia.Color(red, green, blue), **more)


class Collage:
    """One frame of a dye map, in rig units. Nothing shows outside `silhouette`."""

    def __init__(self, silhouette: Shape, size: float, cell: Cell) -> None:
        scale = size * cell.pixels_per_m / UNITS_PER_M
        pixels = cell.pivot_px + np.concatenate(silhouette).conjugate() * scale
        (width, height), self._cell = cell.size_px, cell
        left, top = max(int(pixels.real.min()), 0), max(int(pixels.imag.min()), 0)
        right = min(int(pixels.real.max()) + 1, width)
        bottom = min(int(pixels.imag.max()) + 1, height)
        self._area = np.s_[top:bottom, left:right]
        self._samples = np.zeros(((bottom - top) * SAMPLES, (right - left) * SAMPLES, 4), np.uint8)
        self._c = skia.Canvas(self._samples, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType)
        self._c.scale(SAMPLES, SAMPLES)
        self._c.translate(cell.pivot_px.real - left, cell.pivot_px.imag - top)
        self._c.scale(scale, -scale)
        self._c.drawPath(_path(silhouette), _paint(_INKED))
        self._inside = self._samples[..., 3] > 0

    def lay(self, cloth: str, shape: Shape, shade: complex | None = 0, line: float = LINE) -> Any:
        """Lays a piece. Its lit part is itself moved by `shade`; with None, all is shaded."""
        path, number = _path(shape), _CLOTHS.index(cloth)
        if line:
            pen = _paint(_INKED, Style=skia.Paint.kStroke_Style, StrokeWidth=2 * line)
            pen.setStrokeJoin(skia.Paint.kRound_Join)
            self._c.drawPath(path, pen)
        self._c.drawPath(path, _paint(number + _SHADED * (shade != 0)))
        if shade:
            self._c.save()
            self._c.clipPath(path)
            self._c.translate(shade.real, shade.imag)
            self._c.drawPath(path, _paint(number))
            self._c.restore()
        return path

    @contextmanager
    def piece(self, cloth: str, shape: Shape, shade: complex | None = 0) -> Iterator[None]:
        """Lays a piece, and keeps within it whatever is drawn in the block."""
        path = self.lay(cloth, shape, shade)
        self._c.save()
        self._c.clipPath(path)
        yield
        self._c.restore()

    def sew(self, name: str, shape: Shape) -> None:
        """Adds an optional pattern or garment, which shows only on those with a dye for it."""
        green, blue = (1, 0) if name in _PATTERNS else (0, _SEWN.index(name))
        self._c.drawPath(_path(shape), _paint(0, green, blue, BlendMode=skia.BlendMode.kLighten))

    def ink(self, shape: Shape) -> None:
        self._c.drawPath(_path(shape), _paint(_INKED))

    def image(self) -> Array:
        """The whole cell, with the map as its alpha, which is what a mask sheet keeps."""
        quarters = [np.s_[y::SAMPLES, x::SAMPLES] for y in range(SAMPLES) for x in range(SAMPLES)]
        chosen = np.zeros_like(self._samples[quarters[0]])
        inked, inside = np.zeros((2, *chosen.shape[:2]), np.uint8)
        for quarter in quarters:
            samples, within = self._samples[quarter], self._inside[quarter]
            is_ink = samples[..., 0] == _INKED
            inked += is_ink & within
            inside += within
            np.copyto(chosen, samples, where=(within & ~is_ink)[..., None])
        region = _REGIONS[chosen[..., 0] % _SHADED, chosen[..., 1], chosen[..., 2]]
        tone = dye_map.INK_LEVELS * (chosen[..., 0] >= _SHADED) + inked
        values = dye_map.FIRST + region * dye_map.TONES + tone
        values[(inked >= dye_map.INK_LEVELS) | (inked == inside)] = dye_map.INK
        values[inside == 0] = dye_map.OUTSIDE
        cell = np.zeros(self._cell.size_px[::-1], np.float32)
        cell[self._area] = values / 255
        return np.broadcast_to(cell[..., None], (*cell.shape, 4))
