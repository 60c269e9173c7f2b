"""The functions through which figures and the prince change state, and the causes they share."""

from prince.sim.context import Moment
from prince.sim.events import Death, Knockdown, StateChange
from prince.sim.trig import sign
from prince.sim.world import Act, Breed, Figure, Kind, Prince, Spear, State
from prince.tuning import ticks


def enter(now: Moment, figure: Figure, state: State) -> None:
    """Change state, with what always goes with entering the new one."""
    now.tell(StateChange(figure.id, figure.state, state, figure.x))
    if state is State.RUSH and figure.state is not State.STAGGER:
        figure.afoot_ticks = 0
        figure.spear, figure.spear_ticks = Spear.READY, 0
        if now.world.arena is None:
            now.record_once("fight", figure)
    elif state is State.DOWNED:
        figure.felled, figure.woken = True, False
        if now.world.arena is None:
            now.record("felled", figure)
    elif state is State.RISING:
        figure.hits = 0
    if state is not State.HOMING:
        figure.revealed = True
    figure.state, figure.ticks, figure.light_ticks, figure.watching = state, 0, 0, False


def push(now: Moment, figure: Figure, way: int) -> None:
    """Stagger a rushing figure, if it is of a sort that staggers. This alone counts no hit."""
    if figure.state is State.RUSH and can_stagger(figure):
        figure.blow, figure.facing = way, -way
        enter(now, figure, State.STAGGER)


def can_stagger(figure: Figure) -> bool:
    """The gatekeeper, the Warden and the heavy kind never give ground."""
    return figure.kind not in (Kind.GATEKEEPER, Kind.BOSS) and figure.breed is not Breed.HEAVY


def knock_down(now: Moment, way: int) -> None:
    """Throw him off his feet, if he is on them. In an arena no touch counts until he is up."""
    prince = now.prince
    if prince.act not in (Act.KNOCKED, Act.DEAD, Act.LOST):
        begin_act(prince, Act.KNOCKED)
        prince.thrown, prince.facing = way, -way
        up_again_ticks = ticks(now.tuning.prince.knocked_s + now.tuning.drained.touch_grace_s)
        prince.hurt_ticks = max(prince.hurt_ticks, up_again_ticks)
        now.tell(Knockdown())


def die(now: Moment) -> None:
    """End the attempt."""
    begin_act(now.prince, Act.DEAD)
    now.run.account.deaths += 1
    now.tell(Death())


def begin_act(prince: Prince, act: Act) -> None:
    """Change what the prince is busy with."""
    prince.act, prince.ticks = act, 0
    if act not in (Act.FREE, Act.SWING):
        prince.torch_up = False


def untouchable(now: Moment) -> bool:
    """Whether he is in the safe part of a roll, down a pit, or already dead."""
    prince = now.prince
    return prince.act in (Act.DEAD, Act.LOST) or (
        prince.act is Act.ROLL and prince.ticks < ticks(now.tuning.prince.roll_safe_s)
    )


def face_prince(now: Moment, figure: Figure) -> None:
    """Turn to him, unless he is so nearly level with it that it would flicker."""
    gap_m = now.prince.x - figure.x
    if abs(gap_m) > now.tuning.drained.no_turn_m:
        figure.facing = sign(gap_m)


def send_home(now: Moment, figure: Figure) -> None:
    """A right pin. A downed figure rises first; any other turns and walks."""
    figure.sent_home, figure.woken = True, False
    if figure.state is State.DOWNED:
        enter(now, figure, State.RISING)
    elif figure.state not in (State.RISING, State.HOMING, State.HOME):
        enter(now, figure, State.HOMING)


def wake(now: Moment, figure: Figure) -> None:
    """A wrong pin. It reaches only a figure that is down or getting up, and not going home."""
    if figure.sent_home or figure.state not in (State.DOWNED, State.RISING):
        return
    figure.woken = True
    if figure.state is State.DOWNED:
        enter(now, figure, State.RISING)
