"""Draws the village's gate. The last gate, which a windlass raises, is in ``windlass.py``."""

from typing import Final

from prince.render.canvas import Point
from prince.sim.rules import Rules
from prince.sim.things import gate
from prince.sim.world import World
from prince.view.brush import Brush, Placed
from prince.view.easing import ease, waver
from prince.view.level.houses import HOUSE_REACH_M, foot_of
from prince.view.level.night import lane_night

BARS_RISE_M: Final = 2.6


def draw_gate_back(brush: Brush, world: World, rules: Rules) -> None:
    """The far side of the gate, which the torch lights like any house."""
    if foot := _gate_in_view(brush, world, rules):
        night = lane_night(rules.levels[world.level])
        brush.put(Placed(brush.playing("gate_back"), *foot), tint=night)


def draw_gate_front(brush: Brush, world: World, rules: Rules) -> None:
    """The bars, juddering as they are hauled up, and the arch that hides them."""
    if foot := _gate_in_view(brush, world, rules):
        share = gate.lift(world, rules)
        rise_m = BARS_RISE_M * ease(0, 1, share)
        judder_m = 0.012 * waver(brush.time_s * 9) if 0 < share < 1 else 0.0
        brush.put(Placed(brush.playing("gate_bars"), foot[0] + judder_m, foot[1] + rise_m))
        night = lane_night(rules.levels[world.level])
        brush.put(Placed(brush.playing("gate_front"), *foot), tint=night)


def _gate_in_view(brush: Brush, world: World, rules: Rules) -> Point | None:
    spot = None if world.windlass else rules.levels[world.level].gate
    return foot_of(spot, world, rules) if spot and brush.view.sees(spot.x, HOUSE_REACH_M) else None
