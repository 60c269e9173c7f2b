"""The types and limits that all sprite sheet formats share, and the plain grid format.

A picture is never decoded here. Its size comes from the PNG's header, so one that is too large is
refused before anything is allocated for it.
"""

import os
import struct
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from msgspec import Struct

from prince.content.decode import unreadable
from prince.content.problems import Problem, content_error, shown
from prince.content.sprites.clip import Frame

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MAX_SIDE_PX = 16_384
MAX_PIXELS = 64 * 1024 * 1024
MAX_FRAMES = 10_000

UNTIMED = 0.0
WHOLE_SHEET = "*"

PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
PNG_SIGNATURE_BYTES = 8
PNG_END = b"IEND"
PNG_TAIL_BYTES = 65_536

Size = tuple[int, int]
Rgba: TypeAlias = "NDArray[np.uint8]"  # by row, column and channel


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
    """A sheet's frames. ``takes`` are those it declares, and ``groups`` those its names imply.

    The frames are on the picture that it calls ``image``, unless it has a ``size``. Then its reader
    has laid them out, and ``paint`` makes that sheet from this file and its other ``parts``.
    ``scale`` is how much a packer resized the art, and ``notes`` say what is not followed.
    """

    image: str
    frames: tuple[Frame, ...]
    takes: dict[str, Take]
    groups: dict[str, Take] = {}
    additive: bool = False
    scale: float = 1.0
    size: Size | None = None
    paint: Callable[[], Rgba] | None = None
    parts: tuple[Path, ...] = ()
    notes: tuple[Problem, ...] = ()

    @property
    def tags(self) -> dict[str, Take]:
        """The animations to choose among: those it declares, or else those its names imply."""
        return self.groups if WHOLE_SHEET in self.takes and self.groups else self.takes


class Grid(NamedTuple):
    """Equal cells, with a ``gutter`` between them and a ``margin`` before the first."""

    cell: Size
    gutter: int = 0
    margin: int = 0

    def across(self, image: Size) -> Size:
        """How many columns and rows a picture holds."""
        columns, rows = (
            max(0, side - self.margin + self.gutter) // (cell + self.gutter)
            for side, cell in zip(image, self.cell, strict=True)
        )
        return columns, rows

    def fills(self, image: Size) -> bool:
        """Whether no more than a gutter and a margin is left over."""
        return all(
            side <= cells * (cell + self.gutter) + 2 * self.margin
            for side, cell, cells in zip(image, self.cell, self.across(image), strict=True)
        )

    def frames(self, image: Size, count: int) -> tuple[Frame, ...]:
        """The first cells, row by row, each with its pivot at the bottom centre."""
        columns, (width, height) = self.across(image)[0], self.cell
        frames = []
        for at in range(count):
            x = self.margin + at % columns * (width + self.gutter)
            y = self.margin + at // columns * (height + self.gutter)
            frames.append(standing_frame((x, y, width, height)))
        return tuple(frames)


def standing_frame(box: tuple[int, int, int, int], duration_ms: float = UNTIMED) -> Frame:
    """An untrimmed frame, with its pivot at the bottom centre."""
    return Frame(box, (0, 0), box[2:], (box[2] / 2, float(box[3])), duration_ms)


def note(path: Path, cause: str, fix: str) -> Problem:
    """A warning about a sheet that fails no check."""
    return Problem(shown(path), "", cause, fix, harmless=True)


def check_count(path: Path, frames: int) -> None:
    """Refuse a sheet with no frames, or too many."""
    if not 0 < frames <= MAX_FRAMES:
        raise content_error(path, f"has {frames:,} frames", f"give it 1 to {MAX_FRAMES:,}")


def check_size(path: Path, size: Size) -> None:
    """Refuse a sheet that is empty or beyond the limits."""
    if min(size) < 1 or max(size) > MAX_SIDE_PX or size[0] * size[1] > MAX_PIXELS:
        fix = f"keep a sheet within {MAX_SIDE_PX:,} px a side and 64 megapixels"
        raise content_error(path, f"is {size[0]} x {size[1]} px", fix)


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
        cause = "is not a PNG picture" if head else "is empty"
        raise content_error(path, cause, "export it as PNG")
    width, height = struct.unpack(">II", head[len(PNG_START) :])
    check_size(path, (width, height))
    if PNG_END not in tail:
        raise content_error(path, "is cut short", "export it again")
    return width, height


def check_whole(path: Path) -> None:
    """Refuse a PNG that is damaged anywhere. It reads the whole file, which loading does not."""
    from PIL.PngImagePlugin import ChunkStream  # slow to import, and not needed to start the game

    png_size(path)
    with path.open("rb") as file:
        file.seek(PNG_SIGNATURE_BYTES)
        try:
            # Image.open would also parse the metadata, and refuse some that the game ignores.
            ChunkStream(file).verify()
        except (OSError, SyntaxError):
            raise content_error(path, "is damaged", "export it again") from None


def check_fit(export: Path, frames: Sequence[Frame], image: Path) -> None:
    """Refuse an export whose frames are not all on its picture."""
    if image == export:
        return
    width, height = png_size(image)
    for index, frame in enumerate(frames):
        x, y, across, down = frame.box
        if frame.rotated:
            across, down = down, across
        if x + across > width or y + down > height:
            cause = f"it lies outside {shown(image)}, which is {width} x {height} px"
            raise content_error(export, cause, "export both files again", f"frame {index}")
