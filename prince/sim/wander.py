"""The ``wander`` state: a figure's idle loop or pacing, watching the prince, and being lit."""

from prince.sim.arena import crowd
from prince.sim.context import TickContext
from prince.sim.events import Known
from prince.sim.ground.walking import travel
from prince.sim.lights import TORCH
from prince.sim.states import face_prince, rouse, sleeps_on_the_road
from prince.sim.world import PACER, WAVE, Figure
from prince.tuning import TICK_S, ticks


def in_view(ctx: TickContext, figure: Figure) -> bool:
    """Whether a figure is within the level's view distance. Window size never affects a run."""
    return abs(figure.x - ctx.prince.x) <= ctx.level.in_view_m


def notice_m(ctx: TickContext) -> float:
    """Beyond this distance from the prince, an unlit sleeper stands still and faces its own way."""
    return max(ctx.level.in_view_m, ctx.tuning.drained.unwatch_m, ctx.tuning.drained.watch_m)


def update(ctx: TickContext, figure: Figure) -> None:
    """One tick of ``wander``."""
    arriving = figure.role is WAVE and not figure.standing
    if figure.touched_by:
        _stir(ctx, figure)
    elif arriving:
        figure.light_ticks = 0
        crowd.gather(ctx, figure)
    else:
        figure.light_ticks = 0
        _idle(ctx, figure)
    if arriving:
        crowd.lose_patience(ctx, figure)


def _idle(ctx: TickContext, figure: Figure) -> None:
    _watch(ctx, figure)
    if in_view(ctx, figure):
        figure.loop_ticks += 1
        if figure.role is PACER and not figure.watching:
            _pace(ctx, figure)


def _stir(ctx: TickContext, figure: Figure) -> None:
    by_torch = TORCH in figure.touched_by
    face_prince(ctx, figure)
    if figure.light_ticks == 0 and by_torch and ctx.mode.scoring == "deeds":
        ctx.record_once("glanced", figure)
    # With the longer glance, only every other tick of light counts.
    slowed = ctx.rules.assists.long_glance and figure.touched_by == [TORCH]
    if figure.light_ticks == 0 or not slowed or ctx.world.ticks % 2:
        figure.light_ticks += 1
    if by_torch and figure.light_ticks >= ticks(ctx.tuning.drained.paper_s):
        _know(ctx, figure)
    if figure.light_ticks < ticks(ctx.tuning.drained.reveal_s):
        return
    if figure.role is WAVE:
        crowd.call(ctx, figure)
    else:
        rouse(ctx, figure)


def _know(ctx: TickContext, figure: Figure) -> None:
    person = ctx.rules.people.get(figure.person or "")
    if person and not ctx.has_recorded("known", figure.id):
        ctx.record("known", figure)
        ctx.emit(Known(figure.id, person.name))


def _watch(ctx: TickContext, figure: Figure) -> None:
    """Start or stop watching the prince. Two distances (hysteresis) prevent twitching."""
    tuning = ctx.tuning.drained
    gap_m = abs(figure.x - ctx.prince.x)
    if gap_m <= tuning.watch_m:
        figure.watching = not sleeps_on_the_road(figure, ctx.rules)
    elif gap_m > tuning.unwatch_m:
        figure.watching = False
    if figure.watching:
        face_prince(ctx, figure)
    else:
        figure.facing = figure.own_facing


def _pace(ctx: TickContext, figure: Figure) -> None:
    if figure.slot is None:
        return
    slot = ctx.level.slots[figure.slot]
    end_x = slot.x + slot.pace_right_m if figure.own_facing > 0 else slot.x - slot.pace_left_m
    if travel(ctx, figure, slot.floor, end_x, ctx.tuning.drained.pace_mps * TICK_S):
        figure.own_facing = -figure.own_facing
