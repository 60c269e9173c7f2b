"""Occlusion culling: finds a picture's opaque boxes, and what such boxes leave to be seen."""

from collections.abc import Iterator
from typing import Final

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

MOST_SOLIDS: Final = 4
SMALLEST_SOLID_SHARE: Final = 0.04
WORTH_HIDING_PX: Final = 2000  # cutting round less costs more than blitting it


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


def uncovered_rows(box: Rect, covers: list[Rect]) -> Rect:
    """A box less the rows at its top and bottom that a cover hides from side to side."""
    for index in box.collidelistall(covers):
        hidden = box.clip(covers[index])
        if hidden.w == box.w and (hidden.y == box.y or hidden.bottom == box.bottom):
            top = hidden.bottom if hidden.y == box.y else box.y
            box = Rect(box.x, top, box.w, box.h - hidden.h)
    return box


def largest_boxes(cells: NDArray[np.bool_]) -> Iterator[Rect]:
    """The few largest rectangles of true cells, none overlapping. They are cleared from it."""
    for _ in range(MOST_SOLIDS):
        box = _largest_box(cells)
        if box.w * box.h < SMALLEST_SOLID_SHARE * cells.size:
            return
        cells[box.top : box.bottom, box.left : box.right] = False
        yield box


def _largest_box(cells: NDArray[np.bool_]) -> Rect:
    """Each cell's box reaches the top of its column of true cells, and is as wide as it can be."""
    if cells.all():  # as a room's tile is
        return Rect(0, 0, cells.shape[1], len(cells))
    rows, width = np.arange(len(cells))[:, None], cells.shape[1]
    tops = np.maximum.accumulate(np.where(cells, 0, rows + 1))
    lefts = _lefts(cells, tops)
    rights = width - _lefts(cells[:, ::-1], tops[:, ::-1])[:, ::-1]
    bottom, _ = best = divmod(int(((rights - lefts) * (rows + 1 - tops)).argmax()), width)
    left, top = int(lefts[best]), int(tops[best])
    return Rect(left, top, int(rights[best]) - left, bottom + 1 - top)


def _lefts(cells: NDArray[np.bool_], tops: NDArray[np.intp]) -> NDArray[np.intp]:
    """The first column of each cell's box: the latest start of a run, in the rows from its top."""
    width = cells.shape[1]
    starts = cells * np.maximum.accumulate(np.where(cells, 0, np.arange(width) + 1), axis=1)
    apart = tops * width  # which keeps the rows above a gap out of the maximum
    return np.asarray(np.maximum.accumulate(starts + apart) - apart)
