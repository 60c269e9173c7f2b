"""Draws the house fronts, which light up as their writers come home."""

from collections.abc import Container
from typing import Final

from msgspec import structs

from prince.content.levels.level import Spot
from prince.render.canvas import Blend, Point
from prince.sim.rules import Rules
from prince.sim.world import DrainedState, PageState, World
from prince.view.brush import Brush, Placed
from prince.view.clips.player import at_time
from prince.view.easing import ease, since_s, waver
from prince.view.level.night import lane_night

WAKING_S: Final = 1.8
HOUSE_REACH_M: Final = 9.0
UNMARKED_PIN: Final = (0.0, 1.3)


def draw_houses(
    brush: Brush,
    world: World,
    rules: Rules,
    opened: tuple[str, float] | None,
    woken: Container[str] = (),
) -> None:
    """Each house in view, with its page and its fire. One may be ``opened`` by a share."""
    level = rules.levels[world.level]
    for door in level.doors:
        front = 1 - ease(0.3, 1, opened[1]) if opened and opened[0] == door.house else 1.0
        if not front or not brush.view.sees(door.x, HOUSE_REACH_M):
            continue
        x_m, y_m = foot_of(door, world, rules)
        name = f"house_{door.house}"
        house = Placed(brush.playing(name), x_m, y_m + rules.tuning.lane.back_rise_m)
        brush.put(house, tint=lane_night(level), alpha=front)
        if home_s := awake_s(door.house, world, brush.between, woken):
            lit = ease(0, WAKING_S, home_s) * front
            flicker = 0.9 + 0.1 * waver(brush.flicker_s * 1.3 + door.x)
            awake = at_time(brush.art.clip(f"{name}_awake"), home_s)
            glow = at_time(brush.art.clip(f"{name}_glow"), home_s)
            brush.put(structs.replace(house, pose=awake), alpha=lit)
            brush.put(structs.replace(house, pose=glow), alpha=lit * flicker, blend=Blend.ADD)
        if any(page.house == door.house and page.place is PageState.PINNED for page in world.pages):
            page = Placed(brush.playing("page_pinned"), *house.point("pin", UNMARKED_PIN))
            brush.put(page, alpha=front)


def foot_of(spot: Spot, world: World, rules: Rules) -> Point:
    """Where a spot is, on its floor."""
    return spot.x, rules.terrain(world).height(spot.floor, spot.x)


def awake_s(house: str, world: World, between: float, woken: Container[str]) -> float:
    """How long a house has been waking. Those that a homecoming has ``woken`` start fully lit."""
    for figure in world.figures:
        if figure.carries == house and figure.state is DrainedState.HOME:
            return since_s(figure.ticks, between) + WAKING_S * (house in woken)
    return 0.0
