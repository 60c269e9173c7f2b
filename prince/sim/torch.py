"""The torch: where it points, and what it lights. The view draws this same cone."""

from math import sqrt
from typing import NamedTuple

from prince.content.levels.level import Level, Wall
from prince.sim.context import TickContext
from prince.sim.ground import carts
from prince.sim.ground.lane import ROAD, lane_look
from prince.sim.ground.terrain import Terrain, in_sight
from prince.sim.intent import AIM_STEPS, TORCH, Intent
from prince.sim.rules import Rules
from prince.sim.trig import approach, clamp, direction
from prince.sim.world import HANDS_FREE, Prince, World
from prince.tuning import TICK_S, TorchTuning, Tuning, ticks

PAGE_HEIGHT_M = 0.1
LONGEST_LIGHT_M = 13.0
"""No tuning makes a light reach further."""


class Cone(NamedTuple):
    """A wedge of light. ``held_from_x`` is the bearer, so a torch poked through a wall is dark."""

    x: float
    y: float
    angle_deg: float
    half_deg: float
    reach_m: float
    held_from_x: float

    def covers(self, x: float, y: float, walls: tuple[Wall, ...]) -> bool:
        """Whether a point is inside the wedge with no wall before it."""
        dx, dy = x - self.x, y - self.y
        distance_m = sqrt(dx * dx + dy * dy)
        if distance_m > self.reach_m:
            return False
        cos, sin = direction(self.angle_deg)
        return (
            dx * cos + dy * sin >= distance_m * direction(self.half_deg)[0]
            and in_sight(self.x, self.y, x, y, walls)
            and in_sight(self.held_from_x, self.y, self.x, self.y, walls)
        )


def cone_from(x: float, y: float, facing: int, pitch_deg: float, tuning: TorchTuning) -> Cone:
    """The cone of someone standing here."""
    flame_x, flame_y = x + facing * tuning.ahead_m, y + tuning.height_m
    angle_deg = pitch_deg if facing > 0 else 180.0 - pitch_deg
    return Cone(flame_x, flame_y, angle_deg, tuning.width_deg / 2, tuning.reach_m, x)


def cone_of(prince: Prince, tuning: TorchTuning) -> Cone:
    """The cone the prince casts, or would cast if he raised the torch."""
    return cone_from(prince.x, prince.y, prince.facing, prince.pitch_deg, tuning)


def blockers(
    world: World, rules: Rules, x: float | None = None, reach_m: float = LONGEST_LIGHT_M
) -> tuple[Wall, ...]:
    """The walls, floors and carts that could cut a light at x or, by default, the torch."""
    x = world.prince.x if x is None else x
    return blockers_on(rules.terrain(world), world, rules, x, reach_m)


def blockers_on(
    terrain: Terrain, world: World, rules: Rules, x: float, reach_m: float
) -> tuple[Wall, ...]:
    """The same, for a caller that has the world's terrain at hand."""
    walls = terrain.occluders_near(x, reach_m)
    return walls + carts.outlines(world, x, rules.tuning.cart) if world.carts else walls


def middle_y(feet_y: float, lane: float, tuning: Tuning) -> float:
    """The height that the cone must cover: the middle of a figure where it is drawn."""
    if lane == ROAD:
        return feet_y + tuning.drained.middle_m
    look = lane_look(lane, tuning.lane)
    return feet_y + look.rise_m + tuning.drained.middle_m * look.scale


def glow_m(level: Level, tuning: TorchTuning) -> float:
    """How far the lowered torch lights the ground."""
    return tuning.dark_glow_m if level.dark else tuning.glow_m


def lights(ctx: TickContext, x: float, y: float) -> bool:
    """Whether the raised torch is on this point."""
    return ctx.prince.torch_up and cone_of(ctx.prince, ctx.tuning.torch).covers(
        x, y, blockers(ctx.world, ctx.rules)
    )


def lights_ground(ctx: TickContext, x: float, y: float) -> bool:
    """Whether the cone, or the lowered torch's glow, is on something lying here."""
    prince = ctx.prince
    if prince.torch_up:
        return lights(ctx, x, y + PAGE_HEIGHT_M)
    dx, dy = x - prince.x, y - prince.y
    return sqrt(dx * dx + dy * dy) <= glow_m(ctx.level, ctx.tuning.torch)


def aimed(aim: int) -> tuple[int, float]:
    """An intent's aim as a facing and degrees above level."""
    degrees = (aim * 360 / AIM_STEPS + 90.0) % 360.0 - 90.0
    return (1, degrees) if degrees <= 90.0 else (-1, 180.0 - degrees)


def update(ctx: TickContext, intent: Intent) -> None:
    """Raise, lower and tilt the torch. It stays up through a swing, and rests once lowered."""
    prince, tuning = ctx.prince, ctx.tuning.torch
    wanted = bool(intent.held & TORCH) and prince.act in HANDS_FREE
    prince.torch_rest_ticks = max(prince.torch_rest_ticks - 1, 0)
    if prince.torch_up and not wanted:
        prince.torch_rest_ticks = ticks(tuning.rest_s)
    prince.torch_up = wanted and not prince.torch_rest_ticks
    if intent.aim is not None:
        prince.pitch_deg = clamp(aimed(intent.aim)[1], -tuning.aim_deg, tuning.aim_deg)
    elif prince.torch_up:
        goal_deg = intent.climb * tuning.aim_deg if intent.climb else tuning.pitch_deg
        prince.pitch_deg = approach(prince.pitch_deg, goal_deg, tuning.aim_dps * TICK_S)
    else:
        prince.pitch_deg = tuning.pitch_deg
