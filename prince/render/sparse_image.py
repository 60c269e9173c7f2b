"""Stores a large image in little memory, as tiles.

Most of a sprite sheet is clear or solid, so tiles of one value are stored once and shared. Few
sheets have more than 65,536 colours, so a pixel is stored as its place in a palette.
"""

from collections.abc import Callable
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from pygame import Rect, Surface, image

TILE_PX: Final = 8
LINES: Final = np.arange(TILE_PX)[:, None]
MOST_COLOURS: Final = 1 << 16
HASH_BITS: Final = 20
HASH_FACTOR: Final = np.uint32(0x9E3779B1)
CHUNK_PX: Final = 1 << 16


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
            band[: len(rows), :width], band[len(rows) :] = rows, 0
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
        stored = np.concatenate(kept).ravel()
        del kept
        self._palette = _palette_of(stored) if stored.dtype == np.uint32 else None
        if self._palette is not None:
            stored = _places_in(self._palette, stored)
            self._palette = recolour(self._palette) if recolour else self._palette
        elif recolour:
            stored = recolour(stored)
        self._runs = stored.reshape(-1, TILE_PX)

    @property
    def nbytes(self) -> int:
        """The memory used."""
        parts = self._runs, self._tiles, self._palette
        return sum(part.nbytes for part in parts if part is not None)

    def around(self, area: Rect) -> tuple[NDArray[Any], int]:
        """The rows of an area, out to whole tiles at the sides, and the column where it starts."""
        first, end = area.top // TILE_PX, -(-area.bottom // TILE_PX)
        tiles = self._tiles[first:end, None, area.left // TILE_PX : -(-area.right // TILE_PX)]
        lines = tiles.astype(np.intp) * TILE_PX + LINES
        runs = lines.reshape(-1, tiles.shape[2])[area.top % TILE_PX :][: area.h]
        rows = self._runs.take(runs, axis=0).reshape(area.h, -1)
        if self._palette is not None:
            rows = self._palette.take(rows, mode="clip")  # which skips a test of each index
        return rows, area.left % TILE_PX


def surface_of(rows: NDArray[Any], left: int, width: int) -> Surface:
    """ARGB rows from ``around``, cut to the area that was asked for."""
    whole = image.frombuffer(rows.data, (rows.shape[1], len(rows)), "BGRA")
    return whole.subsurface(left, 0, width, len(rows))


def _palette_of(words: NDArray[np.uint32]) -> NDArray[np.uint32] | None:
    """The colours in order, unless there are too many. ``np.unique`` is several times slower."""
    ordered = np.sort(words)
    colours = np.append(ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]])
    return colours if len(colours) <= MOST_COLOURS else None


def _places_in(palette: NDArray[np.uint32], words: NDArray[np.uint32]) -> NDArray[Any]:
    """A hash table finds nearly all of them, and a binary search the rest."""
    table = np.zeros(1 << HASH_BITS, np.min_scalar_type(len(palette) - 1))
    table[_hashed(palette)] = np.arange(len(palette))
    places: NDArray[Any] = np.empty(len(words), table.dtype)
    for start in range(0, len(words), CHUNK_PX):
        wanted, found = words[start : start + CHUNK_PX], places[start : start + CHUNK_PX]
        table.take(_hashed(wanted), out=found, mode="clip")
        missed = np.flatnonzero(palette.take(found, mode="clip") != wanted)
        found[missed] = palette.searchsorted(wanted[missed])
    return places


def _hashed(words: NDArray[np.uint32]) -> NDArray[np.uint32]:
    return words * HASH_FACTOR >> np.uint32(32 - HASH_BITS)
