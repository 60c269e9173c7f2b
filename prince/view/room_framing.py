"""How the camera frames rooms: it eases to each one's width, and shows all of one that fits."""

from typing import Final, NamedTuple

from prince.content.levels.level import Level, Room
from prince.render.canvas import HEIGHT_PX, WIDTH_PX
from prince.sim.trig import sign
from prince.sim.world import Prince
from prince.view.clips.airs import room_near
from prince.view.easing import approach, clamp, damp, ease, mix
from prince.view.viewport import FOREGROUND_PX

CHANGE_S: Final = 1.3
NARROWEST_M: Final = 4.0
WAIST_M: Final = 0.9  # a room holds the prince when it holds this point above his feet
WELL_INSIDE_M: Final = 0.6  # so that stepping to and fro in a doorway does not pump the zoom
PAST_WALL_M: Final = 1.2  # shown beyond a room's ends
END_WALL_M: Final = 0.12  # hidden at the level's two ends, where a wall may stand in the open
UNDER_FLOOR_M: Final = 1.3  # shown below its lowest floor
LEAST_AHEAD_M: Final = 3.0  # between the prince and the side of the frame
DRAWN_AHEAD_M: Final = 1.0
LEAVING_M: Final = 2.5  # from a way out of the room, where the camera starts to look through it
LEAVING_AHEAD_SHARE: Final = 0.42  # of the frame is then ahead of him
LEAVING_LAG_S: Final = 0.45
SAME_FLOOR_M: Final = 1.0
LEAST_BELOW_M: Final = 1.0
LEAST_ABOVE_M: Final = 3.0
FEET_SHARE: Final = 0.36  # of the frame is below the prince, in a room that is too tall for it
SPARE_CEILING_M: Final = 1.2  # of a room's height may be cut off, to keep the camera still
SPARE_BELOW: Final = 0.35  # of the height that a low room leaves over
ASPECT: Final = HEIGHT_PX / WIDTH_PX


class Framing(NamedTuple):
    """The view's width, and the box that it stays within."""

    width_m: float
    left: float
    right: float
    bottom: float
    top: float


def width_of(room: Room, level: Level) -> float:
    """How many metres of a room the frame shows from side to side."""
    return max(room.view_width_m or level.view_width_m, NARROWEST_M)


def framing_of(room: Room, level: Level) -> Framing:
    """A room's framing. What lies under its lowest floor is only masonry or a pit."""
    heights = [
        floor.height(x_m)
        for floor in level.floors
        for x_m in (max(floor.xs[0], room.left + 1), min(floor.xs[-1], room.right - 1))
        if floor.xs[0] <= x_m <= floor.xs[-1] and room.holds(x_m, floor.height(x_m) + 0.1)
    ]
    bottom_m = min(heights, default=room.bottom) - UNDER_FLOOR_M
    left_m, right_m = room.left - PAST_WALL_M, room.right + PAST_WALL_M
    return Framing(width_of(room, level), left_m, right_m, bottom_m, room.top)


class RoomFraming:
    """Follows which room the prince is in, and eases from one room's framing to the next."""

    def __init__(self, level: Level, prince: Prince) -> None:
        self._level = level
        self._room = room_near(level, prince.x, prince.y + WAIST_M)
        self._from = self._to = self.now = framing_of(self._room, level)
        self._share = 1.0
        self._leaving = 0.0  # from -1, by the left, to 1
        self.drawn_width_m = self.now.width_m  # at least the width now, and fixed during a change

    def follow(self, level: Level, prince: Prince) -> None:
        """Move on by one tick."""
        x_m, y_m, room = prince.x, prince.y + WAIST_M, self._room
        stays = room.left - WELL_INSIDE_M <= x_m <= room.right + WELL_INSIDE_M
        stays &= room.bottom - WELL_INSIDE_M <= y_m <= room.top + WELL_INSIDE_M
        if level is not self._level or not stays:
            self._room = room_near(level, x_m, y_m)
            if level is not self._level or self._room is not room:
                self._level, self._share = level, 0.0
                self._from, self._to = self.now, framing_of(self._room, level)
                self.drawn_width_m = max(self.drawn_width_m, self._to.width_m)
        if self._share < 1:
            self._share = approach(self._share, 1.0, CHANGE_S)
            share = ease(0, 1, self._share)
            self.now = Framing(
                *(mix(*ends, share) for ends in zip(self._from, self._to, strict=True))
            )
        else:
            self.now, self.drawn_width_m = self._to, self._to.width_m
        self._leaving = damp(self._leaving, self._way_out(prince), LEAVING_LAG_S)

    def _way_out(self, prince: Prince) -> int:
        """The way that he is going, if his floor runs on into another room just ahead. Else 0."""
        way, room = sign(prince.vx), self._room
        x_m = prince.x + way * LEAVING_M
        if room.left <= x_m <= room.right or self._level.waves:
            return 0
        there = (floor for floor in self._level.floors if floor.xs[0] <= x_m <= floor.xs[-1])
        return way * any(abs(floor.height(x_m) - prince.y) < SAME_FLOOR_M for floor in there)

    def x_m(self, wanted_m: float, prince: Prince, drawn: float = 0.0) -> float:
        """The middle of the view: as near to ``wanted_m`` as the room's ends allow.

        A camera that is ``drawn`` away, from 0 to 1, lets the prince nearer to the frame's side.
        """
        ahead_m = mix(LEAST_AHEAD_M, DRAWN_AHEAD_M, drawn)
        width_m, left_m, right_m, _, _ = self.now
        spare_m = max(0.0, (right_m - left_m - width_m) / 2)
        middle_m, slack_m = (left_m + right_m) / 2, max(0.0, width_m / 2 - ahead_m)
        x_m = clamp(wanted_m, middle_m - spare_m, middle_m + spare_m)
        onward_m = max(0.0, slack_m - (0.5 - LEAVING_AHEAD_SHARE) * width_m) * self._leaving
        x_m = clamp(
            x_m, prince.x - slack_m + max(onward_m, 0), prince.x + slack_m + min(onward_m, 0)
        )
        # He gets cornered at an arena's end walls, so they must show.
        inside_m = width_m / 2 + (-PAST_WALL_M if self._level.waves else END_WALL_M)
        first_m = min(room.left for room in self._level.rooms) + inside_m
        last_m = max(room.right for room in self._level.rooms) - inside_m
        if first_m < last_m and abs(clamp(x_m, first_m, last_m) - prince.x) < width_m / 2:
            return clamp(x_m, first_m, last_m)
        return x_m

    def y_m(self, feet_m: float, aimed_m: float) -> float:
        """The view's height, for a prince who stands at ``feet_m`` and looks ``aimed_m`` up."""
        width_m, _, _, bottom_m, top_m = self.now
        height_m = width_m * ASPECT
        bottom_m -= SPARE_BELOW * max(0.0, height_m - (top_m - bottom_m) - SPARE_CEILING_M / 2)
        highest_m = max(bottom_m, top_m - SPARE_CEILING_M - height_m)
        low_m = clamp(feet_m + aimed_m - FEET_SHARE * height_m, bottom_m, highest_m)
        low_m = min(max(low_m, feet_m + LEAST_ABOVE_M - height_m), feet_m - LEAST_BELOW_M)
        return low_m + FOREGROUND_PX * width_m / WIDTH_PX
