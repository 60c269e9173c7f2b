"""Draws clips at places given in metres. It is all that the parts of the view need of a frame."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, NamedTuple

from prince.view.art import Art
from prince.view.canvas import WHITE, Blend, Canvas, Colour, Picture, Point
from prince.view.clip_player import Pose, at_time
from prince.view.comforts import AS_DESIGNED, Comforts
from prince.view.easing import pulse
from prince.view.outlines import LINE_PX
from prince.view.viewport import BAKED_PX_PER_M, Viewport

BLENDS: Final = {blend.value: blend for blend in Blend}
OVER: Final = Blend.OVER

Spot = tuple[float, float, float, float, float, bool, float]
"""One of many like things: x_m, y_m, scale, stretch, angle_deg, whether it faces left, alpha."""


class Placed(NamedTuple):
    """A pose set down in the world, turned anticlockwise about its pivot."""

    pose: Pose
    x_m: float
    y_m: float
    facing: int = 1
    scale: float = 1.0
    angle_deg: float = 0.0

    def point(self, name: str, unmarked: Point, width: float = 1.0) -> Point:
        """Where a named point is. ``unmarked`` is ahead and above, for art that lacks it."""
        ahead_m, above_m = self.pose.point(name) or unmarked
        across, up = ahead_m * self.facing * self.scale * width, above_m * self.scale
        if not self.angle_deg:
            return self.x_m + across, self.y_m + up
        angle = math.radians(self.angle_deg)
        cos, sin = math.cos(angle), math.sin(angle)
        return self.x_m + across * cos - up * sin, self.y_m + across * sin + up * cos

    @property
    def flipped(self) -> bool:
        """Whether it faces the other way from how it was drawn."""
        return (self.facing < 0) != (self.pose.clip.facing == "left")


@dataclass(slots=True)
class Brush:
    """One viewport of one frame. ``between`` runs from the previous tick (0) to the last (1)."""

    canvas: Canvas
    view: Viewport
    art: Art
    time_s: float
    between: float
    comforts: Comforts = AS_DESIGNED

    def through(self, view: Viewport) -> "Brush":
        """The same frame, through another viewport."""
        return Brush(self.canvas, view, self.art, self.time_s, self.between, self.comforts)

    @property
    def flicker_s(self) -> float:
        """The clock that firelight wavers by. It stands still if the player wants no flicker."""
        return self.time_s if self.comforts.flicker else 0.0

    def blink(self, hz: float) -> float:
        """A warning's beat from 0 to 1, or with no flicker a steady 1."""
        return pulse(self.time_s, hz) if self.comforts.flicker else 1.0

    def playing(self, name: str) -> Pose:
        """A clip that runs on the night's own clock."""
        return self.art.still(name) or at_time(self.art.clip(name), self.time_s)

    def put(
        self,
        placed: Placed,
        *,
        tint: Colour = WHITE,
        alpha: float = 1.0,
        stretch: float = 1.0,
        blend: Blend | None = None,
    ) -> None:
        """Draw a pose, by its clip's own blend unless another is given."""
        if alpha > 0:
            pose = placed.pose
            blend = blend or BLENDS[pose.clip.blend]
            self._image(self.art.sheets.picture(pose), placed, tint, alpha, stretch, blend)

    def scatter(
        self, pose: Pose, spots: Iterable[Spot], tint: Colour = WHITE, blend: Blend | None = None
    ) -> None:
        """Draw one small pose in many places, for less than it costs to put each."""
        clip, picture = pose.clip, self.art.sheets.picture(pose)
        blend, mirrored = blend or BLENDS[clip.blend], clip.facing == "left"
        self._scatter(picture, spots, clip.pixels_per_metre, mirrored, tint, blend)

    def scatter_shape(
        self, picture: Picture, spots: Iterable[Spot], colour: Colour, blend: Blend = OVER
    ) -> None:
        """Draw one of the plain shapes in many places."""
        self._scatter(picture, spots, BAKED_PX_PER_M, False, colour, blend)

    def silhouette(
        self, placed: Placed, ink: Colour, alpha: float = 1.0, stretch: float = 1.0
    ) -> None:
        """Draw a mask in this ink. Art with colours of its own keeps them."""
        self.put(placed, tint=ink if placed.pose.clip.mask else WHITE, alpha=alpha, stretch=stretch)

    def rim(
        self, placed: Placed, light_x_m: float, colour: Colour, alpha: float, stretch: float = 1.0
    ) -> None:
        """Light the edge of a pose that is toward a flame."""
        if alpha > 0:
            side = 1 if (light_x_m > placed.x_m) != placed.flipped else -1
            picture = self.art.sheets.rim(placed.pose, side)
            self._image(picture, placed, colour, alpha, stretch, Blend.OVER)

    def outline(self, placed: Placed, colour: Colour, alpha: float = 1.0) -> None:
        """Draw a line round a pose, if the player has asked for outlines."""
        if self.comforts.outlines and alpha > 0:
            width_px = max(
                1, round(LINE_PX * placed.pose.clip.pixels_per_metre / self.view.px_per_m)
            )
            picture = self.art.sheets.outline(placed.pose, width_px)
            self._image(picture, placed, colour, alpha, 1.0, Blend.OVER)

    def shape(
        self,
        picture: Picture,
        at: Point,
        colour: Colour,
        *,
        scale: float = 1.0,
        alpha: float = 1.0,
        blend: Blend = Blend.OVER,
        stretch: float = 1.0,
        angle_deg: float = 0.0,
    ) -> None:
        """Draw one of the plain shapes at a place in the world."""
        scale *= self.view.px_per_m / BAKED_PX_PER_M
        x, y = self.view.to_screen(*at)
        self.canvas.image(
            picture,
            x,
            y,
            scale=scale,
            stretch=stretch,
            angle_deg=angle_deg,
            tint=colour,
            alpha=alpha,
            blend=blend,
        )

    def _image(
        self,
        picture: Picture,
        placed: Placed,
        tint: Colour,
        alpha: float,
        stretch: float,
        blend: Blend,
    ) -> None:
        pose, x_m, y_m, facing, scale, angle_deg = placed
        eye_x_m, eye_y_m, px_per_m, ground_px, (left, _, width, _), _ = self.view
        clip, across_px = pose.clip, (x_m - eye_x_m) * px_per_m
        scale *= px_per_m / clip.pixels_per_metre
        if (outside_px := abs(across_px) - width / 2) > 0:
            reach_px = (max(picture.size) + max(map(abs, picture.pivot))) * scale * max(stretch, 1)
            if outside_px >= reach_px:
                return
        self.canvas.image(
            picture,
            left + width / 2 + across_px,
            ground_px - (y_m - eye_y_m) * px_per_m,
            scale=scale,
            stretch=stretch,
            angle_deg=angle_deg,
            flip=(facing < 0) != (clip.facing == "left"),
            tint=tint,
            alpha=alpha,
            blend=blend,
        )

    def _scatter(
        self,
        picture: Picture,
        spots: Iterable[Spot],
        pixels_per_metre: float,
        mirrored: bool,
        tint: Colour,
        blend: Blend,
    ) -> None:
        px_per_m, image = self.view.px_per_m, self.canvas.image
        (x, y), zoom = self.view.to_screen(0, 0), px_per_m / pixels_per_metre
        for x_m, y_m, scale, stretch, angle_deg, leftward, alpha in spots:
            image(
                picture,
                x + x_m * px_per_m,
                y - y_m * px_per_m,
                scale=scale * zoom,
                stretch=stretch,
                angle_deg=angle_deg,
                flip=leftward != mirrored,
                tint=tint,
                alpha=alpha,
                blend=blend,
            )
