"""One square of a built place as a surface, and the ways of painting on it in metres."""

import cmath
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

import pygame
from pygame import Rect, Surface

from prince.render.canvas import Colour, Point
from prince.render.pixel_grid import within_rows
from prince.view.level.built.kit import KitPiece
from prince.view.level.built.plan import Extent

FAR_PX: Final = 4000


class Tile:
    """A surface that shows ``bounds``. Every tile of one scale shares one grid of pixels."""

    def __init__(self, surface: Surface, left_m: float, top_m: float, px_per_m: float) -> None:
        self.surface, self.px_per_m = surface, px_per_m
        width_m, height_m = (side / px_per_m for side in surface.size)
        self.bounds = Extent(left_m, top_m - height_m, left_m + width_m, top_m)
        self._corner_px = round(left_m * px_per_m), round(-top_m * px_per_m)

    def pixel(self, at: complex) -> tuple[int, int]:
        """The nearest corner between pixels."""
        x, y = self._corner_px
        return round(at.real * self.px_per_m) - x, round(-at.imag * self.px_per_m) - y

    def rect(self, bounds: Extent) -> Rect:
        """The pixels of a box that are on the tile."""
        left, top = self.pixel(complex(bounds.left, bounds.top))
        right, bottom = self.pixel(complex(bounds.right, bounds.bottom))
        return Rect(left, top, right - left, bottom - top).clip(self.surface.get_rect())

    @contextmanager
    def only(self, bounds: Extent) -> Iterator[None]:
        """Clip painting to a box."""
        self.surface.set_clip(self.rect(bounds))
        yield
        self.surface.set_clip(None)

    def put(self, piece: KitPiece, at: complex, flags: int = 0) -> None:
        """Paint a piece with its pivot at a point."""
        x, y = self.pixel(at)
        corner = x - round(piece.pivot[0]), y - round(piece.pivot[1])
        self.surface.blit(piece.surface, corner, special_flags=flags)

    def cover(self, piece: KitPiece, origin: complex, flags: int = 0) -> None:
        """Repeat a piece both ways, with a copy's corner at ``origin``."""
        (x, y), (width, height) = self.pixel(origin), piece.surface.size
        for left in range(x % width - width, self.surface.width, width):
            for top in range(y % height - height, self.surface.height, height):
                self.surface.blit(piece.surface, (left, top), special_flags=flags)

    def polygon(self, corners: Sequence[complex], colour: Colour) -> None:
        """Fill a polygon, with smooth edges where they slope."""
        points: list[Point] = [self.pixel(corner) for corner in corners]
        # pygame scans every row of a polygon, even far off the surface.
        if len(points := within_rows(points, -FAR_PX, self.surface.height + FAR_PX)) > 2:
            pygame.draw.polygon(self.surface, colour, points)
            pygame.draw.aalines(self.surface, colour, True, points)

    def lay(self, strip: KitPiece, start: complex, end: complex) -> None:
        """Repeat a strip along a line, with its pivot's row on the line and its top to the left."""
        source, origin = strip.surface, complex(*self.pixel(start))
        along = complex(*self.pixel(end)) - origin
        if not along:
            return
        way, middle = along / abs(along), complex(*self.surface.size) / 2
        nearest, reach = (middle - origin) / way, abs(middle) + 2
        if abs(nearest.imag) > reach + source.height:
            return
        first = max(0, math.floor(nearest.real - reach))
        last = min(round(abs(along)), math.ceil(nearest.real + reach))
        if last <= first:
            return
        part = Surface((last - first, source.height), pygame.SRCALPHA, 32)
        phase = first + round((start.real + start.imag) * self.px_per_m)
        for left in range(-(phase % source.width), part.width, source.width):
            part.blit(source, (left, 0))
        centre = origin + way * complex((first + last) / 2, source.height / 2 - strip.pivot[1])
        angle_deg = -math.degrees(cmath.phase(way))
        if along.real and along.imag:
            part = pygame.transform.rotozoom(part, angle_deg, 1)
        else:
            part = pygame.transform.rotate(part, round(angle_deg))
        corner = centre - complex(*part.size) / 2 + (0.501 + 0.501j)
        self.surface.blit(part, (math.floor(corner.real), math.floor(corner.imag)))
