"""A figure left alone: its loop or pacing, how it watches him, and how light stirs it."""

from prince.sim import torch
from prince.sim.arena import crowd
from prince.sim.context import Moment
from prince.sim.ground.walking import travel
from prince.sim.states import enter, face_prince
from prince.sim.world import Figure, Kind, State
from prince.tuning import TICK_S, ticks


def in_view(now: Moment, figure: Figure) -> bool:
    """In view is a distance that the level sets, so that no window size changes a run."""
    return abs(figure.x - now.prince.x) <= now.level.in_view_m


def update(now: Moment, figure: Figure) -> None:
    """One tick of ``wander``."""
    if now.prince.torch_up and torch.lights(
        now, figure.x, torch.middle_y(figure.y, figure.lane, now.tuning)
    ):
        _stir(now, figure)
    elif figure.kind is Kind.WAVE:
        figure.light_ticks = 0
        crowd.gather(now, figure)
    else:
        figure.light_ticks = 0
        _idle(now, figure)
    if figure.kind is Kind.WAVE:
        crowd.lose_patience(now, figure)


def _idle(now: Moment, figure: Figure) -> None:
    _watch(now, figure)
    if in_view(now, figure):
        figure.loop_ticks += 1
        if figure.kind is Kind.PACER and not figure.watching:
            _pace(now, figure)


def _stir(now: Moment, figure: Figure) -> None:
    face_prince(now, figure)
    if figure.light_ticks == 0 and figure.kind is not Kind.WAVE:
        now.record_once("glanced", figure)
    # With the longer glance, only every other tick of light counts.
    if figure.light_ticks == 0 or not now.rules.assists.long_glance or now.world.ticks % 2:
        figure.light_ticks += 1
    if figure.light_ticks < ticks(now.tuning.drained.reveal_s):
        return
    if figure.kind is Kind.WAVE:
        crowd.call(now, figure)
    else:
        enter(now, figure, State.RUSH if figure.kind is Kind.GATEKEEPER else State.STEP_DOWN)


def _watch(now: Moment, figure: Figure) -> None:
    """Two distances, so that standing near the limit does not make it twitch."""
    tuning = now.tuning.drained
    gap_m = abs(figure.x - now.prince.x)
    if gap_m <= tuning.watch_m:
        figure.watching = figure.kind is not Kind.GATEKEEPER
    elif gap_m > tuning.unwatch_m:
        figure.watching = False
    if figure.watching:
        face_prince(now, figure)
    else:
        figure.facing = figure.own_facing


def _pace(now: Moment, figure: Figure) -> None:
    if figure.slot is None:
        return
    slot = now.level.slots[figure.slot]
    end_x = slot.x + slot.pace_right_m if figure.own_facing > 0 else slot.x - slot.pace_left_m
    if travel(now, figure, slot.floor, end_x, now.tuning.drained.pace_mps * TICK_S):
        figure.own_facing = -figure.own_facing
