"""Cuts a big picture into a ``Patchwork``, in steps that can be spread over several frames.

The picture comes in bands, from the top down. An opaque band is one piece. The others are joined
and cut into columns where their outline changes, and each column is trimmed to its ink.
"""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Final, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from prince.render.alpha import ALPHA_BITS, COLOUR_BITS, has_alpha, words_in
from prince.render.canvas import Colour
from prince.render.cpu.occlusion import largest_boxes
from prince.render.cpu.patchwork import Patchwork
from prince.render.cpu.tint import tinted, unaligned
from prince.render.cpu.transform import PixelFormat

CELL_PX: Final = (16, 12)
COLUMN_CELLS: Final = 12  # at most
PIECE_CELLS: Final = 16  # one more blit costs as much as blending this many
BRIDGED_CELLS: Final = 2  # a gap in a column this short costs less to blit than to step over
COPIED_CELLS: Final = 8  # an opaque run this tall is its own piece, to be copied and not blended
VISIBLE_BITS: Final = np.uint32(0xFE000000)  # an alpha of 1 in 255 changes nothing that can be seen
COPY_SHARE: Final = 4  # a pixel is scaled in the time that this many are copied

Cells = NDArray[np.bool_]


class Band(NamedTuple):
    """Some rows of the picture, and which of their cells have any ink, or are opaque."""

    surface: Surface
    top: int
    inked: Cells
    solid: Cells

    @property
    def cell_tops(self) -> range:
        """The row of the picture at which each row of cells starts."""
        return range(self.top, self.top + self.surface.height, CELL_PX[1])


class PatchCutter:
    """Call ``add`` with each band, and then run ``finish``."""

    def __init__(self, pixel_format: PixelFormat, tint: Colour) -> None:
        self.patchwork = Patchwork()
        self._format, self._tint = pixel_format, tint
        self._bands: list[Band] = []
        self._solid: list[Cells] = []
        self._cell_tops: list[int] = []

    def add(self, surface: Surface) -> None:
        """Take the next band."""
        bounds = self.patchwork.bounds
        band = Band(surface, bounds.h, *self._cells_of(surface))
        bounds.size = surface.width, band.top + surface.height
        self._solid.append(band.solid)
        self._cell_tops += band.cell_tops
        if band.solid.all():
            self._cut([band], surface.get_rect(top=band.top), opaque=True)
        else:
            self._bands.append(band)

    def finish(self) -> Iterator[int]:
        """Cut the columns and find the solids, yielding each step's cost in scaled pixels."""
        for bands in _adjoining(self._bands):
            for patch, opaque in _columns(bands):
                self._cut(bands, patch, opaque=opaque or self._format is not PixelFormat.PLAIN)
                yield patch.w * patch.h // COPY_SHARE
        bounds = self.patchwork.bounds
        for cells in largest_boxes(np.concatenate(self._solid)):
            self.patchwork.solids.append(_in_pixels(cells, [*self._cell_tops, bounds.h], bounds))
            yield bounds.w * bounds.h // COPY_SHARE**2 if self._bands else 0

    def _cells_of(self, surface: Surface) -> tuple[Cells, Cells]:
        if self._format is PixelFormat.PLAIN:
            solid = _cells(surface, np.bitwise_and) >= (ALPHA_BITS if has_alpha(surface) else 0)
            inked = solid if solid.all() else _cells(surface, np.bitwise_or) & VISIBLE_BITS != 0
            return inked, solid
        is_shade = self._format is PixelFormat.SHADE  # which is blank where it is white
        colours = _cells(surface, np.bitwise_and if is_shade else np.bitwise_or) & COLOUR_BITS
        return colours != (COLOUR_BITS if is_shade else 0), np.zeros(colours.shape, bool)

    def _cut(self, bands: list[Band], patch: Rect, *, opaque: bool) -> None:
        piece = unaligned(patch.size) if opaque else Surface(patch.size, pygame.SRCALPHA, 32)
        onto_blank = pygame.BLEND_RGB_ADD if opaque else pygame.BLEND_RGBA_ADD
        for band in bands:
            piece.blit(band.surface, (-patch.x, band.top - patch.y), None, onto_blank)
        self.patchwork.add(tinted(piece, self._tint), patch)


def _adjoining(bands: list[Band]) -> Iterator[list[Band]]:
    """The bands, in groups that no opaque band comes between."""
    group: list[Band] = []
    for band in bands:
        if group and band.top != group[-1].top + group[-1].surface.height:
            yield group
            group = []
        group.append(band)
    if group:
        yield group


def _columns(bands: list[Band]) -> Iterator[tuple[Rect, bool]]:
    """Patches round all the ink of adjoining bands, and whether each is opaque."""
    bounds = bands[0].surface.get_rect(top=bands[0].top)
    bounds.union_ip(bands[-1].surface.get_rect(top=bands[-1].top))
    tops = [*(top for band in bands for top in band.cell_tops), bounds.bottom]
    inked = np.concatenate([band.inked for band in bands])
    solid = np.concatenate([band.solid for band in bands])
    for left, right in pairwise(_column_edges(inked)):
        column = inked[:, left:right]
        inks = np.logical_or.reduce(column, axis=1).tolist()
        solids = np.logical_and.reduce(solid[:, left:right], axis=1).tolist()
        for top, bottom, opaque in _runs(inks, solids):
            across = np.flatnonzero(column[top:bottom].any(axis=0))
            first, last = int(across[0]), int(across[-1])
            cells = Rect(left + first, top, last + 1 - first, bottom - top)
            yield _in_pixels(cells, tops, bounds), opaque


def _column_edges(inked: Cells) -> list[int]:
    """Where to cut, so that the columns' cells and pieces together cost least to draw."""
    costs, rows = [], inked
    for width in range(1, min(COLUMN_CELLS, inked.shape[1]) + 1):
        pieces = rows[0] + (rows[1:] > rows[:-1]).sum(axis=0)
        costs.append((rows.sum(axis=0) * width + pieces * PIECE_CELLS).tolist())
        rows = rows[:, :-1] | rows[:, 1:]
    best = [(0, 0)]  # up to each edge: the least cost, and the edge before it
    for right in range(1, inked.shape[1] + 1):
        lefts = range(max(0, right - len(costs)), right)
        best.append(min((best[left][0] + costs[right - left - 1][left], left) for left in lefts))
    edges = [inked.shape[1]]
    while edges[-1]:
        edges.append(best[edges[-1]][1])
    return edges[::-1]


def _runs(inked: list[bool], solid: list[bool]) -> list[tuple[int, int, bool]]:
    """A column's pieces: the first row of cells, the end, and whether it is opaque."""
    runs: list[tuple[int, int, bool]] = []
    end = 0
    for (is_inked, is_solid), rows in groupby(zip(inked, solid, strict=True)):
        start, end = end, end + len(list(rows))
        opaque = is_solid and end - start >= COPIED_CELLS
        if not is_inked:
            continue
        if runs and not (opaque or runs[-1][2]) and start - runs[-1][1] <= BRIDGED_CELLS:
            start = runs.pop()[0]
        runs.append((start, end, opaque))
    return runs


def _in_pixels(cells: Rect, tops: list[int], bounds: Rect) -> Rect:
    top, bottom = tops[cells.top], tops[cells.bottom]
    return bounds.clip(cells.x * CELL_PX[0], top, cells.w * CELL_PX[0], bottom - top)


def _cells(surface: Surface, fold: np.ufunc) -> NDArray[np.uint32]:
    words, (across, down) = words_in(surface), CELL_PX
    rows = np.stack([fold.reduce(words[top : top + down]) for top in range(0, len(words), down)])
    return np.asarray(fold.reduceat(rows, np.arange(0, surface.width, across), axis=1))
