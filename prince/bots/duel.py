"""Fighting with good timing: one press per swing, and never a swing that will miss."""

from prince.bots import steering
from prince.sim import drained
from prince.sim.context import Moment
from prince.sim.intent import IDLE, SWORD, Intent
from prince.sim.story import gatekeeper
from prince.sim.trig import sign
from prince.sim.world import Act, Figure, Kind, Spear, State
from prince.tuning import TICK_S

ALERT_M = 5.5
MARGIN_M = 0.1


def threat(now: Moment) -> Figure | None:
    """The hunter that will reach him first, if any is near. The gatekeeper comes to nobody."""
    near = [
        figure
        for figure in now.world.figures
        if abs(figure.x - now.prince.x) <= ALERT_M
        and drained.hunting(figure)
        and figure.kind is not Kind.GATEKEEPER
        and (way := now.terrain.route(figure.floor, figure.x, now.prince.floor, now.prince.x))
        and way.total_m <= ALERT_M
    ]
    rush_mps = now.tuning.drained.rush_mps
    return min(
        near,
        key=lambda figure: idle_s(now, figure) + abs(figure.x - now.prince.x) / rush_mps,
        default=None,
    )


def fence(now: Moment, figure: Figure) -> Intent:
    """Stand, and swing so that the cut meets the figure as it comes into reach."""
    sword = now.tuning.sword
    running_s = sword.windup_s - idle_s(now, figure)
    gap_at_cut_m = abs(figure.x - now.prince.x) - now.tuning.drained.rush_mps * running_s
    if running_s > 0 and gap_at_cut_m <= sword.reach_m - MARGIN_M:
        return swing_at(now, figure)
    return IDLE


def fence_keeper(now: Moment, keeper: Figure) -> Intent:
    """Draw the thrust from just beyond it, then step in while he recovers."""
    sword, spear = now.tuning.sword, now.tuning.gatekeeper
    gap_m = abs(keeper.x - now.prince.x)
    closing_s = max(gap_m - sword.reach_m + MARGIN_M, 0.0) / now.tuning.prince.run_mps
    felling_s = closing_s + sword.windup_s + (spear.hits - keeper.hits - 1) * sword.swing_s
    recovering = keeper.spear is Spear.RECOVER
    if keeper.state is not State.RUSH or recovering or felling_s < _until_thrust_s(now, keeper):
        if closing_s > 0:
            return steering.toward(now, keeper.floor, keeper.x)
        return swing_at(now, keeper)
    away = sign(now.prince.x - keeper.x) or keeper.own_facing
    bait_x = keeper.x + away * (spear.reach_m + 2 * MARGIN_M)
    return steering.stop_at(now, keeper.floor, bait_x, MARGIN_M) or IDLE


def swing_at(now: Moment, figure: Figure) -> Intent:
    if now.prince.act is not Act.FREE:
        return IDLE
    way = sign(figure.x - now.prince.x)
    return Intent(move=0 if way == now.prince.facing else way, pressed=SWORD)


def idle_s(now: Moment, figure: Figure) -> float:
    """How long until a hunter runs."""
    tuning = now.tuning.drained
    if figure.state is State.STAGGER and drained.is_spent(figure, now.tuning):
        return tuning.downed_s
    lasts_s = {
        State.STEP_DOWN: tuning.step_s,
        State.STAGGER: tuning.stagger_s,
        State.RISING: tuning.rise_s,
    }
    return max(lasts_s.get(figure.state, 0.0) - figure.ticks * TICK_S, 0.0)


def _until_thrust_s(now: Moment, keeper: Figure) -> float:
    phases = {Spear.READY: (Spear.READY, Spear.WINDUP), Spear.WINDUP: (Spear.WINDUP,)}
    lasts = [gatekeeper.phase_ticks(p, now.tuning.gatekeeper) for p in phases.get(keeper.spear, ())]
    return (sum(lasts) - min(keeper.spear_ticks, lasts[0])) * TICK_S if lasts else 0.0
