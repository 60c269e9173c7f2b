"""The gatekeeper: a Drained who holds his post and fights with a spear that never kills."""

from prince.sim.context import TickContext
from prince.sim.events import Parry, Shove, SpearMove
from prince.sim.states import begin_act, face_prince, untouchable
from prince.sim.world import AttackPhase, DrainedState, Figure, PrinceState, Role, World
from prince.tuning import GatekeeperTuning, ticks

SPEAR_HEIGHT_M = 1.5
_CYCLE = tuple(AttackPhase)


def keeper_of(world: World) -> Figure | None:
    """The level's gatekeeper. The deal puts him last."""
    last = world.figures[-1] if world.figures else None
    return last if last and last.role is Role.GATEKEEPER else None


def stands_guard(keeper: Figure) -> bool:
    """Whether the gatekeeper still bars the road."""
    return keeper.state is not DrainedState.DOWNED and not keeper.sent_home


def clear_dx(ctx: TickContext, floor: int, x: float, dx: float) -> float:
    """Limit a move to stop short of the gatekeeper. Anyone already past him moves freely."""
    keeper = keeper_of(ctx.world)
    if keeper is None or keeper.floor != floor or not stands_guard(keeper):
        return dx
    way = -keeper.own_facing
    gap_m = (keeper.x - x) * way
    if gap_m <= 0 or dx * way <= 0:
        return dx
    return way * min(abs(dx), max(gap_m - ctx.tuning.gatekeeper.stop_m, 0.0))


def phase_ticks(spear: AttackPhase, tuning: GatekeeperTuning) -> int:
    """How long one part of the cycle lasts."""
    seconds = (tuning.ready_s, tuning.windup_s, tuning.thrust_s, tuning.recover_s)
    return ticks(seconds[_CYCLE.index(spear)])


def parries(ctx: TickContext, keeper: Figure) -> bool:
    """A standing gatekeeper parries wild swings, so that button mashing cannot fell him."""
    if keeper.state is DrainedState.RUSH and ctx.prince.swing.wild:
        ctx.emit(Parry(keeper.id))
        return True
    return False


def fight(ctx: TickContext, keeper: Figure) -> None:
    """One tick of the gatekeeper's ``rush`` state."""
    tuning = ctx.tuning.gatekeeper
    keeper.spear_ticks += 1
    waits = False
    if keeper.spear is AttackPhase.READY:
        face_prince(ctx, keeper)
        waits = abs(ctx.prince.x - keeper.x) > tuning.reach_m + tuning.wait_m
    if waits and tuning.ready_share:
        spent_ticks = int(phase_ticks(keeper.spear, tuning) * (1 - tuning.ready_share))
        keeper.spear_ticks = min(keeper.spear_ticks, spent_ticks)
    if not waits and keeper.spear_ticks >= phase_ticks(keeper.spear, tuning):
        keeper.spear, keeper.spear_ticks = keeper.spear.following(), 0
        ctx.emit(SpearMove(keeper.id, keeper.spear))
    if keeper.spear is AttackPhase.THRUST:
        _thrust(ctx, keeper)


def _thrust(ctx: TickContext, keeper: Figure) -> None:
    prince = ctx.prince
    in_reach = 0 <= (prince.x - keeper.x) * keeper.facing <= ctx.tuning.gatekeeper.reach_m
    level = abs(prince.y - keeper.y) <= SPEAR_HEIGHT_M
    if in_reach and level and prince.act is not PrinceState.SHOVED and not untouchable(ctx):
        begin_act(prince, PrinceState.SHOVED)
        prince.thrown, prince.facing = keeper.facing, -keeper.facing
        keeper.hits = 0
        ctx.emit(Shove())
