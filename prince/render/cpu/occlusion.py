"""Occlusion culling: cuts a big picture into visible patches, and finds its opaque areas.

A tree, a halo or a vignette is mostly transparent, and a blit costs as much for transparent pixels
as for others. Run-length encoding skips them too, but blends the rest a pixel at a time. A frame's
pictures overflow the processor's cache, so each patch is its own surface, read in one pass.
"""

from collections.abc import Callable
from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from prince.render.alpha import ALPHA_BITS, has_alpha
from prince.render.canvas import WHITE, dimmed
from prince.render.cpu.tint import faded, tinted

CELL_PX: Final = (16, 24)
TALLEST_PX: Final = 96  # so that a patch which is tinted on its way stays in the processor's cache
BRIDGED_CELLS: Final = 5  # a gap this narrow costs less to blit than to step over
WHOLE_SHARE: Final = 0.85  # a band that fills more of its box is left in one piece
STEADY_PAINTS: Final = 20
MOST_SOLIDS: Final = 4
SMALLEST_SOLID_SHARE: Final = 0.04
WORTH_HIDING_PX: Final = 2000  # cutting round less costs more than blitting it
WORTH_COPYING_PX: Final = 9000  # an opaque piece is copied, in half the time of a blend
VISIBLE_BITS: Final = 0xFE000000  # an alpha of 1 in 255 changes nothing that can be seen
COLOUR_BITS: Final = 0x00FFFFFF

Showing = tuple[int, int, Rect]  # where a picture's top left is, and the box that it is clipped to
Part = tuple[Surface, Rect, Rect]  # a piece, where it goes, and the area of it that goes there


class Patchwork:
    """The visible ``pieces`` of a picture, and its ``solids``: the largest opaque rectangles.

    It is built a band at a time, from the top down.
    """

    def __init__(self) -> None:
        self.pieces: list[Surface] = []
        self.solids: list[Rect] = []
        self.area_px = 0
        self.bounds = Rect(0, 0, 0, 0)
        self._patches: list[Rect] = []
        self._solid_cells: list[NDArray[np.bool_]] = []
        self._cell_tops = [0]
        self._alpha, self._steady = 1.0, 0
        self._faded: dict[Surface, Surface] = {}

    def add_plain(self, band: Surface) -> None:
        """Add the next band of a picture that is alpha-blended."""
        solid = _cells(band, np.bitwise_and) >= (ALPHA_BITS if has_alpha(band) else 0)
        self._solid_cells.append(solid)
        left, across = 0, CELL_PX[0]
        for _, first, end in _runs(np.atleast_2d(solid.all(axis=0)), 0):
            opaque = band.get_rect().clip(first * across, 0, (end - first) * across, band.height)
            if opaque.w * opaque.h >= WORTH_COPYING_PX or opaque.w == band.width:
                self._add_blended(band, left, opaque.left)
                self._add(band, opaque, [opaque], _without_alpha)
                left = opaque.right
        self._add_blended(band, left, band.width)
        self._end_band(band)

    def add_light(self, band: Surface, *, blank_is_white: bool) -> None:
        """Add the next band of a picture that is added or multiplied."""
        patches = patches_of(band, COLOUR_BITS, blank_is_white=blank_is_white)
        self._add(band, band.get_rect(), patches, _without_alpha)
        self._end_band(band)

    def find_solids(self, width_px: int) -> None:
        """Fill in ``solids``. Call it after the last band."""
        if not self._solid_cells:
            return
        cells, tops, across = np.concatenate(self._solid_cells), self._cell_tops, CELL_PX[0]
        while len(self.solids) < MOST_SOLIDS:
            left, top, width, height = _largest_box(cells)
            if width * height < SMALLEST_SOLID_SHARE * cells.size:
                break
            cells[top : top + height, left : left + width] = False
            size = min(width * across, width_px - left * across), tops[top + height] - tops[top]
            self.solids.append(Rect((left * across, tops[top]), size))
        self._solid_cells = []

    def _add_blended(self, band: Surface, left: int, right: int) -> None:
        if box := Rect(left, 0, right - left, band.height):
            patches = patches_of(band.subsurface(box), VISIBLE_BITS)
            self._add(band, box, [patch.move(left, 0) for patch in patches], Surface.copy)

    def _add(
        self, band: Surface, box: Rect, patches: list[Rect], cut: Callable[[Surface], Surface]
    ) -> None:
        if sum(patch.w * patch.h for patch in patches) > WHOLE_SHARE * box.w * box.h:
            patches = [box]
        for patch in patches:
            self._patches.append(patch.move(0, self.bounds.h))
            self.pieces.append(cut(band.subsurface(patch)))
            self.area_px += patch.w * patch.h

    def _end_band(self, band: Surface) -> None:
        top, down = self.bounds.h, CELL_PX[1]
        self.bounds.size = band.width, top + band.height
        self._cell_tops += [*range(top + down, top + band.height, down), top + band.height]

    def holds_at(self, alpha: float) -> bool:
        """Record the alpha of this paint, and say whether it has long been the same."""
        if alpha != self._alpha:
            self._alpha, self._steady, self._faded = alpha, 0, {}
        self._steady += 1
        return self._steady > STEADY_PAINTS

    def faded(self, piece: Surface) -> Surface:
        """A piece with that alpha baked in."""
        if piece not in self._faded:
            self._faded[piece] = faded(piece, WHITE, self._alpha)
        return self._faded[piece]

    def dimmed(self, piece: Surface) -> Surface:
        """Like ``faded``, for a piece that is blended additively."""
        if piece not in self._faded:
            self._faded[piece] = tinted(piece.copy(), dimmed(WHITE, self._alpha))
        return self._faded[piece]

    def parts(self, showings: list[Showing], within: Rect, covers: list[Rect]) -> list[Part]:
        """The blits that draw these showings inside a box, less what is covered."""
        patches, pieces, parts = self._patches, self.pieces, []
        for x, y, seen in showings:
            seen = seen.clip(within)
            for index in seen.move(-x, -y).collidelistall(patches):
                patch = patches[index].move(x, y)
                whole = patch.clip(seen)
                if whole.collidelist(covers) < 0:
                    parts.append((pieces[index], whole, whole.move(-patch.x, -patch.y)))
                    continue
                for part in uncovered(whole, covers):
                    parts.append((pieces[index], part, part.move(-patch.x, -patch.y)))
        return parts


def unaligned(surface: Surface, *, opaque: bool = False) -> Surface:
    """A copy whose rows do not start on 16-byte boundaries, and with no alpha if ``opaque``.

    SDL copies aligned rows past the processor's cache, and whatever is then blended onto them
    has to fetch them back.
    """
    width, height = surface.size
    flags = 0 if opaque or not has_alpha(surface) else pygame.SRCALPHA
    copy = Surface((width + (width % 4 == 0), height), flags, 32).subsurface((0, 0, width, height))
    copy.blit(surface, (0, 0), None, pygame.BLEND_RGBA_ADD if flags else pygame.BLEND_RGB_ADD)
    return copy


def _without_alpha(surface: Surface) -> Surface:
    return unaligned(surface, opaque=True)


def uncovered(box: Rect, covers: list[Rect]) -> list[Rect]:
    """A box minus the covers, as disjoint rectangles. Small overlaps are not cut out."""
    for index in box.collidelistall(covers):
        hidden = box.clip(covers[index])
        if hidden == box:
            return []
        if hidden.w * hidden.h >= WORTH_HIDING_PX:
            (x, y), (right, bottom), (left, top) = box.topleft, box.bottomright, hidden.topleft
            later, parts = covers[index + 1 :], []
            if top > y:
                parts += uncovered(Rect(x, y, box.w, top - y), later)
            if left > x:
                parts += uncovered(Rect(x, top, left - x, hidden.h), later)
            if right > hidden.right:
                parts += uncovered(Rect(hidden.right, top, right - hidden.right, hidden.h), later)
            if bottom > hidden.bottom:
                parts += uncovered(Rect(x, hidden.bottom, box.w, bottom - hidden.bottom), later)
            return parts
    return [box]


def is_opaque(surface: Surface) -> bool:
    """Whether every pixel of a surface with alpha is solid."""
    words = _words(surface)
    return bool(words[0].min() >= ALPHA_BITS and words.min() >= ALPHA_BITS)


def patches_of(surface: Surface, bits: int, *, blank_is_white: bool = False) -> list[Rect]:
    """Rectangles, none overlapping, round every pixel that has any of these bits (or lacks one)."""
    across, down = CELL_PX
    cells = _cells(surface, np.bitwise_and if blank_is_white else np.bitwise_or) & np.uint32(bits)
    patches: list[Rect] = []
    last: dict[tuple[int, int], Rect] = {}
    for band, left, right in _runs(cells != (bits if blank_is_white else 0), BRIDGED_CELLS):
        above = last.get((left, right))
        if above and above.bottom == band * down and above.h < TALLEST_PX:
            above.h += down
        else:
            last[left, right] = Rect(left * across, band * down, (right - left) * across, down)
            patches.append(last[left, right])
    bounds = surface.get_rect()
    return [patch.clip(bounds) for patch in patches]


def _largest_box(cells: NDArray[np.bool_]) -> tuple[int, int, int, int]:
    """The largest rectangle of true cells. After each pass a cell stands for one more row."""
    if cells.all():  # as a room's tile is
        return 0, 0, cells.shape[1], len(cells)
    best, columns = (0, 0, 0, 0), np.arange(cells.shape[1])
    for height in range(1, len(cells) + 1):
        if not cells.any():
            break
        widths = columns - np.maximum.accumulate(np.where(cells, -1, columns), axis=1)
        top, right = divmod(int(widths.argmax()), len(columns))
        if (width := int(widths[top, right])) * height > best[2] * best[3]:
            best = right + 1 - width, top, width, height
        cells = cells[1:] & cells[:-1]
    return best


def _runs(cells: NDArray[np.bool_], bridged: int) -> list[list[int]]:
    """The row, first column and end of each run of true cells, over gaps no wider than this."""
    used = np.zeros((len(cells), cells.shape[1] + 2), bool)
    used[:, 1:-1] = cells
    rows, edges = (found.tolist() for found in np.nonzero(used[:, 1:] != used[:, :-1]))
    runs: list[list[int]] = []
    for row, left, right in zip(rows[::2], edges[::2], edges[1::2], strict=True):
        if runs and runs[-1][0] == row and left - runs[-1][2] <= bridged:
            runs[-1][2] = right
        else:
            runs.append([row, left, right])
    return runs


def _cells(surface: Surface, fold: np.ufunc) -> NDArray[np.uint32]:
    words, (across, down) = _words(surface), CELL_PX
    rows = np.stack([fold.reduce(words[top : top + down]) for top in range(0, len(words), down)])
    return np.asarray(fold.reduceat(rows, np.arange(0, surface.width, across), axis=1))


def _words(surface: Surface) -> NDArray[np.uint32]:
    return np.asarray(pygame.surfarray.pixels2d(surface).T, np.uint32)
