"""The aiming guide for a grenade: a faint arc, and a blast ring that is gold when it is safe.

Both come from the rules' own flight and cover, so the ring has gaps wherever a wall would shield.
Each mark has a dark edge, since a pale one alone is lost in the fog.

Whenever a throw would hurt the prince, a skull with a lit wick shows overhead. At close quarters,
where nearly any throw would, only the skull shows. The ring of red thorns is kept for a throw aimed
too near with no enemy close, and for a blast that has just hurt the prince.
"""

import math
from functools import cache
from itertools import product
from typing import Final, NamedTuple

import pygame

from prince.render import shapes
from prince.render.canvas import OVER, WHITE, Colour, Picture, Point
from prince.sim.arena import blast, grenade, standing
from prince.sim.context import TickContext
from prince.sim.drained import hunting
from prince.sim.ground.terrain import crossing
from prince.sim.physics.objects import Grenade
from prince.sim.world import DrainedState, PrinceState, World
from prince.view import palette
from prince.view.brush import SHAPE_SCALE, Brush
from prince.view.easing import approach, ease, mix, mix_colour
from prince.view.lighting.shadows import walls_between

TICKS_PER_DOT: Final = 3
DASH_EVERY_DEG: Final = 5
RING: Final = [
    (math.cos(math.radians(deg)), math.sin(math.radians(deg)), deg)
    for deg in range(0, 360, DASH_EVERY_DEG)
]
SAMPLE_PARTS: Final = 6
SAMPLES: Final = list(product((False, True), range(SAMPLE_PARTS)))
JUST_INSIDE: Final = 0.999
FADE_S: Final = 0.25
EDGE_ALPHA: Final = 0.55
WARNING_HZ: Final = 2.5
SAFE: Final[Colour] = (255, 204, 110)
CLOSE_M: Final = 7.0  # from here, a hunter is inside a blast's reach of the prince within a second
SKIM_NEAR_M: Final = 4.0
SKIM_ASIDE_M: Final = 0.5
SKIM_ABOVE_M: Final = 2.1  # an unaimed throw clears a head by a few centimetres
CALMING_S: Final = 1.0
SCORCH_S: Final = 1.6
AFTER_FLASH: Final = 0.9  # of a scorch is left; a blast's first frames are its slowest
SKULL_PX: Final = 132
SKULL_ABOVE_M: Final = 2.6

Dashes = list[tuple[Point, int]]
Mark = tuple[float, float, float, float]  # x_m, y_m, angle_deg and alpha


class Plan(NamedTuple):
    """One tick's forecast. With no burst there is no ring."""

    dots: list[Point]
    burst: Point | None
    dashes: Dashes
    hurts: bool


def plan_of(ctx: TickContext) -> Plan:
    """What a throw would do now."""
    path, bursts = grenade.forecast(ctx, ctx.prince.throw_deg)
    dots = path[TICKS_PER_DOT::TICKS_PER_DOT]
    return _bursting(ctx, dots, path[-1]) if bursts else Plan(dots, None, [], False)


def may_warn(ctx: TickContext) -> bool:
    """Whether a rash throw gets the skull: he could throw, and might want to.

    A blast only wakes a standing wave's sleepers, so there it needs somebody awake, or its lesson.
    """
    if not grenade.is_ready(ctx.world) or ctx.prince.act in (PrinceState.DEAD, PrinceState.KNOCKED):
        return False
    if ctx.mode.waves == "standing" and not any(map(hunting, ctx.world.figures)):
        return "{grenade}" in standing.lesson(ctx)
    return True


def is_guided(ctx: TickContext) -> bool:
    """Whether the arc and the ring show too. Before the pot's lesson, that takes a gathering."""
    if not may_warn(ctx):
        return False
    is_early = standing.teaches_later(ctx, "{grenade}")
    return not is_early or any(one.fire for one in ctx.world.figures)


def at_close_quarters(world: World) -> bool:
    """Whether a hunter is near the prince. One asleep or at a fire leaves time to aim."""
    prince = world.prince
    return any(
        blast.is_exposed(figure) and math.hypot(figure.x - prince.x, figure.y - prince.y) < CLOSE_M
        for figure in world.figures
        if not (figure.fire or figure.state is DrainedState.WANDER)
    )


def is_rash(ctx: TickContext, plan: Plan) -> bool:
    """Whether the throw hurts the prince, or passes so near a hunter that it soon would."""
    prince = ctx.prince
    near = [(x, y) for x, y in plan.dots if math.hypot(x - prince.x, y - prince.y) < SKIM_NEAR_M]
    return plan.hurts or any(
        abs(x - figure.x) < SKIM_ASIDE_M and 0 < y - figure.y < SKIM_ABOVE_M
        for figure in filter(blast.is_exposed, ctx.world.figures)
        for x, y in near
    )


class Aim:
    """Fades in when a grenade is ready. The flight is computed only for ticks that are drawn."""

    def __init__(self) -> None:
        self._shown = self._guided = self._scorch = self._health = 0.0
        self._calm = 1.0
        self._plan: Plan | None = None
        self._scorched_by: Plan | None = None
        self._grenades: list[Grenade] = []
        self._was_ready = False

    def observe(self, ctx: TickContext) -> None:
        """Move on by one tick."""
        if not ctx.mode.waves:
            self._shown = self._scorch = 0.0
            return
        self._shown = approach(self._shown, 1, FADE_S) if may_warn(ctx) else 0.0
        self._guided = approach(self._guided, 1, FADE_S) if is_guided(ctx) else 0.0
        self._calm = 0.0 if at_close_quarters(ctx.world) else approach(self._calm, 1, CALMING_S)
        self._scorch, self._plan = approach(self._scorch, 0, SCORCH_S), None
        for burst in self._bursts(ctx) if ctx.prince.health < self._health else ():
            if (plan := _bursting(ctx, [], burst)).hurts:
                self._scorch, self._scorched_by = 1.0, plan
        self._health, self._grenades = ctx.prince.health, list(ctx.world.pots)
        self._was_ready = grenade.is_ready(ctx.world)

    def draw(self, brush: Brush, ctx: TickContext, feet: Point) -> None:
        """Draw the guide from ``feet``, the prince's interpolated position."""
        if 0 < self._scorch < AFTER_FLASH and self._scorched_by:
            _draw_plan(brush, self._scorched_by, 0.0, ease(0, 0.3, self._scorch))
        if not self._shown:
            return
        plan = self._plan = self._plan or plan_of(ctx)
        rash = is_rash(ctx, plan)
        if shown := self._guided * (ease(0.7, 1, self._calm) if rash else 1.0):
            _draw_plan(brush, plan, feet[0] - ctx.prince.x, shown)
        if rash:
            _draw_skull(brush, feet, self._shown)

    def _bursts(self, ctx: TickContext) -> list[Point]:
        """Where grenades exploded on this tick. One thrown point-blank is never in the air."""
        flying = {thrown.id for thrown in ctx.world.pots}
        if self._was_ready and not (flying or grenade.is_ready(ctx.world)):
            return [(ctx.prince.x, ctx.prince.y + ctx.tuning.grenade.hand_m)]
        return [(thrown.x, thrown.y) for thrown in self._grenades if thrown.id not in flying]


def draw_sample(hurts: bool, part: int, brush: Brush, _: TickContext) -> None:
    """The skull, and a part of a ring. All ``SAMPLES`` have every mark that a guide can need."""
    at = brush.view.x_m, brush.view.y_m
    dashes = [(at, deg) for _, _, deg in RING[part::SAMPLE_PARTS]]
    _draw_plan(brush, Plan([at], at, dashes, hurts), 0.0, 1.0)
    _draw_skull(brush, at, 1.0)


def _draw_skull(brush: Brush, feet: Point, alpha: float) -> None:
    brush.shape(SKULL, (feet[0], feet[1] + SKULL_ABOVE_M), WHITE, scale=0.7, alpha=alpha)


def _bursting(ctx: TickContext, dots: list[Point], burst: Point) -> Plan:
    x, y = burst
    radius_m = ctx.tuning.grenade.blast_m * JUST_INSIDE
    dashes = [((x + radius_m * across, y + radius_m * up), deg) for across, up, deg in RING]
    for wall in walls_between(ctx.terrain.occluders, x - radius_m, x + radius_m):
        dashes = [(at, deg) for at, deg in dashes if crossing(x, y, at[0], at[1], wall) is None]
    return Plan(dots, (x, y), dashes, blast.reach_prince(ctx, x, y) is not None)


def _draw_plan(brush: Brush, plan: Plan, lag_m: float, shown: float) -> None:
    beat = brush.blink(WARNING_HZ)
    colour = mix_colour(palette.RED, palette.DANGER, beat) if plan.hurts else SAFE
    dots = [
        (x_m + lag_m, y_m, 0.0, shown * ease(-1, 3, index) * 0.95)
        for index, (x_m, y_m) in enumerate(plan.dots)
    ]
    _draw_edged(brush, shapes.DOT, dots, colour, 0.85, 1.3)
    shape, turn_deg = (shapes.THORN, 0.0) if plan.hurts else (shapes.DASH, 90.0)
    scale, alpha = (1.2, mix(0.75, 1.0, beat)) if plan.hurts else (0.9, 0.9)
    dashes = [
        (x_m, y_m, (angle_deg + turn_deg) % (360 if plan.hurts else 180), alpha * shown)
        for (x_m, y_m), angle_deg in plan.dashes
    ]
    _draw_edged(brush, shape, dashes, colour, scale, 1.3 * scale)
    if plan.burst:
        brush.shape(shapes.RING, plan.burst, palette.INK, scale=1.2, alpha=shown * EDGE_ALPHA)
        brush.shape(shapes.RING, plan.burst, colour, alpha=shown * 0.9)


def _draw_edged(
    brush: Brush, shape: Picture, marks: list[Mark], colour: Colour, scale: float, edge_scale: float
) -> None:
    for tint, size, share in (palette.INK, edge_scale, EDGE_ALPHA), (colour, scale, 1.0):
        size *= SHAPE_SCALE
        brush.stamp(
            (shape, x_m, y_m, size, 1.0, turn_deg, False, tint, alpha * share, OVER)
            for x_m, y_m, turn_deg, alpha in marks
        )


@cache
def _skull() -> pygame.Surface:
    """An ink skull, lit from within, with a pot's wick. It is drawn large, to smooth it."""
    skull = pygame.Surface((400, 400), pygame.SRCALPHA)
    flame = [(150, 170), (140, 104), (166, 122), (176, 52), (222, 10), (214, 74), (246, 108)]
    flame += [(262, 78), (268, 140), (250, 170)]
    pygame.draw.polygon(skull, palette.FIRE, flame)
    pygame.draw.polygon(skull, palette.PAGE, [(176, 160), (196, 84), (230, 160)])
    for colour, grow in ((palette.FIRE, 18), (palette.INK, 0)):
        pygame.draw.ellipse(skull, colour, pygame.Rect(98, 142, 204, 186).inflate(grow, grow))
        jaw = pygame.Rect(144, 290, 112, 88).inflate(grow, grow)
        pygame.draw.rect(skull, colour, jaw, border_radius=24)
    for side in (-1, 1):
        socket = [(16, 246), (70, 220), (82, 252), (62, 282), (26, 278)]
        pygame.draw.polygon(skull, palette.RIM, [(200 + side * x, y) for x, y in socket])
    pygame.draw.polygon(skull, palette.FIRE, [(200, 276), (216, 314), (184, 314)])
    for x in (172, 200, 228):
        pygame.draw.line(skull, palette.FIRE, (x, 338), (x, 380), 8)
    return pygame.transform.smoothscale(skull, (SKULL_PX, SKULL_PX))


SKULL: Final = Picture((SKULL_PX, SKULL_PX), (SKULL_PX / 2, SKULL_PX / 2), _skull)
