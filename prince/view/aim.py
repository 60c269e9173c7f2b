"""Where a pot would go: a faint arc, and the ring of its blast, which turns red if he is in it.

Both come from the rules' own flight and cover, so the ring has gaps wherever a wall would shield.
Each mark has a dark edge, since a pale one alone is lost in the fog.
"""

import math
from typing import Final, NamedTuple

from prince.sim import blast, grenade
from prince.sim.moment import Moment
from prince.sim.world import Act
from prince.view import palette, shapes
from prince.view.brush import Brush
from prince.view.canvas import Colour, Point
from prince.view.easing import approach, ease, mix, mix_colour

TICKS_PER_DOT: Final = 3
DASH_EVERY_DEG: Final = 5
CROWN_DEG: Final = 90  # where the warning sign takes the place of a dash
JUST_INSIDE: Final = 0.999
FADE_S: Final = 0.25
EDGE_ALPHA: Final = 0.55
WARNING_HZ: Final = 2.5
SAFE: Final[Colour] = (255, 214, 150)


class Plan(NamedTuple):
    """One tick's forecast. With no burst there is no ring."""

    dots: list[Point]
    burst: Point | None
    dashes: list[tuple[Point, int]]
    hurts: bool


def plan_of(now: Moment) -> Plan:
    """What a throw would do now."""
    path, bursts = grenade.forecast(now, now.prince.throw_deg)
    dots = path[TICKS_PER_DOT::TICKS_PER_DOT]
    if not bursts:
        return Plan(dots, None, [], False)
    x, y = path[-1]
    radius_m = now.tuning.grenade.blast_m * JUST_INSIDE
    ring = (
        ((x + radius_m * math.cos(turn), y + radius_m * math.sin(turn)), angle_deg)
        for angle_deg in range(0, 360, DASH_EVERY_DEG)
        for turn in [math.radians(angle_deg)]
    )
    dashes = [dash for dash in ring if blast.reach(now, x, y, *dash[0])]
    return Plan(dots, (x, y), dashes, blast.reach_prince(now, x, y) is not None)


class Aim:
    """Fades in when a pot is ready. The flight is worked out only for ticks that are drawn."""

    def __init__(self) -> None:
        self._shown = 0.0
        self._plan: Plan | None = None

    def observe(self, now: Moment) -> None:
        """Move on by one tick."""
        ready = grenade.is_ready(now.world) and now.prince.act not in (Act.DEAD, Act.KNOCKED)
        self._shown = approach(self._shown, 1, FADE_S) if ready else 0.0
        self._plan = None

    def draw(self, brush: Brush, now: Moment, feet: Point) -> None:
        """Draw it for a prince who is seen there, a little behind where the rules have him."""
        if not self._shown:
            return
        plan = self._plan = self._plan or plan_of(now)
        beat = brush.blink(WARNING_HZ)
        colour = mix_colour(palette.RED, palette.DANGER, beat) if plan.hurts else SAFE
        lag_m = feet[0] - now.prince.x
        for index, (x_m, y_m) in enumerate(plan.dots):
            alpha = self._shown * ease(-1, 3, index) * 0.95
            at = x_m + lag_m, y_m
            brush.shape(shapes.DOT, at, palette.INK, scale=1.3, alpha=alpha * EDGE_ALPHA)
            brush.shape(shapes.DOT, at, colour, scale=0.85, alpha=alpha)
        scale, alpha = (1.0, mix(0.5, 0.8, beat)) if plan.hurts else (0.8, 0.75)
        alpha *= self._shown
        for at, angle_deg in plan.dashes:
            if plan.hurts and angle_deg == CROWN_DEG:
                continue
            turn_deg = (angle_deg + 90) % 180
            for tint, size, shown in (palette.INK, 1.3, alpha * EDGE_ALPHA), (colour, 1, alpha):
                brush.shape(
                    shapes.DASH, at, tint, scale=scale * size, alpha=shown, angle_deg=turn_deg
                )
        if plan.burst:
            edge = self._shown * EDGE_ALPHA
            brush.shape(shapes.RING, plan.burst, palette.INK, scale=1.2, alpha=edge)
            brush.shape(shapes.RING, plan.burst, colour, alpha=self._shown * 0.9)
        if plan.burst and plan.hurts:
            # On the ring and not over his head, where it would hide whoever he is fighting.
            crown = plan.burst[0], plan.burst[1] + now.tuning.grenade.blast_m
            brush.shape(shapes.WARNING, crown, colour, scale=1.3, alpha=self._shown)
