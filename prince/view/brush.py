"""Draws clips at places given in metres. It is all that the parts of the view need of a frame."""

import math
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


class Placed(NamedTuple):
    """A pose set down in the world, turned anticlockwise about its pivot."""

    pose: Pose
    x_m: float
    y_m: float
    facing: int = 1
    scale: float = 1.0
    angle_deg: float = 0.0

    def point(self, name: str, unmarked: Point) -> Point:
        """Where a named point is. ``unmarked`` is ahead and above, for art that lacks it."""
        ahead_m, above_m = self.pose.point(name) or unmarked
        across, up = ahead_m * self.facing * self.scale, above_m * self.scale
        if not self.angle_deg:
            return self.x_m + across, self.y_m + up
        angle = math.radians(self.angle_deg)
        cos, sin = math.cos(angle), math.sin(angle)
        return self.x_m + across * cos - up * sin, self.y_m + across * sin + up * cos

    @property
    def flipped(self) -> bool:
        """Whether it faces the other way from how it was drawn."""
        return (self.facing < 0) != (self.pose.clip.facing == "left")


@dataclass(frozen=True, slots=True)
class Brush:
    """One viewport of one frame. ``between`` runs from the previous tick (0) to the last (1)."""

    canvas: Canvas
    view: Viewport
    art: Art
    time_s: float
    between: float
    comforts: Comforts = AS_DESIGNED

    @property
    def flicker_s(self) -> float:
        """The clock that firelight wavers by. It stands still if the player wants no flicker."""
        return self.time_s if self.comforts.flicker else 0.0

    def blink(self, hz: float) -> float:
        """A warning's beat from 0 to 1, or with no flicker a steady 1."""
        return pulse(self.time_s, hz) if self.comforts.flicker else 1.0

    def playing(self, name: str) -> Pose:
        """A clip that runs on the night's own clock."""
        return at_time(self.art.clip(name), self.time_s)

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
            picture = self.art.sheets.picture(placed.pose)
            blend = blend or BLENDS[placed.pose.clip.blend]
            self._image(picture, placed, tint, alpha, stretch, blend)

    def silhouette(self, placed: Placed, ink: Colour, alpha: float = 1.0) -> None:
        """Draw a mask in this ink. Art with colours of its own keeps them."""
        self.put(placed, tint=ink if placed.pose.clip.mask else WHITE, alpha=alpha)

    def rim(self, placed: Placed, light_x_m: float, colour: Colour, alpha: float) -> None:
        """Light the edge of a pose that is toward a flame."""
        if alpha > 0:
            side = 1 if (light_x_m > placed.x_m) != placed.flipped else -1
            picture = self.art.sheets.rim(placed.pose, side)
            self._image(picture, placed, colour, alpha, 1.0, Blend.OVER)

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
        scale = placed.scale * self.view.px_per_m / placed.pose.clip.pixels_per_metre
        x, y = self.view.to_screen(placed.x_m, placed.y_m)
        left, _, width, _ = self.view.box
        if not left < x < left + width:
            reach_px = (max(picture.size) + max(map(abs, picture.pivot))) * scale * max(stretch, 1)
            if not left - reach_px < x < left + width + reach_px:
                return
        self.canvas.image(
            picture,
            x,
            y,
            scale=scale,
            stretch=stretch,
            angle_deg=placed.angle_deg,
            flip=placed.flipped,
            tint=tint,
            alpha=alpha,
            blend=blend,
        )
