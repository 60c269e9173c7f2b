"""Sword and roll against a mixed crowd.

The bot tries its moves in order of liking, and takes the first that comes out well whether its
press lands early or late. If none does, it takes the one that puts off harm for longest.
"""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from prince.bots import steering
from prince.bots.vigil.foes import Foe
from prince.bots.vigil.foresight import NEAR_M, Act, Foresight
from prince.bots.vigil.hands import Hands
from prince.sim.context import TickContext
from prince.sim.intent import ROLL, SWORD, Intent
from prince.sim.states import can_stagger
from prince.sim.world import AttackPhase
from prince.tuning import TICK_S

CALM_S = 1.3
"""With no harm sooner than this, the bot closes in without a thought."""

SWING_M = 3.2
CROWDED_M = 1.3
STANDS_FIRM_M = 1.75
"""With no swing to make, the bot backs this far off one that a blow would not stop."""

PAUSE_S = 0.15
FLEE_S = 0.55


class FightMove(NamedTuple):
    """Keep running one ``way``, or none, and press a ``button``, or none, facing ``toward``."""

    way: int
    button: int = 0
    toward: int = 0


def choose(ctx: TickContext, foes: list[Foe], hands: Hands) -> FightMove | None:
    """The move to make now, or None if everyone is far off."""
    nearest = min(foes, key=lambda foe: foe.gap_m)
    if foes[0].harm_s > CALM_S and nearest.gap_m > SWING_M:
        return None
    foresight, best, best_s = Foresight(ctx, foes), FightMove(0), -inf
    for choice in _choices(ctx, foes, nearest, hands):
        hurt_s = _worst_s(ctx, foresight, choice, hands, foes[0].side)
        if hurt_s == inf:
            return choice
        if hurt_s > best_s:
            best, best_s = choice, hurt_s
    return best


def is_safe(ctx: TickContext, foes: list[Foe], way: int, seconds: float) -> bool:
    """Whether the prince could run this way, or stand, for so long, and still get away."""
    if all(foe.gap_m > NEAR_M for foe in foes):
        return True
    foresight, first = Foresight(ctx, foes), Act("run", way, seconds)
    plans = ([first, Act("run", then, FLEE_S)] for then in (-foes[0].side, foes[0].side))
    return any(foresight.play(plan).hurt_s == inf for plan in plans)


def close_in(ctx: TickContext, foes: list[Foe]) -> Intent:
    """Go to meet the nearest, since waiting burns oil. A lip is no way to meet one."""
    foe = min(foes, key=lambda foe: foe.gap_m)
    if foe.mps and steering.distance_m(ctx, foe.figure.floor, foe.figure.x) < foe.gap_m - 1:
        return Intent(move=foe.side)
    return steering.toward(ctx, foe.figure.floor, foe.figure.x)


def _choices(ctx: TickContext, foes: list[Foe], nearest: Foe, hands: Hands) -> Iterator[FightMove]:
    side, prince = foes[0].side, ctx.prince
    rested = prince.rest_ticks * TICK_S <= hands.lag_s(ctx, ROLL)
    can_roll = rested and prince.grounded and hands.has(ROLL)
    drawing_back = nearest.is_guard and nearest.figure.spear is AttackPhase.WINDUP
    if can_roll and drawing_back and nearest.figure.facing == -nearest.side:
        yield FightMove(nearest.side, ROLL, nearest.side)
    for toward in (side, -side):
        if any(foe.side == toward and foe.gap_m <= SWING_M for foe in foes):
            yield FightMove(0, SWORD, toward)
            yield FightMove(-toward, SWORD, toward)
    if nearest.gap_m > ctx.tuning.sword.reach_m and (nearest.is_guard or not nearest.mps):
        yield FightMove(nearest.side)
    wanted_m = CROWDED_M if can_stagger(nearest.figure, ctx.rules) else STANDS_FIRM_M
    outrun = nearest.mps < ctx.tuning.prince.run_mps and not nearest.is_guard
    if outrun and nearest.gap_m < wanted_m:
        yield FightMove(-nearest.side)
    yield FightMove(0)
    yield FightMove(-side)
    if can_roll:
        for toward in (side, -side):
            yield from (FightMove(way, ROLL, toward) for way in (0, -toward, toward))
    yield FightMove(side)


def _worst_s(
    ctx: TickContext, foresight: Foresight, choice: FightMove, hands: Hands, side: int
) -> float:
    """When harm would come at worst. A swing that could miss is worse than anything."""
    if not choice.button:
        pause_s = FLEE_S / 2 if choice.way else PAUSE_S
        return _best_s(ctx, foresight, [Act("run", choice.way, pause_s)], hands, side)
    act = Act("swing" if choice.button == SWORD else "roll", choice.toward)
    worst_s = inf
    for lag_s in hands.lags_s(ctx, choice.button):
        plan = [Act("run", choice.way, lag_s), act]
        prospect = foresight.play(plan)
        if act.verb == "swing" and not prospect.struck and prospect.hurt_s > lag_s + PAUSE_S:
            return -inf
        hurt_s = prospect.hurt_s
        worst_s = min(
            worst_s, hurt_s if hurt_s < inf else _best_s(ctx, foresight, plan, hands, side)
        )
    return worst_s


def _best_s(
    ctx: TickContext, foresight: Foresight, plan: list[Act], hands: Hands, side: int
) -> float:
    """When harm would come after a plan, if the prince then fled or swung again."""
    endings = [[Act("run", way, FLEE_S)] for way in (-side, side)]
    if plan[-1].verb == "run":
        endings.append([Act("run", 0, hands.lags_s(ctx, SWORD)[-1]), Act("swing", side)])
    elif plan[-1].verb == "swing":
        late = Act("run", 0, hands.rhythm_lag_s)
        endings += [[late, Act("swing", way)] for way in (plan[-1].way, -plan[-1].way)]
    best_s = 0.0
    for ending in endings:
        best_s = max(best_s, foresight.play(plan + ending).hurt_s)
        if best_s == inf:
            break
    return best_s
