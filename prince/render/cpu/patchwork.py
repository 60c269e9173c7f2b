"""A big picture, kept as the patches of it that can be seen.

A tree, a halo or a vignette is mostly transparent, and a blit costs as much for transparent pixels
as for others. A frame's pictures overflow the processor's cache, and memory gives up a whole
surface twice as fast as a part of each of its rows. So a patch is its own surface, and is narrow
enough to be drawn from side to side or not at all.
"""

from typing import Final

from pygame import Rect, Surface

from prince.render.canvas import WHITE, dimmed
from prince.render.cpu.occlusion import uncovered_rows
from prince.render.cpu.tint import faded, tinted

STEADY_PAINTS: Final = 20

Showing = tuple[int, int, Rect]  # where a picture's top left is, and the box that it is clipped to
Part = tuple[Surface, Rect, Rect]  # a piece, where it goes, and the area of it that goes there


class Patchwork:
    """The visible ``pieces`` of a picture, and its ``solids``: the largest opaque rectangles."""

    def __init__(self) -> None:
        self.pieces: list[Surface] = []
        self.patches: list[Rect] = []  # where each lies in the picture
        self.solids: list[Rect] = []
        self.area_px = 0
        self.bounds = Rect(0, 0, 0, 0)
        self._alpha, self._steady = 1.0, 0
        self._faded: dict[Surface, Surface] = {}

    def add(self, piece: Surface, patch: Rect) -> None:
        """Add a piece, which overlaps no other."""
        self.pieces.append(piece)
        self.patches.append(patch)
        self.area_px += patch.w * patch.h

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
        """The blits that draw these showings inside a box, less most of what is covered."""
        patches, pieces = self.patches, self.pieces
        parts: list[Part] = []
        for x, y, seen in showings:
            seen = seen.clip(within)
            for index in seen.move(-x, -y).collidelistall(patches):
                patch = patches[index].move(x, y)
                part = patch.clip(seen)
                if part.collidelist(covers) < 0 or (part := uncovered_rows(part, covers)):
                    parts.append((pieces[index], part, part.move(-patch.x, -patch.y)))
        return parts
