"""The table of hints: what each one says, where it applies and when it is due.

To add a hint, add a row to ``HINTS``. ``hint_scheduler.py`` decides which of the due rows show.
"""

from collections.abc import Callable
from math import inf
from typing import Final

from prince.app.assists import LEARNING_PACES
from prince.app.hud import hint_conditions as when
from prince.app.hud.hint_context import (
    HintContext,
    Mistake,
    hunted,
    last_seconds,
)
from prince.app.hud.hint_kinds import ControlHint, CueHint, LineHint, Priority, Scope
from prince.app.input.bindings import Action
from prince.sim.arena import grenade
from prince.sim.drained import hunting
from prince.sim.events import GateOpens, Shove
from prince.sim.world import Breed, DrainedState, PageState, PrinceState
from prince.tuning import ticks


def _after(mistake: Mistake, words: str, action: Action | None = None) -> LineHint:
    """A line that is said at the checkpoint, after a death that this mistake caused."""
    return _coaching(words, lambda ctx: ctx.respawned_after is mistake, action)


def _coaching(
    words: str, due: Callable[[HintContext], bool], action: Action | None = None
) -> LineHint:
    return LineHint(Scope.PLAYED_STORY, words, due, action, Priority.AT_ONCE, times=3)


def _after_a_second_shove(words: str, *, rolling: bool) -> LineHint:
    """Advice for one who last rolled, or one who did not. It goes when the duel is over."""

    def due(ctx: HintContext) -> bool:
        again = bool(ctx.of(Shove)) and ctx.shoves > 1
        return again and ctx.said != words and ctx.prefers_rolling == rolling

    return _coaching(words, due)._replace(stale=when.duel_is_over)


def _news(scope: Scope, words: str, due: Callable[[HintContext], bool]) -> LineHint:
    return LineHint(scope, words, due, priority=Priority.AT_ONCE, times=inf)


PRACTISED_GLANCES: Final = 12
BEGINNER: Final = Scope.FIRST_LEVEL | Scope.FIRST_ARENA
SHOVED: Final = "Let him thrust, then step in and strike. He turns wild swings aside."
ROLLED_EARLY: Final = "Too soon. Stand until his spear is out, and only then roll."
LET_THEM_COME: Final = "Let them come, and strike as they reach him. A miss leaves the prince open."
NO_POT_YET: Final = "His next pot is not ready. Wait for it, or use the sword."
HEAVY: Final = "No blow stops a heavy one. Strike, and step back before it reaches him."
TOO_NEAR: Final = "Too near: the light passes over them. Step back."
WARDEN: Final = LineHint(
    Scope.ARENA,
    "Jump his low sweep. Roll through the rest.",
    lambda ctx: when.facing_the_warden(ctx, asleep=False),
)
SLEEPING_WARDEN: Final = LineHint(
    Scope.ARENA,
    "He charges where the light was. Each blow on him gives oil back.",
    lambda ctx: ctx.mode.oil and when.facing_the_warden(ctx, asleep=True),
)
ANSWERS: Final = (  # these answer what the player is trying, so they go before any lesson
    CueHint(
        Scope.PLAYED_STORY, "This rope is too wet for a torch.", when.on_a_wet_knot, patience_s=inf
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "The torch tips no further. Step back from under the knot.",
        when.too_near_under_a_knot,
        patience_s=inf,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "The light passes over the near knot. {down} Tip the torch down.",
        when.over_a_near_knot,
        patience_s=inf,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "The light cannot reach the knot from this side.",
        lambda ctx: when.just_short_of_a_knot(ctx) and when.against_a_wall(ctx),
        patience_s=inf,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "The light falls just short of the knot.",
        when.just_short_of_a_knot,
        patience_s=inf,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        TOO_NEAR,
        when.too_near_a_stranger,
        lambda ctx: ctx.run.account.count("known") >= PRACTISED_GLANCES,
    ),
)

# Controls show left to right in this order. Of cues, and of lines that wait, the first due wins.
HINTS: Final[tuple[ControlHint | CueHint | LineHint, ...]] = (
    ControlHint(
        BEGINNER,
        "Move",
        (Action.LEFT, Action.RIGHT),
        when.started,
        lambda ctx: abs(ctx.prince.walked_m) > 1.5,
    ),
    ControlHint(
        Scope.FIRST_LEVEL,
        "Hold up the torch",
        (Action.TORCH,),
        when.started,
        lambda ctx: ctx.prince.torch_up,
    ),
    ControlHint(
        BEGINNER,
        "Sword",
        (Action.SWORD,),
        lambda ctx: when.in_a_sword_fight(ctx) or when.opens_an_arena(ctx),
        lambda ctx: ctx.prince.act is PrinceState.SWING,
    ),
    ControlHint(
        BEGINNER,
        "Roll",
        (Action.ROLL,),
        when.in_a_fight,
        lambda ctx: ctx.prince.act is PrinceState.ROLL,
        patience_s=12,
    ),
    ControlHint(
        Scope.LATER_LEVEL,
        "Glance for a corner of paper. The rest have only rags",
        (Action.TORCH,),
        lambda ctx: bool(ctx.world.pages) and when.near_a_stranger(ctx) and not hunted(ctx.run),
        lambda ctx: any(page.place is not PageState.CARRIED for page in ctx.world.pages),
        patience_s=15,
    ),
    ControlHint(  # the road needs no fight
        Scope.LATER_LEVEL,
        "Sword",
        (Action.SWORD,),
        lambda ctx: (
            when.in_a_sword_fight(ctx)
            and not any(map(ctx.run.account.count, ("felled", "snatched")))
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
        lambda ctx: when.started(ctx) and when.past_first_wave(ctx),
        lambda ctx: ctx.prince.torch_up,
    ),
    ControlHint(  # never offered in a melee, where trying it would kill the prince
        Scope.FIRST_ARENA,
        "Fire pot, from afar",
        (Action.GRENADE,),
        lambda ctx: when.started(ctx) and when.has_time_to_aim(ctx) and not when.in_lessons(ctx),
        lambda ctx: ctx.prince.grenade_ticks > 0,
    ),
    ControlHint(  # taught on every run, since few meet a gale or the Warden on their first
        Scope.ARENA,
        "Jump",
        (Action.JUMP,),
        when.must_jump,
        lambda ctx: ctx.prince.vy > 0 and not ctx.prince.grounded,
        patience_s=12,
    ),
    *ANSWERS,
    CueHint(
        Scope.PLAYED_STORY,
        "{up} Pull up, or {down} let go.",
        lambda ctx: ctx.prince.act is PrinceState.HANG and ctx.prince.ticks >= ticks(0.4),
        patience_s=inf,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "{sword} Keep an even beat. Each blow steps in after the last.",
        when.in_a_chain,
        patience_s=6,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "Its writer follows. Run, and {use} pin the page on its door.",
        lambda ctx: (
            when.in_a_fight(ctx) and any(one.robbed and one.woken for one in ctx.world.figures)
        ),
        patience_s=8,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "Step near, and let him thrust. Then {roll} roll in for his page, or {sword} strike.",
        lambda ctx: when.can_rob(ctx, keeper=True),
        patience_s=20,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "As it lunges, {roll} roll through and take its page, or {sword} strike.",
        lambda ctx: when.can_rob(ctx, keeper=False),
        lambda ctx: any(one.robbed and one.woken for one in ctx.world.figures),
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "To take its page, {torch} stare until it wakes. It is best lit alone.",
        lambda ctx: when.by_a_sleeping_carrier(ctx, keeper=False),
        lambda ctx: sum(page.place is PageState.PINNED for page in ctx.world.pages) >= 2,
        patience_s=40,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "The gatekeeper has a page. To take it, {torch} stare until he wakes.",
        lambda ctx: when.by_a_sleeping_carrier(ctx, keeper=True),
        patience_s=inf,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "He is harmless until a light touches him.",
        when.by_a_still_warden,
        patience_s=5,
    ),
    CueHint(
        Scope.PLAYED_STORY, "Wait out each gust in shelter, and run in the lull.", when.in_a_gust
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "{jump} Jump, and he will catch the ledge.",
        when.under_a_lip,
        lambda ctx: ctx.climbs >= 1,
    ),
    CueHint(
        Scope.FIRST_LEVEL | Scope.LATER_LEVEL,
        "{torch} Light one of them, and lower the torch at the chime. A stare wakes them.",
        lambda ctx: bool(ctx.rules.people) and when.near_a_stranger(ctx) and not hunted(ctx.run),
        when.has_glanced,
        patience_s=20,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "{pages} His book keeps everyone he has known.",
        lambda ctx: (
            ctx.run.account.count("known") >= 2
            and not (ctx.prince.torch_up or hunted(ctx.run))
            and not ctx.taught_near(ctx.prince.x, 0)
        ),
        lambda ctx: ctx.opened_book,
        patience_s=5,
    ),
    CueHint(
        Scope.PLAYED_STORY,
        "Those first glances were slowed. From here, be quick at the chime.",
        lambda ctx: (
            ctx.glances > 0
            and ctx.run.account.count("known") == len(LEARNING_PACES)
            and not (ctx.prince.torch_up or hunted(ctx.run))
        ),
        patience_s=5,
    ),
    _coaching("That cart was needed higher up. Pause can restart the room.", when.wasted_a_cart),
    _coaching(
        "No time to listen. Their words are in his book.", when.knew_while_fleeing, Action.PAGES
    ),
    _after(
        Mistake.MISSED, "Wait for it, and strike as it reaches him. A miss leaves the prince open."
    ),
    _after(Mistake.LATE, "A little sooner: the blade takes a moment to fall."),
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
    _coaching("Steps below: all whom he woke tonight. Climb.", when.hears_the_muster, Action.UP),
    _after(Mistake.FELL, "There is no way on down there. The room is back as he found it."),
    _after(Mistake.FOLLOWED, "All whom he woke tonight are behind him. Keep climbing."),
    _after(
        Mistake.AT_A_FIRE,
        "It only wants the fire, but its touch kills. To pass, stop a step away, and roll.",
        Action.ROLL,
    ),
    _after_a_second_shove(SHOVED, rolling=False),
    _after_a_second_shove(ROLLED_EARLY, rolling=True),
    _news(
        Scope.STORY,
        "Not this door. Its writer is getting up.",
        lambda ctx: when.wrong_pin(ctx, given_back=False),
    ),
    _news(
        Scope.STORY,
        "Not this door. The page goes back to its writer.",
        lambda ctx: when.wrong_pin(ctx, given_back=True),
    ),
    _news(Scope.STORY, "The gate is open.", lambda ctx: bool(ctx.of(GateOpens))),
    _news(
        Scope.ARENA,
        "His own pot burnt him. Never throw it while the skull shows.",
        lambda ctx: when.burnt_by(ctx, "blast"),
    ),
    LineHint(
        Scope.ARENA,
        "The fire burns him too. Step out of it.",
        lambda ctx: when.burnt_by(ctx, "fire"),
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
        lambda ctx: ctx.mode.waves == "standing" and when.blast_only_woke(ctx),
        priority=Priority.AT_ONCE,
    ),
    LineHint(
        Scope.ARENA,
        "The sword passes through a sleeper. Wake it with the torch first.",
        lambda ctx: ctx.mode.waves == "standing" and when.cut_through_a_sleeper(ctx),
        Action.TORCH,
        Priority.AT_ONCE,
    ),
    LineHint(
        Scope.ARENA,
        TOO_NEAR,
        lambda ctx: ctx.mode.waves == "standing" and bool(when.under_the_flame(ctx)),
        priority=Priority.AT_ONCE,
    ),
    LineHint(
        Scope.ARENA,
        HEAVY,
        lambda ctx: any(one.breed is Breed.HEAVY for one in ctx.hunters()),
        priority=Priority.CUTS_IN,
    ),
    LineHint(
        Scope.ARENA,
        "He cannot throw in the middle of a swing or a roll.",
        when.was_too_busy_to_throw,
        priority=Priority.AT_ONCE,
        times=2,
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
        lambda ctx: ctx.mode.oil and when.past_first_wave(ctx) and not hunted(ctx.run),
    ),
    LineHint(  # only raises the score, so it waits for the second wave
        Scope.FIRST_ARENA,
        "Call them early with the torch. The sooner, the more they are worth.",
        lambda ctx: (
            ctx.mode.scoring == "calls"
            and when.past_first_wave(ctx)
            and any(one.state is DrainedState.WANDER for one in ctx.world.figures)
        ),
        Action.TORCH,
    ),
    LineHint(  # shows no key, because a player who is shown a key presses it
        Scope.FIRST_ARENA,
        "A pot burns him too. Keep well back, and throw only while its ring is gold.",
        lambda ctx: grenade.is_ready(ctx.world) and not when.in_lessons(ctx),
    ),
    LineHint(
        Scope.FIRST_ARENA,
        LET_THEM_COME,
        lambda ctx: any(map(hunting, ctx.world.figures)),
        Action.SWORD,
        Priority.CUTS_IN,
    ),
    LineHint(
        Scope.FIRST_ARENA,
        "Roll through them, and keep them all on one side.",
        lambda ctx: ctx.prince.hurt_ticks > 0 and len(ctx.hunters()) > 1,
        Action.ROLL,
        Priority.CUTS_IN,
    ),
    LineHint(
        Scope.FIRST_ARENA,
        "The skull means that a pot thrown now would burn him too.",
        lambda ctx: ctx.said != LET_THEM_COME and when.under_the_skull(ctx),
        priority=Priority.CUTS_IN,
    ),
    LineHint(
        Scope.FIRST_ARENA,
        "Hold up to take the stairs. They will follow.",
        lambda ctx: when.past_first_wave(ctx) and not ctx.took_stairs,
        Action.UP,
        stale=lambda ctx: ctx.took_stairs,
    ),
)
