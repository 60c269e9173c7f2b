"""Flattens an Aseprite file's layers into frames, as the editor shows them."""

from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from hashlib import sha256

import numpy as np
from numpy.typing import NDArray
from zlib_ng import zlib_ng as zlib  # several times as fast, which hot reload needs

from prince.content.problems import content_error
from prince.content.sprites.formats.aseprite_file import (
    AGAIN,
    AseCel,
    AseDrawing,
    AseFile,
    AseImage,
)
from prince.content.sprites.formats.blend_modes import composite, times
from prince.content.sprites.formats.layout import Rectangle
from prince.content.sprites.sheet import Rgba

MOST_KEPT_BYTES = 32 * 1024 * 1024

# Frames of the file that was flattened last. A save changes few, so hot reload redraws only those.
_kept: dict[Hashable, Rgba] = {}


def flattened(file: AseFile, frames: Iterable[tuple[AseDrawing, Rectangle]]) -> Iterator[Rgba]:
    """The pixels of each drawing, within its rectangle of the canvas."""
    global _kept
    data = memoryview(file.data)

    @cache
    def stored(image: AseImage | None) -> Hashable:
        if image is None:
            return None
        return image._replace(start=0, end=0), sha256(data[image.start : image.end]).digest()

    tilesets = tuple((at, one.tile, stored(one.image)) for at, one in file.tilesets.items())
    setting = file.depth, file.clear_index, file.composes_groups, tuple(file.layers), tilesets
    painter, old, new, kept_bytes = _Painter(file), _kept, {}, 0
    for drawing, area in frames:
        cels = tuple((*cel[:-1], stored(cel.image)) for cel in drawing.cels)
        key: Hashable = setting, cels, drawing.palette, area
        pixels = old[key] if key in old else painter.flattened(drawing, area)
        if (kept_bytes := kept_bytes + pixels.nbytes) <= MOST_KEPT_BYTES:
            new[key] = pixels
        yield pixels
    _kept = new


class _Painter:
    """Decodes and composites cels. Each layer's last picture is kept, since it may be linked."""

    def __init__(self, file: AseFile) -> None:
        self._file = file
        self._last: dict[int, tuple[tuple[AseImage, bytes], Rgba]] = {}
        self._tiles: dict[int, NDArray[np.uint8]] = {}

    def flattened(self, drawing: AseDrawing, area: Rectangle) -> Rgba:
        """One frame."""
        stacks: dict[int | None, dict[int, AseCel | None]] = {}
        for cel in drawing.cels:
            index = cel.layer
            item: AseCel | None = cel
            while (
                self._file.composes_groups and (up := self._file.layers[index].parent) is not None
            ):
                stacks.setdefault(up, {})[index] = item
                index, item = up, None
            stacks.setdefault(None, {})[index] = item

        def drawn(group: int | None) -> Rgba:
            canvas = np.zeros((area[3], area[2], 4), np.uint8)
            for index, cel in sorted(stacks.get(group, {}).items(), key=_depth):
                layer = self._file.layers[index]
                if cel is None:
                    composite(canvas, drawn(index), layer.mode, layer.opacity)
                else:
                    self._draw(canvas, cel, cel.x - area[0], cel.y - area[1], drawing.palette)
            return canvas

        return drawn(None)

    def _draw(self, canvas: Rgba, cel: AseCel, x: int, y: int, palette: bytes) -> None:
        layer, key = self._file.layers[cel.layer], (cel.image, palette)
        if cel.layer not in self._last or self._last[cel.layer][0] != key:
            self._last[cel.layer] = key, self._rgba(cel, palette)
        front = self._last[cel.layer][1][max(-y, 0) :, max(-x, 0) :]
        back = canvas[max(y, 0) :, max(x, 0) :][: front.shape[0], : front.shape[1]]
        opacity = int(times(cel.opacity, layer.opacity))
        composite(back, front[: back.shape[0], : back.shape[1]], layer.mode, opacity)

    def _rgba(self, cel: AseCel, palette: bytes) -> Rgba:
        file = self._file
        stored = self._tiled(cel) if cel.image.tile_masks else self._stored(cel.image, file.depth)
        if file.depth == 32:
            return stored
        if file.depth == 16:
            return stored[..., (0, 0, 0, 1)]
        colours = np.frombuffer(palette, np.uint8).reshape(-1, 4).copy()
        if not file.layers[cel.layer].background:
            colours[file.clear_index] = 0
        return np.asarray(colours[stored[..., 0]])

    def _tiled(self, cel: AseCel) -> NDArray[np.uint8]:
        file, number = self._file, self._file.layers[cel.layer].tileset
        (width, height), image = file.tilesets[number]
        assert image  # reading refuses a file without it
        clear = file.clear_index if file.depth == 8 else 0
        if number not in self._tiles:
            stored = self._stored(image, file.depth).reshape(-1, height, width, file.depth // 8)
            blank = ((0, 1), (0, 0), (0, 0), (0, 0))  # for a tile that the set does not have
            self._tiles[number] = np.pad(stored, blank, constant_values=clear)
        tiles, words = self._tiles[number], self._stored(cel.image, 32).view("<u4")[..., 0]
        ids, *flips = (words & mask for mask in cel.image.tile_masks)
        flip_x, flip_y, diagonal = (flip > 0 for flip in flips)
        grid = tiles[np.minimum(ids, len(tiles) - 1)]
        side = min(width, height)
        turned = grid[diagonal, :side, :side].swapaxes(1, 2)
        grid[diagonal] = clear
        grid[diagonal, :side, :side] = turned
        grid[flip_x] = grid[flip_x, :, ::-1]
        grid[flip_y] = grid[flip_y, ::-1]
        rows, columns = words.shape
        return np.asarray(
            grid.swapaxes(1, 2).reshape(rows * height, columns * width, file.depth // 8)
        )

    def _stored(self, image: AseImage, bits: int) -> NDArray[np.uint8]:
        (width, height), data = image.size, self._file.data[image.start : image.end]
        length = width * height * bits // 8
        try:
            data = zlib.decompressobj().decompress(data, length + 1) if image.compressed else data
            return np.frombuffer(data, np.uint8, length).reshape(height, width, bits // 8)
        except (zlib.error, ValueError):  # type: ignore[misc]  # its stub is wrong
            raise content_error(self._file.path, "one of its cels is damaged", AGAIN) from None


def _depth(item: tuple[int, AseCel | None]) -> tuple[int, int]:
    """A cel's z-index moves it by that many layers, and past the layer that it lands on."""
    index, cel = item
    z_index = cel.z_index if cel else 0
    return index + z_index, z_index
