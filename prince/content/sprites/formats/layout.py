"""Lays loose frames out on one sheet, for the formats that do not come with a single picture."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path

from prince.content.problems import content_error
from prince.content.sprites.sheet import MAX_PIXELS, MAX_SIDE_PX, Rgba, Size

MAX_DECODED_PIXELS = 4 * MAX_PIXELS

Rectangle = tuple[int, int, int, int]


class Shelves:
    """Shelf packing, tallest first. Of frames that are all one size, the first is at the origin."""

    def __init__(self, path: Path, sizes: Sequence[Size]) -> None:
        area = sum(width * height for width, height in sizes)
        row_px = max(math.isqrt(area), *(width for width, _ in sizes))
        self.boxes: list[Rectangle] = [(0, 0, 0, 0)] * len(sizes)
        x = y = right = bottom = 0
        for index in sorted(range(len(sizes)), key=lambda index: -sizes[index][1]):
            width, height = sizes[index]
            if x + width > row_px:
                x, y = 0, bottom
            self.boxes[index] = x, y, width, height
            x += width
            right, bottom = max(right, x), max(bottom, y + height)
        self.size = right, bottom
        if max(self.size) > MAX_SIDE_PX or right * bottom > MAX_PIXELS:
            fix = f"keep them within {MAX_SIDE_PX:,} px a side and 64 megapixels, or split it up"
            raise content_error(path, f"its frames fill a sheet of {right} x {bottom} px", fix)

    def filled(self, pictures: Iterable[tuple[int, Rgba]]) -> Rgba:
        """The sheet, given the picture for each index into ``boxes``."""
        import numpy as np

        sheet = np.zeros((self.size[1], self.size[0], 4), np.uint8)
        for index, picture in pictures:
            x, y, width, height = self.boxes[index]
            part = picture[:height, :width]  # the file may have been saved again since it was read
            sheet[y : y + part.shape[0], x : x + part.shape[1]] = part
        return sheet


def check_decoded_pixels(path: Path, pixels: int, parts: str) -> None:
    """Refuse a file whose layers or pages would take too long to put together."""
    if pixels > MAX_DECODED_PIXELS:
        fix = f"keep them within {MAX_DECODED_PIXELS >> 20}, or split it up"
        raise content_error(path, f"its {parts} come to {(pixels >> 20) + 1:,} megapixels", fix)
