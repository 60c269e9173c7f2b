"""Draws a gust as a front of fog, streaks and leaves that crosses the view.

The air upwind of the prince shows the gust that is still to reach him, so its start and its end
are both seen a second ahead.
"""

import random
from collections.abc import Iterator
from typing import Final, NamedTuple

from prince.content.levels.level import Area
from prince.sim.context import TickContext
from prince.sim.storm import weather
from prince.view import palette
from prince.view.brush import Brush, Placed
from prince.view.easing import clamp, ease, mix, waver

FRONT_MPS: Final = 6.0
SAMPLES: Final = 6  # on each side of the prince
SAMPLE_M: Final = 1.5
FULL_MPS: Final = 3.0  # of drift
FLIGHT_MPS: Final = 17.0
MARGIN_M: Final = 3.0
LEE_EDGE_M: Final = 0.4
SCRAP_HALF_M: Final = 0.9
PERCH_LEE: Final = 0.7  # of a gust shows on a sheltered perch, where he waits to jump with it
PERCH_M: Final = 2.0  # above the storm's marker


class Scrap(NamedTuple):
    """Something that a gust carries: its share of the view's width, height, and speed factor."""

    across: float
    up_m: float
    pace: float


def storm_share(ctx: TickContext) -> float:
    """How far into the level's storm the prince is, from 0 at its edge to 1."""
    inside_m = ctx.level.storm_span_m - abs(ctx.prince.x - weather.marker_x(ctx))
    return clamp(inside_m / weather.FADE_M)


def exposure(
    shelters: tuple[Area, ...],
    x_m: float,
    y_m: float,
    margin_m: float = 0.0,
    edge_m: float = LEE_EDGE_M,
) -> float:
    """0 in a shelter or within the margin of its sides, and 1 in the open."""
    outside_m = (
        max(lee.left - x_m - margin_m, x_m - lee.right - margin_m, y_m - lee.top, lee.bottom - y_m)
        for lee in shelters
    )
    return ease(0, edge_m, min(outside_m, default=edge_m))


class Gusts:
    """Follows how hard it gusts on either side of the prince."""

    def __init__(self) -> None:
        rng = random.Random(1)
        self._fog, self._streaks, self._leaves = (
            [
                Scrap(i * 0.618 % 1, 0.25 + top_m * (i / count) ** 1.4, rng.uniform(0.8, 1.3))
                for i in range(count)
            ]
            for count, top_m in ((10, 3.6), (12, 4.0), (80, 4.2))
        )
        self._strengths: list[float] = []  # from left to right; empty when there is no gust
        self._x_m, self._ground_m, self._way = 0.0, 0.0, -1
        self.shelters: tuple[Area, ...] = ()
        self._in_lee = 0.0

    def observe(self, ctx: TickContext) -> None:
        """Move on by one tick."""
        self.shelters, self._strengths = ctx.level.shelters, []
        blowing = ctx.world.weather
        if not blowing or not (storm := ctx.rules.storms.get(blowing.storm)):
            return
        self._x_m, self._way = ctx.prince.x, storm.way
        road_m = ctx.level.height(ctx.level.marker or ctx.level.start)
        self._in_lee = PERCH_LEE * ease(PERCH_M / 2, PERCH_M, ctx.prince.y - road_m)
        self._ground_m = ctx.terrain.height(ctx.prince.floor, ctx.prince.x)
        ahead_s = (-storm.way * i * SAMPLE_M / FRONT_MPS for i in range(-SAMPLES, SAMPLES + 1))
        share = clamp(2 * storm_share(ctx))
        strengths = [share * clamp(abs(weather.gust_mps(ctx, s)) / FULL_MPS) for s in ahead_s]
        self._strengths = strengths if any(strengths) else []

    def strength(self, x_m: float) -> float:
        """How hard the gust is drawn here, from 0 to 1."""
        if not self._strengths:
            return 0.0
        at = clamp((x_m - self._x_m) / SAMPLE_M + SAMPLES, 0, 2 * SAMPLES)
        index = min(int(at), 2 * SAMPLES - 1)
        return mix(self._strengths[index], self._strengths[index + 1], at - index)

    def draw_fog(self, brush: Brush) -> None:
        """Rags of fog and streaks, which die away at a shelter."""
        for clip, scraps in (("gust", self._fog), ("wind_streak", self._streaks)):
            for _, x_m, y_m, strength in self._flying(brush, scraps):
                shown = exposure(self.shelters, x_m, y_m, SCRAP_HALF_M, SCRAP_HALF_M)
                alpha = strength * max(shown, self._in_lee)
                brush.put(Placed(brush.playing(clip), x_m, y_m, self._way), alpha=alpha)

    def draw_leaves(self, brush: Brush) -> None:
        """A swarm of leaves, in front of the prince."""
        for index, x_m, y_m, strength in self._flying(brush, self._leaves):
            y_m += 0.25 * waver(brush.time_s * 1.7 + index * 3.7)
            turn_deg = 40 * round((brush.time_s * (700 + 9 * index)) % 360 / 40)
            leaf = Placed(brush.playing("leaf"), x_m, y_m, 1, 1.7 if index % 3 else 1.0, turn_deg)
            shown = max(exposure(self.shelters, x_m, y_m), self._in_lee)
            brush.silhouette(leaf, palette.INK, strength * shown)

    def _flying(
        self, brush: Brush, scraps: list[Scrap]
    ) -> Iterator[tuple[int, float, float, float]]:
        """The index, place and strength of each scrap that shows. They wrap outside the view."""
        view = brush.view
        wide_m = 2 * (view.half_width_m + MARGIN_M)
        for index, (across, up_m, pace) in enumerate(scraps if self._strengths else ()):
            flown_m = across * wide_m + self._way * FLIGHT_MPS * pace * brush.time_s
            x_m = view.x_m + (flown_m - view.x_m) % wide_m - wide_m / 2
            if strength := self.strength(x_m):
                yield index, x_m, self._ground_m + up_m, strength
