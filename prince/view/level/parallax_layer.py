"""Draws one parallax layer of scenery, with the list of its visible props cached.

Most props never move or change, so what is in view is listed once for each metre that the layer
slides, and the canvas is handed that list as it is.
"""

from math import ceil, floor
from typing import Final

from prince.content.levels.level import Floor, Layer, Prop
from prince.content.sprites.clip import Clip
from prince.render.canvas import WHITE, Colour, Sprite
from prince.view import palette
from prince.view.brush import BLENDS, Brush
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose, at_time
from prince.view.level.ground import draw_bedrock
from prince.view.level.night import Night, multiplied, tint_of
from prince.view.level.tiled_strip import Strip

WIDEST_PROP_M: Final = 16.0
MOST_LISTS: Final = 64
SETTLED_PARALLAX: Final = 0.05  # a layer this far off moves a pixel only every few frames

Part = list[Sprite] | Strip | Prop  # some still props, a strip, or an animated prop


class ParallaxLayer:
    """A level's layer with its art. Its strips may lie on the ``ground``, over ``bedrock``."""

    def __init__(
        self, layer: Layer, art: ClipLibrary, ground: Floor, night: Night, *, bedrock: bool = False
    ) -> None:
        self._bedrock_under = ground if bedrock else None
        self._layer, self._art, self._night = layer, art, night
        fixed = layer.parallax_x == layer.parallax_y == 1
        self._strips = {
            index: Strip(
                prop,
                multiplied(_tint(prop, art.clip(prop.clip)), night.colour),
                ground,
                fixed=fixed,
            )
            for index, prop in enumerate(layer.props)
            if prop.kind == "strip"
        }
        drifts = any(prop.drift_mps for prop in layer.props)
        self.settles = max(layer.parallax_x, layer.parallax_y) <= SETTLED_PARALLAX and not drifts
        self._in_view: dict[tuple[int, int], list[Part]] = {}

    def draw(self, brush: Brush, blown_m: float, alpha: float = 1.0) -> None:
        """Draw its strips and props, in order. Those that drift are also blown this far."""
        x_m, y_m, px_per_m, ground_px, (left, _, width, _), _ = brush.view
        x_m, y_m = x_m * self._layer.parallax_x, y_m * self._layer.parallax_y
        origin = x, y = left + width / 2 - x_m * px_per_m, ground_px + y_m * px_per_m
        half_m = width / 2 / px_per_m
        span = floor(x_m - half_m), ceil(x_m + half_m)
        if (parts := self._in_view.get(span)) is None:
            if len(self._in_view) >= MOST_LISTS:
                self._in_view.clear()
            parts = self._in_view[span] = self._between(*span)
        if self._bedrock_under:
            draw_bedrock(brush, self._bedrock_under)
        for part in parts:
            if isinstance(part, Strip):
                part.draw(brush, origin, blown_m, alpha)
                continue
            if isinstance(part, Prop):
                # Offsetting by its place keeps two copies of it out of step.
                time_s = brush.time_s + abs(part.x) + abs(blown_m)
                part = [self._sprite(part, at_time(self._art.clip(part.clip), time_s))]
            if alpha < 1:
                part = [(*sprite[:8], sprite[8] * alpha, sprite[9]) for sprite in part]
            brush.canvas.images(part, x, y, px_per_m)

    def _between(self, left_m: float, right_m: float) -> list[Part]:
        parts: list[Part] = []
        for index, prop in enumerate(self._layer.props):
            if index in self._strips:
                parts.append(self._strips[index])
            elif prop.kind == "prop" and self._reaches(prop, left_m, right_m):
                if (pose := self._art.still(prop.clip)) is None:
                    parts.append(prop)
                elif parts and isinstance(parts[-1], list):
                    parts[-1].append(self._sprite(prop, pose))
                else:
                    parts.append([self._sprite(prop, pose)])
        return parts

    def _reaches(self, prop: Prop, left_m: float, right_m: float) -> bool:
        aside_m = max(left_m - prop.x, prop.x - right_m)
        near = aside_m <= WIDEST_PROP_M * prop.scale
        return near and aside_m <= self._art.reach_m(prop.clip) * prop.scale

    def _sprite(self, prop: Prop, pose: Pose) -> Sprite:
        clip, picture = pose.clip, self._art.sheets.picture(pose)
        scale, flip = prop.scale / clip.pixels_per_metre, prop.flip != (clip.facing == "left")
        picture, tint = self._night.over(picture, _tint(prop, clip))
        look = tint, prop.alpha, BLENDS[clip.blend]
        return picture, prop.x, prop.y, scale, 1.0, 0.0, flip, *look


def _tint(prop: Prop, clip: Clip) -> Colour:
    return tint_of(prop, palette.INK if clip.mask else WHITE)
