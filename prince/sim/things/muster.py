"""The muster: a door from which all whom the prince woke, and did not send home, follow him."""

from prince.sim.context import TickContext
from prince.sim.events import Spawn
from prince.sim.ground.lane import ROAD
from prince.sim.rules import Rules
from prince.sim.things.thing import Thing, is_near
from prince.sim.world import Breed, Deed, DrainedState, Figure, Role, Run
from prince.tuning import ticks

PASSING_M = 1.0


def unsettled(run: Run, rules: Rules) -> list[Deed]:
    """The waking of everyone who will follow, in order. The Warden cannot find the way."""
    deeds = run.account.deeds
    home = {(deed.level, deed.figure) for deed in deeds if deed.what == "sent_home"}
    blind = {name for name, kind in rules.kinds.items() if kind.behaviour == "warden"}
    return [
        deed
        for deed in deeds
        if deed.what == "fight" and (deed.level, deed.figure) not in home and deed.kind not in blind
    ]


def _update(ctx: TickContext) -> None:
    world, door, tuning = ctx.world, ctx.level.muster, ctx.tuning.castle
    if door is None or not (world.muster_ticks or is_near(world, ctx.rules, door, PASSING_M)):
        return
    world.muster_ticks += 1
    number, late = divmod(
        world.muster_ticks - 1 - ticks(tuning.muster_s), ticks(tuning.muster_apart_s)
    )
    if late or not 0 <= number < len(coming := unsettled(ctx.run, ctx.rules)):
        return
    deed, y = coming[number], ctx.level.height(door)
    figure_id = max((figure.id for figure in world.figures), default=-1) + 1
    figure = Figure(id=figure_id, role=Role.FOLLOWER, floor=door.floor, x=door.x, y=y, lane=ROAD)
    figure.kind, figure.build, figure.person = deed.kind, deed.build, deed.person
    figure.breed = Breed(ctx.rules.kind_of(figure).breed)
    figure.state, figure.revealed, figure.woken = DrainedState.RUSH, True, True
    # The gatekeeper, if there is one, stays last.
    world.figures.insert(len(world.figures) - bool(ctx.level.post), figure)
    ctx.emit(Spawn(figure.id, figure.role, figure.x, None, None))


MUSTER = Thing("muster", "muster", update=_update)
