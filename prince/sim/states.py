"""State transitions for figures and the prince, shared by the other rules."""

from prince.sim.context import TickContext
from prince.sim.events import Death, Knockdown, StateChange
from prince.sim.ground.lane import ROAD
from prince.sim.rules import Rules
from prince.sim.trig import sign
from prince.sim.world import (
    BOSS,
    DEAD,
    GATEKEEPER,
    AttackPhase,
    Breed,
    DrainedState,
    Figure,
    Prince,
    PrinceState,
    Role,
)
from prince.tuning import ticks

GETAWAY_S = 1.5
"""With the assist, his time to get clear of a crowd, or of one who gives no ground."""


def enter(ctx: TickContext, figure: Figure, state: DrainedState) -> None:
    """Change a figure's state, and run the new state's entry actions."""
    ctx.emit(StateChange(figure.id, figure.state, state, figure.x))
    if state is DrainedState.RUSH and figure.state is not DrainedState.STAGGER:
        figure.afoot_ticks = 0
        figure.spear, figure.spear_ticks = AttackPhase.READY, 0
        if ctx.mode.scoring == "deeds" and figure.role is not Role.FOLLOWER:
            ctx.record_once("fight", figure)
    elif state is DrainedState.DOWNED:
        figure.felled, figure.woken, figure.robbed = True, False, False
        if ctx.mode.scoring == "deeds":
            ctx.record("felled", figure)
    elif state is DrainedState.RISING:
        figure.hits = 0
    if state is not DrainedState.HOMING:
        figure.revealed = True
    figure.state, figure.ticks, figure.light_ticks, figure.watching = state, 0, 0, False


def push(ctx: TickContext, figure: Figure, way: int) -> None:
    """Stagger a rushing figure, if it is of a sort that staggers. This alone counts no hit."""
    if figure.state is DrainedState.RUSH and can_stagger(figure, ctx.rules):
        figure.blow, figure.facing = way, -way
        enter(ctx, figure, DrainedState.STAGGER)


def can_stagger(figure: Figure, rules: Rules) -> bool:
    """The armed and the heavy never give ground, and nothing moves a mourner."""
    if figure.role in (Role.GATEKEEPER, Role.BOSS) or figure.breed is Breed.HEAVY:
        return False
    return rules.behaviour_of(figure) in ("hunter", "lamplighter")


def sleeps_on_the_road(figure: Figure, rules: Rules) -> bool:
    """Whether a figure waits in the road lane, and so wakes with no step down."""
    armed = figure.role in (GATEKEEPER, BOSS)
    return armed or rules.behaviour_of(figure) in ("guard", "warden")


def rouse(ctx: TickContext, figure: Figure) -> None:
    """Wake a sleeper, as light does."""
    on_the_road = sleeps_on_the_road(figure, ctx.rules)
    enter(ctx, figure, DrainedState.RUSH if on_the_road else DrainedState.STEP_DOWN)
    if ctx.rules.behaviour_of(figure) == "lamplighter":
        figure.lantern = True
        ctx.changed("lantern", figure.id, "lit", figure.x, figure.y)


def crush(ctx: TickContext, figure: Figure) -> None:
    """Lay a figure down for good, as a fall or a falling weight does."""
    if figure.state is not DrainedState.DOWNED:
        enter(ctx, figure, DrainedState.DOWNED)
    figure.lane, figure.stays_down, figure.held = ROAD, True, False


def kill(ctx: TickContext, figure: Figure) -> None:
    """A figure's fatal touch in the story. With the assist, it only knocks the prince down."""
    if not ctx.rules.assists.no_death:
        ctx.record("death", figure)
        die(ctx)
        return
    if ctx.prince.hurt_ticks == 0:
        knock_down(ctx, figure.facing)
        if figure.role is Role.FOLLOWER or not can_stagger(figure, ctx.rules):
            ctx.prince.hurt_ticks += ticks(GETAWAY_S)
    push(ctx, figure, -figure.facing)


def knock_down(ctx: TickContext, way: int) -> None:
    """Knock the prince down, if he is standing. In an arena no touch counts until he is up."""
    prince = ctx.prince
    if prince.act not in (PrinceState.KNOCKED, PrinceState.DEAD, PrinceState.LOST):
        begin_act(prince, PrinceState.KNOCKED)
        prince.thrown, prince.facing = way, -way
        up_again_ticks = ticks(ctx.tuning.prince.knocked_s + ctx.tuning.drained.touch_grace_s)
        prince.hurt_ticks = max(prince.hurt_ticks, up_again_ticks)
        ctx.emit(Knockdown())


def die(ctx: TickContext) -> None:
    """End the attempt."""
    begin_act(ctx.prince, PrinceState.DEAD)
    ctx.run.account.deaths += 1
    ctx.emit(Death())


def begin_act(prince: Prince, act: PrinceState) -> None:
    """Change what the prince is busy with."""
    prince.act, prince.ticks = act, 0
    if act not in (PrinceState.FREE, PrinceState.SWING):
        prince.torch_up = False


def untouchable(ctx: TickContext) -> bool:
    """Whether the prince is in the safe part of a roll, down a pit, or already dead."""
    prince = ctx.prince
    safe = prince.act is PrinceState.ROLL and prince.ticks < ticks(ctx.tuning.prince.roll_safe_s)
    return safe or prince.act in (DEAD, PrinceState.LOST)


def face_prince(ctx: TickContext, figure: Figure) -> None:
    """Turn a figure to the prince, except within a dead zone that prevents flicker."""
    gap_m = ctx.prince.x - figure.x
    if abs(gap_m) > ctx.tuning.drained.no_turn_m:
        figure.facing = sign(gap_m)


def send_home(ctx: TickContext, figure: Figure) -> None:
    """The writer's response to a right pin: walk home, rising first if downed."""
    figure.sent_home, figure.woken, figure.robbed = True, False, False
    if figure.state is DrainedState.DOWNED:
        enter(ctx, figure, DrainedState.RISING)
    elif figure.state not in (DrainedState.RISING, DrainedState.HOMING, DrainedState.HOME):
        enter(ctx, figure, DrainedState.HOMING)


def wake(ctx: TickContext, figure: Figure) -> None:
    """The writer's response to a wrong pin, if it is down or rising and not going home."""
    if figure.sent_home or figure.state not in (DrainedState.DOWNED, DrainedState.RISING):
        return
    figure.woken = True
    if figure.state is DrainedState.DOWNED:
        enter(ctx, figure, DrainedState.RISING)
