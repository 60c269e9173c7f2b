"""The houses, which wake as their writers arrive, and the gate."""

from typing import Final

from prince.content.level import Door, Spot
from prince.sim.rules import Rules
from prince.sim.world import Place, State, World
from prince.view.brush import Brush, Placed
from prince.view.canvas import Blend, Point
from prince.view.clip_player import at_time
from prince.view.easing import ease, since_s, waver

WAKING_S: Final = 1.8
HOUSE_REACH_M: Final = 9.0
UNMARKED_PIN: Final = (0.0, 1.3)
BARS_RISE_M: Final = 2.6


def draw_houses(brush: Brush, world: World, rules: Rules) -> None:
    """Each house in view, with its page if that is pinned and its fire if its writer is home."""
    for door in rules.levels[world.level].doors:
        if not brush.view.sees(door.x, HOUSE_REACH_M):
            continue
        x_m, y_m = _foot(door, world, rules)
        name = f"house_{door.house}"
        house = Placed(brush.playing(name), x_m, y_m + rules.tuning.lane.back_rise_m)
        brush.put(house)
        awake_s = _awake_s(door, world, brush.between)
        if awake_s > 0:
            woken = ease(0, WAKING_S, awake_s)
            flicker = 0.9 + 0.1 * waver(brush.time_s * 1.3 + door.x)
            awake = at_time(brush.art.clip(f"{name}_awake"), awake_s)
            glow = at_time(brush.art.clip(f"{name}_glow"), awake_s)
            brush.put(house._replace(pose=awake), alpha=woken)
            brush.put(house._replace(pose=glow), alpha=woken * flicker, blend=Blend.ADD)
        if any(page.house == door.house and page.place is Place.PINNED for page in world.pages):
            brush.put(Placed(brush.playing("page_pinned"), *house.point("pin", UNMARKED_PIN)))


def draw_gate_back(brush: Brush, world: World, rules: Rules) -> None:
    """The far side of the gate, which the torch lights like any house."""
    if foot := _gate_in_view(brush, world, rules):
        brush.put(Placed(brush.playing("gate_back"), *foot))


def draw_gate_front(brush: Brush, world: World, rules: Rules) -> None:
    """The bars, juddering as they are hauled up, and the arch that hides them."""
    if foot := _gate_in_view(brush, world, rules):
        share = since_s(world.gate_ticks, brush.between) / rules.tuning.gate.open_s
        rise_m = BARS_RISE_M * ease(0, 1, share)
        judder_m = 0.012 * waver(brush.time_s * 9) if 0 < share < 1 else 0.0
        brush.put(Placed(brush.playing("gate_bars"), foot[0] + judder_m, foot[1] + rise_m))
        brush.put(Placed(brush.playing("gate_front"), *foot))


def _gate_in_view(brush: Brush, world: World, rules: Rules) -> Point | None:
    gate = rules.levels[world.level].gate
    return _foot(gate, world, rules) if gate and brush.view.sees(gate.x, HOUSE_REACH_M) else None


def _foot(spot: Spot, world: World, rules: Rules) -> Point:
    return spot.x, rules.terrains[world.level].height(spot.floor, spot.x)


def _awake_s(door: Door, world: World, between: float) -> float:
    for figure in world.figures:
        if figure.carries == door.house and figure.state is State.HOME:
            return since_s(figure.ticks, between)
    return 0.0
