"""Draws braziers, the beacon and the trough."""

from typing import Final

from prince.render.canvas import Colour, Point
from prince.sim.things.state import Brazier
from prince.view import palette
from prince.view.clips.player import at_time
from prince.view.easing import ease, mix, since_s
from prince.view.lighting.beam import flicker
from prince.view.things.marks import draw_handle
from prince.view.things.sketch import MOONLIT, Depth, Sketch

DRAWN_HEIGHT_M: Final = 1.0  # of a brazier's flame
RIM_M: Final = 0.9
HANDLE_M: Final = 0.52
CATCH_S: Final = 0.18
OILED_SIZES: Final = (1.5, 0.3)  # as it is lit, and as it goes out
COOL_S: Final = 1.6
WARMED: Final[Colour] = (255, 214, 170)
BEACON_HANDLE_M: Final = 1.02
TROUGH_HANDLE_M: Final = 0.39


def draw_braziers(sketch: Sketch) -> None:
    """Each brazier: cold, burning, cooling or smashed."""
    for spot, brazier in zip(sketch.level.braziers, sketch.world.braziers, strict=False):
        if sketch.sees(foot := sketch.foot(spot), 2.0):
            _draw_brazier(sketch, foot, brazier)


def _draw_brazier(sketch: Sketch, foot: Point, brazier: Brazier) -> None:
    if brazier.smashed:
        sketch.put(Depth.ROAD, "brazier_smashed", foot)
        return
    (x_m, y_m), size = foot, sketch.tuning.fire.height_m / DRAWN_HEIGHT_M
    age_s = since_s(brazier.ticks, sketch.brush.between)
    # Where the sleepers are dealt at random, one must not be lost behind it.
    depth = Depth.WALL if sketch.ctx.mode.waves == "standing" else Depth.ROAD
    sketch.put(depth, "brazier", foot, scale=size, tint=WARMED if brazier.lit else None)
    if brazier.lit:
        grown = round(8 * mix(0.5, _fuel(sketch, age_s), ease(0, CATCH_S, age_s))) / 8
        _draw_flame(sketch, (x_m, y_m + RIM_M * size), grown * size, x_m)
        sketch.put(Depth.MARKS, "brazier_coals", foot, scale=size)
    elif age_s < COOL_S and brazier.ticks < sketch.world.ticks - 1:  # it has been lit
        sketch.put(Depth.MARKS, "brazier_coals", foot, scale=size, alpha=ease(COOL_S, -1, age_s))
    draw_handle(sketch, (x_m, y_m + HANDLE_M * size))


def _fuel(sketch: Sketch, age_s: float) -> float:
    """A brazier's flame as a share of its usual size. One that is fed on oil dies down."""
    if not sketch.ctx.mode.oil:
        return 1.0
    return mix(*OILED_SIZES, min(age_s / sketch.tuning.vigil.brazier_s, 1.0))


def draw_beacon(sketch: Sketch) -> None:
    """The beacon's basket and pyre, which smoulder once kindled. It catches in the ending."""
    spot = sketch.level.beacon
    if spot is None or not sketch.sees(foot := sketch.foot(spot), 6.0):
        return
    burning = sketch.ctx.run.ending == "beacon"
    sketch.put(Depth.ROAD, "beacon", foot, tint=WARMED if burning else MOONLIT)
    if burning:
        sketch.put(Depth.MARKS, "beacon_coals", foot)
    else:
        draw_handle(sketch, (foot[0], foot[1] + BEACON_HANDLE_M))


def draw_trough(sketch: Sketch) -> None:
    """The trough of water."""
    spot = sketch.level.trough
    if spot and sketch.sees(foot := sketch.foot(spot), 1.5):
        sketch.put(Depth.ROAD, "trough", foot, tint=MOONLIT)
        draw_handle(sketch, (foot[0], foot[1] + TROUGH_HANDLE_M))


def _draw_flame(sketch: Sketch, root: Point, scale: float, phase_s: float) -> None:
    brush = sketch.brush
    pose = at_time(brush.art.clip("blaze"), brush.time_s + phase_s * 0.71)
    middle = root[0], root[1] + 0.3 * scale
    strength = flicker(brush.flicker_s + phase_s) ** 3
    sketch.glow(middle, min(scale, 1.5) * 0.95, palette.FIRE, 0.2 * strength)
    sketch.put(Depth.MARKS, pose, root, scale=scale)
