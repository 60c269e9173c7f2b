"""What every sheet format is read into, the limits they share, and the plain grid.

A picture is never decoded here. Its size comes from the PNG's header, so one that is too large is
refused before anything is allocated for it.
"""

import os
import struct
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from prince.content.clip import Frame
from prince.content.problems import refusal, shown
from prince.content.text import unreadable

MAX_SIDE_PX = 16_384
MAX_PIXELS = 64 * 1024 * 1024
MAX_FRAMES = 10_000

UNTIMED = 0.0
WHOLE_SHEET = "*"

PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
PNG_END = b"IEND"
PNG_TAIL_BYTES = 65_536

Size = tuple[int, int]


class Take(Struct, frozen=True):
    """One cycle of frames as a sheet gives it. Played once, it ends with ``closing`` too."""

    frames: tuple[Frame, ...]
    loop: bool = True
    closing: tuple[Frame, ...] = ()

    @property
    def total_ms(self) -> float | None:
        """The length of one cycle, if the sheet has timing."""
        durations = [frame.duration_ms for frame in self.frames]
        return None if UNTIMED in durations else sum(durations)


class Export(Struct, frozen=True):
    """A sheet's JSON. ``takes`` are those it declares, and ``groups`` those its names imply."""

    image: str
    frames: tuple[Frame, ...]
    takes: dict[str, Take]
    groups: dict[str, Take] = {}


def png_size(path: Path) -> Size:
    """The width and height of a whole PNG within the limits."""
    try:
        with path.open("rb") as file:
            head = file.read(len(PNG_START) + 8)
            file.seek(max(0, file.seek(0, os.SEEK_END) - PNG_TAIL_BYTES))
            tail = file.read(PNG_TAIL_BYTES)
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None
    if not head.startswith(PNG_START) or len(head) < len(PNG_START) + 8:
        raise refusal(path, "is not a PNG picture" if head else "is empty", "export it as PNG")
    width, height = struct.unpack(">II", head[len(PNG_START) :])
    if not 0 < width * height <= MAX_PIXELS or max(width, height) > MAX_SIDE_PX:
        fix = f"keep a sheet within {MAX_SIDE_PX:,} px a side and 64 megapixels"
        raise refusal(path, f"is {width} x {height} px", fix)
    if PNG_END not in tail:
        raise refusal(path, "is cut short", "export it again")
    return width, height


def grid(image: Size, cell: Size, count: int) -> tuple[Frame, ...]:
    """The first cells of a picture, row by row, each standing on the middle of its foot."""
    columns = image[0] // cell[0]
    corners = ((at % columns * cell[0], at // columns * cell[1]) for at in range(count))
    pivot = (cell[0] / 2, float(cell[1]))
    return tuple(Frame((*corner, *cell), (0, 0), cell, pivot, UNTIMED) for corner in corners)


def check_fit(export: Path, frames: Sequence[Frame], image: Path) -> None:
    """Refuse an export whose frames are not all on its picture."""
    width, height = png_size(image)
    for index, frame in enumerate(frames):
        x, y, across, down = frame.box
        if frame.rotated:
            across, down = down, across
        if x + across > width or y + down > height:
            cause = f"it lies outside {shown(image)}, which is {width} x {height} px"
            raise refusal(export, cause, "export both files again", f"frame {index}")
