"""Stores a large image in little memory, as tiles.

Most of a sprite sheet is clear or solid, so tiles of one value are stored once and shared.
"""

from collections.abc import Callable
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

TILE_PX: Final = 8
LINES: Final = np.arange(TILE_PX)[:, None]


class Sparse:
    """Pixels of any depth, by row and column. A mask takes about a sixth of the room."""

    def __init__(
        self, pixels: NDArray[Any], recolour: Callable[[NDArray[Any]], NDArray[Any]] | None = None
    ) -> None:
        height, width = pixels.shape
        self.size = width, height
        across, down = -(-width // TILE_PX), -(-height // TILE_PX)
        indexes = np.empty((down, across), np.int32)
        band = np.zeros((TILE_PX, across * TILE_PX), pixels.dtype)
        tiles = band.reshape(TILE_PX, across, TILE_PX).swapaxes(0, 1)
        kept: list[NDArray[Any]] = []
        plain: dict[int, int] = {}
        count = 0
        for row, numbers in enumerate(indexes):
            rows = pixels[row * TILE_PX : (row + 1) * TILE_PX]
            band[: len(rows), :width], band[len(rows) :] = recolour(rows) if recolour else rows, 0
            corners = tiles[:, 0, 0]
            varied = (band != corners.repeat(TILE_PX)).any(axis=0).reshape(-1, TILE_PX).any(axis=1)
            kept.append(tiles[varied])
            numbers[varied] = np.arange(count, count := count + len(kept[-1]))
            for value in set(corners[~varied].tolist()):
                if value not in plain:
                    kept.append(np.full((1, TILE_PX, TILE_PX), value, pixels.dtype))
                    plain[value], count = count, count + 1
                numbers[~varied & (corners == value)] = plain[value]
        self._tiles = indexes.astype(np.min_scalar_type(count))
        self._runs = np.concatenate(kept).reshape(-1, TILE_PX)

    @property
    def nbytes(self) -> int:
        """The memory used."""
        return self._runs.nbytes + self._tiles.nbytes

    def around(self, area: Rect) -> tuple[NDArray[Any], int]:
        """The rows of an area, out to whole tiles at the sides, and the column where it starts."""
        first, end = area.top // TILE_PX, -(-area.bottom // TILE_PX)
        tiles = self._tiles[first:end, None, area.left // TILE_PX : -(-area.right // TILE_PX)]
        lines = tiles.astype(np.intp) * TILE_PX + LINES
        runs = lines.reshape(-1, tiles.shape[2])[area.top % TILE_PX :][: area.h]
        return self._runs.take(runs, axis=0).reshape(area.h, -1), area.left % TILE_PX
