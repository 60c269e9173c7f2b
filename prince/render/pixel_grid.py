"""Converts logical positions to real pixels. Both canvases use it, so they round alike."""

from collections.abc import Iterable
from math import floor
from typing import Final, NamedTuple

from pygame import Rect

from prince.render.canvas import HEIGHT_PX, WIDTH_PX, Box, Picture, Point, Slice

HALF: Final = 0.5003  # just over 0.5, so that x.5 rounds the same way despite float error

Cut = tuple[Picture, int, int, float, Rect]
"""A slice on a grid: its picture, its columns, where column 0 would be, and its pixels."""


def snap(position: float) -> int:
    """The nearest pixel edge."""
    return floor(position + HALF)


def letterbox(window_size: tuple[int, int]) -> Rect:
    """The largest part of a window that has the frame's shape, centred."""
    width, height = window_size
    density = min(width / WIDTH_PX, height / HEIGHT_PX)
    size = max(1, round(WIDTH_PX * density)), max(1, round(HEIGHT_PX * density))
    return Rect(((width - size[0]) // 2, (height - size[1]) // 2), size)


def within_rows(points: list[Point], top: float, bottom: float) -> list[Point]:
    """A convex polygon, clipped to the rows between two heights."""
    ys = [y for _, y in points]
    for edge, way, crosses in ((top, 1, min(ys) < top), (bottom, -1, max(ys) > bottom)):
        if not crosses:
            continue
        kept = []
        for (x0, y0), (x1, y1) in zip(points[-1:] + points, points, strict=False):
            inside = (y1 - edge) * way >= 0
            if inside != ((y0 - edge) * way >= 0):
                kept.append((x0 + (x1 - x0) * (edge - y0) / (y1 - y0), edge))
            if inside:
                kept.append((x1, y1))
        points = kept
    return points


class PixelGrid(NamedTuple):
    """The pixels of the frame or of a layer: a logical x lies at ``x * kx - left``."""

    size: tuple[int, int]
    kx: float
    ky: float
    left: float = 0.0
    top: float = 0.0

    @classmethod
    def of_frame(cls, size: tuple[int, int]) -> "PixelGrid":
        """The whole frame, on this many pixels."""
        return cls(size, size[0] / WIDTH_PX, size[1] / HEIGHT_PX)

    def point(self, x: float, y: float) -> Point:
        """A logical position in these pixels."""
        return x * self.kx - self.left, y * self.ky - self.top

    def rect(self, box: Box) -> Rect:
        """The whole pixels that a logical box covers, cut to this grid."""
        x, y, width, height = box
        left, top = map(snap, self.point(x, y))
        right, bottom = map(snap, self.point(x + width, y + height))
        return Rect(left, top, right - left, bottom - top).clip((0, 0), self.size)

    def within(self, rect: Rect, detail: float) -> "PixelGrid":
        """The grid of a layer that covers some of these pixels, at a share of their number."""
        width, height = max(1, round(rect.w * detail)), max(1, round(rect.h * detail))
        across, down = width / max(1, rect.w), height / max(1, rect.h)
        left, top = (self.left + rect.x) * across, (self.top + rect.y) * down
        return PixelGrid((width, height), self.kx * across, self.ky * down, left, top)

    def enlarging(self, part: Box, place: Rect) -> "PixelGrid":
        """The grid of a layer that fills ``place`` with a logical box."""
        kx, ky = place.w / part[2], place.h / part[3]
        return PixelGrid(place.size, kx, ky, part[0] * kx, part[1] * ky)

    def coarser(self, rect: Rect, times: int, block: int) -> "PixelGrid":
        """The grid of a layer that samples one of these pixels in so many, from end to end.

        Its scale does not depend on its box, so a light that moves keeps its size. Each sample
        is taken in the middle of a ``block`` of pixels.
        """
        left, top = self.left + rect.x, self.top + rect.y
        if times == 1:
            return PixelGrid(rect.size, self.kx, self.ky, left, top)
        size = -(-rect.w // times) + 1, -(-rect.h // times) + 1
        left, top = (left + block / 2) / times - 0.5, (top + block / 2) / times - 0.5
        return PixelGrid(size, self.kx / times, self.ky / times, left, top)

    def sliced(self, slices: Iterable[Slice], scale: float) -> list[Cut]:
        """Where each slice lands in pixels, clipped to the columns that its picture has."""
        _, kx, ky, left, top = self
        left, top, wide, tall, cuts = HALF - left, HALF - top, scale * kx, scale * ky, []
        for picture, first, last, x, y in slices:
            (width, height), (across, down) = picture.size, picture.pivot
            first, last = first if first > 0 else 0, last if last < width else width
            if last <= first:
                continue
            edge = x * kx - across * wide + left
            start, upper = floor(edge + first * wide), floor(y * ky - down * tall + top)
            place = Rect(start, upper, floor(edge + last * wide) - start, round(height * tall) or 1)
            cuts.append((picture, first, last, edge, place))
        return cuts
