"""The places on a clip that can be dragged: its pivot and each of its points."""

from typing import Final, NamedTuple

from msgspec import structs

from prince.content.sprites.clip import Clip, Pixel
from prince.sim.rules import KeptDrop
from prince.view.actors.drained_drawing import UNMARKED_PAGE
from prince.view.actors.drained_props import UNMARKED_EYE
from prince.view.actors.prince import UNMARKED_FLAME, UNMARKED_SHOULDER
from prince.workshop.studio.preview import is_prince, kind_of
from prince.workshop.studio.values import Key, Places, places_of

FARTHEST_PX: Final = 16_384.0
MEANINGS: Final = {
    "pivot": "The place that stands on the ground. It moves in every frame at once.",
    "shoulder": "Where the game joins the torch arm on.",
    "flame": "The head of the torch while it is lowered.",
    "page": "Where a carrier's paper hangs.",
    "eye": "Where the eye glows once it stares.",
    "lantern": "Where a lamplighter's lantern hangs by its ring.",
    "knot": "The back of the head, where the blind Warden's blindfold is tied.",
    "kept_drop": "A place where its page can fall. This is the only point that changes a run.",
    "tip": "The far end, where the next piece of the arm joins.",
}


class DragHandle(NamedTuple):
    """A draggable point. ``which`` indexes a point with several places, such as kept_drop."""

    key: Key
    which: int | None = None

    @property
    def label(self) -> str:
        """The handle's name in the viewport."""
        return self.key.label if self.which is None else f"{self.key.label} {self.which + 1}"

    @property
    def meaning(self) -> str:
        """What the game uses this point for."""
        if self.key.clip == "fireball":
            return "The game ignores this clip's pivot, scale and timing."
        return MEANINGS.get(self.key.label, "")

    def pixel(self, clip: Clip, step: int) -> Pixel:
        """The handle's position on a frame's canvas."""
        return places_of(clip, self.key)[self._index(step)]

    def moved(self, clip: Clip, step: int, to: Pixel, *, every_frame: bool) -> Places:
        """The key's value after moving the handle. A pivot always moves in every frame."""
        places, index = places_of(clip, self.key), self._index(step)
        moved = shifted(places, (to[0] - places[index][0], to[1] - places[index][1]))
        if self.key.field == "pivot" or (every_frame and self.key.field == "frame_points"):
            return moved
        return (*places[:index], moved[index], *places[index + 1 :])

    def _index(self, step: int) -> int:
        return (self.which or 0) if self.key.field == "points" else step


def handles_of(clip: Clip) -> list[DragHandle]:
    """The pivot, then the points by name. A frame's own point hides a fixed one, as in play."""
    tracked = {name for frame in clip.frames for name in frame.points}
    handles = [DragHandle(Key(clip.name, "pivot"))]
    for name in sorted(clip.point_names):
        if name in tracked:
            handles.append(DragHandle(Key(clip.name, "frame_points", name)))
        else:
            key, count = Key(clip.name, "points", name), len(clip.points[name])
            handles += [DragHandle(key, which if count > 1 else None) for which in range(count)]
    return handles


def unmarked(clip: Clip) -> dict[Key, Places]:
    """The points that the game would use and the clip lacks, each where the game assumes it."""
    tracks_m: dict[str, Pixel] = {}
    if is_prince(clip):
        tracks_m = {"shoulder": UNMARKED_SHOULDER, "flame": UNMARKED_FLAME}
    elif kind_of(clip):
        tracks_m = {"page": UNMARKED_PAGE, "eye": UNMARKED_EYE}
    wanted = {
        Key(clip.name, "frame_points", name): [clip.pixel(frame, at_m) for frame in clip.frames]
        for name, at_m in tracks_m.items()
    }
    for who, aheads_m in structs.asdict(KeptDrop()).items():
        if clip.name == f"{who}_downed":
            drops = [clip.pixel(clip.frames[0], (ahead_m, 0.0)) for ahead_m in aheads_m]
            wanted[Key(clip.name, "points", "kept_drop")] = drops
    return {
        key: tuple((_tidy(x), _tidy(y)) for x, y in places)
        for key, places in wanted.items()
        if key.name not in clip.point_names
    }


def shifted(places: Places, by_px: Pixel) -> Places:
    """Places moved together."""
    return tuple((_tidy(x + by_px[0]), _tidy(y + by_px[1])) for x, y in places)


def _tidy(pixel: float) -> float:
    return float(round(max(-FARTHEST_PX, min(pixel, FARTHEST_PX)), 2))
