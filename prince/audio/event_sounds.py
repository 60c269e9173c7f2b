"""Stateless mapping from events and footsteps to one-shot sounds."""

from collections.abc import Mapping
from typing import Final

from prince.audio.catalogue import KNOWING, SHOTS, Shot
from prince.audio.listener import footstep_of, heard
from prince.audio.own_sounds import CUE, voiced
from prince.audio.thing_sounds import shots_of_change
from prince.content.sprites.air import Air
from prince.sim import events
from prince.sim.context import TickContext
from prince.sim.world import AttackPhase, Breed, DrainedState, Figure, Role, Walker
from prince.view.actors.warden_telegraphs import is_warden
from prince.view.easing import mix
from prince.view.lighting.torch_flame import has_stopped

UNPOSITIONED: Final[Mapping[type[events.Event], str]] = {
    events.Shove: "shove",
    events.Death: "death",
    events.Knockdown: "knockdown",
    events.Lost: "fall",
    events.Throw: "throw",
    events.Snatch: "snatch",
    events.Pickup: "page_take",
    events.Read: "page_turn",
    events.Examine: "page_turn",
    events.Doorway: "door",
    events.Pawl: "pawl",
    events.Wave: "wave_start",
    events.WaveCleared: "wave_clear",
    events.RelicsOffered: "shutters",
    events.RelicTaken: "relic_taken",
    events.BellRings: "handbell",
}
ENTERING: Final[Mapping[DrainedState, str]] = {
    DrainedState.STEP_DOWN: "step_down",
    DrainedState.DOWNED: "collapse",
    DrainedState.RISING: "rising",
    DrainedState.HOME: "home",
}
OIL: Final = {"lit": "oil_lit", "out": "oil_out", "felled": "oil_fed", "warden": "oil_fed"}
WEIGHTS: Final[Mapping[Breed, float]] = {Breed.PLAIN: 0.8, Breed.FRAIL: 0.55, Breed.HEAVY: 1.0}
CREEPING: Final = 0.65
BACK_LANE: Final = 0.4
IN_A_CROWD: Final = 0.6
LAST_IN_A_CROWD: Final = 0.4


def shots_of(event: events.Event, ctx: TickContext) -> list[Shot]:
    """The sounds of an event, as heard from the prince's position."""
    if isinstance(event, events.Death) and has_stopped(ctx):
        return []  # nothing struck him
    if name := UNPOSITIONED.get(type(event)):
        return [Shot(name)]
    match event:
        case events.ThingChange():
            return shots_of_change(event, ctx)
        case events.Move(what="land"):
            return [Shot("land"), Shot(footstep_of(ctx))]
        case events.Move(what="swing"):
            swing = ctx.prince.swing
            layers = {"swing": True, "chain_swing": swing.link, "chain_step": swing.step_m}
            return [Shot(name, pan=0.15 * ctx.prince.facing) for name in layers if layers[name]]
        case events.Move(what="catch" | "climb" | "drop"):
            return [Shot(f"ledge_{event.what}", pan=0.15 * ctx.prince.facing)]
        case events.Move(what=what) if what in SHOTS:
            return [Shot(what, pan=0.15 * ctx.prince.facing)]
        case events.Damage(id=events.PRINCE):
            return [Shot("hurt"), *([Shot("sear")] if event.by == "fire" else [])]
        case events.Damage(by="fire"):
            return [heard(ctx, "sear", f.x) for f in ctx.world.figures if f.id == event.id]
        case events.OilChange(why=why) if why in OIL:
            return [Shot(OIL[why])]
        case events.Hit():
            hit = Shot("hit", pan=0.25 * ctx.prince.facing)
            ending = Shot("last_blow", LAST_IN_A_CROWD if ctx.mode.waves else 1.0, hit.pan)
            return [hit, ending] if event.last else [hit]
        case events.Known():
            note = KNOWING[(ctx.run.account.count("known") - 1) % len(KNOWING)]
            return [heard(ctx, note, ctx.world.figure(event.id).x)._replace(gain=1.0)]
        case events.Parry():
            return [Shot("parry", pan=0.25 * ctx.prince.facing)]
        case events.StateChange():
            return _entering(event, ctx)
        case events.SpearMove(to=AttackPhase.WINDUP | AttackPhase.THRUST):
            return [_spear(event, f, ctx) for f in ctx.world.figures if f.id == event.id]
        case events.Spawn(kind=Role.BOSS):
            return [heard(ctx, "warden_arrives", event.x)]
        case events.Pin(right=True):
            return [Shot("pin_right")]
        case events.Pin():
            writer = ctx.world.figure(event.id)
            return [Shot("pin_wrong"), *([heard(ctx, "woken", writer.x)] if writer.woken else [])]
        case events.Drop():
            return [heard(ctx, "page_drop", event.x)]
        case events.Blast():
            return [heard(ctx, "blast", event.x)]
        case events.Debris():
            return [heard(ctx, "debris_loose", event.x, 1.0 if event.caption else BACK_LANE)]
        case events.GateOpens():
            return [heard(ctx, "gate", event.x)]
    return []


def footfall_of(walker: Walker, ctx: TickContext, air: Air | None = None) -> Shot:
    """The sound of one footstep, in this air if the level has airs."""
    if not isinstance(walker, Figure):
        return Shot(footstep_of(ctx, air), CREEPING if ctx.prince.torch_up else 1.0)
    if is_warden(walker, ctx):
        return voiced(heard(ctx, "step_warden", walker.x), walker, ctx, "shuffle")
    weight = WEIGHTS[walker.breed] * mix(1, BACK_LANE, walker.lane)
    on_stone = air.footsteps == "stone" if air else ctx.level.dark
    step = heard(ctx, "shuffle_stone" if on_stone else "shuffle", walker.x, weight)
    return voiced(step, walker, ctx, "shuffle")


def cued(cue: str, walker: Walker, ctx: TickContext, air: Air | None) -> Shot:
    """The sound of a cue in a clip."""
    if cue == "footstep":
        return footfall_of(walker, ctx, air)
    return heard(ctx, CUE, walker.x)._replace(own=f"{CUE}_{cue}")


def _entering(change: events.StateChange, ctx: TickContext) -> list[Shot]:
    """A kind that sleeps on the road has no step down, but makes that sound as it wakes."""
    figure = next((f for f in ctx.world.figures if f.id == change.id and f.kind), None)
    roused = figure and (change.before, change.to) == (DrainedState.WANDER, DrainedState.RUSH)
    if not (name := "step_down" if roused else ENTERING.get(change.to)):
        return []
    shot = heard(ctx, name, change.x, IN_A_CROWD if ctx.mode.waves else 1.0)
    return [voiced(shot, figure, ctx) if figure else shot]


def _spear(move: events.SpearMove, figure: Figure, ctx: TickContext) -> Shot:
    name = f"spear_{move.to}"
    if is_warden(figure, ctx):
        name = f"tell_{figure.attack}" if move.to is AttackPhase.WINDUP else "warden_strike"
    return voiced(heard(ctx, name, figure.x), figure, ctx)
