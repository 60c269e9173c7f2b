"""The two endings: the prince holds his torch to the beacon, or puts it out in the trough."""

from functools import partial

from prince.sim.context import TickContext
from prince.sim.events import NightEnds
from prince.sim.intent import USE, Intent
from prince.sim.rules import Rules
from prince.sim.states import begin_act
from prince.sim.things import gate
from prince.sim.things.thing import Handle, Thing, is_near
from prince.sim.trig import sign
from prince.sim.world import Ending, PrinceState, World
from prince.tuning import ticks

REACH_M = 1.6


def _reach(kind: str, prompt: str, world: World, rules: Rules) -> Handle | None:
    spot = getattr(rules.levels[world.level], kind)
    return Handle(kind, 0, spot.x, prompt) if is_near(world, rules, spot, REACH_M) else None


def _hold(ending: Ending, ctx: TickContext, intent: Intent, handle: Handle | None) -> None:
    prince = ctx.prince
    if handle is None:
        if prince.act is PrinceState.OFFER and not intent.held & USE:
            begin_act(prince, PrinceState.FREE)
    elif prince.act is PrinceState.FREE and prince.grounded:
        begin_act(prince, PrinceState.OFFER)
        prince.vx, prince.facing = 0.0, sign(handle.x - prince.x) or prince.facing
    elif prince.act is PrinceState.OFFER and prince.ticks >= ticks(ctx.tuning.fire.offer_s):
        ctx.run.ending = ending
        ctx.emit(NightEnds(ending))
        gate.finish(ctx)


def _thing(kind: str, prompt: str, ending: Ending) -> Thing:
    return Thing(kind, kind, reach=partial(_reach, kind, prompt), hold=partial(_hold, ending))


BEACON = _thing("beacon", "Hold to kindle the beacon", "beacon")
TROUGH = _thing("trough", "Hold to put out the torch", "dark")
