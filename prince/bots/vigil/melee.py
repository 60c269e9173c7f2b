"""Sword and roll against a mixed crowd, led by the bot's own delay.

The bot swings when the cut will land in time and those it does not stop will still be short of him
afterwards. Otherwise it gives ground, and with none to give it rolls through.
"""

from math import inf
from typing import NamedTuple

from prince.bots import duel, steering
from prince.bots.vigil.hands import Hands
from prince.sim import drained
from prince.sim.arena import crowd
from prince.sim.behaviours import guard
from prince.sim.behaviours.hunter import TOUCH_HEIGHT_M
from prince.sim.context import TickContext
from prince.sim.ground.walking import clear_dx
from prince.sim.intent import IDLE, ROLL, SWORD, Intent
from prince.sim.states import can_stagger
from prince.sim.story import gatekeeper
from prince.sim.trig import clamp, sign
from prince.sim.world import AttackPhase, DrainedState, Figure
from prince.tuning import TICK_S

BESIDE_M = 2.0
LOOK_M = 8.0
MARGIN_M = 0.1
SPARE_S = 0.08
"""Time kept in hand for a late press."""

ROLL_LEAD_S = 0.14
"""A roll begins this long before a touch."""

BACK_OFF_S = 0.45
CORNERED_M = 1.0


class Foe(NamedTuple):
    """A figure that is awake. It comes from ``side`` at ``mps``, after ``idle_s``.

    ``harm_s`` is the time until it could hurt a prince who stood still.
    """

    figure: Figure
    side: int
    gap_m: float
    mps: float
    idle_s: float
    harm_s: float
    is_guard: bool

    def gap_after_m(self, seconds: float) -> float:
        """How far off it will be."""
        return self.gap_m - self.mps * max(seconds - self.idle_s, 0.0)


def foes_of(ctx: TickContext) -> list[Foe]:
    """Everyone awake and not yet beaten, the soonest to harm first."""
    awake = (one for one in ctx.world.figures if one.health and drained.hunting(one))
    return sorted((_foe(ctx, one) for one in awake), key=lambda foe: (foe.harm_s, foe.gap_m))


def room_m(ctx: TickContext, way: int) -> float:
    """How far the prince can run this way, up to ``LOOK_M``."""
    return abs(guard.clear_dx(ctx, clear_dx(ctx, ctx.prince.x, ctx.prince.y, way * LOOK_M)))


def fight(ctx: TickContext, foes: list[Foe], hands: Hands) -> Intent:
    """One tick of a fight."""
    near, first = [foe for foe in foes if foe.gap_m <= LOOK_M], foes[0]
    for side in (first.side, -first.side):
        if _is_a_good_swing(ctx, near, side, hands):
            return hands.press(ctx, SWORD, side)
    if first.harm_s == inf or first.harm_s > 2 * BACK_OFF_S + hands.lag_s(ctx, ROLL):
        return _close_in(ctx, min(foes, key=lambda foe: foe.gap_m))
    if first.is_guard and first.figure.spear is AttackPhase.WINDUP and _can_roll(ctx, hands):
        beyond = [foe for foe in near if foe is not first and foe.harm_s < 3 * BACK_OFF_S]
        if first.gap_m < ctx.tuning.prince.roll_m - 2 * MARGIN_M and not beyond:
            return hands.press(ctx, ROLL, first.side)
    return _evade(ctx, near or foes, hands)


def _foe(ctx: TickContext, figure: Figure) -> Foe:
    prince, tuning = ctx.prince, ctx.tuning
    side, gap_m = sign(figure.x - prince.x) or prince.facing, abs(figure.x - prince.x)
    beside = gap_m <= BESIDE_M and abs(figure.y - prince.y) <= TOUCH_HEIGHT_M
    if figure.floor != prince.floor and not beside:
        xs = ctx.level.floors[prince.floor].xs
        leg = ctx.terrain.route(
            prince.floor, clamp(prince.x, xs[0], xs[-1]), figure.floor, figure.x
        )
        side, gap_m = (sign(leg.to_x - leg.from_x) or side, leg.total_m) if leg else (side, inf)
    idle_s = duel.idle_s(ctx, figure)
    if figure.state is DrainedState.STAGGER:
        share = idle_s / tuning.drained.stagger_s
        gap_m += figure.blow * side * tuning.drained.stagger_m * share * share
    mps = crowd.top_mps(figure.breed, tuning) * ctx.rules.kind_of(figure).speed
    if figure.kind and guard.is_guard(ctx, figure):
        return _guard(ctx, Foe(figure, side, gap_m, mps, idle_s, inf, True))
    if figure.fire and (figure.watching or figure.facing == side):
        return Foe(
            figure, side, gap_m, 0.0, idle_s, inf if gap_m > 2 * MARGIN_M + 0.5 else 0.0, False
        )
    harm_s = idle_s + max(gap_m - tuning.drained.touch_m, 0.0) / mps
    return Foe(figure, side, gap_m, mps, idle_s, harm_s, False)


def _guard(ctx: TickContext, foe: Foe) -> Foe:
    """A guard harms only by a thrust, ahead of him, and stands still through the whole cycle."""
    figure, spear = foe.figure, ctx.tuning.gatekeeper
    left_s = (gatekeeper.phase_ticks(figure.spear, spear) - figure.spear_ticks) * TICK_S
    walk_s = max(foe.gap_m - spear.reach_m * guard.IN_RANGE_SHARE, 0.0) / foe.mps
    again_s = walk_s + spear.ready_s + spear.windup_s
    if figure.spear is AttackPhase.READY:
        mps = foe.mps if walk_s and not figure.fire else 0.0
        return foe._replace(
            mps=mps, harm_s=inf if figure.fire else walk_s + left_s + spear.windup_s
        )
    exposed = figure.facing == -foe.side and foe.gap_m <= spear.reach_m + MARGIN_M
    if figure.spear is AttackPhase.RECOVER:
        return foe._replace(mps=0.0, harm_s=left_s + again_s)
    live_s = left_s if figure.spear is AttackPhase.WINDUP else 0.0
    return foe._replace(mps=0.0, harm_s=live_s if exposed else left_s + spear.recover_s + again_s)


def _is_a_good_swing(ctx: TickContext, near: list[Foe], side: int, hands: Hands) -> bool:
    prince, sword = ctx.prince, ctx.tuning.sword
    lag_s = hands.lag_s(ctx, SWORD)
    cut_s, over_s = lag_s + sword.windup_s, lag_s + sword.swing_s
    late_s = cut_s + sword.cut_s / 2
    ahead = [foe for foe in near if foe.side == side]
    if not ahead:
        return False
    step_m = 0.0
    if prince.chain_ticks * TICK_S > lag_s + SPARE_S and not prince.flurry_ticks:
        nearest_m = min(foe.gap_after_m(cut_s) for foe in ahead)
        step_m = clamp(nearest_m - sword.chain_stop_m, 0.0, sword.chain_m)
    struck = [
        foe
        for foe in ahead
        if foe.idle_s < late_s and foe.gap_after_m(late_s) - step_m <= sword.reach_m - MARGIN_M / 2
    ]
    if not struck:
        return False
    grace_s = prince.hurt_ticks * TICK_S
    is_trapped = room_m(ctx, -side) < CORNERED_M
    for foe in near:
        if foe.is_guard:
            harm_s = foe.harm_s
            if step_m and foe.side == side and _is_about_to_thrust(foe):
                harm_s = 0.0
            needs_s = cut_s if foe in struck and _falls(ctx, foe) else over_s + BACK_OFF_S / 2
        else:
            harm_s = foe.harm_s - (step_m * foe.side * side / foe.mps if foe.mps else 0.0)
            stopped = foe in struck and (can_stagger(foe.figure, ctx.rules) or _falls(ctx, foe))
            outrun = foe.side == side and not is_trapped and foe.mps < ctx.tuning.prince.run_mps
            needs_s = cut_s if stopped else over_s + SPARE_S + (0.0 if outrun else sword.windup_s)
        if max(harm_s, grace_s) < needs_s:
            return False
    return True


def _is_about_to_thrust(foe: Foe) -> bool:
    striking = foe.figure.spear in (AttackPhase.WINDUP, AttackPhase.THRUST)
    return foe.is_guard and striking and foe.figure.facing == -foe.side


def _falls(ctx: TickContext, foe: Foe) -> bool:
    return drained.is_one_blow_from_falling(foe.figure, ctx.tuning)


def _can_roll(ctx: TickContext, hands: Hands) -> bool:
    rested = ctx.prince.rest_ticks * TICK_S <= hands.lag_s(ctx, ROLL)
    return rested and ctx.prince.grounded and hands.has(ROLL)


def _close_in(ctx: TickContext, foe: Foe) -> Intent:
    """Go to meet one who is far off or standing, since waiting burns oil."""
    if _is_about_to_thrust(foe) or foe.gap_m <= ctx.tuning.sword.reach_m - MARGIN_M:
        return IDLE
    return steering.toward(ctx, foe.figure.floor, foe.figure.x)


def _evade(ctx: TickContext, near: list[Foe], hands: Hands) -> Intent:
    """Wait for the swing if one is coming, or else back off, or roll, or swing regardless."""
    first, sword = near[0], ctx.tuning.sword
    swing_s, roll_s = hands.lag_s(ctx, SWORD) + sword.windup_s, hands.lag_s(ctx, ROLL)
    away = -first.side
    behind_s = min((foe.harm_s for foe in near if foe.side == away), default=inf)
    has_ground = room_m(ctx, away) > CORNERED_M / 2 and behind_s > first.harm_s + 2 * BACK_OFF_S
    is_faster = first.mps > ctx.tuning.prince.run_mps
    in_reach = first.gap_after_m(swing_s) <= sword.reach_m - MARGIN_M and first.idle_s < swing_s
    if not (in_reach or _is_about_to_thrust(first)) and first.harm_s > swing_s + 2 * SPARE_S:
        return IDLE
    if has_ground and not (is_faster and first.harm_s > swing_s):
        return Intent(move=away)
    stops = in_reach and (can_stagger(first.figure, ctx.rules) or _falls(ctx, first))
    others_s = min(
        (foe.harm_s for foe in near[1:] if not _is_stopped_with(ctx, foe, first, swing_s)),
        default=inf,
    )
    if _can_roll(ctx, hands) and not (stops and others_s > swing_s + sword.swing_s):
        if first.harm_s <= roll_s + ROLL_LEAD_S:
            return hands.press(ctx, ROLL, _way_out(ctx, near))
        return IDLE
    return hands.press(ctx, SWORD, first.side) if in_reach else Intent(move=away)


def _is_stopped_with(ctx: TickContext, foe: Foe, first: Foe, cut_s: float) -> bool:
    in_cut = foe.side == first.side and foe.gap_after_m(cut_s) <= ctx.tuning.sword.reach_m
    return in_cut and foe.idle_s < cut_s and can_stagger(foe.figure, ctx.rules)


def _way_out(ctx: TickContext, near: list[Foe]) -> int:
    """The side with fewer in the way, and no wall."""

    def cost(way: int) -> float:
        prince = ctx.prince
        walled = abs(clear_dx(ctx, prince.x, prince.y, way * BESIDE_M)) < BESIDE_M
        return walled * LOOK_M + sum(1 / (1 + foe.gap_m) for foe in near if foe.side == way)

    return min((near[0].side, -near[0].side), key=cost)
