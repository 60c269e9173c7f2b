"""Sounds for things that begin with no event: light finding a figure, a lunge, a gust nearing."""

import math
from typing import Final

from prince.audio.catalogue import Shot
from prince.audio.listener import THROUGH_WALLS, heard
from prince.audio.own_sounds import voiced
from prince.sim.context import TickContext
from prince.sim.drained import lunge
from prince.sim.storm.weather import gust_mps
from prince.sim.world import DrainedState, Figure, PrinceState
from prince.view.actors.drained_poses import has_weapon

WARNING_S: Final = 1.0
UPWIND_PAN: Final = 0.6
LUNGING: Final = 0.1  # a hunter that hovers at the lunge's edge stays under this share
NEAR_M: Final = 4.0


class Onsets:
    """Remembers what had begun by the last tick, so that each thing sounds once."""

    def __init__(self) -> None:
        self._lit: set[int] = set()
        self._lunging: set[int] = set()
        self._gust_nears = False

    def observe(self, ctx: TickContext) -> list[Shot]:
        """The sounds of what began on this tick. An arena is too crowded for any of them."""
        if ctx.mode.waves:
            return []
        return self._colours(ctx) + self._lunges(ctx) + self._gusts(ctx)

    def _colours(self, ctx: TickContext) -> list[Shot]:
        asleep = DrainedState.WANDER
        lit = [f for f in ctx.world.figures if (f.light_ticks and f.state is asleep) or f.held]
        before, self._lit = self._lit, {figure.id for figure in lit}
        return [_of(figure, "colour", ctx) for figure in lit if figure.id not in before]

    def _lunges(self, ctx: TickContext) -> list[Shot]:
        prince, before = ctx.prince, self._lunging
        lunging = [
            figure
            for figure in ctx.world.figures
            if abs(figure.x - prince.x) < NEAR_M
            and not (figure.held or has_weapon(figure, ctx.rules.kind_of(figure)))
            and prince.act is not PrinceState.DEAD
            and lunge(figure, prince, ctx.tuning) > (0 if figure.id in before else LUNGING)
        ]
        self._lunging = {figure.id for figure in lunging}
        return [_of(figure, "lunge", ctx) for figure in lunging if figure.id not in before]

    def _gusts(self, ctx: TickContext) -> list[Shot]:
        ahead_mps = gust_mps(ctx, WARNING_S)
        before, self._gust_nears = self._gust_nears, bool(ahead_mps)
        if before or not ahead_mps:
            return []
        gain = THROUGH_WALLS if ctx.prince.inside else 1.0
        return [Shot("gust_warning", gain, -math.copysign(UPWIND_PAN, ahead_mps))]


def _of(figure: Figure, name: str, ctx: TickContext) -> Shot:
    return voiced(heard(ctx, name, figure.x), figure, ctx)
