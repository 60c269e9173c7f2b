"""The prince's poses at a lip, and where to draw them so that his hand is on its corner."""

import cmath
import math
from itertools import pairwise
from typing import Final

from prince.content.sprites.clip import Clip
from prince.render.canvas import Point
from prince.sim import ledges
from prince.sim.rules import Rules
from prince.sim.world import ON_A_LIP, PrinceState, World
from prince.tuning import TICK_S, Tuning, ticks
from prince.view.actors.move_clips import move_clip
from prince.view.actors.torch_arm import Arm
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose, at_share, at_time, once
from prince.view.easing import clamp, mix

SWING: Final = cmath.rect(1, math.radians(3))
MOST_SWINGS: Final = 60
LEAPING_SHOULDER: Final = -0.12 + 1.33j  # from his position in the rules, close to a wall
REACH_TICKS: Final = 4
LATEST_ENTRY: Final = 0.5  # of the climb's clip; after this the hand leaves the corner


class HeldLip:
    """The lip that the prince holds, if any, and how far into the climb he caught it."""

    def __init__(self, art: ClipLibrary) -> None:
        self._art = art
        self.corner: Point | None = None
        self._way = 1
        self._short = 0j  # of the climb's nearest frame, as he caught a low lip
        self._reach_ticks = 0  # left in which to make that up
        self._entry = self._drawn_entry = 0.0

    def follow(self, world: World, rules: Rules) -> None:
        """Move on by one tick."""
        prince = world.prince
        self._reach_ticks = max(self._reach_ticks - 1, 0)
        if prince.act not in ON_A_LIP or prince.lip is None:
            self.corner, self._entry, self._drawn_entry = None, 0.0, 0.0
            return
        lip, caught = ledges.held(world, rules), self.corner is None
        self.corner, self._way = (lip.x, lip.y), lip.way
        climb = move_clip(self._art, "prince_climb")
        if caught and prince.act is PrinceState.CLIMB and climb:
            entry = ledges.climb_share(prince.ticks, rules.tuning)
            if entry < ledges.RISE_SHARE:
                feet = complex((prince.x - lip.x) * lip.way, prince.y - self.corner[1])
                step, short = _nearest_frame(climb, feet + LEAPING_SHOULDER)
                self._entry, self._drawn_entry = entry, step / len(climb.frames)
                self._short = complex(min(short.real, 0), max(short.imag, 0))
                self._reach_ticks = REACH_TICKS - 1

    def pose(self, act: PrinceState, act_s: float, tuning: Tuning) -> Pose:
        """The pose this long into a hang or a climb. Art without them tucks up as in a jump."""
        jump = self._art.clip("prince_jump")
        if act is PrinceState.CLIMB:
            share = act_s / (max(ticks(tuning.ledge.climb_s), 1) * TICK_S)
            share = mix(self._drawn_entry, 1, clamp((share - self._entry) / (1 - self._entry)))
            return at_share(move_clip(self._art, "prince_climb") or jump, share)
        catch = move_clip(self._art, "prince_catch")
        catch_s = catch.total_ms / 1000 if catch else 0.0
        if catch and act_s < catch_s:
            return once(catch, act_s)
        hang = move_clip(self._art, "prince_hang")
        return at_time(hang, act_s - catch_s) if hang else Pose(jump)

    def place(self, pose: Pose) -> Point | None:
        """Where the pose's pivot goes, if a lip is held and the art marks its corner."""
        if self.corner is None or (marked := pose.point("lip")) is None:
            return None
        pivot = self._short * self._reach_ticks / REACH_TICKS - complex(*marked)
        return self.corner[0] + pivot.real * self._way, self.corner[1] + pivot.imag

    def arm_clear_of_stone(self, arm: Arm, pivot: Point) -> Arm:
        """The torch arm, swung up about the shoulder until none of it is in the ledge."""
        if self.corner is None:
            return arm
        corner = complex((self.corner[0] - pivot[0]) * self._way, self.corner[1] - pivot[1])
        shoulder = arm.shoulder
        for _ in range(MOST_SWINGS):
            if not _meets_stone(arm, corner):
                break
            arm = Arm(*(shoulder + (joint - shoulder) * SWING for joint in arm))
        return arm


def _meets_stone(arm: Arm, corner: complex) -> bool:
    points = (
        near + (far - near) * part / 4 for near, far in pairwise(arm) for part in (1, 2, 3, 4)
    )
    return any(at.real > corner.real and at.imag < corner.imag for at in points)


def _nearest_frame(climb: Clip, shoulder: complex) -> tuple[int, complex]:
    """The frame of the climb whose shoulder is nearest to this place, and what is left over."""

    def error(step: int) -> complex:
        drawn, lip = (Pose(climb, step).point(name) for name in ("shoulder", "lip"))
        return shoulder - complex(*drawn) + complex(*lip) if drawn and lip else 0j

    steps = range(int(len(climb.frames) * LATEST_ENTRY) + 1)
    step = min(steps, key=lambda step: abs(error(step)))
    return step, error(step)
