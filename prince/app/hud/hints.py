"""The table of hints: what each one says, where it applies and when it is due.

To add a hint, add a row to ``HINTS``. ``hint_scheduler.py`` decides which of the due rows show.
Conditions read the run and its events, never the devices, so bots and replays get the same hints.
"""

from collections.abc import Callable
from enum import IntEnum, IntFlag, auto
from math import dist, inf
from typing import Final, NamedTuple

from prince.app.hud.glance_marks import is_known
from prince.app.hud.hint_context import (
    BY_BEHAVIOUR,
    STOREY_M,
    HintContext,
    Mistake,
    hunted,
    last_seconds,
    standing_warden,
)
from prince.app.input.bindings import Action
from prince.sim import ledges, sword, torch
from prince.sim.arena import grenade
from prince.sim.context import TickContext
from prince.sim.drained import can_be_struck, hunting
from prince.sim.events import PRINCE, Blast, Damage, GateOpens, Pin, Shove, StateChange
from prince.sim.storm import weather
from prince.sim.world import DrainedState, PageState, PrinceState, Role
from prince.tuning import ticks
from prince.view.actors.drained_poses import has_lost_interest
from prince.view.effects.throw_arc import at_close_quarters, is_guided, is_rash, plan_of

STRANGER_M: Final = 6.0
CARRIER_M: Final = 4.5
LIP_M: Final = 2.0
FLAME_M: Final = 0.9  # a knot this near the flame looks as if it is in it
TIPPED_UP_DEG: Final = 10.0  # short of the torch's steepest
STEPS_BACK_M: Final = (0.5, 1.0, 1.5)


class Scope(IntFlag):
    """Where a hint applies. The two ``LEVEL`` scopes skip a map that places its own lessons."""

    FIRST_LEVEL = auto()
    LATER_LEVEL = auto()
    STORY = auto()
    PLAYED_STORY = auto()  # not in a replay
    ARENA = auto()
    FIRST_ARENA = auto()  # until the player has scored more than the first wave gives


class Priority(IntEnum):
    """What a line does about the line or banner that is already showing."""

    WAITS = auto()
    CUTS_IN = auto()  # replaces a line that has been up long enough to read
    AT_ONCE = auto()  # replaces any line, and ignores banners


class ControlHint(NamedTuple):
    """Keys in the footer. They show while ``due``, until ``used`` or ``patience_s`` runs out."""

    scope: Scope
    words: str
    actions: tuple[Action, ...]
    due: Callable[[HintContext], bool]
    used: Callable[[HintContext], bool] = lambda ctx: False
    patience_s: float = 40.0


class CueHint(NamedTuple):
    """A lesson with glyphs, in the sign while ``due``, until ``used`` or ``patience_s`` runs out.

    It gives way to the map's own lesson and to a fresh notice, and the footer gives way to it.
    """

    scope: Scope
    text: str
    due: Callable[[HintContext], bool]
    used: Callable[[HintContext], bool] = lambda ctx: False
    patience_s: float = 12.0


class LineHint(NamedTuple):
    """A sentence in the notice, said at most ``times`` in a run, with the key for ``action``."""

    scope: Scope
    words: str
    due: Callable[[HintContext], bool]
    action: Action | None = None
    priority: Priority = Priority.WAITS
    times: float = 1


def _started(ctx: HintContext) -> bool:
    return ctx.run.tick >= ticks(0.8)


def _opens_an_arena(ctx: HintContext) -> bool:
    return ctx.world.arena is not None and _started(ctx) and ctx.run.tick < ticks(12)


def _past_first_wave(ctx: HintContext) -> bool:
    return ctx.world.arena is not None and ctx.world.arena.wave > 1


def _in_lessons(ctx: HintContext) -> bool:
    """Whether this wave has lessons of its own, which bring up the pot in their own time."""
    plan = ctx.world.arena and ctx.mode.plan(ctx.world.arena.wave)
    return bool(plan and any(group.lesson for group in plan.groups))


def _facing_the_warden(ctx: HintContext, *, asleep: bool) -> bool:
    warden = standing_warden(ctx.world)
    return warden is not None and (warden.state is DrainedState.WANDER) == asleep


def _burnt_by(ctx: HintContext, cause: str) -> bool:
    return any((hit.id, hit.by) == (PRINCE, cause) for hit in ctx.of(Damage))


def _under_the_skull(ctx: HintContext) -> bool:
    tick = TickContext(ctx.run, ctx.rules)
    return at_close_quarters(ctx.world) and is_guided(tick) and is_rash(tick, plan_of(tick))


def _blast_only_woke(ctx: HintContext) -> bool:
    woke = (change.to is DrainedState.STEP_DOWN for change in ctx.of(StateChange))
    return bool(ctx.of(Blast)) and any(woke) and not _burnt_by(ctx, "blast")


def _cut_through_a_sleeper(ctx: HintContext) -> bool:
    tick = TickContext(ctx.run, ctx.rules)
    if not sword.is_cutting(tick) or ctx.hunters():
        return False
    sleepers = (one for one in ctx.world.figures if one.state is DrainedState.WANDER)
    return any(sword.in_reach(tick, one) and not can_be_struck(one, ctx.rules) for one in sleepers)


def _in_a_fight(ctx: HintContext) -> bool:
    return hunted(ctx.run) and not ctx.prince.inside


def _in_a_sword_fight(ctx: HintContext) -> bool:
    """Whether the prince is hunted, and by nobody whom the usual advice would get him killed by."""
    odd = (ctx.rules.behaviour_of(one) in BY_BEHAVIOUR or one.fire for one in ctx.hunters())
    return _in_a_fight(ctx) and not any(odd)


def _near_a_stranger(ctx: HintContext) -> bool:
    return not ctx.prince.inside and any(
        figure.state is DrainedState.WANDER and abs(figure.x - ctx.prince.x) <= STRANGER_M
        for figure in ctx.close_by
    )


def _has_glanced(ctx: HintContext) -> bool:
    """Whether the prince has known somebody, and lowered the torch in time."""
    account = ctx.run.account
    return not ctx.prince.torch_up and account.count("known") > account.count("fight")


def _can_rob(ctx: HintContext, *, keeper: bool) -> bool:
    return ctx.rules.tuning.prince.snatch_m > 0 and any(
        ctx.world.has_its_page(one) and (one.role is Role.GATEKEEPER) == keeper
        for one in ctx.hunters()
        if one.carries
    )


def _by_a_sleeping_carrier(ctx: HintContext, *, keeper: bool) -> bool:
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


def _in_a_chain(ctx: HintContext) -> bool:
    chaining = ctx.prince.chain_ticks > 0 or ctx.prince.act is PrinceState.SWING
    return (
        chaining
        and _in_a_sword_fight(ctx)
        and ctx.rules.tuning.sword.chain_m > 0
        and any(one.hits and one.role is not Role.GATEKEEPER for one in ctx.hunters())
    )


def _under_a_lip(ctx: HintContext) -> bool:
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


def _on_a_wet_knot(ctx: HintContext) -> bool:
    if not ctx.prince.torch_up:
        return False
    ropes = zip(ctx.rules.levels[ctx.world.level].ropes, ctx.world.ropes, strict=True)
    wet = (knot for knot, rope in ropes if knot.wet and not rope.heat)
    return any(
        torch.lights(TickContext(ctx.run, ctx.rules), knot.x, knot.y)
        or dist((knot.x, knot.y), torch.cone_of(ctx.prince, ctx.rules.tuning.torch)[:2]) < FLAME_M
        for knot in wet
    )


def _too_near_under_a_knot(ctx: HintContext) -> bool:
    """Whether the torch is tipped up at a dry knot that it would light from a little way back."""
    prince, tuning = ctx.prince, ctx.rules.tuning.torch
    if not prince.torch_up or prince.pitch_deg < tuning.aim_deg - TIPPED_UP_DEG:
        return False
    ropes = zip(ctx.rules.levels[ctx.world.level].ropes, ctx.world.ropes, strict=True)
    knots = [knot for knot, rope in ropes if not (knot.wet or rope.burnt)]
    walls = torch.blockers(ctx.world, ctx.rules)
    here, *back = (
        torch.cone_from(prince.x - prince.facing * m, prince.y, prince.facing, pitch_deg, tuning)
        for m, pitch_deg in ((0, prince.pitch_deg), *((m, tuning.aim_deg) for m in STEPS_BACK_M))
    )
    return not any(here.covers(knot.x, knot.y, walls) for knot in knots) and any(
        cone.covers(knot.x, knot.y, walls) for cone in back for knot in knots
    )


def _by_a_still_warden(ctx: HintContext) -> bool:
    return any(has_lost_interest(one, ctx.rules.kind_of(one)) for one in ctx.hunters() if one.kind)


def _in_a_gust(ctx: HintContext) -> bool:
    """Never in a room, whose way may be to use the wind."""
    if ctx.world.weather is None or ctx.world.room:
        return False
    tick = TickContext(ctx.run, ctx.rules)
    taught = ctx.taught_near(weather.marker_x(tick), tick.level.storm_span_m)
    return bool(tick.level.shelters and not taught and weather.drift_mps(tick))


def _wrong_pin(ctx: HintContext, *, given_back: bool) -> bool:
    places = (ctx.world.page(pin.page).place for pin in ctx.of(Pin) if not pin.right)
    return any((place is PageState.CARRIED) == given_back for place in places)


def _must_jump(ctx: HintContext) -> bool:
    return ctx.world.weather is not None or _facing_the_warden(ctx, asleep=False)


def _after(mistake: Mistake, words: str, action: Action | None = None) -> LineHint:
    """A line that is said at the checkpoint, after a death that this mistake caused."""
    return _coaching(words, lambda ctx: ctx.respawned_after is mistake, action)


def _coaching(
    words: str, due: Callable[[HintContext], bool], action: Action | None = None
) -> LineHint:
    return LineHint(Scope.PLAYED_STORY, words, due, action, Priority.AT_ONCE, times=3)


def _news(scope: Scope, words: str, due: Callable[[HintContext], bool]) -> LineHint:
    return LineHint(scope, words, due, priority=Priority.AT_ONCE, times=inf)


BEGINNER: Final = Scope.FIRST_LEVEL | Scope.FIRST_ARENA
SHOVED: Final = "Let him thrust, then step in and strike. He turns wild swings aside."
WARDEN: Final = LineHint(
    Scope.ARENA,
    "Jump his low sweep. Roll through the rest.",
    lambda ctx: _facing_the_warden(ctx, asleep=False),
)
SLEEPING_WARDEN: Final = LineHint(
    Scope.ARENA,
    "He charges where the light was. Each blow on him gives oil back.",
    lambda ctx: ctx.mode.oil and _facing_the_warden(ctx, asleep=True),
)
AT_A_KNOT: Final = (  # these answer what the player is trying, so they go before any lesson
    CueHint(
        Scope.PLAYED_STORY, "This rope is too wet for a torch.", _on_a_wet_knot, patience_s=inf
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "The torch tips no further. Step back from under the knot.",
        _too_near_under_a_knot,
        patience_s=inf,
    ),
)

# Controls show left to right in this order. Of cues, and of lines that wait, the first due wins.
HINTS: Final[tuple[ControlHint | CueHint | LineHint, ...]] = (
    ControlHint(
        BEGINNER,
        "Move",
        (Action.LEFT, Action.RIGHT),
        _started,
        lambda ctx: abs(ctx.prince.walked_m) > 1.5,
    ),
    ControlHint(
        Scope.FIRST_LEVEL,
        "Hold up the torch",
        (Action.TORCH,),
        _started,
        lambda ctx: ctx.prince.torch_up,
    ),
    ControlHint(
        BEGINNER,
        "Sword",
        (Action.SWORD,),
        lambda ctx: _in_a_sword_fight(ctx) or _opens_an_arena(ctx),
        lambda ctx: ctx.prince.act is PrinceState.SWING,
    ),
    ControlHint(
        BEGINNER,
        "Roll",
        (Action.ROLL,),
        _in_a_fight,
        lambda ctx: ctx.prince.act is PrinceState.ROLL,
        patience_s=12,
    ),
    ControlHint(
        Scope.LATER_LEVEL,
        "Glance for a corner of paper. The rest have only rags",
        (Action.TORCH,),
        lambda ctx: bool(ctx.world.pages) and _near_a_stranger(ctx) and not hunted(ctx.run),
        lambda ctx: any(page.place is not PageState.CARRIED for page in ctx.world.pages),
        patience_s=15,
    ),
    ControlHint(  # the road needs no fight
        Scope.LATER_LEVEL,
        "Sword",
        (Action.SWORD,),
        lambda ctx: (
            _in_a_sword_fight(ctx) and not any(map(ctx.run.account.count, ("felled", "snatched")))
        ),
        lambda ctx: ctx.prince.act is PrinceState.SWING,
    ),
    ControlHint(
        Scope.FIRST_LEVEL | Scope.LATER_LEVEL,
        "Reread his pages",
        (Action.PAGES,),
        lambda ctx: (
            bool(ctx.run.account.pages_read or ctx.run.account.notes) and not hunted(ctx.run)
        ),
        lambda ctx: ctx.opened_book,
        patience_s=6,
    ),
    ControlHint(
        Scope.FIRST_ARENA,
        "Torch",
        (Action.TORCH,),
        lambda ctx: _started(ctx) and _past_first_wave(ctx),
        lambda ctx: ctx.prince.torch_up,
    ),
    ControlHint(  # never offered in a melee, where trying it would kill the prince
        Scope.FIRST_ARENA,
        "Fire pot, from afar",
        (Action.GRENADE,),
        lambda ctx: _started(ctx) and not _in_lessons(ctx) and not at_close_quarters(ctx.world),
        lambda ctx: ctx.prince.grenade_ticks > 0,
    ),
    ControlHint(  # taught on every run, since few meet a gale or the Warden on their first
        Scope.ARENA,
        "Jump",
        (Action.JUMP,),
        _must_jump,
        lambda ctx: ctx.prince.vy > 0 and not ctx.prince.grounded,
        patience_s=12,
    ),
    *AT_A_KNOT,
    CueHint(
        Scope.PLAYED_STORY,
        "{up} Pull up, or {down} let go.",
        lambda ctx: ctx.prince.act is PrinceState.HANG and ctx.prince.ticks >= ticks(0.4),
        patience_s=inf,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "{sword} Keep an even beat. Each blow steps in after the last.",
        _in_a_chain,
        patience_s=6,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "Its writer follows. Run, and {use} pin the page on its door.",
        lambda ctx: _in_a_fight(ctx) and any(one.robbed and one.woken for one in ctx.world.figures),
        patience_s=8,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "Step near, and let him thrust. Then {roll} roll in for his page, or {sword} strike.",
        lambda ctx: _can_rob(ctx, keeper=True),
        patience_s=20,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "As it lunges, {roll} roll through and take its page, or {sword} strike.",
        lambda ctx: _can_rob(ctx, keeper=False),
        lambda ctx: any(one.robbed and one.woken for one in ctx.world.figures),
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "To take its page, {torch} stare until it wakes. It is best lit alone.",
        lambda ctx: _by_a_sleeping_carrier(ctx, keeper=False),
        lambda ctx: sum(page.place is PageState.PINNED for page in ctx.world.pages) >= 2,
        patience_s=40,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "The gatekeeper has a page. To take it, {torch} stare until he wakes.",
        lambda ctx: _by_a_sleeping_carrier(ctx, keeper=True),
        patience_s=inf,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "He is harmless until a light touches him.",
        _by_a_still_warden,
        patience_s=5,
    ),
    CueHint(Scope.PLAYED_STORY, "Wait out each gust in shelter, and run in the lull.", _in_a_gust),
    CueHint(
        Scope.PLAYED_STORY,
        "{jump} Jump, and he will catch the ledge.",
        _under_a_lip,
        lambda ctx: ctx.climbs >= 1,
    ),
    CueHint(
        Scope.FIRST_LEVEL | Scope.LATER_LEVEL,
        "{torch} Light one of them, and lower the torch at the chime. A stare wakes them.",
        lambda ctx: bool(ctx.rules.people) and _near_a_stranger(ctx) and not hunted(ctx.run),
        _has_glanced,
        patience_s=20,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "{pages} His book keeps everyone he has known.",
        lambda ctx: (
            ctx.run.account.count("known") >= 2
            and not hunted(ctx.run)
            and not ctx.taught_near(ctx.prince.x, 0)
        ),
        lambda ctx: ctx.opened_book,
        patience_s=5,
    ),
    _after(Mistake.MISSED, "Wait for it, and strike as it reaches him. A miss leaves him open."),
    _after(Mistake.CAUGHT, "Once a blow lands, keep an even beat until it falls."),
    _after(Mistake.TWO_AT_ONCE, "While he strikes one, another closes in. Wake one at a time."),
    _after(Mistake.ROLLED, "Wait for its lunge, and then roll toward it.", Action.ROLL),
    _after(Mistake.OUTNUMBERED, "He had the page, but another caught him. Wake a carrier alone."),
    _after(Mistake.OVERTAKEN, "A robbed writer never gives up. Keep running, and pin its page."),
    _after(
        Mistake.NEVER_SWUNG,
        "A stare wakes them, and one touch kills. Meet it with the sword.",
        Action.SWORD,
    ),
    _after(Mistake.GUARD, "A guard’s thrust kills. Roll behind him as he draws back.", Action.ROLL),
    _after(
        Mistake.MOURNER,
        "No sword can cut a mourner. Keep the torch on it, and it cannot move.",
        Action.TORCH,
    ),
    _after(Mistake.WARDEN, "The Warden is blind. He charges at the last light that touched him."),
    _after(Mistake.FOLLOWED, "All whom he woke tonight are behind him. Keep climbing."),
    _after(
        Mistake.AT_A_FIRE,
        "It only wants the fire, but its touch kills. To pass, stop a step away, and roll.",
        Action.ROLL,
    ),
    _coaching(SHOVED, lambda ctx: bool(ctx.of(Shove)) and ctx.shoves > 1 and ctx.said != SHOVED),
    _news(
        Scope.STORY,
        "Not this door. Its writer is getting up.",
        lambda ctx: _wrong_pin(ctx, given_back=False),
    ),
    _news(
        Scope.STORY,
        "Not this door. The page goes back to its writer.",
        lambda ctx: _wrong_pin(ctx, given_back=True),
    ),
    _news(Scope.STORY, "The gate is open.", lambda ctx: bool(ctx.of(GateOpens))),
    _news(
        Scope.ARENA,
        "His own pot burnt him. Throw it only while its ring is gold.",
        lambda ctx: _burnt_by(ctx, "blast"),
    ),
    LineHint(
        Scope.ARENA,
        "The fire burns him too. Step out of it.",
        lambda ctx: _burnt_by(ctx, "fire"),
        priority=Priority.AT_ONCE,
    ),
    LineHint(
        Scope.ARENA,
        "His oil is nearly gone. Fell one, or he stops.",
        lambda ctx: last_seconds(ctx.world) > 0 and not ctx.rules.assists.no_death,
        priority=Priority.AT_ONCE,
    ),
    LineHint(
        Scope.ARENA,
        "A blast only wakes a sleeper. Wake them first, and then throw.",
        lambda ctx: ctx.mode.waves == "standing" and _blast_only_woke(ctx),
        priority=Priority.AT_ONCE,
    ),
    LineHint(
        Scope.ARENA,
        "The sword passes through a sleeper. Wake it with the torch first.",
        lambda ctx: ctx.mode.waves == "standing" and _cut_through_a_sleeper(ctx),
        Action.TORCH,
        Priority.AT_ONCE,
    ),
    WARDEN,
    SLEEPING_WARDEN,
    LineHint(
        Scope.ARENA,
        "Roll behind a guard as he draws back, and strike from there.",
        lambda ctx: any(
            ctx.rules.behaviour_of(one) == "guard" for one in ctx.hunters() if one.kind
        ),
        Action.ROLL,
        Priority.CUTS_IN,
    ),
    LineHint(
        Scope.FIRST_ARENA,
        "Find them all before you wake one. The oil burns until the last falls.",
        lambda ctx: ctx.mode.oil and _past_first_wave(ctx) and not hunted(ctx.run),
    ),
    LineHint(  # only raises the score, so it waits for the second wave
        Scope.FIRST_ARENA,
        "Call them early with the torch. The sooner, the more they are worth.",
        lambda ctx: (
            ctx.mode.scoring == "calls"
            and _past_first_wave(ctx)
            and any(one.state is DrainedState.WANDER for one in ctx.world.figures)
        ),
        Action.TORCH,
    ),
    LineHint(  # shows no key, because a player who is shown a key presses it
        Scope.FIRST_ARENA,
        "A pot burns him too. Keep well back, and throw only while its ring is gold.",
        lambda ctx: grenade.is_ready(ctx.world) and not _in_lessons(ctx),
    ),
    LineHint(
        Scope.FIRST_ARENA,
        "Let them come, and strike as they reach him. A miss leaves him open.",
        lambda ctx: any(map(hunting, ctx.world.figures)),
        Action.SWORD,
        Priority.CUTS_IN,
    ),
    LineHint(
        Scope.FIRST_ARENA,
        "Roll through them, and keep them all on one side.",
        lambda ctx: ctx.prince.hurt_ticks > 0,
        Action.ROLL,
        Priority.CUTS_IN,
    ),
    LineHint(
        Scope.FIRST_ARENA,
        "The skull means that a pot thrown now would burn him too.",
        _under_the_skull,
        priority=Priority.CUTS_IN,
    ),
    LineHint(
        Scope.FIRST_ARENA,
        "Hold up to take the stairs. They will follow.",
        _past_first_wave,
        Action.UP,
    ),
)
