"""A level's layers of sky, strips and props, each moving at its own depth."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from prince.content.clip import Clip
from prince.content.level import Layer, Level, Prop
from prince.view import palette
from prince.view.brush import Brush, Placed
from prince.view.canvas import HEIGHT_PX, WHITE, WIDTH_PX, Colour
from prince.view.clip_player import at_time
from prince.view.strips import draw_strip
from prince.view.viewport import FOREGROUND_PX

WIDEST_PROP_M: Final = 16.0
SKY_ABOVE_GROUND_PX: Final = HEIGHT_PX / 2 - FOREGROUND_PX


class Depths(NamedTuple):
    """The layers behind the play, sorted by what is drawn between them."""

    far: list[Layer]  # behind the houses
    lit: list[Layer]  # before the houses, and in the torch's light
    road: list[Layer]  # before the back lane's figures


def depths_of(level: Level) -> Depths:
    """Everything before the first strip that follows the floor is far."""
    depths = Depths([], [], [])
    near = False
    for layer in level.behind:
        near = near or any(prop.follows_floor for prop in layer.props)
        (depths.lit if layer.before_light else depths.road if near else depths.far).append(layer)
    return depths


def draw_sky(brush: Brush, level: Level) -> None:
    """Cover the viewport: with the level's sky, and with plain fog wherever that falls short."""
    view = brush.view
    skies = [prop for layer in level.behind for prop in layer.props if prop.kind == "sky"]
    pictures = [brush.art.sheets.picture(brush.playing(sky.clip)) for sky in skies]
    if not any(p.size[0] * HEIGHT_PX == p.size[1] * WIDTH_PX for p in pictures):
        x, y, width, height = view.box
        corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        brush.canvas.polygon(corners, palette.FOG)
    is_inset = view.sky_scale != 1
    y = view.ground_px - SKY_ABOVE_GROUND_PX * view.sky_scale if is_inset else HEIGHT_PX / 2
    for sky, picture in zip(skies, pictures, strict=True):
        if brush.art.sheets.stands_in(brush.art.clip(sky.clip)):
            continue
        width, height = picture.size
        scale = view.sky_scale * max(WIDTH_PX / width, HEIGHT_PX / height)
        brush.canvas.image(
            picture,
            view.middle_px + (picture.pivot[0] - width / 2) * scale,
            y + (picture.pivot[1] - height / 2) * scale,
            scale=scale,
            tint=sky.tint or WHITE,
            alpha=sky.alpha,
        )


def draw_layers(
    brush: Brush, layers: Iterable[Layer], level: Level, blown_m: float, alpha: float = 1.0
) -> None:
    """Draw these layers' strips and props, in order. Those that drift are also blown this far."""
    view, still = brush.view, brush.art.still
    half_m = view.half_width_m
    for layer in layers if alpha else ():
        deep, x_m = None, view.x_m * layer.parallax_x
        for prop in layer.props:
            if prop.kind == "sky":
                continue
            if prop.kind == "prop":
                aside_m = abs(prop.x - x_m) - half_m
                if aside_m > WIDEST_PROP_M * prop.scale:
                    continue
                if aside_m > 0 and aside_m > brush.art.reach_m(prop.clip) * prop.scale:
                    continue
            deep = deep or brush.through(view.at_depth(layer.parallax_x, layer.parallax_y))
            if prop.kind == "strip":
                look = _tint(prop, brush.art.clip(prop.clip)), prop.alpha * alpha
                moved_m = blown_m + prop.drift_mps * brush.time_s if prop.drift_mps else 0.0
                draw_strip(deep, prop, moved_m, look, view, level.floors[0])
                continue
            # Offsetting by its place keeps two copies of an animated prop out of step.
            stirred_s = brush.time_s + abs(prop.x) + abs(blown_m)
            pose = still(prop.clip) or at_time(brush.art.clip(prop.clip), stirred_s)
            placed = Placed(pose, prop.x, prop.y, -1 if prop.flip else 1, prop.scale)
            deep.put(placed, tint=_tint(prop, pose.clip), alpha=prop.alpha * alpha)


def _tint(prop: Prop, clip: Clip) -> Colour:
    return prop.tint or (palette.INK if clip.mask else WHITE)
