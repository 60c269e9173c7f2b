"""A rough model of the next second of a fight, on a line, in which a bot tries out a plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Literal, NamedTuple

from prince.bots.vigil.foes import Foe, room_m
from prince.sim.arena.crowd import CROWDED_SHARE
from prince.sim.behaviours.guard import IN_RANGE_SHARE
from prince.sim.behaviours.hunter import OVERSHOOT_M
from prince.sim.context import TickContext
from prince.sim.states import can_stagger
from prince.sim.sword import BEHIND_M
from prince.sim.trig import approach
from prince.sim.world import AttackPhase, DrainedState
from prince.tuning import TICK_S

STEP_S = 0.05
MOST_FOES = 8
NEAR_M = 7.0
MARGIN_M = 0.05
OUTRUN_M = 1.5
"""One that is faster than the prince, and this near, can no longer be turned on."""


class Act(NamedTuple):
    """One part of a plan. Only a run has ``seconds``, and running no ``way`` is standing."""

    verb: Literal["run", "swing", "roll"]
    way: int
    seconds: float = 0.0


class Prospect(NamedTuple):
    """When the prince is first hurt, if at all, and how many his first swing strikes."""

    hurt_s: float
    struck: int


@dataclass(slots=True)
class _Mover:
    x: float
    mps: float
    facing: int
    idle_s: float
    harmless_s: float
    health: float
    staggers: bool
    cycle_s: float | None  # a guard's time through his attack


class Foresight:
    """The fight as it stands. The prince is at 0."""

    def __init__(self, ctx: TickContext, foes: Sequence[Foe]) -> None:
        self._ctx, self._tuning, spear = ctx, ctx.tuning, ctx.tuning.gatekeeper
        self._foes = [foe for foe in foes if foe.gap_m <= NEAR_M][:MOST_FOES]
        self._low_x, self._high_x = -room_m(ctx, -1), room_m(ctx, 1)
        self._thrust_s = spear.ready_s + spear.windup_s
        self._recover_s = self._thrust_s + spear.thrust_s

    def play(self, plan: Sequence[Act]) -> Prospect:
        """What would come of a plan."""
        prince = self._ctx.prince
        self._movers = [self._mover(foe) for foe in self._foes]
        self._x, self._vx, self._now_s, self._hurt_s = 0.0, prince.vx, 0.0, inf
        self._chain_s = 0.0 if prince.flurry_ticks else prince.chain_ticks * TICK_S
        self._reeling = [
            (foe.side * foe.gap_m, foe.idle_s)
            for foe in self._foes
            if foe.figure.state is DrainedState.STAGGER
        ]
        struck = None
        for act in plan:
            if act.verb == "swing":
                count = self._swing(act.way)
                struck = count if struck is None else struck
            elif act.verb == "roll":
                self._roll(act.way)
            else:
                self._run(act.way, act.seconds)
            if self._hurt_s < inf:
                break
        if plan[-1].verb == "run" and any(map(self._is_outrunning, self._movers)):
            self._hurt_s = min(self._hurt_s, self._now_s + OUTRUN_M / 2)
        return Prospect(self._hurt_s, struck or 0)

    def _is_outrunning(self, mover: _Mover) -> bool:
        running = mover.mps > self._tuning.prince.run_mps and mover.idle_s < self._now_s
        return running and abs(mover.x - self._x) < OUTRUN_M

    def _mover(self, foe: Foe) -> _Mover:
        figure, cycle_s = foe.figure, None
        if foe.is_guard:
            starts_s = 0.0, self._tuning.gatekeeper.ready_s, self._thrust_s, self._recover_s
            cycle_s = starts_s[list(AttackPhase).index(figure.spear)] + figure.spear_ticks * TICK_S
        grace_s = self._tuning.drained.touch_grace_s
        if figure.state is not DrainedState.STEP_DOWN:
            grace_s = max(grace_s - figure.afoot_ticks * TICK_S, 0.0)
        return _Mover(
            foe.side * foe.gap_m,
            foe.mps,
            figure.facing,
            foe.idle_s,
            foe.idle_s + grace_s,
            figure.health or 0.0,
            can_stagger(figure, self._ctx.rules),
            cycle_s,
        )

    def _run(self, way: int, seconds: float) -> None:
        tuning = self._tuning.prince
        while seconds > 1e-6 and self._hurt_s == inf:
            step_s = min(seconds, STEP_S)
            self._vx = approach(self._vx, way * tuning.run_mps, tuning.pickup_mps2 * step_s)
            self._advance(step_s)
            seconds -= step_s

    def _roll(self, way: int) -> None:
        tuning, steps = self._tuning.prince, round(self._tuning.prince.roll_s / STEP_S)
        for mover in self._movers:
            if mover.staggers and abs(mover.x - self._x) <= self._tuning.relic.bell_m:
                self._stagger(mover, 1 if mover.x > self._x else -1)
        self._vx = way * tuning.roll_m / tuning.roll_s
        for step in range(1, steps + 1):
            self._advance(STEP_S, rolling=True, safe=step * STEP_S < tuning.roll_safe_s - 1e-6)
        self._vx = way * tuning.walk_mps

    def _swing(self, way: int) -> int:
        sword, struck = self._tuning.sword, list[_Mover]()
        ahead_m = [gap for one in self._movers if (gap := (one.x - self._x) * way) > -BEHIND_M]
        if ahead_m and self._now_s < self._chain_s:
            spare_m = min(ahead_m) - sword.chain_stop_m - self._tuning.drained.rush_mps * STEP_S
            self._vx = way * min(max(spare_m, 0.0), sword.chain_m) / sword.windup_s
            self._advance(sword.windup_s)
            self._vx = 0.0
        else:
            self._run(0, sword.windup_s)
        for wait_s in (sword.cut_s - TICK_S, 0.0):
            for mover in list(self._movers) if self._hurt_s == inf else ():
                in_reach = -BEHIND_M <= (mover.x - self._x) * way <= sword.reach_m
                if in_reach and mover.idle_s <= self._now_s and all(mover is not m for m in struck):
                    struck.append(mover)
                    self._strike(mover, way)
            self._run(0, wait_s)
        whole_s = sword.swing_s if struck else sword.miss_s
        self._run(0, whole_s - sword.windup_s - sword.cut_s + TICK_S)
        return len(struck)

    def _strike(self, mover: _Mover, way: int) -> None:
        self._chain_s = self._now_s + self._tuning.sword.chain_s
        mover.health -= self._tuning.arena.sword_damage
        mover.mps = mover.mps or self._tuning.drained.rush_mps
        if mover.staggers:
            self._stagger(mover, way)
        if mover.health <= 0:
            self._movers = [other for other in self._movers if other is not mover]

    def _stagger(self, mover: _Mover, way: int) -> None:
        if mover.idle_s <= self._now_s:
            mover.x += way * self._tuning.drained.stagger_m
            mover.idle_s = mover.harmless_s = self._now_s + self._tuning.drained.stagger_s
            self._reeling.append((mover.x - way * self._tuning.drained.stagger_m / 3, mover.idle_s))

    def _advance(self, step_s: float, *, rolling: bool = False, safe: bool = False) -> None:
        self._now_s = now_s = self._now_s + step_s
        was_x, touch_m = self._x, self._tuning.drained.touch_m + MARGIN_M
        x = min(max(was_x + self._vx * step_s, self._low_x), self._high_x)
        hurt, hinder_m = False, self._tuning.arena.hinder_m
        reeling = [at for at, until_s in self._reeling if now_s < until_s]
        for mover in self._movers:
            if mover.cycle_s is not None:
                x = x if rolling else self._short_of(mover, was_x, x)
                hurt |= self._guard(mover, mover.cycle_s, x, step_s)
            elif now_s > mover.idle_s:
                gap_m = x - mover.x
                if not (rolling and abs(gap_m) <= OVERSHOOT_M):
                    mover.facing = 1 if gap_m > 0 else -1
                hindered = any(abs(at - mover.x) <= hinder_m for at in reeling)
                mps = mover.mps * CROWDED_SHARE if hindered else mover.mps
                mover.x += mover.facing * mps * min(step_s, now_s - mover.idle_s)
                hurt |= abs(x - mover.x) <= touch_m and now_s > mover.harmless_s
        self._x = x
        if hurt and not safe and now_s > self._ctx.prince.hurt_ticks * TICK_S:
            self._hurt_s = min(self._hurt_s, now_s)

    def _short_of(self, guard: _Mover, was_x: float, x: float) -> float:
        stop_m = self._tuning.gatekeeper.stop_m
        if guard.x > was_x:
            return min(x, max(guard.x - stop_m, was_x))
        return max(x, min(guard.x + stop_m, was_x))

    def _guard(self, guard: _Mover, cycle_s: float, x: float, step_s: float) -> bool:
        """Move a guard on, and return whether his thrust reaches x."""
        spear = self._tuning.gatekeeper
        if cycle_s < spear.ready_s:
            guard.facing = 1 if x > guard.x else -1
            if abs(x - guard.x) > spear.reach_m * IN_RANGE_SHARE or not guard.mps:
                guard.x, guard.cycle_s = guard.x + guard.facing * guard.mps * step_s, 0.0
                return False
        guard.cycle_s = (cycle_s + step_s) % (self._recover_s + spear.recover_s)
        live = self._thrust_s <= cycle_s + step_s and cycle_s < self._recover_s
        return live and 0 <= (x - guard.x) * guard.facing <= spear.reach_m + BEHIND_M / 2
