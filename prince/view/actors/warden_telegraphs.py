"""Draws the Warden's telegraphs: the flare before it spawns, and the ground an attack covers."""

from collections.abc import Iterator
from typing import Final

from prince.render.canvas import ADD, Point
from prince.render.shapes import CHEVRON, TONGUE
from prince.sim.arena import warden
from prince.sim.context import TickContext
from prince.sim.ground.walking import clear_dx
from prince.sim.world import READY, RUSH, Attack, AttackPhase, Figure, Role
from prince.tuning import TICK_S
from prince.view import palette
from prince.view.brush import Brush, Placed
from prince.view.clips.player import at_share
from prince.view.easing import clamp, ease, mix, since_s

AFTERGLOW_S: Final = 0.6
MARK_EVERY_M: Final = 0.4
MARK_REACH_M: Final = 1.0
CHEVRON_BELOW_M: Final = 0.16
LOW_STRETCH: Final = 1.0  # the sweep, which can be jumped
TALL_STRETCH: Final = 2.6


class Telegraphs:
    """Remembers the flare, so that it fades out after the Warden spawns."""

    def __init__(self) -> None:
        self._flare: Point | None = None
        self._risen = self._left = 0.0

    def observe(self, ctx: TickContext) -> None:
        """Move on by one tick."""
        arena = ctx.world.arena
        if arena and arena.flare_x is not None:
            self._flare = arena.flare_x, ctx.terrain.height(ctx.level.start.floor, arena.flare_x)
            self._risen, self._left = 1 - arena.wait_ticks * TICK_S / ctx.tuning.warden.flare_s, 1.0
        else:
            self._left = max(0.0, self._left - TICK_S / AFTERGLOW_S)

    def draw_flare(self, brush: Brush) -> None:
        """Draw the gathering darkness, and the flare in it."""
        if self._flare and self._left:
            gloom = Placed(brush.playing("flare_gloom"), *self._flare)
            brush.put(gloom, alpha=ease(0, 0.4, self._risen) * self._left)
            flare = Placed(at_share(brush.art.clip("flare"), self._risen), *self._flare)
            brush.put(flare, alpha=self._left**2)


def is_warden(figure: Figure, ctx: TickContext) -> bool:
    """Whether a figure is the arena's Warden, or the story's."""
    if figure.kind:
        return ctx.rules.kind_of(figure).behaviour == "warden"
    return figure.role is Role.BOSS


def draw_attack_reach(brush: Brush, ctx: TickContext) -> None:
    """Draw red on the floor as far as an attack reaches. It fills outward during the wind-up."""
    for boss in ctx.world.figures:
        if boss.spear is READY or boss.state is not RUSH or not is_warden(boss, ctx):
            continue
        phase_s = warden.phase_ticks(ctx, boss) * TICK_S
        reach_m = warden.reach_m(boss.attack, ctx.tuning.warden)
        if boss.role is not Role.BOSS:
            reach_m = ctx.tuning.castle.charge_m
            if boss.spear is AttackPhase.THRUST:
                phase_s = reach_m / ctx.tuning.warden.charge_mps
        share = clamp(since_s(boss.spear_ticks, brush.between) / max(phase_s, TICK_S))
        if boss.spear is AttackPhase.WINDUP:
            filled, alpha = share * 1.15, ease(0, 0.15, share)
        elif boss.spear is AttackPhase.THRUST:
            filled, alpha = 1.15, ease(1.2, 0.5, share)
            reach_m *= 1 - share if boss.attack is Attack.CHARGE else 1
        else:
            continue
        if boss.attack is Attack.CHARGE:
            reach_m += warden.BODY_M  # a charge hits this far ahead of where it stops
        if not brush.view.sees(boss.x, reach_m + MARK_REACH_M):
            continue
        stretch = LOW_STRETCH if boss.attack is Attack.SWEEP else TALL_STRETCH
        for (x_m, y_m), way, out in _marks(ctx, boss, reach_m):
            lit = ease(out - 0.05, out + 0.1, filled)
            glow = alpha * mix(0.16, 0.5, lit)
            brush.shape(TONGUE, (x_m, y_m), palette.DANGER, alpha=glow, stretch=stretch)
            at, glow = (x_m, y_m - CHEVRON_BELOW_M), alpha * mix(0.35, 1, lit)
            turn = 0 if way > 0 else 180
            brush.shape(CHEVRON, at, palette.RIM, scale=0.8, alpha=glow, blend=ADD, angle_deg=turn)


def _marks(ctx: TickContext, boss: Figure, reach_m: float) -> Iterator[tuple[Point, int, float]]:
    """Places on the floor from the far end inward, each with its way and its share of the reach.

    They end at a wall, as the blow does.
    """
    for way in (-1, 1) if boss.attack is Attack.SWEEP else (boss.facing,):
        room_m = abs(clear_dx(ctx, boss.x, boss.y, way * reach_m))
        for mark in range(int(room_m / MARK_EVERY_M) + 1):
            out_m = room_m - mark * MARK_EVERY_M
            if out_m > 0:
                floor, x_m, _ = ctx.terrain.walk(boss.floor, boss.x, way * out_m)
                if abs(abs(x_m - boss.x) - out_m) < MARK_EVERY_M:
                    yield (x_m, ctx.terrain.height(floor, x_m)), way, out_m / reach_m
