"""The first strokes of a frame, kept painted from one frame to the next.

While the camera stands still they are the scenery, which is half of a frame's work. While it moves
they are the far distance. Only where a stroke has changed is anything painted again.
"""

from collections.abc import Callable, Hashable
from typing import Final

from pygame import Rect, Surface

from prince.render.cpu.occlusion import unaligned

MOST_CHANGED_SHARE: Final = 0.5  # of the frame; past that it is quicker to paint it directly
RESTING_FRAMES: Final = 5
CALM_FRAMES: Final = 2  # or a camera that is creeping to rest would have it painted for nothing

Strokes = dict[Hashable, Rect]  # and where each falls


class BackgroundCache:
    """Follows those strokes."""

    def __init__(self, box: Rect) -> None:
        self._box = box
        self._surface: Surface | None = None
        self._scenery: Strokes = {}
        self._painted: Strokes = {}
        self._calm = self._rest = 0

    @property
    def resting(self) -> bool:
        """Whether it has no use for the next frame's scenery, since the camera has just moved."""
        return self._rest > 0

    def is_calm(self, scenery: Strokes) -> bool:
        """Note a frame's scenery, and say whether enough of it holds still to be worth keeping."""
        before, self._scenery = self._scenery, scenery
        if not (before and scenery):
            self._calm, self._rest = 0, max(0, self._rest - 1)
            return False
        moving = self._is_most(_changed(before, scenery))
        self._calm, self._rest = (0, RESTING_FRAMES) if moving else (self._calm + 1, 0)
        return self._calm >= CALM_FRAMES

    def updated(self, strokes: Strokes, paint: Callable[[Surface, Rect], None]) -> Surface:
        """The painting of these strokes. ``paint`` paints all of them that fall in a box."""
        if self._surface is None:
            self._surface = unaligned(Surface(self._box.size, 0, 32))
        changed, self._painted = _changed(self._painted, strokes), strokes
        for box in [self._box] if self._is_most(changed) else _merged(changed):
            self._surface.set_clip(box)
            paint(self._surface, box)
        return self._surface

    def _is_most(self, changed: list[Rect]) -> bool:
        # Most of those that changed are there twice: where they were, and where they are.
        return (
            sum(box.w * box.h for box in changed)
            > 2 * MOST_CHANGED_SHARE * self._box.w * self._box.h
        )


def _changed(before: Strokes, now: Strokes) -> list[Rect]:
    return [(before if key in before else now)[key] for key in before.keys() ^ now.keys()]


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
