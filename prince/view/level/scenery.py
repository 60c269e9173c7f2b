"""A level's sky and parallax layers, grouped by what is drawn between them."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Final

from prince.content.levels.level import Level
from prince.render.canvas import HEIGHT_PX, WHITE, WIDTH_PX
from prince.view import palette
from prince.view.brush import Brush
from prince.view.clips.library import ClipLibrary
from prince.view.clips.required import distant_layers
from prince.view.level.ground import ground_of, has_steps
from prince.view.level.night import Night, lane_night, multiplied
from prince.view.level.parallax_layer import ParallaxLayer
from prince.view.viewport import FOREGROUND_PX

SKY_ABOVE_GROUND_PX: Final = HEIGHT_PX / 2 - FOREGROUND_PX


class Scenery:
    """A level's layers. They cache pictures, so pass a kept one through ``of`` before drawing."""

    def __init__(self, art: ClipLibrary, level: Level) -> None:
        self._made_of = art, art.edition, level
        self._skies = [prop for layer in level.behind for prop in layer.props if prop.kind == "sky"]
        self.distant: list[ParallaxLayer] = []  # whose art is the first to be loaded
        self.far: list[ParallaxLayer] = []  # the rest of what is behind the houses
        self.lit: list[ParallaxLayer] = []  # before the houses, and in the torch's light
        self.road: list[ParallaxLayer] = []  # from the first on the floor; before the back lane
        self._night, near = Night(level.night), Night()  # what is near is ink already
        lane = Night(lane_night(level))
        ground = ground_of(level)
        self.in_front = [ParallaxLayer(layer, art, ground, near) for layer in level.in_front]
        depth, far_off = self.distant, distant_layers(level)
        for layer in level.behind:
            if any(prop.follows_floor for prop in layer.props):
                depth = self.road
            elif depth is self.distant and layer not in far_off:
                depth = self.far
            group = self.lit if layer.before_light else depth
            night = lane if group is self.lit else near if group is self.road else self._night
            bedrock = group is self.road and not group and has_steps(ground)
            group.append(ParallaxLayer(layer, art, ground, night, bedrock=bedrock))
        self._settled = len(list(takewhile(lambda layer: layer.settles, self.distant)))
        self.nearer = [*self.far, *self.lit, *self.road, *self.in_front]  # than the distance

    @classmethod
    def of(cls, art: ClipLibrary, level: Level, kept: "Scenery | None") -> "Scenery":
        """Return ``kept`` if neither the level nor the art has changed, or else a new Scenery."""
        if kept:
            its_art, edition, its_level = kept._made_of
            if art is its_art and art.edition == edition and level is its_level:
                return kept
        return cls(art, level)

    def draw_distance(self, brush: Brush, blown_m: float = 0.0) -> None:
        """Cover the viewport with the sky and the distant layers."""
        self._draw_sky(brush)
        draw_layers(brush, self.distant[: self._settled], blown_m)
        brush.canvas.mark_static_background()
        draw_layers(brush, self.distant[self._settled :], blown_m)

    def _draw_sky(self, brush: Brush) -> None:
        """Draw the sky over plain fog, which shows wherever the sky does not cover it."""
        view, art = brush.view, brush.art
        pictures = [art.sheets.picture(brush.playing(sky.clip)) for sky in self._skies]
        x, y, width, height = view.box
        corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        brush.canvas.polygon(corners, multiplied(palette.FOG, self._night.colour))
        is_zoomed = view.sky_scale != 1
        y = view.ground_px - SKY_ABOVE_GROUND_PX * view.sky_scale if is_zoomed else HEIGHT_PX / 2
        for sky, picture in zip(self._skies, pictures, strict=True):
            if art.sheets.stands_in(art.clip(sky.clip)):
                continue
            width, height = picture.size
            scale = view.sky_scale * max(WIDTH_PX / width, HEIGHT_PX / height)
            at_x = view.middle_px + (picture.pivot[0] - width / 2) * scale
            at_y = y + (picture.pivot[1] - height / 2) * scale
            tint = sky.tint or WHITE
            darker = self._night.over_sky(picture)
            brush.canvas.image(darker, at_x, at_y, scale=scale, tint=tint, alpha=sky.alpha)


def draw_layers(
    brush: Brush, layers: Iterable[ParallaxLayer], blown_m: float = 0.0, alpha: float = 1.0
) -> None:
    """Draw these layers in order. What drifts in them is also blown this far."""
    for layer in layers if alpha else ():
        layer.draw(brush, blown_m, alpha)
