"""The drawing context that every part of the view uses: draws clips at positions in metres."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Final

from msgspec import Struct

from prince.content.sprites.clip import Clip
from prince.render.canvas import OVER, WHITE, Blend, Canvas, Colour, Picture, Point, Sprite
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose, at_time
from prince.view.clips.sloped import sloped
from prince.view.display_options import AS_DESIGNED, DisplayOptions
from prince.view.easing import pulse
from prince.view.effects.outlines import LINE_PX
from prince.view.viewport import BAKED_PX_PER_M, Viewport

BLENDS: Final = {blend.value: blend for blend in Blend}
SHAPE_SCALE: Final = 1 / BAKED_PX_PER_M  # of a plain shape in a sprite, at the size it was drawn

Cutout = tuple[Picture, float, bool, Blend]
"""What a sprite needs of a pose: picture, scale, whether the art faces left, and blend."""


class Placed(Struct, frozen=True, gc=False):
    """A pose at a position in the world, rotated anticlockwise about its pivot.

    Its legs are bent to stand on ground that rises to the right by ``slope``.
    """

    pose: Pose
    x_m: float
    y_m: float
    facing: int = 1
    scale: float = 1.0
    angle_deg: float = 0.0
    slope: float = 0.0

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
        """Whether the art must be mirrored to face this way."""
        return (self.facing < 0) != (self.pose.clip.facing == "left")


@dataclass(slots=True)
class Brush:
    """One viewport of one frame. ``between`` runs from the previous tick (0) to the last (1)."""

    canvas: Canvas
    view: Viewport
    art: ClipLibrary
    time_s: float
    between: float
    display_options: DisplayOptions = AS_DESIGNED
    _origin: Point = field(init=False)
    _half_width_m: float = field(init=False)

    def __post_init__(self) -> None:
        self._origin, self._half_width_m = self.view.to_screen(0.0, 0.0), self.view.half_width_m

    def through(self, view: Viewport) -> "Brush":
        """The same frame, through another viewport."""
        return Brush(self.canvas, view, self.art, self.time_s, self.between, self.display_options)

    @property
    def flicker_s(self) -> float:
        """The clock for firelight flicker. It stays at 0 if the player has turned flicker off."""
        return self.time_s if self.display_options.flicker else 0.0

    def blink(self, hz: float) -> float:
        """A warning's pulse from 0 to 1, or a steady 1 with flicker off."""
        return pulse(self.time_s, hz) if self.display_options.flicker else 1.0

    def playing(self, name: str) -> Pose:
        """The current pose of a clip that plays on the frame's clock."""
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
            self._put(self.sprite(placed, tint, alpha, stretch, blend))

    def put_picture(self, picture: Picture, placed: Placed, alpha: float, stretch: float) -> None:
        """Draw a picture that was made from a pose, in that pose's place."""
        self._put(self.sprite(placed, WHITE, alpha, stretch, picture=picture))

    def stamp(self, sprites: Iterable[Sprite]) -> None:
        """Draw a batch of sprites. Positions are in metres, and scales in metres per pixel."""
        x, y = self._origin
        self.canvas.images(sprites, x, y, self.view.px_per_m)

    def tile(self, sprites: Sequence[Sprite]) -> None:
        """The same for tiles that lie still. If they are drawn first, they cover the frame."""
        self.canvas.tiles(sprites, *self._origin, self.view.px_per_m)

    def sprite(
        self,
        placed: Placed,
        tint: Colour,
        alpha: float,
        stretch: float = 1.0,
        blend: Blend | None = None,
        picture: Picture | None = None,
    ) -> Sprite:
        """A sprite for ``stamp``: a placed pose, or a ``picture`` that was made from it."""
        clip, picture = placed.pose.clip, picture or self.art.sheets.picture(placed.pose)
        flip = (placed.facing < 0) != (clip.facing == "left")
        return (
            self._on_slope(picture, clip, placed.slope, flip) if placed.slope else picture,
            placed.x_m,
            placed.y_m,
            placed.scale / clip.pixels_per_metre,
            stretch,
            placed.angle_deg,
            flip,
            tint,
            alpha,
            blend or BLENDS[clip.blend],
        )

    def cutout(self, name: str) -> Cutout:
        """The current frame of a clip, ready for a batch of sprites."""
        pose = self.playing(name)
        picture, clip = self.art.sheets.picture(pose), pose.clip
        return picture, 1 / clip.pixels_per_metre, clip.facing == "left", BLENDS[clip.blend]

    def stamp_of(self, pose: Pose, where: Placed, ink: Colour, alpha: float) -> Sprite:
        """A sprite for ``stamp``: the ``silhouette`` of a pose, at the position of ``where``."""
        picture, clip = self.art.sheets.picture(pose), pose.clip
        scale, blend = where.scale / clip.pixels_per_metre, BLENDS[clip.blend]
        flip, tint = (where.facing < 0) != (clip.facing == "left"), ink if clip.mask else WHITE
        if where.slope:
            picture = self._on_slope(picture, clip, where.slope, flip)
        return picture, where.x_m, where.y_m, scale, 1.0, where.angle_deg, flip, tint, alpha, blend

    def silhouette(
        self, placed: Placed, ink: Colour, alpha: float = 1.0, stretch: float = 1.0
    ) -> None:
        """Draw a mask in this ink. Art with colours of its own keeps them."""
        self.put(placed, tint=ink if placed.pose.clip.mask else WHITE, alpha=alpha, stretch=stretch)

    def rim(
        self, placed: Placed, light_x_m: float, colour: Colour, alpha: float, stretch: float = 1.0
    ) -> None:
        """Draw rim light on the edge of a pose that faces a light."""
        if alpha > 0:
            self._put(self.rim_of(placed, light_x_m, colour, alpha, stretch))

    def rim_of(
        self, placed: Placed, light_x_m: float, colour: Colour, alpha: float, stretch: float
    ) -> Sprite:
        """The same as a sprite."""
        side = 1 if (light_x_m > placed.x_m) != placed.flipped else -1
        picture = self.art.sheets.rim(placed.pose, side)
        return self.sprite(placed, colour, alpha, stretch, OVER, picture)

    def outline(self, placed: Placed, colour: Colour, alpha: float = 1.0) -> None:
        """Draw a line round a pose, if the player has asked for outlines."""
        if self.display_options.outlines and alpha > 0:
            width_px = round(LINE_PX * placed.pose.clip.pixels_per_metre / self.view.px_per_m)
            picture = self.art.sheets.outline(placed.pose, max(1, width_px))
            self._put(self.sprite(placed, colour, alpha, 1.0, OVER, picture))

    def shape(
        self,
        picture: Picture,
        at: Point,
        colour: Colour,
        *,
        scale: float = 1.0,
        alpha: float = 1.0,
        blend: Blend = OVER,
        stretch: float = 1.0,
        angle_deg: float = 0.0,
    ) -> None:
        """Draw one of the plain shapes at a place in the world."""
        (x_m, y_m), scale = at, scale * SHAPE_SCALE
        self.stamp(((picture, x_m, y_m, scale, stretch, angle_deg, False, colour, alpha, blend),))

    def _on_slope(self, picture: Picture, clip: Clip, slope: float, flip: bool) -> Picture:
        slope = -slope if flip else slope
        bend = partial(sloped, picture, slope, clip.pixels_per_metre)
        return self.art.sheets.derived((picture, slope), bend)

    def _put(self, sprite: Sprite) -> None:
        if (outside_m := abs(sprite[1] - self.view.x_m) - self._half_width_m) > 0.0:
            picture, _, _, scale, stretch = sprite[:5]
            reach_px = max(picture.size) + max(map(abs, picture.pivot))
            if outside_m >= reach_px * scale * max(stretch, 1):
                return
        x, y = self._origin
        self.canvas.images((sprite,), x, y, self.view.px_per_m)
