"""Values that are each in range, and together break a rule of the game in any level."""

from collections.abc import Iterator
from typing import Final

from prince.content.problems import Problem
from prince.sim.things import windlass
from prince.sim.things.state import Windlass
from prince.tuning import Tuning, ticks, values

TUNING: Final = "the tuning"
LONGEST_TURN_S: Final = 120


def conflicts(tuning: Tuning) -> list[Problem]:
    """Each such set of values. One that leaves the night finishable is harmless."""
    known = values(tuning)

    def problem(keys: str, cause: str, fix: str, *, harmless: bool = False) -> Problem:
        named = ", ".join(f"{key} = {known[key]:g}" for key in keys.split())
        return Problem(TUNING, named, cause, fix, harmless)

    return [
        *(problem(*found) for found in _fatal(tuning)),
        *(problem(*found, harmless=True) for found in _unfair(tuning)),
    ]


def _fatal(tuning: Tuning) -> Iterator[tuple[str, str, str]]:
    sword, crank = tuning.sword, tuning.windlass
    if ticks(sword.miss_s) <= ticks(sword.windup_s):
        cause = "a swing ends before its cut begins, so no blow can land"
        yield "sword.miss_s sword.windup_s", cause, "make the swing longer than its windup"
    if sword.reach_m < tuning.gatekeeper.stop_m:
        cause = "the prince stops out of the sword's reach of the gatekeeper"
        yield "sword.reach_m gatekeeper.stop_m", cause, "make the reach the longer"
    if tuning.cart.use_m < tuning.prince.half_width_m:
        cause = "the prince cannot come near enough to take hold of a cart"
        yield "cart.use_m prince.half_width_m", cause, "make the first the longer"
    if crank.reach_m < windlass.STAND_M:
        cause = f"the prince works the windlass from {windlass.STAND_M} m, and so loses hold of it"
        yield "windlass.reach_m", cause, "raise it"
    if not _can_be_wound(tuning):
        loads = {"first": crank.first_load, "second": crank.second_load, "third": crank.third_load}
        third = max(loads, key=loads.__getitem__)
        cause = f"the gate cannot be raised within {LONGEST_TURN_S} s"
        fix = "raise the push times the crank well above the load, or lower the damping"
        yield f"windlass.grip_n windlass.crank_m windlass.{third}_load windlass.damping", cause, fix


def _unfair(tuning: Tuning) -> Iterator[tuple[str, str, str]]:
    drained = tuning.drained
    if ticks(drained.reveal_s) <= ticks(drained.paper_s):
        cause = "figures wake before their paper shows, so no glance is safe"
        yield "drained.reveal_s drained.paper_s", cause, "make the first the longer"
    if tuning.sword.reach_m <= drained.touch_m:
        cause = "a hunter touches the prince before his sword can reach it"
        yield "sword.reach_m drained.touch_m", cause, "make the reach the longer"


def _can_be_wound(tuning: Tuning) -> bool:
    """The drum's speed can carry it past a load that the push does not match, so it is turned."""
    drum, crank = Windlass(), tuning.windlass
    for tick in range(ticks(LONGEST_TURN_S)):
        if windlass.turn(drum, crank.grip_n * min(tick / ticks(crank.grip_s), 1.0), crank):
            return True
    return False
