"""Converts between world metres and screen pixels."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from prince.render.canvas import FRAME, HEIGHT_PX, WIDTH_PX, Box, Point

BAKED_PX_PER_M: Final = 150.0
FOREGROUND_PX: Final = 200  # of the frame lies below the road, at zoom 1


class Viewport(NamedTuple):
    """A box on the screen that shows the point ``x_m, y_m`` in its middle, at ``ground_px``."""

    x_m: float
    y_m: float
    px_per_m: float
    ground_px: float
    box: Box = FRAME
    sky_scale: float = 1.0

    @classmethod
    def whole_frame(cls, x_m: float, y_m: float, width_m: float) -> "Viewport":
        """The frame, showing this many metres from side to side."""
        px_per_m = WIDTH_PX / width_m
        return cls(x_m, y_m, px_per_m, HEIGHT_PX - FOREGROUND_PX * px_per_m / BAKED_PX_PER_M)

    @classmethod
    def of_room(cls, x_m: float, y_m: float, width_m: float) -> "Viewport":
        """The same, but with the point at one place in the frame whatever the width."""
        return cls(x_m, y_m, WIDTH_PX / width_m, HEIGHT_PX - FOREGROUND_PX)

    def part_showing(self, closer: "Viewport") -> Box:
        """The part of this box that shows all of a closer view of the same point."""
        share, (x, y, width, height) = self.px_per_m / closer.px_per_m, closer.box
        left = self.middle_px + (x - closer.middle_px) * share
        return left, self.ground_px + (y - closer.ground_px) * share, width * share, height * share

    @property
    def middle_px(self) -> float:
        """The box's middle, from the left of the frame."""
        return self.box[0] + self.box[2] / 2

    @property
    def half_width_m(self) -> float:
        """Half the width of the box, in metres."""
        return self.box[2] / 2 / self.px_per_m

    def to_screen(self, x_m: float, y_m: float) -> Point:
        """Where a point of the world is drawn."""
        eye_x_m, eye_y_m, px_per_m, ground_px, box, _ = self
        return (
            box[0] + box[2] / 2 + (x_m - eye_x_m) * px_per_m,
            ground_px - (y_m - eye_y_m) * px_per_m,
        )

    def all_to_screen(self, points: Iterable[Point]) -> list[Point]:
        """The same for several points."""
        eye_x_m, eye_y_m, px_per_m, ground_px, box, _ = self
        middle_px = box[0] + box[2] / 2
        return [
            (middle_px + (x_m - eye_x_m) * px_per_m, ground_px - (y_m - eye_y_m) * px_per_m)
            for x_m, y_m in points
        ]

    def to_world(self, x_px: float, y_px: float) -> Point:
        """The point of the world drawn there."""
        return (
            self.x_m + (x_px - self.middle_px) / self.px_per_m,
            self.y_m + (self.ground_px - y_px) / self.px_per_m,
        )

    def sees(self, x_m: float, margin_m: float = 0.0) -> bool:
        """Whether anything within the margin of this place is in the box."""
        return abs(x_m - self.x_m) <= self.box[2] / 2 / self.px_per_m + margin_m
