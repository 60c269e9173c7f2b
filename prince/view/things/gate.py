"""Draws the village's gate. The last gate, which a windlass raises, is in ``windlass.py``."""

from typing import Final

from prince.render.canvas import WHITE
from prince.sim.things import gate
from prince.view.easing import ease, waver
from prince.view.level.houses import HOUSE_REACH_M
from prince.view.level.night import lane_night
from prince.view.things.sketch import Depth, Sketch

BARS_RISE_M: Final = 2.6


def draw_gate(sketch: Sketch) -> None:
    """The far side, the bars, which judder as they are hauled up, and the arch that hides them."""
    spot, brush = None if sketch.world.windlass else sketch.level.gate, sketch.brush
    if spot is None or not brush.view.sees(spot.x, HOUSE_REACH_M):
        return
    foot, night = sketch.foot(spot), lane_night(sketch.level)
    share = gate.lift(sketch.world, sketch.ctx.rules)
    judder_m = 0.012 * waver(brush.time_s * 9) if 0 < share < 1 else 0.0
    bars = foot[0] + judder_m, foot[1] + BARS_RISE_M * ease(0, 1, share)
    sketch.put(Depth.HOUSES, "gate_back", foot, tint=night)
    sketch.put(Depth.FRONT, "gate_bars", bars, tint=WHITE)
    sketch.put(Depth.FRONT, "gate_front", foot, tint=night)
