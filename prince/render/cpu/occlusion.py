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
    """After each pass a cell stands for one more row."""
    if cells.all():  # as a room's tile is
        return Rect(0, 0, cells.shape[1], len(cells))
    best, columns = Rect(0, 0, 0, 0), np.arange(cells.shape[1])
    for height in range(1, len(cells) + 1):
        if not cells.any():
            break
        widths = columns - np.maximum.accumulate(np.where(cells, -1, columns), axis=1)
        top, right = divmod(int(widths.argmax()), len(columns))
        if (width := int(widths[top, right])) * height > best.w * best.h:
            best = Rect(right + 1 - width, top, width, height)
        cells = cells[1:] & cells[:-1]
    return best
