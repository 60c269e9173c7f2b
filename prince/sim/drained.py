"""The state machine of the Drained: a function for each state, and what a sword blow does."""

from collections.abc import Callable, Mapping

from prince.content.levels.kind import Behaviour
from prince.sim import lights, wander
from prince.sim.arena import crowd, health, warden
from prince.sim.behaviours import blind_warden, guard, hunter, mourner
from prince.sim.context import TickContext
from prince.sim.events import Hit, Parry
from prince.sim.ground.lane import BACK, ROAD
from prince.sim.ground.terrain import LOST_BELOW_M
from prince.sim.ground.walking import place, stride, travel
from prince.sim.lights import Light
from prince.sim.rules import Rules
from prince.sim.states import (
    can_stagger,
    enter,
    face_prince,
    push,
    sleeps_on_the_road,
)
from prince.sim.story import gatekeeper, pages
from prince.sim.trig import approach, clamp, slide_share, smoothstep
from prince.sim.world import (
    BOSS,
    DOWNED,
    GATEKEEPER,
    HOME,
    HOMING,
    RISING,
    RUSH,
    STAGGER,
    STEP_DOWN,
    WANDER,
    WAVE,
    DrainedState,
    Figure,
    Prince,
)
from prince.tuning import GRAVITY_MPS2, TICK_S, Tuning, ticks

_HARMLESS = (WANDER, DOWNED)


def stir(figure: Figure, tuning: Tuning) -> float:
    """How near the light has brought a wandering figure to stepping down, from 0 to 1."""
    return clamp(figure.light_ticks / ticks(tuning.drained.reveal_s), 0.0, 1.0)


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
    hits = tuning.gatekeeper.hits if figure.role is GATEKEEPER else tuning.drained.hits
    return figure.state is RISING or figure.hits + 1 >= hits


def lunge(figure: Figure, prince: Prince, tuning: Tuning) -> float:
    """How far into its lunge a hunter is: 0 before it, and 1 at the touch. It is only for show."""
    ahead_m = (prince.x - figure.x) * figure.facing
    closing = figure.state is RUSH and not figure.watching and ahead_m >= 0
    level = abs(prince.y - figure.y) <= hunter.TOUCH_HEIGHT_M
    if not (closing and level and tuning.drained.lunge_s) or figure.fire:
        return 0.0
    left_s = (ahead_m - tuning.drained.touch_m) / crowd.top_mps(figure.breed, tuning)
    return clamp(1 - left_s / tuning.drained.lunge_s, 0.0, 1.0)


def update(ctx: TickContext) -> None:
    """One tick for every figure."""
    shining = lights.lights(ctx.world, ctx.rules)
    has_fires = len(shining) > ctx.prince.torch_up or ctx.tuning.relic.torch_burn
    lit_from_x, lit_to_x = lights.extent(shining)
    prince_x, notice_m = ctx.prince.x, wander.notice_m(ctx)
    for figure in ctx.world.figures:
        figure.ticks += 1
        undisturbed = figure.state is WANDER and not (figure.touched_by or figure.fire)
        far = abs(figure.x - prince_x) > notice_m and not lit_from_x <= figure.x <= lit_to_x
        if far and undisturbed and figure.role is not WAVE:  # most of a level, on every tick
            figure.light_ticks, figure.watching, figure.facing = 0, False, figure.own_facing
            continue
        # With only a harmless torch about, an ordinary hunter goes for the prince, lit or not.
        if figure.state is WANDER or has_fires or figure.kind:
            if shining or figure.touched_by or figure.fire:
                lights.shine_on(ctx, figure, shining)
        elif figure.touched_by or figure.fire:
            figure.touched_by, figure.fire = [], None
        if figure.state is RUSH:
            _rush(ctx, figure, shining)
        else:
            _STATES[figure.state](ctx, figure)


def can_be_struck(figure: Figure, rules: Rules) -> bool:
    """Whether a sword blow would affect a figure. It passes through a mourner."""
    if figure.state is WANDER:
        return sleeps_on_the_road(figure, rules)
    if rules.behaviour_of(figure) == "mourner":
        return False
    rising_to_hunt = figure.state is RISING and not figure.sent_home
    return figure.state is RUSH or rising_to_hunt


def strike(ctx: TickContext, figure: Figure, way: int) -> None:
    """Land a blow, travelling this way, on a figure that can be struck."""
    is_keeper, behaviour = figure.role is GATEKEEPER, ctx.rules.behaviour_of(figure)
    figure.blow, figure.fire = way, None
    if figure.state is WANDER:
        enter(ctx, figure, RUSH)
    if behaviour == "warden":
        figure.charge = -way
        if figure.health is None:
            ctx.emit(Parry(figure.id))
            return
    if (is_keeper or behaviour == "guard") and gatekeeper.parries(ctx, figure):
        return
    ctx.emit(Hit(figure.id, is_one_blow_from_falling(figure, ctx.tuning)))
    ctx.run.account.blows += 1
    if figure.health is not None:
        health.wound(ctx, figure, ctx.tuning.arena.sword_damage, "sword", way)
        return
    figure.hits += 1
    hits = ctx.tuning.gatekeeper.hits if is_keeper else ctx.tuning.drained.hits
    stands_firm = not can_stagger(figure, ctx.rules)
    if figure.state is RISING or (stands_firm and figure.hits >= hits):
        _fell(ctx, figure)
    else:
        push(ctx, figure, way)


def _fell(ctx: TickContext, figure: Figure) -> None:
    enter(ctx, figure, DOWNED)
    pages.drop(ctx, figure)


def _step_down(ctx: TickContext, figure: Figure) -> None:
    face_prince(ctx, figure)
    step_ticks = ticks(ctx.tuning.drained.step_s)
    figure.lane = BACK - smoothstep(figure.ticks / step_ticks)
    if figure.ticks >= step_ticks:
        enter(ctx, figure, RUSH)


def _fall(ctx: TickContext, figure: Figure, fall_mps: float) -> None:
    """One tick of a fall through a floor that has gone."""
    figure.fall_mps = fall_mps + GRAVITY_MPS2 * TICK_S
    from_y, figure.y = figure.y, figure.y - figure.fall_mps * TICK_S
    floor = ctx.terrain.landing(figure.x, from_y, figure.x, figure.y)
    if floor is not None:
        place(ctx, figure, floor, figure.x)
        pages.drop(ctx, figure)
    if floor is not None or figure.y < ctx.terrain.lowest_y - LOST_BELOW_M:
        figure.fall_mps = None


def _rush(ctx: TickContext, figure: Figure, shining: list[Light]) -> None:
    if figure.role is GATEKEEPER:
        gatekeeper.fight(ctx, figure)
    elif figure.role is BOSS and figure.kind:
        warden.fight_blind(ctx, figure, shining)
    elif figure.role is BOSS:
        warden.fight(ctx, figure)
    else:
        _RUSHES[ctx.rules.behaviour_of(figure) if figure.kind else "hunter"](ctx, figure, shining)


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
        enter(ctx, figure, RUSH)


def _downed(ctx: TickContext, figure: Figure) -> None:
    rises = ctx.level.felled_rise and not figure.stays_down
    if figure.fall_mps is not None:
        _fall(ctx, figure, figure.fall_mps)
    elif rises and figure.ticks >= ticks(ctx.tuning.drained.downed_s):
        enter(ctx, figure, RISING)


def _rising(ctx: TickContext, figure: Figure) -> None:
    if figure.ticks >= ticks(ctx.tuning.drained.rise_s):
        enter(ctx, figure, HOMING if figure.sent_home else RUSH)


def _homing(ctx: TickContext, figure: Figure) -> None:
    tuning = ctx.tuning.drained
    figure.lane = approach(figure.lane, ROAD, TICK_S / tuning.step_s)
    door = ctx.level.door(figure.carries or "")
    if travel(ctx, figure, door.floor, door.x, tuning.home_mps * TICK_S):
        figure.lane = ROAD
        enter(ctx, figure, HOME)


def _home(ctx: TickContext, figure: Figure) -> None:
    """A figure that is home stays in the doorway."""


_RUSHES: Mapping[Behaviour, Callable[[TickContext, Figure, list[Light]], None]] = {
    "hunter": hunter.rush,
    "lamplighter": hunter.rush,
    "guard": guard.rush,
    "mourner": mourner.rush,
    "warden": blind_warden.rush,
}
_STATES: Mapping[DrainedState, Callable[[TickContext, Figure], None]] = {
    WANDER: wander.update,
    STEP_DOWN: _step_down,
    STAGGER: _stagger,
    DOWNED: _downed,
    RISING: _rising,
    HOMING: _homing,
    HOME: _home,
}
