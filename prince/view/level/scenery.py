"""A level's sky and parallax layers, grouped by what is drawn between them."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Final

from prince.content.levels.level import Layer, Level
from prince.render.canvas import HEIGHT_PX, WIDTH_PX
from prince.view import palette
from prince.view.brush import Brush
from prince.view.clips.airs import air_of
from prince.view.clips.library import ClipLibrary
from prince.view.clips.required import distant_layers
from prince.view.level.built.place import BuiltPlace
from prince.view.level.ground import ground_of, steps_of
from prince.view.level.night import Night, lane_night, multiplied, tint_of
from prince.view.level.parallax_layer import ParallaxLayer
from prince.view.room_framing import width_of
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
        self.place: BuiltPlace | None = None
        self._sky_width_m: float | None = None  # a built level's sky fits a view of this width
        behind = self._build(art, level) if level.is_built else level.behind
        lane = Night(lane_night(level))
        ground = ground_of(level)
        self.in_front = [ParallaxLayer(layer, art, ground, near) for layer in level.in_front]
        depth, far_off = self.distant, distant_layers(level)
        for layer in behind:
            if any(prop.follows_floor for prop in layer.props):
                depth = self.road
            elif depth is self.distant and layer not in far_off:
                depth = self.far
            is_lit = layer.before_light or (self.place and layer in self.place.moving)
            group = self.lit if is_lit else depth
            night = lane if group is self.lit else near if group is self.road else self._night
            bedrock = group is self.road and not group and bool(steps_of(ground))
            group.append(ParallaxLayer(layer, art, ground, night, bedrock=bedrock))
        self._settled = len(list(takewhile(lambda layer: layer.settles, self.distant)))
        self.nearer = [*self.far, *self.lit, *self.road, *self.in_front]  # than the distance

    def _build(self, art: ClipLibrary, level: Level) -> list[Layer]:
        """Make the level's place. Return the layers that it leaves, with those outdoors first."""
        fixed = [layer for layer in level.behind if layer.parallax_x == layer.parallax_y == 1]
        self.place = BuiltPlace(level, art, fixed)
        if outdoors := [room for room in level.rooms if air_of(room, art.clips).outdoors]:
            self._night = Night(air_of(outdoors[0], art.clips).shade)
            self._sky_width_m = max(width_of(room, level) for room in outdoors)
        return [*(layer for layer in level.behind if layer not in fixed), *self.place.moving]

    @classmethod
    def of(cls, art: ClipLibrary, level: Level, kept: "Scenery | None") -> "Scenery":
        """Return ``kept`` if neither the level nor the art has changed, or else a new Scenery."""
        if kept:
            its_art, edition, its_level = kept._made_of
            if art is its_art and art.edition == edition and level is its_level:
                return kept
        return cls(art, level)

    def draw_backdrop(self, brush: Brush, blown_m: float = 0.0) -> None:
        """Cover the viewport with everything that is behind the houses and the back lane."""
        if self.place is None or self.place.shows_sky(brush.view):
            self.draw_open_air(brush, blown_m)
        if self.place:
            self.place.draw(brush)

    def draw_open_air(self, brush: Brush, blown_m: float = 0.0) -> None:
        """The backdrop, less any built place."""
        self.draw_distance(brush, blown_m)
        draw_layers(brush, self.far, blown_m)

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
        zoom = view.sky_scale
        if self._sky_width_m:  # it grows about the point that a room's view zooms on
            zoom = max(1.0, view.px_per_m * self._sky_width_m / WIDTH_PX)
            y = view.ground_px - SKY_ABOVE_GROUND_PX * zoom
        for sky, picture in zip(self._skies, pictures, strict=True):
            if art.sheets.stands_in(art.clip(sky.clip)):
                continue
            width, height = picture.size
            scale = zoom * max(WIDTH_PX / width, HEIGHT_PX / height)
            at_x = view.middle_px + (picture.pivot[0] - width / 2) * scale
            at_y = y + (picture.pivot[1] - height / 2) * scale
            tint = tint_of(sky)
            darker = self._night.over_sky(picture)
            brush.canvas.image(darker, at_x, at_y, scale=scale, tint=tint, alpha=sky.alpha)


def draw_layers(
    brush: Brush, layers: Iterable[ParallaxLayer], blown_m: float = 0.0, alpha: float = 1.0
) -> None:
    """Draw these layers in order. What drifts in them is also blown this far."""
    for layer in layers if alpha else ():
        layer.draw(brush, blown_m, alpha)
