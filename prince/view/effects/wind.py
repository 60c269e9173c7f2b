"""Draws a storm's wind: the rules' leaves, pale streaks, and the drift of the fog."""

import random
from typing import Final

from prince.render.canvas import Point
from prince.sim.context import TickContext
from prince.sim.storm import weather
from prince.tuning import TICK_S
from prince.view import palette
from prince.view.brush import Brush, Placed
from prince.view.easing import approach, damp, ease, mix, pulse, waver
from prince.view.effects.gusts import Gusts, exposure, storm_share

CALMING_LAG_S: Final = 0.4  # a storm that is cleared dies down over about this
FOG_SHARE: Final = 0.16  # of the wind's speed
STREAKS: Final = 22
STREAK_HEIGHT_M: Final = 7.5
STREAK_MARGIN_M: Final = 4.0
STREAK_HALF_M: Final = 1.8
FULL_GALE_MPS: Final = 18.0
LEAF_SCALE: Final = 1.7
LEAF_FADE_S: Final = 0.3
LEAF_FADE_M: Final = 1.5


class Wind:
    """Follows the wind. ``mps`` is its speed at the prince, positive rightward."""

    def __init__(self, ctx: TickContext) -> None:
        self.mps = weather.felt_mps(ctx)
        self.gusts = Gusts()
        self._open_mps = self.mps  # what it would be with no shelter
        self._blown_m = 0.0
        self._leaves: list[tuple[Point, float]] = []
        self._leaf_mps = 0.0
        rng = random.Random(0)
        self._streaks = [  # shares of the view's width and of STREAK_HEIGHT_M, and a speed factor
            (rng.random(), ((streak + 0.5) / STREAKS) ** 1.7, rng.uniform(0.8, 1.3))
            for streak in range(STREAKS)
        ]
        self.observe(ctx)

    def observe(self, ctx: TickContext) -> None:
        """Move on by one tick. A leaf that the rules have dropped flies on while it fades."""
        storm = ctx.world.weather
        self.mps = weather.felt_mps(ctx) if storm else damp(self.mps, 0, CALMING_LAG_S)
        self._open_mps = storm.smoothed_mps * storm_share(ctx) if storm else self.mps
        self.gusts.observe(ctx)
        self._blown_m += self._open_mps * TICK_S
        self._leaf_mps = self._open_mps * ctx.tuning.wind.leaf_share
        before, self._leaves = self._leaves, []
        floor = (ctx.level.marker or ctx.level.start).floor
        for index, leaf in enumerate(storm.leaves if storm else ()):
            x_m = weather.marker_x(ctx) + leaf.offset_m
            presence = approach(before[index][1] if index < len(before) else 0, 1, LEAF_FADE_S)
            edge = ease(0, LEAF_FADE_M, ctx.tuning.wind.leaf_span_m / 2 - abs(leaf.offset_m))
            at = x_m, ctx.terrain.height(floor, x_m) + leaf.height_m
            self._leaves.append((at, min(presence, edge)))
        self._leaves += [
            ((x_m + self._leaf_mps * TICK_S, y_m), approach(presence, 0, LEAF_FADE_S))
            for (x_m, y_m), presence in before[len(self._leaves) :]
            if presence
        ]

    def fog_m(self, between: float) -> float:
        """How far everything that drifts has been carried."""
        return self._blown_at(between) * FOG_SHARE

    def draw_leaves(self, brush: Brush) -> None:
        """The leaves, which bob and spin about the place that the rules give them."""
        for index, ((x_m, y_m), presence) in enumerate(self._leaves):
            x_m -= self._leaf_mps * TICK_S * (1 - brush.between)
            y_m += 0.14 * waver(brush.time_s * 1.1 + index * 3.7)
            turn_deg = 20 * round((brush.time_s * (500 + 70 * index)) % 360 / 20)
            leaf = Placed(brush.playing("leaf"), x_m, y_m, 1, LEAF_SCALE, turn_deg)
            brush.silhouette(leaf, palette.INK, presence * exposure(self.gusts.shelters, x_m, y_m))
        self.gusts.draw_leaves(brush)

    def draw_streaks(self, brush: Brush) -> None:
        """Lines of air that come and go. They wrap round just outside the view."""
        strength = ease(FULL_GALE_MPS / 4, FULL_GALE_MPS, abs(self._open_mps))
        if not strength:
            return
        view, blown_m = brush.view, self._blown_at(brush.between)
        wide_m = 2 * (view.half_width_m + STREAK_MARGIN_M)
        pose, way = brush.playing("wind_streak"), 1 if self._open_mps > 0 else -1
        for across, up, pace in self._streaks:
            x_m = view.x_m + (across * wide_m + blown_m * pace - view.x_m) % wide_m - wide_m / 2
            y_m = view.y_m + 0.2 + up * STREAK_HEIGHT_M + 0.1 * waver(brush.time_s * 0.6 + up * 9)
            alpha = strength * mix(0.2, 1, pulse(brush.time_s + across * 7, 0.7 * pace))
            alpha *= exposure(self.gusts.shelters, x_m, y_m, STREAK_HALF_M)
            brush.put(Placed(pose, x_m, y_m, way, 1.0 if pace < 1.05 else 1.5), alpha=alpha)

    def _blown_at(self, between: float) -> float:
        return self._blown_m - self._open_mps * TICK_S * (1 - between)
