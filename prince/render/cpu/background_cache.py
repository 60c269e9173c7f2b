"""Caches the painted background between frames, and repaints only its dirty rectangles.

The background is a frame's first draw commands. While the camera stands still they are all the
scenery, which is half of a frame's work. While it moves they are only the far distance.
A built level's tiles all move together, so there a window slides over a larger surface instead.
"""

from collections.abc import Callable, Hashable
from typing import Final

from pygame import Rect, Surface

from prince.render.cpu.occlusion import uncovered
from prince.render.cpu.second_core import SecondCore

MOST_CHANGED_SHARE: Final = 0.35  # of the frame; past that it is quicker to paint it directly
MARGIN_SHARES: Final = (0.1, 0.06)  # of the frame, on each side, for the window to slide in
RESTING_FRAMES: Final = 5
CALM_FRAMES: Final = 5  # avoids useless repaints while the camera creeps to rest

Commands = dict[Hashable, Rect]  # each command's key, and the area that it paints
Paint = Callable[[Surface, Rect], None]  # runs the commands that touch a box


class BackgroundCache:
    """The cached surface, and the commands that were painted on it."""

    def __init__(self, box: Rect) -> None:
        self._box = box
        self._room: Surface | None = None
        self._surface: Surface | None = None  # the window on it
        self._origin = 0, 0
        self._scenery: Commands = {}
        self._painted: Commands = {}
        self._calm = self._rest = 0
        self.has_tiles = False  # the last ones that were drawn
        self.copying: SecondCore | None = None  # what is copying it to this frame

    @property
    def resting(self) -> bool:
        """Whether the camera has just moved, so the next frame's scenery need not be tracked."""
        return self._rest > 0

    def is_calm(self, scenery: Commands) -> bool:
        """Record a frame's scenery, and say whether enough is unchanged to be worth caching."""
        before, self._scenery = self._scenery, scenery
        if not (before and scenery):
            self._calm, self._rest = 0, max(0, self._rest - 1)
            return False
        moving = self._is_most(_changed(before, scenery))
        self._calm, self._rest = (0, RESTING_FRAMES) if moving else (self._calm + 1, 0)
        return self._calm >= CALM_FRAMES

    def start_copy(self, target: Surface, core: SecondCore) -> None:
        """Copy the surface to the target on the second core. It seldom changes much meanwhile."""
        if self._surface and self._surface.get_masks() == target.get_masks():
            core.start_scaling(self._surface, target)
            self.copying = core

    def update(self, commands: Commands, paint: Paint) -> list[Rect]:
        """Bring the surface up to date, and return the boxes that changed."""
        changed, self._painted = _changed(self._painted, commands), commands
        dirty = _merged(changed)
        if self._is_most(dirty):
            dirty = [self._box]
        self.has_tiles = False
        self._repaint(dirty, paint)
        return dirty

    def exposed_at(self, origin: tuple[int, int]) -> list[Rect] | None:
        """What ``slide`` would paint of the same tiles, or None if it may need them all."""
        moved = self._moved(origin)
        return _exposed(self._box, moved) if self.has_tiles and self._window(moved) else None

    def slide(self, tiles: Commands | None, origin: tuple[int, int], paint: Paint) -> None:
        """Bring opaque tiles up to date. Their keys stay the same as their ``origin`` moves.

        With None they are the same as before.
        """
        moved, tiles = self._moved(origin), tiles or self._painted
        new = [] if tiles is self._painted else [tiles[key] for key in tiles.keys() - self._painted]
        self._surface = self._window(moved)
        self._origin, self._painted, self.has_tiles = origin, tiles, True
        is_mostly_new = self._surface is None or 2 * len(new) > len(tiles)
        self._repaint([self._box] if is_mostly_new else new + _exposed(self._box, moved), paint)

    def copy(self, target: Surface) -> None:
        """Finish putting the surface on the target."""
        if not self._await_copy(target) and self._surface:
            target.blit(self._surface)

    def paint(self, target: Surface, commands: Commands, paint: Paint, covers: list[Rect]) -> None:
        """Put these commands' picture on the target, except under the covers."""
        is_copied = self._await_copy(target)
        dirty = self.update(commands, paint) if commands else []
        if commands and (kept := self._surface):
            for box in dirty if is_copied else [self._box]:
                target.blits([(kept, part, part) for part in uncovered(box, covers)], False)

    def _moved(self, origin: tuple[int, int]) -> Rect:
        """Where the last frame's picture lies, once the tiles' origin is here."""
        return self._box.move(origin[0] - self._origin[0], origin[1] - self._origin[1])

    def _window(self, moved: Rect) -> Surface | None:
        """The window that keeps that picture in place, unless it has slid off its room."""
        if not (self._surface and self._room):
            return None
        window = self._box.move(self._surface.get_offset()).move(-moved.x, -moved.y)
        return self._room.subsurface(window) if self._room.get_rect().contains(window) else None

    def _await_copy(self, target: Surface) -> bool:
        """Wait for the second core's copy, and say whether there was one."""
        core, self.copying = self.copying, None
        if core:
            core.wait(target)
        return core is not None

    def _repaint(self, dirty: list[Rect], paint: Paint) -> None:
        if self._room is None:
            sides = zip(self._box.size, MARGIN_SHARES, strict=True)
            width, height = (side + 2 * round(side * share) for side, share in sides)
            self._room = Surface((width | 1, height), 0, 32)  # odd: see ``unaligned``
        if self._surface is None:
            middle = self._box.move_to(center=self._room.get_rect().center)
            self._surface = self._room.subsurface(middle)
        for box in dirty:
            self._surface.set_clip(box)
            paint(self._surface, box)

    def _is_most(self, changed: list[Rect]) -> bool:
        # Until they are merged, most changes are listed twice: at the old place and at the new.
        changed_px = sum(box.w * box.h for box in changed)
        return changed_px > 2 * MOST_CHANGED_SHARE * self._box.w * self._box.h


def _changed(before: Commands, now: Commands) -> list[Rect]:
    return [(before if key in before else now)[key] for key in before.keys() ^ now.keys()]


def _exposed(box: Rect, moved: Rect) -> list[Rect]:
    """The strips of a box that it no longer covers once it has moved."""
    x = box.x if moved.x > box.x else moved.right
    y = box.y if moved.y > box.y else moved.bottom
    strips = (
        Rect(x, box.y, abs(moved.x - box.x), box.h),
        Rect(box.x, y, box.w, abs(moved.y - box.y)),
    )
    return [strip for strip in strips if strip]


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
