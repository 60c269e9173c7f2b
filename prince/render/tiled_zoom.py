"""Tiled drawing of pictures that are enlarged so far that only a small part is in view.

A castle at a hundred times its size would take gigabytes to scale whole. So the plane that it is
drawn on is cut into tiles, counted from its pivot, and only those in view are ever made. A tile is
an ordinary picture that is drawn pixel for pixel, so a canvas keeps it like any other.
"""

import cmath
import math
from collections.abc import Iterator
from itertools import product
from typing import Final, NamedTuple
from weakref import WeakKeyDictionary, ref

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from prince.render.canvas import Picture, Point

TILE_PX: Final = 256
WHOLE_PX: Final = 4096 * 4096  # a picture of no more is scaled whole in any window,
WHOLE_FRAMES: Final = 4  # and so is one that is no larger than this many frames
LONGEST_SIDE_PX: Final = 32_000
TILES_KEPT: Final = 2048  # of one picture. They hold no pixels.


class Enlargement(NamedTuple):
    """The scale from picture pixels to real pixels on each axis, then a flip and a rotation."""

    across: float
    down: float
    flip: bool = False
    angle_deg: float = 0.0

    def in_picture(self, offset: NDArray[np.complex128], pivot: Point) -> NDArray[np.float64]:
        """The x and y in the picture of places that are drawn ``x + y * 1j`` from its pivot."""
        upright = offset * cmath.rect(1, math.radians(self.angle_deg))
        across = -self.across if self.flip else self.across
        return np.stack([pivot[0] + upright.real / across, pivot[1] + upright.imag / self.down])


Tiles = dict[tuple[Enlargement, int, int], Picture | None]


def is_close_up(width_px: float, height_px: float, turned: bool, frame: tuple[int, int]) -> bool:
    """Whether a picture drawn at this size is too large to scale whole."""
    longest_px = max(width_px, height_px)
    area_px = longest_px * longest_px if turned else width_px * height_px
    most_px = max(WHOLE_PX, WHOLE_FRAMES * frame[0] * frame[1])
    return area_px > most_px or longest_px > LONGEST_SIDE_PX


class TiledZoom:
    """Caches the tiles that have been in view, for as long as their picture exists."""

    def __init__(self) -> None:
        self._tiles: WeakKeyDictionary[Picture, Tiles] = WeakKeyDictionary()

    def tiles(
        self, picture: Picture, enlargement: Enlargement, pivot_at: Point, seen: Rect
    ) -> Iterator[tuple[Picture, Rect, Rect]]:
        """Each tile that shows in ``seen``, with its destination and source rectangles."""
        x, y = map(math.floor, pivot_at)
        kept = self._tiles.setdefault(picture, {})
        if len(kept) > TILES_KEPT:
            kept.clear()
        for left, top in product(_starts(seen.x - x, seen.w), _starts(seen.y - y, seen.h)):
            if (key := (enlargement, left, top)) not in kept:
                kept[key] = _tile(picture, enlargement, complex(left, top))
            if (tile := kept[key]) and (place := seen.clip(x + left, y + top, TILE_PX, TILE_PX)):
                yield tile, place, place.move(-(x + left), -(y + top))


def _starts(first_px: int, length_px: int) -> range:
    return range(first_px - first_px % TILE_PX, first_px + length_px, TILE_PX)


def _tile(picture: Picture, enlargement: Enlargement, corner: complex) -> Picture | None:
    """The tile at this corner, or None if it lies wholly off the picture."""
    corners = corner + TILE_PX * np.array([0, 1, 1j, 1 + 1j])
    reach = enlargement.in_picture(corners, picture.pivot)
    first = np.maximum(np.floor(reach.min(axis=1)) - 1, 0)
    last = np.minimum(np.ceil(reach.max(axis=1)) + 1, picture.size)
    if (reach.max(axis=1) <= 0).any() or (reach.min(axis=1) >= picture.size).any():
        return None
    area, source = Rect(*first.tolist(), *(last - first).tolist()), ref(picture)

    def pixels() -> Surface:
        whole = source()  # held weakly, or its tiles would keep it alive
        assert whole is not None
        middles = np.arange(TILE_PX) + 0.5
        x, y = enlargement.in_picture(corner + middles + 1j * middles[:, None], whole.pivot)
        rgba = _sampled(whole.parts()(area), x - area.x, y - area.y, whole.crisp)
        rgba[..., 3] *= (x >= 0) & (x < whole.size[0]) & (y >= 0) & (y < whole.size[1])
        return pygame.image.frombytes(rgba.tobytes(), (TILE_PX, TILE_PX), "RGBA")

    return Picture((TILE_PX, TILE_PX), (0, 0), pixels)


def _sampled(
    surface: Surface, x: NDArray[np.float64], y: NDArray[np.float64], crisp: bool
) -> NDArray[np.uint8]:
    """Sample at each x, y: nearest neighbour if ``crisp``, or else bilinear."""
    width, height = surface.size
    rgba = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(-1, 4)
    x, y = (np.floor(x), np.floor(y)) if crisp else (x - 0.5, y - 0.5)
    x, y = x.clip(0, width - 1), y.clip(0, height - 1)
    left, top = x.astype(np.intp), y.astype(np.intp)
    right, bottom = np.minimum(left + 1, width - 1), np.minimum(top + 1, height - 1)
    across, down = ((side % 1).astype(np.float32)[..., None] for side in (x, y))
    upper, lower = (
        rgba.take(row * width + left, axis=0) * (1 - across)
        + rgba.take(row * width + right, axis=0) * across
        for row in (top, bottom)
    )
    return np.asarray(upper * (1 - down) + lower * down + 0.5, np.uint8)
