"""The conditions under which hints are due.

They read the run and its events, never the devices, so bots and replays get the same hints.
"""

from math import dist
from typing import Final

from prince.app.hud.glance_marks import is_known
from prince.app.hud.hint_context import (
    BY_BEHAVIOUR,
    ROOM_STOREY_M,
    STOREY_M,
    HintContext,
    hunted,
    standing_warden,
)
from prince.content.levels.level import Knot, Wall
from prince.sim import ledges, sword, torch
from prince.sim.arena import grenade
from prince.sim.context import TickContext
from prince.sim.drained import can_be_struck
from prince.sim.events import PRINCE, Blast, Damage, Known, Pin, StateChange, ThingChange
from prince.sim.ground.terrain import crossing
from prince.sim.intent import GRENADE
from prince.sim.storm import weather
from prince.sim.story.ways import has_wasted, is_stuck
from prince.sim.things.muster import unsettled
from prince.sim.world import DrainedState, Figure, PageState, PrinceState, Role
from prince.tuning import ticks
from prince.view.actors.drained_poses import has_lost_interest
from prince.view.effects.throw_arc import at_close_quarters, is_guided, is_rash, may_warn, plan_of

STRANGER_M: Final = 6.0
CARRIER_M: Final = 4.5
LIP_M: Final = 2.0
FLAME_M: Final = 0.9  # a knot this near the flame looks as if it is in it
NEAR_KNOT_M: Final = 2.0
UNDER_FLAME_M: Final = 0.8
SOFT_END_M: Final = 0.6  # past its reach, the beam is still seen to touch a knot's side
NO_STEP_M: Final = 0.45
TIPPED_UP_DEG: Final = 10.0  # short of the torch's steepest
FALLEN: Final = ("landed", "lost")
STEPS_BACK_M: Final = (0.5, 1.0, 1.5)


def started(ctx: HintContext) -> bool:
    return ctx.run.tick >= ticks(0.8)


def opens_an_arena(ctx: HintContext) -> bool:
    return ctx.world.arena is not None and started(ctx) and ctx.run.tick < ticks(12)


def past_first_wave(ctx: HintContext) -> bool:
    return ctx.world.arena is not None and ctx.world.arena.wave > 1


def in_lessons(ctx: HintContext) -> bool:
    """Whether this wave has lessons of its own, which bring up the pot in their own time."""
    plan = ctx.world.arena and ctx.mode.plan(ctx.world.arena.wave)
    return bool(plan and any(group.lesson for group in plan.groups))


def facing_the_warden(ctx: HintContext, *, asleep: bool) -> bool:
    warden = standing_warden(ctx.world)
    return warden is not None and (warden.state is DrainedState.WANDER) == asleep


def burnt_by(ctx: HintContext, cause: str) -> bool:
    return any((hit.id, hit.by) == (PRINCE, cause) for hit in ctx.of(Damage))


def under_the_skull(ctx: HintContext) -> bool:
    tick = TickContext(ctx.run, ctx.rules)
    return at_close_quarters(ctx.world) and may_warn(tick) and is_rash(tick, plan_of(tick))


def was_too_busy_to_throw(ctx: HintContext) -> bool:
    """Whether a press for a pot is about to be forgotten, since a swing or a roll outlasts it."""
    busy = ctx.prince.act in (PrinceState.SWING, PrinceState.ROLL)
    return busy and ctx.prince.presses.get(GRENADE) == 0 and grenade.is_ready(ctx.world)


def has_time_to_aim(ctx: HintContext) -> bool:
    return is_guided(TickContext(ctx.run, ctx.rules)) and not at_close_quarters(ctx.world)


def blast_only_woke(ctx: HintContext) -> bool:
    woke = (change.to is DrainedState.STEP_DOWN for change in ctx.of(StateChange))
    return bool(ctx.of(Blast)) and any(woke) and not ctx.of(Damage)


def cut_through_a_sleeper(ctx: HintContext) -> bool:
    tick = TickContext(ctx.run, ctx.rules)
    if not sword.is_cutting(tick) or ctx.hunters():
        return False
    sleepers = (one for one in ctx.world.figures if one.state is DrainedState.WANDER)
    return any(sword.in_reach(tick, one) and not can_be_struck(one, ctx.rules) for one in sleepers)


def in_a_fight(ctx: HintContext) -> bool:
    return hunted(ctx.run) and not ctx.prince.inside


def in_a_sword_fight(ctx: HintContext) -> bool:
    """Whether the prince is hunted, and by nobody whom the usual advice would get him killed by."""
    odd = (ctx.rules.behaviour_of(one) in BY_BEHAVIOUR or one.fire for one in ctx.hunters())
    return in_a_fight(ctx) and not any(odd)


def duel_is_over(ctx: HintContext) -> bool:
    """Whether nobody hunts him but those whom he has robbed."""
    return all(one.robbed for one in ctx.hunters())


def near_a_stranger(ctx: HintContext) -> bool:
    return not ctx.prince.inside and any(
        figure.state is DrainedState.WANDER and abs(figure.x - ctx.prince.x) <= STRANGER_M
        for figure in ctx.close_by
    )


def too_near_a_stranger(ctx: HintContext) -> bool:
    """Whether the raised torch is on nobody, with an unknown sleeper right under its flame."""
    strangers = [one for one in under_the_flame(ctx) if not is_known(one, ctx.run)]
    return bool(strangers) and not any(one.light_ticks for one in ctx.close_by)


def under_the_flame(ctx: HintContext) -> list[Figure]:
    """The sleepers who are too near for the raised torch to light."""
    prince = ctx.prince
    if not prince.torch_up or prince.vx or prince.pitch_deg > 0:
        return []
    return [
        one
        for one in ctx.close_by
        if one.state is DrainedState.WANDER and not one.light_ticks
        if 0 <= (one.x - prince.x) * prince.facing < UNDER_FLAME_M
        if abs(one.y - prince.y) <= ROOM_STOREY_M
    ]


def has_glanced(ctx: HintContext) -> bool:
    """Whether the prince has known somebody, and lowered the torch in time."""
    account = ctx.run.account
    return not ctx.prince.torch_up and account.count("known") > account.count("fight")


def can_rob(ctx: HintContext, *, keeper: bool) -> bool:
    return ctx.rules.tuning.prince.snatch_m > 0 and any(
        ctx.world.has_its_page(one) and (one.role is Role.GATEKEEPER) == keeper
        for one in ctx.hunters()
        if one.carries
    )


def by_a_sleeping_carrier(ctx: HintContext, *, keeper: bool) -> bool:
    """Whether the prince is near one whose page he has seen. The gatekeeper needs no glance."""
    world, prince = ctx.world, ctx.prince
    return not prince.inside and any(
        one.state is DrainedState.WANDER
        and (one.role is Role.GATEKEEPER) == keeper
        and abs(one.x - prince.x) <= CARRIER_M
        and abs(one.y - prince.y) <= STOREY_M
        and world.has_its_page(one)
        and (keeper or is_known(one, ctx.run))
        and not hunted(ctx.run)
        for one in ctx.close_by
        if one.carries
    )


def in_a_chain(ctx: HintContext) -> bool:
    chaining = ctx.prince.chain_ticks > 0 or ctx.prince.act is PrinceState.SWING
    return (
        chaining
        and in_a_sword_fight(ctx)
        and ctx.rules.tuning.sword.chain_m > 0
        and any(one.hits and one.role is not Role.GATEKEEPER for one in ctx.hunters())
    )


def under_a_lip(ctx: HintContext) -> bool:
    """Never in a room, where it would point out the way."""
    prince, tuning, level = ctx.prince, ctx.rules.tuning, ctx.rules.levels[ctx.world.level]
    reach_m = tuning.prince.jump_m + tuning.ledge.reach_m
    return (
        prince.act is PrinceState.FREE
        and ctx.world.room is None
        and any(
            prince.facing == lip.way
            and 0 < (lip.x - prince.x) * lip.way <= LIP_M
            and ledges.LOWEST_M < level.height(lip) - prince.y <= reach_m
            and not ctx.taught_near(lip.x, 2 * LIP_M)
            for lip in level.lips
        )
    )


def on_a_wet_knot(ctx: HintContext) -> bool:
    if not ctx.prince.torch_up:
        return False
    ropes = zip(ctx.rules.levels[ctx.world.level].ropes, ctx.world.ropes, strict=True)
    wet = (knot for knot, rope in ropes if knot.wet and not rope.heat)
    return any(
        torch.lights(TickContext(ctx.run, ctx.rules), knot.x, knot.y)
        or dist((knot.x, knot.y), torch.cone_of(ctx.prince, ctx.rules.tuning.torch)[:2]) < FLAME_M
        for knot in wet
    )


def too_near_under_a_knot(ctx: HintContext) -> bool:
    """Whether the torch is tipped up at a dry knot that it would light from a little way back."""
    prince, tuning = ctx.prince, ctx.rules.tuning.torch
    if not prince.torch_up or prince.pitch_deg < tuning.aim_deg - TIPPED_UP_DEG:
        return False
    knots, walls = _dry_knots(ctx), torch.blockers(ctx.world, ctx.rules)
    here, *back = (
        torch.cone_from(prince.x - prince.facing * m, prince.y, prince.facing, pitch_deg, tuning)
        for m, pitch_deg in ((0, prince.pitch_deg), *((m, tuning.aim_deg) for m in STEPS_BACK_M))
    )
    reached = (_covers_any(cone, knots, walls) for cone in back)
    return not _covers_any(here, knots, walls) and any(reached)


def over_a_near_knot(ctx: HintContext) -> bool:
    """Whether he stands with the beam over a dry knot close by, which tipping it would light."""
    prince, tuning = ctx.prince, ctx.rules.tuning.torch
    if not prince.torch_up or prince.vx or prince.pitch_deg != tuning.pitch_deg:
        return False
    cone, walls = torch.cone_of(prince, tuning), torch.blockers(ctx.world, ctx.rules)
    near = [knot for knot in _dry_knots(ctx) if dist((knot.x, knot.y), cone[:2]) < NEAR_KNOT_M]
    lower = torch.cone_from(prince.x, prince.y, prince.facing, -tuning.aim_deg, tuning)
    return _covers_any(lower, near, walls) and not _covers_any(cone, near, walls)


def just_short_of_a_knot(ctx: HintContext) -> bool:
    """Whether he stands with the beam's soft end on a dry knot, and its reach on none."""
    if not ctx.prince.torch_up or ctx.prince.vx:
        return False
    knots, walls = _dry_knots(ctx), torch.blockers(ctx.world, ctx.rules)
    cone = torch.cone_of(ctx.prince, ctx.rules.tuning.torch)
    longer = cone._replace(reach_m=cone.reach_m + SOFT_END_M)
    return _covers_any(longer, knots, walls) and not _covers_any(cone, knots, walls)


def against_a_wall(ctx: HintContext) -> bool:
    """Whether a wall, or bars, keeps him from another step forward."""
    prince, walls = ctx.prince, ctx.rules.levels[ctx.world.level].walls
    y = prince.y + ctx.rules.tuning.drained.middle_m
    ahead = prince.x, y, prince.x + prince.facing * NO_STEP_M, y
    return any(crossing(*ahead, wall) is not None for wall in walls)


def _dry_knots(ctx: HintContext) -> list[Knot]:
    ropes = zip(ctx.rules.levels[ctx.world.level].ropes, ctx.world.ropes, strict=True)
    return [knot for knot, rope in ropes if not (knot.wet or rope.burnt)]


def _covers_any(cone: torch.Cone, knots: list[Knot], walls: tuple[Wall, ...]) -> bool:
    return any(cone.covers(knot.x, knot.y, walls) for knot in knots)


def by_a_still_warden(ctx: HintContext) -> bool:
    return any(has_lost_interest(one, ctx.rules.kind_of(one)) for one in ctx.hunters() if one.kind)


def in_a_gust(ctx: HintContext) -> bool:
    """Never in a room, whose way may be to use the wind."""
    if ctx.world.weather is None or ctx.world.room:
        return False
    tick = TickContext(ctx.run, ctx.rules)
    taught = ctx.taught_near(weather.marker_x(tick), tick.level.storm_span_m)
    return bool(tick.level.shelters and not taught and weather.drift_mps(tick))


def wrong_pin(ctx: HintContext, *, given_back: bool) -> bool:
    places = (ctx.world.page(pin.page).place for pin in ctx.of(Pin) if not pin.right)
    return any((place is PageState.CARRIED) == given_back for place in places)


def must_jump(ctx: HintContext) -> bool:
    return ctx.world.weather is not None or facing_the_warden(ctx, asleep=False)


def hears_the_muster(ctx: HintContext) -> bool:
    return ctx.world.muster_ticks == 1 and bool(unsettled(ctx.run, ctx.rules))


def wasted_a_cart(ctx: HintContext) -> bool:
    fallen = (one for one in ctx.of(ThingChange) if one.kind == "cart" and one.to in FALLEN)
    wasted = any(has_wasted(cart.id, ctx.world, ctx.rules) for cart in fallen)
    return wasted and not is_stuck(ctx.world, ctx.rules)  # which has an offer of its own


def knew_while_fleeing(ctx: HintContext) -> bool:
    return bool(ctx.of(Known)) and ctx.world.room is None and hunted(ctx.run)
