"""Holds a dye map's sheet compressed in tiles, since it has too much detail to be sparse."""

from typing import Final

import numpy as np
from pygame import Rect
from zlib_ng import zlib_ng

from prince.render.canvas import Coverage

TILE_PX: Final = 96


class Packed:
    """One byte a pixel, by row and column. It reads like a ``Sparse``."""

    def __init__(self, pixels: Coverage) -> None:
        height, width = pixels.shape
        self.size = width, height
        self._tiles: list[list[bytes]] = []
        for top in range(0, height, TILE_PX):
            rows = pixels[top : top + TILE_PX]
            band = np.pad(rows, ((0, TILE_PX - len(rows)), (0, -width % TILE_PX)))
            tiles = np.hsplit(band, band.shape[1] // TILE_PX)
            self._tiles.append([zlib_ng.compress(tile.tobytes(), 1) for tile in tiles])

    def around(self, area: Rect) -> tuple[Coverage, int]:
        """The rows of an area, out to whole tiles at the sides, and the column where it starts."""
        across = slice(area.left // TILE_PX, -(-area.right // TILE_PX))
        rows = self._tiles[area.top // TILE_PX : -(-area.bottom // TILE_PX)]
        packed = b"".join(zlib_ng.decompress(tile) for row in rows for tile in row[across])
        tiles = np.frombuffer(packed, np.uint8).reshape(len(rows), -1, TILE_PX, TILE_PX)
        pixels = tiles.swapaxes(1, 2).reshape(len(rows) * TILE_PX, -1)
        return pixels[area.top % TILE_PX :][: area.h], area.left % TILE_PX
