"""The Drained: one function for each of their eight states, and what a blow does in each."""

from collections.abc import Callable, Mapping

from prince.sim import wander
from prince.sim.arena import crowd, health, warden
from prince.sim.context import Moment
from prince.sim.events import Hit
from prince.sim.ground.lane import BACK, ROAD
from prince.sim.ground.walking import stride, travel
from prince.sim.states import die, enter, face_prince, knock_down, push, untouchable
from prince.sim.story import gatekeeper, houses, pages
from prince.sim.trig import approach, clamp, slide_share, smoothstep
from prince.sim.world import Act, Figure, Kind, State
from prince.tuning import TICK_S, Tuning, ticks

TOUCH_HEIGHT_M = 1.3
"""More than a jump and less than a storey: he cannot leap a hunter, but a loft keeps one off."""

OVERSHOOT_M = 1.5
"""This near a rolling prince a hunter cannot turn, or it would catch him as the roll ends."""

_HARMLESS = (State.WANDER, State.DOWNED)


def stir(figure: Figure, tuning: Tuning) -> float:
    """How near the light has brought a wandering figure to stepping down, from 0 to 1."""
    return min(figure.light_ticks / ticks(tuning.drained.reveal_s), 1.0)


def hunting(figure: Figure) -> bool:
    """Whether it is after him, or about to be."""
    return not figure.sent_home and figure.state not in _HARMLESS


def is_spent(figure: Figure, tuning: Tuning) -> bool:
    """Whether its stagger will end on the ground."""
    return figure.hits >= tuning.drained.hits if figure.health is None else figure.health <= 0


def update(now: Moment) -> None:
    """One tick for every figure."""
    for figure in now.world.figures:
        figure.ticks += 1
        _BEHAVIOUR[figure.state](now, figure)


def can_be_struck(figure: Figure) -> bool:
    """Whether a blow would do anything to it."""
    if figure.state is State.WANDER:
        return figure.kind is Kind.GATEKEEPER
    return figure.state is State.RUSH or (figure.state is State.RISING and not figure.sent_home)


def strike(now: Moment, figure: Figure, way: int) -> None:
    """Land a blow, travelling this way, on a figure that can be struck."""
    is_keeper = figure.kind is Kind.GATEKEEPER
    figure.blow = way
    if figure.state is State.WANDER:
        enter(now, figure, State.RUSH)
    if is_keeper and gatekeeper.parries(now, figure):
        return
    now.tell(Hit(figure.id))
    now.run.account.blows += 1
    if figure.health is not None:
        health.wound(now, figure, now.tuning.arena.sword_damage, "sword", way)
        return
    figure.hits += 1
    hits_to_fell = now.tuning.gatekeeper.hits if is_keeper else now.tuning.drained.hits
    if figure.state is State.RISING or (is_keeper and figure.hits >= hits_to_fell):
        _fell(now, figure)
    else:
        push(now, figure, way)


def _fell(now: Moment, figure: Figure) -> None:
    enter(now, figure, State.DOWNED)
    pages.drop(now, figure)


def _step_down(now: Moment, figure: Figure) -> None:
    face_prince(now, figure)
    step_ticks = ticks(now.tuning.drained.step_s)
    figure.lane = BACK - smoothstep(figure.ticks / step_ticks)
    if figure.ticks >= step_ticks:
        enter(now, figure, State.RUSH)


def _rush(now: Moment, figure: Figure) -> None:
    if figure.kind is Kind.GATEKEEPER:
        gatekeeper.fight(now, figure)
        return
    if figure.kind is Kind.BOSS:
        warden.fight(now, figure)
        return
    prince, tuning = now.prince, now.tuning.drained
    figure.afoot_ticks += 1
    from_x = figure.x
    if prince.act is not Act.DEAD and (figure.woken or wander.in_view(now, figure)):
        _chase(now, figure, crowd.rush_mps(figure, now.tuning) * TICK_S)
    figure.watching = figure.x == from_x
    if (
        abs(prince.x - figure.x) <= tuning.touch_m
        and abs(prince.y - figure.y) <= TOUCH_HEIGHT_M
        and figure.afoot_ticks > ticks(tuning.touch_grace_s)
        and not untouchable(now)
    ):
        _touch(now, figure)


def _chase(now: Moment, figure: Figure, step_m: float) -> None:
    """Run at him. Where there is no way to him, get as near as the floor allows, and wait."""
    prince = now.prince
    if prince.inside:
        houses.draw_back(now, figure, step_m)
    elif prince.act is Act.ROLL and abs(prince.x - figure.x) <= OVERSHOOT_M:
        stride(now, figure, figure.facing * step_m)
    elif travel(now, figure, prince.floor, prince.x, step_m) is None:
        face_prince(now, figure)
        stride(now, figure, clamp(prince.x - figure.x, -step_m, step_m))


def _touch(now: Moment, figure: Figure) -> None:
    """Fatal in the story. In an arena it costs health, and the figure recoils to give him room."""
    if now.world.arena:
        if health.touch(now, now.tuning.arena.touch_damage):
            push(now, figure, -figure.facing)
    elif not now.rules.assists.no_death:
        now.record("death", figure)
        die(now)
    else:
        if now.prince.hurt_ticks == 0:
            knock_down(now, figure.facing)
        push(now, figure, -figure.facing)


def _stagger(now: Moment, figure: Figure) -> None:
    tuning = now.tuning.drained
    slide_ticks = ticks(tuning.stagger_s)
    figure.afoot_ticks += 1
    stride(now, figure, figure.blow * tuning.stagger_m * slide_share(figure.ticks, slide_ticks))
    if figure.ticks < slide_ticks:
        return
    if is_spent(figure, now.tuning):
        _fell(now, figure)
    else:
        enter(now, figure, State.RUSH)


def _downed(now: Moment, figure: Figure) -> None:
    if now.level.felled_rise and figure.ticks >= ticks(now.tuning.drained.downed_s):
        enter(now, figure, State.RISING)


def _rising(now: Moment, figure: Figure) -> None:
    if figure.ticks >= ticks(now.tuning.drained.rise_s):
        enter(now, figure, State.HOMING if figure.sent_home else State.RUSH)


def _homing(now: Moment, figure: Figure) -> None:
    tuning = now.tuning.drained
    figure.lane = approach(figure.lane, ROAD, TICK_S / tuning.step_s)
    door = now.level.door(figure.carries or "")
    if travel(now, figure, door.floor, door.x, tuning.home_mps * TICK_S):
        figure.lane = ROAD
        enter(now, figure, State.HOME)


def _home(now: Moment, figure: Figure) -> None:
    """It stays in the doorway for good."""


_BEHAVIOUR: Mapping[State, Callable[[Moment, Figure], None]] = {
    State.WANDER: wander.update,
    State.STEP_DOWN: _step_down,
    State.RUSH: _rush,
    State.STAGGER: _stagger,
    State.DOWNED: _downed,
    State.RISING: _rising,
    State.HOMING: _homing,
    State.HOME: _home,
}
