"""Animation transitions: changes from one clip to the next without a visible jump.

A gait or a rest starts from its first frame, which is the one drawn to meet other clips, and one
gait takes over another's stride. Where the art has a join, such as ``prince_run_into_idle``, its
frames stand in for the opening of the new clip. A cycle's join has several exits, end to end.
"""

from typing import Final

from prince.content.sprites.clip import Clip
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose
from prince.view.clips.required import BUILD_SUFFIXES

CYCLE_EXITS: Final = 6
BARELY_FRAMES: Final = 3
CYCLES: Final = (
    *("prince_run", "prince_walk"),
    *("drained_walk", "drained_swing", "drained_haul", "drained_sweep"),
)
ON_THE_BEAT: Final = ("prince_sprint",)  # begun only as a cycle comes round, so by one exit
RESTS: Final = ("prince_idle", "prince_guard")
ENDS_AS: Final = {
    **{f"prince_{act}": "prince_guard" for act in ("swing", "miss", "shoved")},
    **{f"prince_{act}": "prince_idle" for act in ("land", "take", "pin", "knocked")},
    **{f"prince_{act}": "prince_idle" for act in ("throw", "hurt")},
    **{f"prince_{act}": "prince_guard" for act in ("backhand", "backhand_miss")},
    **{f"prince_{act}": "prince_idle" for act in ("skid", "finish_rise")},
    "prince_climb": "prince_roll",
    "prince_drop": "prince_fall",
}


class Transitions:
    """Follows the poses that a walker's state asks for, and says which to draw for each."""

    def __init__(self, art: ClipLibrary, *, starting: bool = False) -> None:
        self._art = art
        self._starting = starting  # the walker's first clip has only now begun
        self._last: Pose | None = None
        self._shift = self._exit = self._steps = 0
        self._entry = 0  # the frame of the new clip at which its join begins
        self._join: Clip | None = None
        self._fresh = False
        self.joining = False  # whether this tick's pose is of a join
        self.arrived = False  # whether this tick ended a join, which needs no dissolve

    def follow(self, asked: Pose) -> Pose:
        """Move on by one tick."""
        last, was_joining = self._last, self.joining
        if last and last.clip is asked.clip and not (self._join or was_joining):
            self._fresh = self.arrived = False
            self._last = self._shifted(asked)
            return self._last
        self._fresh = last is None or last.clip is not asked.clip
        if self._fresh:
            self._change(last, asked)
        self._last = self._shifted(asked)
        shown = self.shown(asked)
        self.joining = shown.clip is self._join
        self.arrived = was_joining and not (self.joining or self._fresh)
        if asked.clip.loop and not self.joining:
            self._join = None
        return shown

    @property
    def underlying(self) -> Pose | None:
        """This tick's pose of the clip itself, even while a join stands in for it."""
        return self._last

    def overlay(self, gesture: Clip) -> bool:
        """Restart the gait under a gesture, if the art has the two together."""
        last = self._last
        if not (last and (join := self._join_of(gesture, gesture.name, last.clip))):
            return False
        self._shift += _count(last)
        self._join, self._exit, self._entry, self._steps = join, 0, 0, len(join.frames)
        return True

    def forget(self) -> None:
        """Reset, for a walker that is far off screen."""
        self._last, self._starting = None, False

    def shown(self, asked: Pose) -> Pose:
        """What to draw for a pose, at any moment since the last tick."""
        if self._last is None or asked.clip is not self._last.clip:
            return asked
        pose, join = self._shifted(asked), self._join
        if join is None or pose.cycle or pose.step < self._entry:
            return pose
        elapsed_ms = pose.clip.total_ms * (pose.step - self._entry + 0.5) / len(pose.clip.frames)
        step = int(elapsed_ms / (join.total_ms or 1) * len(join.frames))
        return Pose(join, self._exit * self._steps + step) if step < self._steps else pose

    def _shifted(self, asked: Pose) -> Pose:
        if not self._shift:
            return asked
        count = _count(asked) - self._shift
        cycle, step = divmod(max(count, 0) if self._fresh else count, len(asked.clip.frames))
        return Pose(asked.clip, step, cycle)

    def _change(self, last: Pose | None, asked: Pose) -> None:
        clip = asked.clip
        restarts = bool(clip.ground_speed_mps) or clip.name in RESTS
        self._shift = _count(asked) if restarts and (last or self._starting) else 0
        # A walker that has barely begun to leave a rest is nearer that pose than any exit.
        stirring = self.joining and self._join and self._join.name.startswith(RESTS)
        barely = stirring and last and last.step < BARELY_FRAMES
        self._join, self._entry = None, 0
        if last is None or barely:
            return
        share = last.step / len(last.clip.frames)
        name = _plain(last.clip.name)
        self._join = self._join_of(last.clip, ENDS_AS.get(name, name), clip)
        exits = CYCLE_EXITS if name in CYCLES and clip.name not in ON_THE_BEAT else 1
        if self._join and len(self._join.frames) % exits:
            exits = 1
        self._exit = round(share * exits) % exits
        self._steps = len(self._join.frames) // exits if self._join else 0
        if last.clip.ground_speed_mps and clip.ground_speed_mps:
            self._entry = round((self._exit / exits if self._join else share) * len(clip.frames))
            self._shift -= self._entry

    def _join_of(self, before: Clip, name: str, after: Clip) -> Clip | None:
        """A join was drawn for two clips, so it is dropped when an artist replaces either."""
        name = f"{name}_into_{after.name.partition('_')[2]}"
        join = self._art.clip(name) if self._art.has(name) else None
        return join if join and join.layer >= max(before.layer, after.layer) else None


def _count(pose: Pose) -> int:
    return pose.cycle * len(pose.clip.frames) + pose.step


def _plain(name: str) -> str:
    for suffix in BUILD_SUFFIXES:
        name = name.removesuffix(suffix)
    return name
