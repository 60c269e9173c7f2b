"""The functions through which figures and the prince change state, and the causes they share."""

from prince.sim.context import TickContext
from prince.sim.events import Death, Knockdown, StateChange
from prince.sim.trig import sign
from prince.sim.world import AttackPhase, Breed, DrainedState, Figure, Prince, PrinceState, Role
from prince.tuning import ticks


def enter(ctx: TickContext, figure: Figure, state: DrainedState) -> None:
    """Change state, with what always goes with entering the new one."""
    ctx.emit(StateChange(figure.id, figure.state, state, figure.x))
    if state is DrainedState.RUSH and figure.state is not DrainedState.STAGGER:
        figure.afoot_ticks = 0
        figure.spear, figure.spear_ticks = AttackPhase.READY, 0
        if ctx.world.arena is None:
            ctx.record_once("fight", figure)
    elif state is DrainedState.DOWNED:
        figure.felled, figure.woken = True, False
        if ctx.world.arena is None:
            ctx.record("felled", figure)
    elif state is DrainedState.RISING:
        figure.hits = 0
    if state is not DrainedState.HOMING:
        figure.revealed = True
    figure.state, figure.ticks, figure.light_ticks, figure.watching = state, 0, 0, False


def push(ctx: TickContext, figure: Figure, way: int) -> None:
    """Stagger a rushing figure, if it is of a sort that staggers. This alone counts no hit."""
    if figure.state is DrainedState.RUSH and can_stagger(figure):
        figure.blow, figure.facing = way, -way
        enter(ctx, figure, DrainedState.STAGGER)


def can_stagger(figure: Figure) -> bool:
    """The gatekeeper, the Warden and the heavy kind never give ground."""
    return figure.kind not in (Role.GATEKEEPER, Role.BOSS) and figure.breed is not Breed.HEAVY


def knock_down(ctx: TickContext, way: int) -> None:
    """Throw him off his feet, if he is on them. In an arena no touch counts until he is up."""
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
    """Whether he is in the safe part of a roll, down a pit, or already dead."""
    prince = ctx.prince
    return prince.act in (PrinceState.DEAD, PrinceState.LOST) or (
        prince.act is PrinceState.ROLL and prince.ticks < ticks(ctx.tuning.prince.roll_safe_s)
    )


def face_prince(ctx: TickContext, figure: Figure) -> None:
    """Turn to him, unless he is so nearly level with it that it would flicker."""
    gap_m = ctx.prince.x - figure.x
    if abs(gap_m) > ctx.tuning.drained.no_turn_m:
        figure.facing = sign(gap_m)


def send_home(ctx: TickContext, figure: Figure) -> None:
    """A right pin. A downed figure rises first; any other turns and walks."""
    figure.sent_home, figure.woken = True, False
    if figure.state is DrainedState.DOWNED:
        enter(ctx, figure, DrainedState.RISING)
    elif figure.state not in (DrainedState.RISING, DrainedState.HOMING, DrainedState.HOME):
        enter(ctx, figure, DrainedState.HOMING)


def wake(ctx: TickContext, figure: Figure) -> None:
    """A wrong pin. It reaches only a figure that is down or getting up, and not going home."""
    if figure.sent_home or figure.state not in (DrainedState.DOWNED, DrainedState.RISING):
        return
    figure.woken = True
    if figure.state is DrainedState.DOWNED:
        enter(ctx, figure, DrainedState.RISING)
