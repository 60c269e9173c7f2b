"""The one list of lights, which the rules and the view share, and what they do to a figure.

Each light is cut by walls and carts, and each can wake a sleeper. The lowered torch's glow is not
one of them.
"""

from math import inf, sqrt
from typing import Final

from msgspec import Struct

from prince.content.levels.level import Wall
from prince.sim import torch
from prince.sim.context import TickContext
from prince.sim.ground.terrain import SLACK_M, Terrain, in_sight
from prince.sim.rules import Rules
from prince.sim.world import DOWNED, Figure, World

TORCH: Final = "torch"
POLE_M: Final = 1.75
"""The height of a carried lantern. It is under a cart's top, so a cart shades it."""

DROPPED_M: Final = 0.3
POINT_BLANK_M: Final = 2.0
ABOVE_MIDDLE_M: Final = (0.4, 0.75)
"""A guard stops the prince too near for the cone to reach his middle, so chest and head count."""


class Light(Struct, frozen=True):
    """The torch's ``cone``, or a fire that shines all round. ``bearer`` carries a lantern."""

    source: str
    x: float
    y: float
    reach_m: float
    floor: int
    walls: tuple[Wall, ...]
    cone: torch.Cone | None = None
    bearer: Figure | None = None

    def covers(self, x: float, y: float) -> bool:
        """Whether it lights a point."""
        if self.cone:
            return self.cone.covers(x, y, self.walls)
        return self.distance_m(x, y) <= self.reach_m and in_sight(self.x, self.y, x, y, self.walls)

    def distance_m(self, x: float, y: float) -> float:
        """How far a point is from the flame."""
        dx, dy = x - self.x, y - self.y
        return sqrt(dx * dx + dy * dy)


def lights(world: World, rules: Rules) -> list[Light]:
    """Everything that is shining: the raised torch first, then the fires."""
    prince = world.prince
    if not prince.torch_up:
        return fires(world, rules)
    cone, walls = torch.cone_of(prince, rules.tuning_in(world).torch), torch.blockers(world, rules)
    raised = Light(TORCH, cone.x, cone.y, cone.reach_m, prince.floor, walls, cone)
    return [raised, *fires(world, rules)]


def fires(world: World, rules: Rules) -> list[Light]:
    """The lit braziers, lanterns and pitch."""
    place = rules.terrain(world), world, rules
    found = [of_brazier(*place, index) for index, one in enumerate(world.braziers) if one.lit]
    found += [of_lantern(*place, bearer) for bearer in world.figures if bearer.lantern]
    for patch in world.arena.pitch if world.arena else ():
        at, reach_m = (patch.x, patch.y + DROPPED_M), rules.tuning_in(world).relic.pitch_light_m
        walls = torch.blockers_on(*place, patch.x, reach_m)
        found.append(Light(f"pitch {patch.id}", *at, reach_m, patch.floor, walls))
    return found


def of_brazier(terrain: Terrain, world: World, rules: Rules, index: int) -> Light:
    """The light that a brazier gives, or would give if it were lit."""
    level, tuning = rules.levels[world.level], rules.tuning_in(world).fire
    spot = level.braziers[index]
    at = spot.x, level.height(spot) + tuning.height_m
    walls = torch.blockers_on(terrain, world, rules, spot.x, tuning.brazier_m)
    return Light(f"brazier {index}", *at, tuning.brazier_m, spot.floor, walls)


def of_lantern(terrain: Terrain, world: World, rules: Rules, bearer: Figure) -> Light:
    """The same for a figure's lantern."""
    reach_m = rules.tuning_in(world).fire.lantern_m
    at = bearer.x, bearer.y + (DROPPED_M if bearer.state is DOWNED else POLE_M)
    walls = torch.blockers_on(terrain, world, rules, bearer.x, reach_m)
    return Light(f"lantern {bearer.id}", *at, reach_m, bearer.floor, walls, bearer=bearer)


def extent(shining: list[Light]) -> tuple[float, float]:
    """Two xs, left and right, beyond which none of these lights reaches."""
    left, right = inf, -inf
    for light in shining:
        left, right = min(left, light.x - light.reach_m), max(right, light.x + light.reach_m)
    return left - SLACK_M, right + SLACK_M


def shine_on(ctx: TickContext, figure: Figure, shining: list[Light]) -> None:
    """Note which lights are on a figure. The last that began to touch it claims it."""
    x, on, fire_burns, newest = figure.x, [], False, None
    for light in shining:
        if light.source == figure.fire:
            fire_burns = True
        if abs(light.x - x) > light.reach_m or light.bearer is figure:
            continue
        if light.cone and not ctx.prince.torch_up:  # a touch earlier in this tick has lowered it
            continue
        y = torch.middle_y(figure.y, figure.lane, ctx.tuning)
        if light.covers(x, y) or (figure.kind and _is_in_a_guards_face(ctx, light, figure, y)):
            on.append(light.source)
            if light.source not in figure.touched_by:
                newest = light.source
    if newest:
        figure.fire = None if newest == TORCH else newest
    elif not fire_burns:
        figure.fire = None
    figure.touched_by = on


def _is_in_a_guards_face(ctx: TickContext, light: Light, figure: Figure, middle_y: float) -> bool:
    near = light.cone and light.distance_m(figure.x, middle_y) <= POINT_BLANK_M
    return bool(near and ctx.rules.behaviour_of(figure) == "guard") and any(
        light.covers(figure.x, middle_y + above_m) for above_m in ABOVE_MIDDLE_M
    )
