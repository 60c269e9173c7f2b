"""The first strokes of a frame, kept painted for as long as the camera stands still.

They are the scenery, which is half of a frame's work. Only where a stroke has changed, as the fog
does every few frames, is anything painted again.
"""

from collections.abc import Callable, Hashable
from typing import Final

from pygame import Rect, Surface

from prince.view.patches import unaligned

MOST_CHANGED_SHARE: Final = 0.5  # of the frame; past that it is quicker to paint it directly
RESTING_FRAMES: Final = 5
CALM_FRAMES: Final = 2  # or a camera that is creeping to rest would have it painted for nothing


class Backcloth:
    """Follows where each of those strokes falls, from one frame to the next."""

    def __init__(self, box: Rect) -> None:
        self._box = box
        self._surface: Surface | None = None
        self._strokes: dict[Hashable, Rect] = {}
        self._calm = self._rest = 0

    @property
    def resting(self) -> bool:
        """Whether it has no use for the next frame's strokes, since the camera has just moved."""
        return self._rest > 0

    def updated(
        self, strokes: dict[Hashable, Rect], paint: Callable[[Surface, Rect], None]
    ) -> Surface | None:
        """The painting of these strokes, or None if too much has changed to keep one.

        ``paint`` paints all of them that fall in a box.
        """
        before, self._strokes = self._strokes, strokes
        if not (before and strokes):
            self._calm, self._rest = 0, max(0, self._rest - 1)
            return None
        changed = [
            (before if key in before else strokes)[key] for key in before.keys() ^ strokes.keys()
        ]
        most_px = MOST_CHANGED_SHARE * self._box.w * self._box.h
        # Most of those that changed are there twice: where they were, and where they are.
        moving = sum(box.w * box.h for box in changed) > 2 * most_px
        self._calm, self._rest = (0, RESTING_FRAMES) if moving else (self._calm + 1, 0)
        if self._calm < CALM_FRAMES:
            return None
        if self._surface is None:
            self._surface = unaligned(Surface(self._box.size, 0, 32))
        for box in [self._box] if self._calm == CALM_FRAMES else _merged(changed):
            self._surface.set_clip(box)
            paint(self._surface, box)
        return self._surface


def _merged(boxes: list[Rect]) -> list[Rect]:
    """Boxes that cover these, joined wherever that adds no area."""
    merged: list[Rect] = []
    for box in sorted(boxes, key=lambda box: -box.w * box.h):
        for index in box.collidelistall(merged):
            other = merged[index]
            both = other.union(box)
            if both.w * both.h <= other.w * other.h + box.w * box.h:
                merged[index] = both
                break
        else:
            merged.append(box)
    return merged
