"""The state machine of the Drained: a function for each state, and what a sword blow does."""

from collections.abc import Callable, Mapping

from prince.sim import wander
from prince.sim.arena import crowd, health, warden
from prince.sim.context import TickContext
from prince.sim.events import Hit
from prince.sim.ground.lane import BACK, ROAD
from prince.sim.ground.walking import stride, travel
from prince.sim.states import die, enter, face_prince, knock_down, push, untouchable
from prince.sim.story import gatekeeper, houses, pages
from prince.sim.trig import approach, clamp, slide_share, smoothstep
from prince.sim.world import DrainedState, Figure, Prince, PrinceState, Role
from prince.tuning import TICK_S, Tuning, ticks

TOUCH_HEIGHT_M = 1.3
"""More than a jump, less than a storey: the prince cannot leap a hunter, but is safe in a loft."""

OVERSHOOT_M = 1.5
"""This near a rolling prince a hunter cannot turn, or it would catch him as the roll ends."""

LIP_CLEAR_M = 2.0

_HARMLESS = (DrainedState.WANDER, DrainedState.DOWNED)


def stir(figure: Figure, tuning: Tuning) -> float:
    """How near the light has brought a wandering figure to stepping down, from 0 to 1."""
    return min(figure.light_ticks / ticks(tuning.drained.reveal_s), 1.0)


def hunting(figure: Figure) -> bool:
    """Whether a figure is chasing the prince, or about to."""
    return not figure.sent_home and figure.state not in _HARMLESS


def is_spent(figure: Figure, tuning: Tuning) -> bool:
    """Whether a figure will fall when its stagger ends."""
    return figure.hits >= tuning.drained.hits if figure.health is None else figure.health <= 0


def is_one_blow_from_falling(figure: Figure, tuning: Tuning) -> bool:
    """Whether the next blow of the sword would fell a figure."""
    if figure.health is not None:
        return figure.health <= tuning.arena.sword_damage
    hits = tuning.gatekeeper.hits if figure.role is Role.GATEKEEPER else tuning.drained.hits
    return figure.state is DrainedState.RISING or figure.hits + 1 >= hits


def lunge(figure: Figure, prince: Prince, tuning: Tuning) -> float:
    """How far into its lunge a hunter is: 0 before it, and 1 at the touch. It is only for show."""
    ahead_m = (prince.x - figure.x) * figure.facing
    closing = figure.state is DrainedState.RUSH and not figure.watching and ahead_m >= 0
    if not closing or abs(prince.y - figure.y) > TOUCH_HEIGHT_M or not tuning.drained.lunge_s:
        return 0.0
    left_s = (ahead_m - tuning.drained.touch_m) / crowd.top_mps(figure.breed, tuning)
    return clamp(1 - left_s / tuning.drained.lunge_s, 0.0, 1.0)


def update(ctx: TickContext) -> None:
    """One tick for every figure."""
    for figure in ctx.world.figures:
        figure.ticks += 1
        _BEHAVIOUR[figure.state](ctx, figure)


def can_be_struck(figure: Figure) -> bool:
    """Whether a sword blow would affect a figure."""
    if figure.state is DrainedState.WANDER:
        return figure.role is Role.GATEKEEPER
    rising_to_hunt = figure.state is DrainedState.RISING and not figure.sent_home
    return figure.state is DrainedState.RUSH or rising_to_hunt


def strike(ctx: TickContext, figure: Figure, way: int) -> None:
    """Land a blow, travelling this way, on a figure that can be struck."""
    is_keeper = figure.role is Role.GATEKEEPER
    figure.blow = way
    if figure.state is DrainedState.WANDER:
        enter(ctx, figure, DrainedState.RUSH)
    if is_keeper and gatekeeper.parries(ctx, figure):
        return
    ctx.emit(Hit(figure.id, is_one_blow_from_falling(figure, ctx.tuning)))
    ctx.run.account.blows += 1
    if figure.health is not None:
        health.wound(ctx, figure, ctx.tuning.arena.sword_damage, "sword", way)
        return
    figure.hits += 1
    if figure.state is DrainedState.RISING or (
        is_keeper and figure.hits >= ctx.tuning.gatekeeper.hits
    ):
        _fell(ctx, figure)
    else:
        push(ctx, figure, way)


def _fell(ctx: TickContext, figure: Figure) -> None:
    enter(ctx, figure, DrainedState.DOWNED)
    pages.drop(ctx, figure)


def _step_down(ctx: TickContext, figure: Figure) -> None:
    face_prince(ctx, figure)
    step_ticks = ticks(ctx.tuning.drained.step_s)
    figure.lane = BACK - smoothstep(figure.ticks / step_ticks)
    if figure.ticks >= step_ticks:
        enter(ctx, figure, DrainedState.RUSH)


def _rush(ctx: TickContext, figure: Figure) -> None:
    if figure.role is Role.GATEKEEPER:
        gatekeeper.fight(ctx, figure)
        return
    if figure.role is Role.BOSS:
        warden.fight(ctx, figure)
        return
    prince, tuning = ctx.prince, ctx.tuning.drained
    figure.afoot_ticks += 1
    from_x = figure.x
    if prince.act is not PrinceState.DEAD and (figure.woken or wander.in_view(ctx, figure)):
        _chase(ctx, figure, crowd.rush_mps(figure, ctx.tuning) * TICK_S)
    figure.watching = figure.x == from_x
    near = abs(prince.x - figure.x) <= tuning.touch_m and abs(prince.y - figure.y) <= TOUCH_HEIGHT_M
    if near and figure.afoot_ticks > ticks(tuning.touch_grace_s) and not untouchable(ctx):
        _touch(ctx, figure)


def _chase(ctx: TickContext, figure: Figure, step_m: float) -> None:
    """Run at the prince. If there is no route, get as near as the floor allows, and wait."""
    prince = ctx.prince
    if prince.inside:
        houses.draw_back(ctx, figure, step_m)
    elif prince.act is PrinceState.ROLL and abs(prince.x - figure.x) <= OVERSHOOT_M:
        stride(ctx, figure, figure.facing * step_m)
    elif travel(ctx, figure, prince.floor, prince.x, step_m) is None:
        face_prince(ctx, figure)
        stride(ctx, figure, clamp(_waiting_x(ctx, figure) - figure.x, -step_m, step_m))


def _waiting_x(ctx: TickContext, figure: Figure) -> float:
    """As near the prince as can be, but back from a lip, so that he has room to climb up."""
    x = ctx.prince.x
    for lip in ctx.level.lips:
        if (x - lip.x) * lip.way < LIP_CLEAR_M and figure.floor == lip.floor:
            x = lip.x + lip.way * LIP_CLEAR_M
    return x


def _touch(ctx: TickContext, figure: Figure) -> None:
    """A touch kills in the story. In an arena it costs health, and the figure recoils."""
    if ctx.world.arena:
        if health.touch(ctx, ctx.tuning.arena.touch_damage):
            push(ctx, figure, -figure.facing)
    elif not ctx.rules.assists.no_death:
        ctx.record("death", figure)
        die(ctx)
    else:
        if ctx.prince.hurt_ticks == 0:
            knock_down(ctx, figure.facing)
        push(ctx, figure, -figure.facing)


def _stagger(ctx: TickContext, figure: Figure) -> None:
    tuning = ctx.tuning.drained
    slide_ticks = ticks(tuning.stagger_s)
    figure.afoot_ticks += 1
    stride(ctx, figure, figure.blow * tuning.stagger_m * slide_share(figure.ticks, slide_ticks))
    if figure.ticks < slide_ticks:
        return
    if is_spent(figure, ctx.tuning):
        _fell(ctx, figure)
    else:
        enter(ctx, figure, DrainedState.RUSH)


def _downed(ctx: TickContext, figure: Figure) -> None:
    if ctx.level.felled_rise and figure.ticks >= ticks(ctx.tuning.drained.downed_s):
        enter(ctx, figure, DrainedState.RISING)


def _rising(ctx: TickContext, figure: Figure) -> None:
    if figure.ticks >= ticks(ctx.tuning.drained.rise_s):
        enter(ctx, figure, DrainedState.HOMING if figure.sent_home else DrainedState.RUSH)


def _homing(ctx: TickContext, figure: Figure) -> None:
    tuning = ctx.tuning.drained
    figure.lane = approach(figure.lane, ROAD, TICK_S / tuning.step_s)
    door = ctx.level.door(figure.carries or "")
    if travel(ctx, figure, door.floor, door.x, tuning.home_mps * TICK_S):
        figure.lane = ROAD
        enter(ctx, figure, DrainedState.HOME)


def _home(ctx: TickContext, figure: Figure) -> None:
    """A figure that is home stays in the doorway."""


_BEHAVIOUR: Mapping[DrainedState, Callable[[TickContext, Figure], None]] = {
    DrainedState.WANDER: wander.update,
    DrainedState.STEP_DOWN: _step_down,
    DrainedState.RUSH: _rush,
    DrainedState.STAGGER: _stagger,
    DrainedState.DOWNED: _downed,
    DrainedState.RISING: _rising,
    DrainedState.HOMING: _homing,
    DrainedState.HOME: _home,
}
