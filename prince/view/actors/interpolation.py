"""Interpolates a walker between fixed timesteps, and cross-fades between its clips."""

import math
from typing import Final

from msgspec import Struct, structs

from prince.render.canvas import Point
from prince.sim.context import TickContext
from prince.sim.ground.walking import clear_dx
from prince.sim.rules import Rules
from prince.sim.world import Walker, World
from prince.tuning import TICK_S
from prince.view.brush import Placed
from prince.view.clips.player import Pose, cues_between
from prince.view.easing import clamp

BODY_HALF_LENGTH_M: Final = 0.7
SPRAWL_M: Final = 1.1  # from a corpse's middle to its fingers
OFF_WALL_M: Final = 0.1
TURN_WIDTHS: Final = (1.0, 0.85, 0.85, 0.55, 0.55)  # by ticks left: a paper figure, turned over


class Footing(Struct, frozen=True, gc=False):
    """The parts of a walker that change smoothly."""

    x_m: float
    y_m: float
    walked_m: float
    lane: float


class Interpolator:
    """The last two footings, and the pose that a change of clip left behind.

    That pose lingers for a few ticks under the new one, which hides the jump between two clips
    that were not drawn to meet. Pixel art has too few frames for that, so it cuts.
    """

    def __init__(self, walker: Walker, lane: float = 0.0) -> None:
        self._before = self._now = Footing(walker.x, walker.y, walker.walked_m, lane)
        self.shown: Pose | None = None  # the pose of the last tick
        self._left: Pose | None = None
        self._facing, self._turning = walker.facing, 0
        self._lingering = 0.0
        self._linger_s = 1.0

    def follow(self, walker: Walker, lane: float = 0.0) -> None:
        """Move on by one tick."""
        self._before, self._now = self._now, Footing(walker.x, walker.y, walker.walked_m, lane)
        if walker.facing != self._facing:
            self._facing, self._turning = walker.facing, len(TURN_WIDTHS) - 1
        elif self._turning:
            self._turning -= 1
        if self._lingering:
            self._lingering = max(0.0, self._lingering - TICK_S / self._linger_s)

    def move_by(self, across_m: float, up_m: float) -> None:
        """Shift the last footing along with a walker who has been teleported."""
        now = self._now
        self._now = structs.replace(now, x_m=now.x_m + across_m, y_m=now.y_m + up_m)

    def show(self, pose: Pose, linger_s: float) -> list[str]:
        """Note this tick's pose, and return the cues passed on the way to it."""
        shown, self.shown = self.shown, pose
        if shown is None:
            return []
        if shown.clip is not pose.clip:
            cuts = shown.clip.pixel_art or pose.clip.pixel_art or not linger_s
            self._left = None if cuts else shown
            self._lingering, self._linger_s = 1.0, linger_s or 1.0
        return cues_between(shown, pose)

    def hide(self) -> None:
        """Forget the pose of a walker that is far out of sight."""
        self.shown = self._left = None

    @property
    def halted(self) -> bool:
        """Whether the walker stood still through the last tick. One never followed did not."""
        return self._before == self._now and self._before is not self._now

    @property
    def speed_mps(self) -> float:
        """How fast the walker went through the last tick."""
        return abs(self._now.walked_m - self._before.walked_m) / TICK_S

    @property
    def turned(self) -> bool:
        """Whether the walker turned round in the last tick."""
        return self._turning == len(TURN_WIDTHS) - 1

    @property
    def width(self) -> float:
        """The walker's horizontal scale, which is below 1 just after a turn."""
        return TURN_WIDTHS[self._turning]

    def at(self, between: float) -> Footing:
        """The footing at a moment between the last two ticks."""
        before, now = self._before, self._now
        return Footing(
            before.x_m + (now.x_m - before.x_m) * between,
            before.y_m + (now.y_m - before.y_m) * between,
            before.walked_m + (now.walked_m - before.walked_m) * between,
            before.lane + (now.lane - before.lane) * between,
        )

    def dissolve(self, placed: Placed, between: float) -> list[tuple[Placed, float]]:
        """The poses of the cross-fade, with their alphas. One of the two is always solid."""
        done = 1 - self._lingering + between * TICK_S / self._linger_s
        if self._left is None or not self._lingering or done >= 1:
            return [(placed, 1.0)]
        left = structs.replace(placed, pose=self._left)
        return [(left, clamp(2 - 2 * done)), (placed, clamp(2 * done))]


def slope_deg(walker: Walker, world: World, rules: Rules) -> float:
    """How a body lying here would tilt."""
    floor = rules.levels[world.level].floors[walker.floor]
    left_m = clamp(walker.x - BODY_HALF_LENGTH_M, floor.xs[0], floor.xs[-1])
    right_m = clamp(walker.x + BODY_HALF_LENGTH_M, floor.xs[0], floor.xs[-1])
    terrain = rules.terrain(world)
    rise_m = terrain.height(walker.floor, right_m) - terrain.height(walker.floor, left_m)
    return math.degrees(math.atan2(rise_m, right_m - left_m))


def slide_m(walker: Walker, ctx: TickContext) -> Point:
    """How far an arena's corpse slides, so that it sticks out past no stairs, edge or wall."""
    if not ctx.world.arena:
        return 0.0, 0.0
    floor = ctx.level.floors[walker.floor]
    if floor.stairs:
        inside_m = min(BODY_HALF_LENGTH_M, (floor.xs[-1] - floor.xs[0]) / 2)
        x_m = clamp(walker.x, floor.xs[0] + inside_m, floor.xs[-1] - inside_m)
    else:
        x_m = walker.x + _overhang_m(walker, -1, ctx) - _overhang_m(walker, 1, ctx)
    return x_m - walker.x, floor.height(x_m) - floor.height(walker.x)


def _overhang_m(walker: Walker, way: int, ctx: TickContext) -> float:
    reach_m = way * SPRAWL_M
    walled_m = reach_m - clear_dx(ctx, walker.x, walker.y, reach_m, half_width_m=OFF_WALL_M)
    return max(abs(walled_m), ctx.terrain.walk(walker.floor, walker.x, reach_m)[2])
